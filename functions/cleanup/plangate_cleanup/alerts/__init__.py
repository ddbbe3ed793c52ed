"""Raising the alerts that are due, and sending them."""
