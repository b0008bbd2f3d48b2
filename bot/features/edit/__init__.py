"""Changing notes that exist, and the categories that they are filed under."""
