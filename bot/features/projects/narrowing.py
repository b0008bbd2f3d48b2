"""A project as a filter: it selects the entries that are filed under it, and those that only mention it."""

import re
from dataclasses import replace

from bot.features.app import App
from bot.features.edit.categories import present_name
from bot.features.projects.known import known_projects, mentioned
from bot.language.intents import Search
from bot.language.projects import mention
from storage.entries import Filters

_OPERATOR = re.compile(r'["“]|\b(?:OU|OR)\b|(?<!\S)-\w')


async def narrowed(app: App, filters: Filters) -> Filters:
    """A topic that names a project becomes its name, with its nicknames in `synonyms`.

    Other words of the topic stay beside each name, and a category gets the name that the files have.
    Narrowing twice changes nothing more.
    """
    if filters.category:
        filters = replace(filters, category=await present_name(app.memory, filters.category))
    projects = mentioned(await known_projects(app), filters.topic) if filters.topic else []
    if not projects or not (found := mention(filters.topic, projects[0].names)):
        return filters
    topic, *synonyms = (f"{found.before} {name} {found.after}".strip() for name in projects[0].names)
    return replace(filters, topic=topic, synonyms=tuple(synonyms))


async def within_project(app: App, search: Search) -> Search | None:
    """The same search with the project that its words name as a filter, if they name just one."""
    if search.filters.topic or _OPERATOR.search(search.query):
        return None
    projects = mentioned(await known_projects(app), search.query)
    if len(projects) != 1 or not (found := mention(search.query, projects[0].names)):
        return None
    filters = await narrowed(app, replace(search.filters, topic=projects[0].name))
    return replace(search, query=f"{found.before} {found.after}".strip(), filters=filters)
