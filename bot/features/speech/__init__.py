"""Portuguese speech to text, on this machine."""

from bot.features.speech.transcriber import Transcriber

__all__ = ["Transcriber"]
