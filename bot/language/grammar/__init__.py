"""A matcher of word patterns. It knows no Portuguese: every word comes from `locales/phrases/`."""
