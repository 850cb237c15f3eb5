"""What the outside may see of Endurance."""
