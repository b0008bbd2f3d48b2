"""Typed use cases. No wording and no Telegram."""
