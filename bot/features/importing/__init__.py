"""Moving in: notes from a markdown folder or zip, Telegram Desktop's export, or our own JSON."""

from bot.features.importing.found import Kind, NotAnImportError, Skipped
from bot.features.importing.plan import Plan, make_plan

__all__ = ["Kind", "NotAnImportError", "Plan", "Skipped", "make_plan"]
