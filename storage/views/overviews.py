"""The pages that people open first: the open tasks, each project, and a new memory's README.

A page lists no more than `MOST_LISTED` of anything, so a save costs the same however many notes there are.
It has no checkboxes, which Obsidian's Tasks would count a second time, and nothing that depends on today.
"""

import datetime as dt
import posixpath
import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from locales import formats
from storage.entries import UNFINISHED, Entry
from storage.markdown.links import link_text
from storage.tasks import EntryKind, project_of, todos_of
from storage.text import in_a_row, kebab, shorten
from storage.views.indexes import INDEX_FOLDER
from templates import render

README_PATH = "README.md"
TASKS_PAGE = f"{INDEX_FOLDER}/tarefas.md"
PROJECTS_PAGE = f"{INDEX_FOLDER}/projetos.md"
OVERVIEW = re.compile(rf"{INDEX_FOLDER}/(?:tarefas|projetos|projetos/(?P<project>[a-z0-9-]+))\.md")
MOST_LISTED = 200

_MARK = "<!-- Página gerada a partir das notas. O que for mudado aqui é sobrescrito. -->"
_LONGEST_TEXT, _LONGEST_NAME = 160, 60


class Section(StrEnum):
    DATED = "dated"
    UNDATED = "undated"
    EVENTS = "events"
    NOTES = "notes"
    CLOSED = "closed"


class Line(NamedTuple):
    """One item of a page."""

    page: str
    section: str
    moment: str
    """ISO: when it is due, or else when its entry was written."""
    path: str
    place: int
    text: str
    owner: str
    project: str


def project_page(name: str) -> str:
    """Empty for a name that no file can be called after."""
    return f"{INDEX_FOLDER}/projetos/{slug}.md" if (slug := kebab(name)) else ""


def is_ours(content: bytes) -> bool:
    """Whether a page may be written over. One that a person put at the same path may not."""
    return _MARK.encode() in content


def lines_of(entry: Entry) -> list[Line]:
    """What `entry` puts on the page of tasks and on those of projects."""
    written, is_open = f"{entry.date}T{entry.time}", entry.status in UNFINISHED
    lines = []
    for place, todo in enumerate(todos_of(entry) if is_open else ()):
        if todo.done or (todo.kind == EntryKind.LIST and not todo.due):
            continue
        section = Section.EVENTS if todo.kind == EntryKind.EVENT else Section.DATED
        when = (section, todo.due_key) if todo.due else (Section.UNDATED, written)
        words = _cut(todo.text), _cut(todo.owner, _LONGEST_NAME), _cut(todo.project, _LONGEST_NAME)
        pages = filter(None, (TASKS_PAGE, project_page(todo.project)))
        lines += [Line(page, *when, entry.path, place, *words) for page in pages]
    if page := project_page(project := project_of(entry)):
        words = _cut(entry.summary or entry.title), "", _cut(project, _LONGEST_NAME)
        lines.append(Line(page, Section.NOTES if is_open else Section.CLOSED, written, entry.path, 0, *words))
    return lines


def overview(page: str, name: str, sections: Mapping[Section, Sequence[Line]]) -> bytes:
    """The page of tasks, or that of the project `name`. Give one line too many to say that there are more."""
    listed = {
        section: ([_item(line) for line in lines[:MOST_LISTED]], len(lines) > MOST_LISTED)
        for section, lines in sections.items()
        if lines
    }
    home = _target(page, PROJECTS_PAGE)
    return _page("overview.md.j2", project=link_text(name), sections=listed, projects=home)


def project_list(names: Mapping[str, str]) -> bytes:
    """`names` has each project's name, by its page."""
    links = [(link_text(name), _target(PROJECTS_PAGE, page)) for page, name in sorted(names.items())]
    return _page("projects.md.j2", links=links)


def readme() -> bytes:
    return _page("readme.md.j2", tasks=TASKS_PAGE, projects=PROJECTS_PAGE, index=INDEX_FOLDER)


@lru_cache(maxsize=4096)
def _item(line: Line) -> str:
    day, _, time = line.moment.partition("T")
    is_due = line.section in (Section.DATED, Section.EVENTS)
    when = f"{_day(day)} {time * is_due}".strip()
    project = project_page(line.project) if line.page == TASKS_PAGE else ""
    facts = (
        "" if line.section == Section.UNDATED else when,
        f"[{link_text(line.text)}]({_target(line.page, line.path)})",
        link_text(line.owner),
        project and f"[{link_text(line.project)}]({_target(line.page, project)})",
    )
    return in_a_row(*facts)


@lru_cache(maxsize=1024)
def _day(iso: str) -> str:
    return formats.day(dt.date.fromisoformat(iso))


def _target(page: str, path: str) -> str:
    folder = posixpath.dirname(page)
    inside = path.removeprefix(f"{folder}/")
    up = "../" * folder.count("/") + path.partition("/")[2]
    return quote(up if inside == path else f"./{inside}", errors="replace")


def _cut(text: str, limit: int = _LONGEST_TEXT) -> str:
    return shorten(text, limit).encode(errors="replace").decode()


def _page(template: str, **values: object) -> bytes:
    return render(template, mark=_MARK, **values).encode(errors="replace")
