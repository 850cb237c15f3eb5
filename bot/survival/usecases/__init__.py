"""What people can do in Survival. A use case takes a `Runtime`; a helper works in its caller's transaction."""
