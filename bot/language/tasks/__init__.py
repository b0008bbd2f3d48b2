"""Deadlines, reports of things done, and questions about tasks."""
