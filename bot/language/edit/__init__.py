"""Corrections, and the values that a message gives for a note's fields."""
