"""Consolidation: finding what to add, edit or remove, and turning what is approved into one change."""
