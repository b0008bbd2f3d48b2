"""Bringing notes in from other programs."""
