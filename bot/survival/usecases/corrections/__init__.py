"""Correcting a GM's mistakes."""
