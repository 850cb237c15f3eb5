"""Who owes posts, which tribes are short, and the reminders of both."""
