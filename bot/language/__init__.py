"""Brazilian Portuguese as people type it, turned into typed values."""
