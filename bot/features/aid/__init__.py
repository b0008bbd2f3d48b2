"""Work feedback: phases of work, the rating that closes each, and what the ratings teach. Kept in `aid/`."""
