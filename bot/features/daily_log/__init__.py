"""Each person's log of what they said, and what is worth keeping from it."""
