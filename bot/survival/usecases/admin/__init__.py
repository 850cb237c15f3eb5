"""What a server's admins can do. Being an admin shows no secrets."""
