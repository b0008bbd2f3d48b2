"""Roles and phases, and the many ways to name them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from locales import phrases
from storage.text import kebab

_LONGEST_NAME = 4


class WorkRole(StrEnum):
    PRODUCT_MANAGER = "product-manager"
    DEVELOPER = "developer"
    QA_ENGINEER = "qa-engineer"
    TECH_LEAD = "tech-lead"
    DATA_SCIENTIST = "data-scientist"

    @property
    def folder(self) -> str:
        return f"aid/roles/{self}"


class Phase(StrEnum):
    """In the order of their numbers, from 0."""

    DISCOVERY = "discovery"
    PRD = "prd"
    TECH_SPEC = "tech-spec"
    BREAKDOWN = "breakdown"
    DEVELOPMENT = "development"
    QA_SHIP = "qa-ship"

    @property
    def folder(self) -> str:
        return f"aid/phases/{self}"


Topic = WorkRole | Phase
"""What guidance can be about."""

_TopicT = TypeVar("_TopicT", WorkRole, Phase)


@dataclass(frozen=True)
class Choice:
    role: WorkRole | None = None
    phase: Phase | None = None
    unknown: tuple[str, ...] = ()


def read_choice(text: str) -> Choice:
    """A role and a phase in either order. A word that can be both, as "qa" is, names the role first."""
    said = [word for word in kebab(text, 200).split("-") if word]
    role, phase, unknown = None, None, []
    while said:
        for size in range(min(_LONGEST_NAME, len(said)), 0, -1):
            name = "-".join(said[:size])
            if role is None and (role := named(WorkRole, name)):
                break
            if phase is None and (phase := named(Phase, name)):
                break
        else:
            if said[0] not in phrases("aid/choices")["filler"].split():
                unknown.append(said[0])
        del said[:size]
    return Choice(role, phase, tuple(unknown))


def named(kind: type[_TopicT], name: object) -> _TopicT | None:
    aliases, slug = phrases("aid/choices")["aliases"], kebab(str(name))
    return next((one for one in kind if slug == one or slug in aliases[one].split()), None)
