"""Which layer a piece of knowledge belongs in, and whether it deserves one at all."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.features.app import App
from bot.features.edit.categories import known_categories
from bot.features.layers.files import MEMORY, PREFERENCES, Layer, LayerFile, project_path, topic_path
from bot.features.layers.markers import sounds_like
from bot.language.suggest.nouns import is_content
from bot.language.suggest.patterns import analyse
from bot.language.suggest.rules import Rule, parse_rule
from bot.language.suggest.tags import choose_tags
from locales import phrases
from storage.entries import Kind
from storage.secrets import MASK, find_secrets, mask_secrets
from storage.text import fold, kebab
from templates import snippet

CONCISE_CHARACTERS = 240
"""Layers 0 to 2 are always loaded, so a longer text goes to a topic file."""


class Ground(StrEnum):
    """Why a text goes where it goes."""

    RULE = "rule"
    PREFERENCE = "preference"
    PROJECT = "project"
    WORKING = "working"
    DETAIL = "detail"
    CHOICE = "choice"


@dataclass(frozen=True)
class Placement:
    path: str
    section: str
    ground: Ground


def place(text: str, files: Sequence[LayerFile], categories: Iterable[str], project: str = "") -> Placement:
    """`project` is the one that the text is known to belong to, whether or not it names it."""
    if parse_rule(text, categories):
        return Placement(MEMORY, snippet("layers.section.rules"), Ground.RULE)
    if len(text) > CONCISE_CHARACTERS or "\n" in text.strip():
        return in_topic(subject_of(text), files)
    if project := project or _named_project(text, files):
        return in_project(project, text, files)
    if sounds_like("preference", text):
        return in_preferences()
    return in_working_memory(text)


def in_preferences() -> Placement:
    return Placement(PREFERENCES, snippet("layers.section.preferences"), Ground.PREFERENCE)


def in_project(name: str, text: str, files: Sequence[LayerFile]) -> Placement:
    return Placement(
        _existing(files, Layer.PROJECT, name) or project_path(name), _section(text), Ground.PROJECT
    )


def in_working_memory(text: str) -> Placement:
    return Placement(MEMORY, _section(text), Ground.WORKING)


def in_topic(name: str, files: Sequence[LayerFile]) -> Placement:
    path = _existing(files, Layer.TOPIC, name) or topic_path(name)
    return Placement(path, snippet("layers.section.details"), Ground.DETAIL)


def subject_of(text: str) -> str:
    """A word to name a topic file by. Never a secret, which masking the text would leave in the path."""
    return next(iter(choose_tags(mask_secrets(text), limit=3)), "")


def is_passing(text: str) -> bool:
    return sounds_like("temporary", text) and not sounds_like("standing", text)


def is_lasting(text: str) -> bool:
    """False for a question, a guess, or a state of affairs that is about to pass."""
    if text.rstrip().endswith("?") or sounds_like("speculation", text) or is_passing(text):
        return False
    return any(is_content(word) for word in re.findall(r"\w+", fold(text)))


def has_secret(text: str) -> bool:
    """Whether it holds one, or held one that the daily log masked. Such a text is never proposed unasked."""
    return MASK in text or bool(find_secrets(text))


def is_worth_proposing(text: str) -> bool:
    """The higher bar for what nobody asked to pin: lasting, concise, specific, and not mere advice."""
    concise = len(text) <= CONCISE_CHARACTERS and "\n" not in text.strip()
    return concise and is_lasting(text) and not sounds_like("generic", text) and not analyse(text).vague


def is_said_as_rule(text: str, rule: Rule) -> bool:
    """Whether a remark that has a rule's shape is meant as one, and does not just describe something."""
    if rule.tag or sounds_like("rule", text):
        return True
    return not sounds_like("description", text) and choose_tags(rule.subject, limit=1) != ()


async def states_a_rule(app: App, text: str) -> bool:
    """Whether a remark files a subject under a tag or one of this memory's categories, and means to."""
    rule = parse_rule(text, await known_categories(app.memory))
    return rule is not None and is_said_as_rule(text, rule)


def _section(text: str) -> str:
    kind = analyse(text).kind
    return snippet(f"layers.section.{kind if kind in (Kind.DECISION, Kind.LESSON) else 'notes'}")


def _named_project(text: str, files: Sequence[LayerFile]) -> str:
    slug = f"-{kebab(text, len(text) * 2)}-"
    for file in files:
        if file.layer == Layer.PROJECT and any(f"-{kebab(name)}-" in slug for name in file.names):
            return file.name
    named = re.search(phrases("layers")["project"], text)
    return named[1] if named and _is_name(named[1]) else ""


def _is_name(word: str) -> bool:
    """In "no projeto novo" and "o projeto atrasou", what follows "projeto" is no name."""
    return not word.islower() or choose_tags(word, limit=1) != ()


def _existing(files: Sequence[LayerFile], layer: Layer, name: str) -> str:
    return next((file.path for file in files if file.layer == layer and file.is_called(name)), "")
