"""Reminders, and the timetable that sends them and scheduled recaps."""
