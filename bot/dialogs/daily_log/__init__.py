"""The daily log: keeping it, reading it back, and offering what is in it."""
