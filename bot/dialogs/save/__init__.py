"""Saving a note: how it starts, its card, and what happens after it is confirmed."""
