"""What every feature is built from: routing, pages, controls, responses and safe text."""
