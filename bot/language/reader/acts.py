"""The acts that the model names, and the one that an intent stands for."""

from collections.abc import Mapping

from bot.language.intents import (
    Delete,
    Export,
    Intent,
    Recap,
    Remind,
    Request,
    Save,
    Schedule,
    Search,
    Show,
    Statement,
    Update,
)
from storage.entries import Status

STANDING_ALONE = frozenset(
    "save ask pending recap remind reminders unremind undo schedule export stats help consolidate"  # noqa: SIM905
    " close reopen label open delete list clear finished brief projects".split()
)
"""The acts that can be requests with nothing on screen."""

REQUESTS = {
    "yes": "confirm",
    "no": "cancel",
    "undo": "undo",
    "reminders": "list_reminders",
    "unremind": "cancel_reminder",
    "stats": "stats",
    "help": "help",
    "consolidate": "consolidate",
    "clear": "clear_list",
    "brief": "brief",
    "projects": "list_projects",
    "undate": "no_deadline",
}
_ACT_OF_REQUEST = {name: act for act, name in REQUESTS.items()} | {"move_reminder": "move"}
_ACT_OF_TYPE: Mapping[type[Intent], str] = {
    Save: "save",
    Search: "ask",
    Show: "open",
    Delete: "delete",
    Remind: "remind",
    Schedule: "schedule",
    Export: "export",
    Statement: "none",
}
_ACT_OF_STATUS: Mapping[object, str] = {Status.RESOLVED: "close", Status.OPEN: "reopen"}


def act_of(intent: Intent) -> str:
    """The model's name for what a pattern read. Empty for a request that it does not know."""
    match intent:
        case Request(name=name):
            return _ACT_OF_REQUEST.get(name, "")
        case Update():
            return "add" if intent.addition else _ACT_OF_STATUS.get(intent.fields.status, "label")
        case Recap():
            return "pending" if intent.filters.status == Status.OPEN else "recap"
    return _ACT_OF_TYPE.get(type(intent), "")
