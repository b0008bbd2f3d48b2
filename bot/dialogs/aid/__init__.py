"""The `/aid-*` commands. Whoever never starts a phase never hears from them."""
