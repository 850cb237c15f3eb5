"""An event's life: its opening, rules, deadline and close."""
