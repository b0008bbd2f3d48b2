"""What starts a note: "anota...", "registre isso", or something sent to be kept."""

import datetime as dt
from dataclasses import replace

from bot.conversation import dispatch, routes
from bot.conversation.messages import Reply
from bot.conversation.proposals import apply, cancel_button
from bot.conversation.routes import Answer, Form
from bot.conversation.turn import Turn
from bot.dialogs.layers.pinning import pin
from bot.dialogs.lists.editing import start_list
from bot.dialogs.projects.things import project_pointed_at
from bot.dialogs.save import card, views
from bot.dialogs.save.sources import note_in, note_of
from bot.features.projects.known import project_for
from bot.features.save import turns
from bot.features.save.notes import Note
from bot.features.users.preferences import set_preferences
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Fields, Recap, Request, Save, Statement, Update
from locales import formats, say, words
from storage import serial

# A forward and its comment, or the items of an album, are sent within the same second or the next.
_TOGETHER = dt.timedelta(seconds=1)


@routes.intent(Save)
async def save(turn: Turn, intent: Save) -> Answer:
    if intent.pin and (pinned := await pin(turn, intent.content)):
        return pinned
    around = intent.content and turn.text.replace(intent.content, "\n")
    project = await project_pointed_at(turn) or intent.fields.project
    project = project or (around != turn.text and await project_for(turn.app, around)) or ""
    note = note_in(turn, intent.content, replace(intent.fields, project=project))
    if note.text or note.attachments:
        return await _begin(turn, note)
    return Reply(
        say("save.what"),
        ((cancel_button(),),),
        card=note.id,
        listener=hear_content.bind(fields=serial.dumps(intent.fields)),
    )


@routes.action("save.content")
async def hear_content(turn: Turn, fields: str) -> Answer:
    """Sent as a reply to the question, even words that read as a command are the note."""
    is_reply = turn.quotes_card and turn.text and not isinstance(turn.intent, Request | Save)
    if not (turn.is_free_text or is_reply):
        return None
    return await _begin(turn, note_in(turn, turn.text, serial.loads(Fields, fields)))


@routes.action("save.append_to")
async def append_to(turn: Turn, update: str) -> Answer:
    """Words for an entry that cannot be found are offered as a note of their own."""
    wanted = serial.loads(Update, update)
    note, topic = note_in(turn, wanted.addition), wanted.target.query
    if topic and mentions("list_named", turn.text):
        return await start_list(turn, topic, wanted.addition)
    return await card.offer(turn, note, say("save.nothing_to_add_to", topic=topic) if topic else None)


@routes.command("salvar", "anotar", "save", menu="menu.save", position=10)
async def save_command(turn: Turn, arguments: str) -> Answer:
    return await dispatch.route_intent(replace(turn, intent=Save(content=arguments)))


@routes.form(Form.MATERIAL)
async def capture(turn: Turn) -> Answer:
    """A photo, a file or a forward is there to be kept, whatever else its caption asks for."""
    intent, replied_to = turn.intent, turn.focus.last if turn.message and turn.message.quoted else None
    if isinstance(intent, Save) or (isinstance(intent, Update) and intent.addition):
        return None
    # Nobody sends a file to ask for a list, so words that read as a recap are a comment on it.
    if isinstance(intent, Statement | Recap) or intent.guessed:
        is_for_an_entry = replied_to and replied_to.about and turn.focus.screens[0].is_quoted
        return await (
            dispatch.route_intent(replace(turn, intent=Statement())) if is_for_an_entry else keep_whole(turn)
        )
    answer = routes.replies(await dispatch.route_intent(turn))
    return [*answer, await _begin(turn, note_in(turn, getattr(intent, "content", "")))]


async def keep_whole(turn: Turn) -> Reply:
    """The card for a message that came with something besides its words."""
    return await _begin(turn, await _joined(turn, note_in(turn, turn.text)))


async def _joined(turn: Turn, note: Note) -> Note:
    """`note` together with what was sent in the same breath but arrived, and was answered, before it."""
    if turn.text:
        return note
    waiting = await card.on_screen(turn)
    if waiting and abs(note.at - waiting.at) <= _TOGETHER:
        # Compared by value, so that the same message handled twice is not added twice.
        shared = tuple(dict.fromkeys((*waiting.shared, *note.shared)))
        files = tuple(dict.fromkeys((*waiting.attachments, *note.attachments)))
        return replace(waiting, shared=shared, attachments=files)
    comments = [
        said for said in await turns.recent(turn.app, turn.user) if abs(note.at - said.at) <= _TOGETHER
    ]
    return replace(note, id=comments[-1].note_id, parts=note_of(comments).parts) if comments else note


async def _begin(turn: Turn, note: Note) -> Reply:
    kept = [file for file in note.attachments if file.file]
    if not note.text and not kept:
        return Reply(views.attachment_lines(note.attachments) or say("save.unsupported"))
    if kept:
        name = words(f"save.stand_in.{kept[0].media}", name=kept[0].name, day=formats.day(note.at.date()))
        note = replace(note, stand_in=name)
    return await card.begin(turn, note)


@routes.request("direct_save_on")
@routes.request("direct_save_off")
async def set_direct_save(turn: Turn, request: Request) -> Answer:
    choice = await set_preferences(turn.app, turn.user, direct_save=request.name == "direct_save_on")
    change = turn.change(choice, subject="chore(session-memoria): update a user's preferences")
    return await apply(turn, change, Reply(say(f"save.{request.name}")))
