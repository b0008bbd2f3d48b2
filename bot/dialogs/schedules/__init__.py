"""Scheduled recaps: setting them, the message itself, and acting on its items."""
