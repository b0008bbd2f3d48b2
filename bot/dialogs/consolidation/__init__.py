"""Tidying the memory: batches of proposals, and the requests that lead to one."""

from bot.dialogs.consolidation.assistants import from_assistant
from bot.dialogs.consolidation.overdue import overdue_line

__all__ = ["from_assistant", "overdue_line"]
