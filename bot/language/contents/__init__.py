"""The text of photos and documents."""
