"""The frame of the GM's desk. Each topic adds its own screens and controls."""
