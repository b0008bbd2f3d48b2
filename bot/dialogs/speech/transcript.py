"""Voice notes: transcribed, shown, and then understood as if they had been typed."""

from dataclasses import replace

from bot.conversation import dispatch, reading, routes, wording
from bot.conversation.buttons import button
from bot.conversation.messages import Message, Reply, Role
from bot.conversation.proposals import cancel_button
from bot.conversation.routes import Answer, Form
from bot.conversation.turn import Turn
from bot.features.save.material import Attachment, Media, Shared
from bot.language.intents import Request
from locales import say
from storage.errors import MemoriaError
from storage.limits import VOICE_SECONDS


@routes.form(Form.RECORDING)
async def transcribe(turn: Turn) -> Answer:
    message = turn.message
    if message is None or message.edited or message.transcribed:
        return None
    recordings = [file for file in message.attachments if file.media is Media.SPEECH and file.file]
    if not recordings:
        return None
    card = turn.new_id("transcript")
    try:
        heard = await _heard(turn, recordings, card)
    except MemoriaError as error:
        return await _without_transcript(turn, message, card, error.markup)
    spoken = "\n\n".join(heard)
    # A caption is the user's own command or comment, and someone else's recording is never a command.
    is_own = not message.text and all(file.is_own_voice for file in recordings)
    understood = replace(message, transcribed=True, text=spoken) if is_own else _as_content(message, spoken)
    # The answer comes first, while the question or the list that the user spoke to is still the last screen.
    answer = await dispatch.respond(await reading.read(turn.app, understood))
    await turn.app.drafts.put(card, turn.user, understood)
    transcript = Reply(
        wording.lines(say("speech.heard"), wording.quote(spoken)),
        ((button("speech.correct", ask_correction.bind(draft=card)),),) if is_own else (),
        card=card,
        listener=hear_correction.bind(draft=card) if is_own else None,
    )
    return [transcript, *answer]


async def _heard(turn: Turn, recordings: list[Attachment], card: str) -> list[str]:
    transcriber = turn.app.transcriber
    if not transcriber.available:
        raise MemoriaError("speech.not_transcribing")
    if any(file.seconds > VOICE_SECONDS for file in recordings):
        raise MemoriaError("speech.over_the_limit", count=VOICE_SECONDS // 60)
    progress = Reply(
        say("speech.working" if transcriber.loaded else "speech.warming_up"), card=card, passing=True
    )
    await turn.app.mailbox.post(turn.user, progress, once=card)
    texts = [await transcriber.transcribe(file.file) for file in recordings if file.file]
    if not any(texts):
        raise MemoriaError("speech.silence")
    return [text for text in texts if text]


def _as_content(message: Message, spoken: str) -> Message:
    return replace(message, transcribed=True, shared=(*message.shared, Shared(text=spoken)))


async def _without_transcript(turn: Turn, message: Message, card: str, cause: str) -> Answer:
    """The recording is still offered as a note, which the user's next words will describe."""
    answer = await dispatch.respond(await reading.read(turn.app, replace(message, transcribed=True)))
    notice = say("speech.kept" if message.text else "speech.describe", cause=cause)
    return [Reply(notice, card=card), *answer]


@routes.action("voice.ask")
async def ask_correction(turn: Turn, draft: str) -> Answer:
    heard = await turn.app.drafts.get(draft, Message)
    if heard is None:
        return Reply(say("speech.too_old"))
    return Reply(
        say("speech.ask_correction", text=heard.text),
        ((cancel_button(),),),
        card=turn.new_id("question"),
        listener=hear_correction.bind(draft=draft, asked=True),
    )


@routes.action("voice.correct")
async def hear_correction(turn: Turn, draft: str, asked: bool = False) -> Answer:
    """The typed words take the transcript's place, as an edit of the message would."""
    heard = await turn.app.drafts.get(draft, Message)
    gave_up = isinstance(turn.intent, Request) and turn.intent.name == Role.CANCEL
    if heard is None or not turn.text or gave_up or not (asked or turn.quotes_card):
        return None
    corrected = replace(heard, uid=turn.uid, text=turn.text, edited=True)
    return await dispatch.respond(await reading.read(turn.app, corrected)) or Reply(say("speech.corrected"))
