"""`aid/state.json`: who is in which phase, and the totals."""

import datetime as dt
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Self

from bot.features.aid import files
from bot.features.aid.choices import Phase, WorkRole, named
from bot.features.aid.files import Document, whole
from bot.features.app import App
from storage.changes import PutFile
from storage.json_objects import section


@dataclass(frozen=True, kw_only=True)
class Work:
    """One person's open phase."""

    role: WorkRole
    phase: Phase
    started_at: dt.datetime
    id: str = ""
    owner: str = ""
    """See `owner_of`. Empty in a file written elsewhere, and then the phase is anybody's."""
    entries_before: int = 0
    """The number of that day's last entry at the start: later ones are the phase's deliverables."""


@dataclass(frozen=True, kw_only=True)
class State:
    works: tuple[Work, ...] = ()
    """The latest first. There are several when people share the memory."""
    last: tuple[WorkRole, Phase] | None = None
    total_sessions: int = 0
    pending_feedback_count: int = 0
    sessions_since_last_improvement: int = 0
    document: Document = field(default_factory=dict)
    """The file as read, so that keys that are not ours are written back."""

    def work_of(self, owner: str) -> Work | None:
        return next((work for work in self.works if work.owner in (owner, "")), None)

    def without(self, work: Work | None) -> Self:
        return replace(self, works=tuple(other for other in self.works if other != work))

    def starting(self, work: Work) -> Self:
        return replace(self, works=(work, *self.without(self.work_of(work.owner)).works))

    def ending(self, work: Work) -> Self:
        return replace(
            self.without(work),
            last=(work.role, work.phase),
            total_sessions=self.total_sessions + 1,
            pending_feedback_count=self.pending_feedback_count + 1,
            sessions_since_last_improvement=self.sessions_since_last_improvement + 1,
        )


def owner_of(app: App, user: str) -> str:
    """Tells people apart in the repository without naming them."""
    return sha256(f"{app.settings.bot_id}/{user}".encode()).hexdigest()[:8]


async def open_work(app: App, user: str) -> Work | None:
    """Cheap enough for every message."""
    document = await files.read_json(app, files.STATE)
    return _state(app, document, 0).work_of(owner_of(app, user)) if document else None


async def read_state(app: App) -> State:
    """What is pending is counted from the files, which another machine may have added or archived."""
    document = await files.read_json(app, files.STATE) or {}
    return _state(app, document, len(await files.json_paths(app, files.PENDING)))


def is_sound(document: Document | None) -> bool:
    keys = ("current_session", "last_session", "statistics")
    return document is not None and all(isinstance(document.get(key), dict | None) for key in keys)


def put_state(state: State) -> PutFile:
    current, *others = [_session(work) for work in state.works] or [_session(None)]
    statistics = {
        "total_sessions": state.total_sessions,
        "pending_feedback_count": state.pending_feedback_count,
        "sessions_since_last_improvement": state.sessions_since_last_improvement,
    }
    ours = {
        "current_session": current,
        "other_sessions": others,
        "last_session": state.last and {"role": state.last[0], "phase": state.last[1]},
        "statistics": section(state.document, "statistics") | statistics,
    }
    return files.put_json(files.STATE, state.document | ours)


def _session(work: Work | None) -> Document:
    if work is None:
        return {"active": False, "role": None, "phase": None, "started_at": None}
    return {"active": True, **vars(work), "started_at": work.started_at.isoformat(timespec="seconds")}


def _state(app: App, document: Document, pending: int) -> State:
    others = document.get("other_sessions")
    sessions = [document.get("current_session"), *(others if isinstance(others, list) else ())]
    last, statistics = section(document, "last_session"), section(document, "statistics")
    role, phase = named(WorkRole, last.get("role")), named(Phase, last.get("phase"))
    return State(
        works=tuple(work for one in sessions if isinstance(one, dict) and (work := _work(app, one))),
        last=(role, phase) if role and phase else None,
        total_sessions=whole(statistics.get("total_sessions")),
        pending_feedback_count=pending,
        sessions_since_last_improvement=whole(statistics.get("sessions_since_last_improvement")),
        document=document,
    )


def _work(app: App, session: Document) -> Work | None:
    if session.get("active") is not True:
        return None
    role, phase = named(WorkRole, session.get("role")), named(Phase, session.get("phase"))
    try:
        started_at = dt.datetime.fromisoformat(str(session.get("started_at")))
        zone = app.settings.timezone
        started_at = started_at.replace(tzinfo=started_at.tzinfo or zone).astimezone(zone)
    except (ValueError, OverflowError):
        return None
    if role is None or phase is None:
        return None
    return Work(
        role=role,
        phase=phase,
        started_at=started_at,
        id=str(session.get("id") or started_at.isoformat()),
        owner=str(session.get("owner") or ""),
        entries_before=whole(session.get("entries_before")),
    )
