"""What people can do in Endurance. Each function is one transaction."""
