"""What must happen after a commit: notices to send, boards to update and deadlines to fire."""
