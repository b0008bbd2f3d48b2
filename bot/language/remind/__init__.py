"""Requests for reminders and scheduled recaps."""
