"""Searches, recaps and answers, and getting hold of the notes that they name."""
