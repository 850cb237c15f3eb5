"""What people can do in Survival. Each function is one transaction."""
