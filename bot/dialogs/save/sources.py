"""What a note is made of: the message in hand, or things said before it."""

from bot.conversation import routes
from bot.conversation.messages import Message
from bot.conversation.things import Kind
from bot.conversation.turn import Turn
from bot.features.save import turns
from bot.features.save.material import Shared
from bot.features.save.notes import Note, Part
from bot.features.save.turns import Said
from bot.language.intents import Fields


def note_in(turn: Turn, text: str, chosen: Fields | None = None, *, with_quoted: bool = True) -> Note:
    """A note of `text` and of all that came with the message, or that it replies to."""
    message = turn.message or Message(uid=turn.uid, user=turn.user, sent_at=turn.now)
    shared, attachments, quoted = message.shared, message.attachments, message.quoted
    if with_quoted and quoted and not (quoted.from_bot and (text or quoted.card)):
        shared = (*shared, Shared(text=quoted.text, origin=quoted.origin))
        attachments = (*attachments, *quoted.attachments)
    is_spoken = any(file.is_own_voice for file in message.attachments)
    return Note(
        id=turn.new_id("note"),
        at=turn.now,
        parts=(Part(text, message.ref),) if text or not shared else (),
        shared=shared,
        attachments=attachments,
        source="voice" if is_spoken else "forward" if any(item.origin for item in shared) else "chat",
        chosen=chosen or Fields(),
    )


def brings_material(turn: Turn) -> bool:
    """Whether the message has something to keep besides its words: a file, a forward, a quoted text."""
    message = turn.message
    return bool(message and (not message.is_only_words or (message.quoted and not message.quoted.card)))


def note_of(run: list[Said]) -> Note:
    """It takes the last statement's name, so its card replaces the offer made for that statement."""
    return Note(id=run[-1].note_id, at=run[-1].at, parts=tuple(Part(said.text, said.ref) for said in run))


SAID = routes.kind(
    Kind[Said](
        name="said",
        load=lambda turn, thing: turns.still_said(turn.app, thing.key),
        name_of=lambda said: said.text,
    )
)
