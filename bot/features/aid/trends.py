"""How ratings and revisions move, as `aid/metrics/trends.json` keeps it."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Self

from bot.features.aid import files
from bot.features.aid.choices import Phase, Topic, WorkRole
from bot.features.aid.feedback import Feedback
from bot.features.aid.files import Document
from storage.changes import PutFile


@dataclass(frozen=True)
class Figures:
    sessions: int
    average_rating: float | None
    """None when nobody gave one: a skipped rating is not a zero."""
    average_revisions: float

    @classmethod
    def of(cls, feedback: Sequence[Feedback]) -> Self:
        ratings = [one.rating for one in feedback if one.rating is not None]
        revisions = fmean([one.revisions for one in feedback] or [0])
        return cls(len(feedback), round(fmean(ratings), 2) if ratings else None, round(revisions, 2))


@dataclass(frozen=True)
class Trends:
    recent: Figures
    earlier: Figures
    by_phase: dict[Topic, Figures]


def find_trends(recent: Sequence[Feedback], earlier: Sequence[Feedback]) -> Trends:
    return Trends(Figures.of(recent), Figures.of(earlier), by_topic(recent, list(Phase)))


def by_topic(feedback: Sequence[Feedback], topics: Sequence[Topic]) -> dict[Topic, Figures]:
    groups = {topic: [one for one in feedback if topic in (one.role, one.phase)] for topic in topics}
    return {topic: Figures.of(group) for topic, group in groups.items() if group}


def put_trends(
    previous: Document, recent: Sequence[Feedback], earlier: Sequence[Feedback], day: dt.date
) -> PutFile:
    """One more line of history, and the totals by role and by phase made afresh."""
    history, everything = previous.get("history"), [*earlier, *recent]
    line = {"date": day.isoformat(), **asdict(Figures.of(recent))}
    ours = {
        "history": [*(history if isinstance(history, list) else ()), line],
        "by_role": {role: asdict(found) for role, found in by_topic(everything, list(WorkRole)).items()},
        "by_phase": {phase: asdict(found) for phase, found in by_topic(everything, list(Phase)).items()},
    }
    return files.put_json(files.TRENDS, previous | ours)
