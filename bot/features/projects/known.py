"""Which projects there are, and which of them some words mean.

A project exists once an entry or a file of layer 1 names it. That file's front matter holds the rest.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.app import App
from bot.features.edit.categories import is_category
from bot.features.layers.files import Layer, layer_files
from bot.features.revisions import PerRevision
from bot.language.intents import NO_PROJECT
from bot.language.projects import introduced, mention, name_key
from storage import spellings
from storage.entries import Status
from storage.errors import MemoriaError
from storage.text import kebab

LONGEST_NAME = 40


@dataclass(frozen=True)
class Project:
    name: str
    nicknames: tuple[str, ...] = ()
    """Its former names too."""
    archived: bool = False
    path: str = ""
    """Its file of layer 1, if it has one."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.nicknames)

    def is_called(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.names)


_known = PerRevision[tuple[Project, ...]]()


async def known_projects(app: App) -> tuple[Project, ...]:
    """Archived ones included."""
    return await _known.get(app.memory, lambda: _read(app))


async def _read(app: App) -> tuple[Project, ...]:
    in_use = await app.memory.index.projects()
    written = {name_key(name): name for name in reversed(in_use)}
    projects = [
        Project(
            file.names[0] if "project" in file.header else written.get(name_key(file.name), file.name),
            file.names[1:],
            spellings.status(str(file.header.get("status", ""))) == Status.ARCHIVED,
            file.path,
        )
        for file in await layer_files(app)
        if file.layer == Layer.PROJECT
    ]
    taken = {"", *(name_key(name) for project in projects for name in project.names)}
    for name in in_use:
        if name_key(name) not in taken:
            taken.add(name_key(name))
            projects.append(Project(name))
    return tuple(projects)


async def project_called(app: App, words: str) -> Project | None:
    """The one that `words` name and do no more than name: "Orbitel", "do cliente orbitel", a nickname."""
    for project in await known_projects(app):
        if (found := mention(words, project.names)) and not (found.before or found.after):
            return project
    return None


async def project_mentioned(app: App, text: str) -> str:
    """The name of the one active project that `text` speaks of; empty if there are several."""
    active = [each for each in mentioned(await known_projects(app), text) if not each.archived]
    return active[0].name if len(active) == 1 else ""


async def project_for(app: App, text: str, chosen: str = "") -> str:
    """The project of a note: the one that the user chose, else the one that its words bring up."""
    if chosen:
        return "" if chosen == NO_PROJECT else await spelled(app, chosen)
    projects, new = await known_projects(app), introduced(text)
    if new and (longer := [each for each in mentioned(projects, text) if mention(each.name, [new])]):
        return longer[0].name
    if new and not mentioned(projects, new) and not await is_category(app.memory, new):
        return new[:LONGEST_NAME]
    named = mentioned(projects, new) if new else []
    return named[0].name if named else await project_mentioned(app, text)


async def spelled(app: App, name: str) -> str:
    """The name of the project that is so called, or else `name` as that of a new one."""
    known = await project_called(app, name)
    return known.name if known else checked_name(name)


def checked_name(name: str) -> str:
    name = " ".join(name.split()).strip("\"'“”#.,;:!?/ ")
    if not kebab(name) or len(name) > LONGEST_NAME:
        raise MemoriaError("projects.bad_name", count=LONGEST_NAME)
    return name


def mentioned(projects: Sequence[Project], text: str) -> list[Project]:
    """In "Buriti Norte", a project called "Buriti" is not mentioned if another has the whole name."""
    by_name = {name: project for project in projects for name in project.names}
    found: list[Project] = []
    while one := mention(text, by_name):
        found.append(by_name.pop(one.name))
        text = f"{one.before} … … {one.after}"
    return list(dict.fromkeys(found))
