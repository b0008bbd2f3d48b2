"""The project that the talk is about: "nesse projeto", "pro mesmo cliente"."""

from bot.conversation import dispatch, routes
from bot.conversation.messages import ENTRY
from bot.conversation.routes import Answer, Form
from bot.conversation.turn import Turn
from bot.dialogs.projects.orders import PROJECTS
from bot.features.find.entries import entry_with
from bot.language.projects import points_at_one, with_name
from storage.tasks import project_of

_MOST_READ = 10


@routes.form(Form.ANY)
async def name_it(turn: Turn) -> Answer:
    """The message is answered as if it had the name."""
    message = turn.message
    if not (message and message.is_only_words and not message.edited and points_at_one(turn.text)):
        return None
    name = await _on_screen(turn)
    return await dispatch.as_if_typed(turn, with_name(turn.text, name)) if name else None


async def _on_screen(turn: Turn) -> str:
    """That of the newest screen which is about just one."""
    for screen in (screen for screen in turn.focus.screens if screen.is_recent):
        things = (*screen.reply.subjects, *screen.reply.items[:_MOST_READ])
        entries = [await entry_with(turn.app, thing.key) for thing in things if thing.kind == ENTRY]
        names = {thing.key for thing in things if thing.kind == PROJECTS.name}
        if len(names := names or {project_of(entry) for entry in entries if entry} - {""}) == 1:
            return names.pop()
    return ""
