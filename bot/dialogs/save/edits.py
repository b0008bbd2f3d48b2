"""A message edited in Telegram edits what was made from it."""

from dataclasses import replace

from bot.conversation import routes, wording
from bot.conversation.messages import Reply
from bot.conversation.proposals import apply
from bot.conversation.routes import Answer, Form
from bot.conversation.turn import Turn
from bot.dialogs.save import card, commit, views
from bot.features.edit.updates import edit
from bot.features.find.entries import entry_with
from bot.features.save import filing, notes, turns
from bot.features.save.checklists import carried_over
from bot.features.save.notes import Note
from bot.features.save.steps import changed_boxes
from bot.language.intents import Fields, Remind, Save, Statement
from locales import say
from storage.changes import EditEntry
from storage.entries import Entry
from storage.markdown import own_words


@routes.form(Form.EDIT)
async def follow_edit(turn: Turn) -> Answer:
    """An edit of anything else, such as a search, is answered as a new message."""
    message = turn.message
    if message is None:
        return None
    said = next((s for s in await turns.recent(turn.app, turn.user) if s.ref == message.ref), None)
    if said:
        await turns.remember(turn.app, turn.user, replace(said, text=message.text))
    note_id = await turn.app.facts.read(card.SOURCE[f"{turn.user}/{message.ref}"]) or ""
    if draft := await turn.app.drafts.get(note_id, Note):
        return await card.offer(turn, _edited(turn, draft, message.ref), say("save.edited_draft"))
    if saved := await turn.app.facts.read(commit.SAVED[note_id]):
        return await _rewrite(turn, saved, _edited(turn, saved, message.ref))
    if added := await turn.app.facts.read(commit.ADDED[f"{turn.user}/{message.ref}"]):
        return await _rewrite_addition(turn, added, message.ref)
    is_list = any(shared.ref for shared in message.shared)
    return [] if (said or is_list) and isinstance(turn.intent, Statement) else None


def _edited(turn: Turn, note: Note, ref: str) -> Note:
    intent = turn.intent
    dictated = intent.content if isinstance(intent, Save | Remind) else getattr(intent, "addition", "")
    text = dictated or turn.text
    parts = tuple(replace(part, text=text) if part.ref == ref else part for part in note.parts)
    lists = iter([shared for shared in turn.message.shared if shared.ref] if turn.message else ())
    shared = tuple(next(lists, old) if old.ref == ref else old for old in note.shared)
    note = notes.corrected(
        replace(note, parts=parts, shared=shared), intent.fields if isinstance(intent, Save) else Fields()
    )
    return notes.with_masks(note) if note.masked else note


async def _rewrite(turn: Turn, saved: Note, edited: Note) -> Answer:
    entry = await entry_with(turn.app, saved.id)
    if entry is None:
        return None
    # The entry, not the note, has the last word on what was saved: an earlier edit may have been undone.
    current = replace(saved, parts=(notes.Part(own_words(entry)),), shared=())
    if edited.shared != saved.shared:
        return await _follow_list(turn, entry, saved, edited)
    if edited.text == current.text:
        return []
    before = saved if saved.text == current.text else await notes.labelled(turn.app, current)
    edited = await notes.labelled(turn.app, edited)
    await turn.app.facts.write(commit.SAVED[saved.id], edited)
    return await _apply(turn, filing.as_rewrite(before, edited, entry, turn.today), edited)


async def _follow_list(turn: Turn, entry: Entry, saved: Note, edited: Note) -> Answer:
    """Only the lines that changed are written, since others may have been ticked here meanwhile."""
    words = own_words(entry)
    merged = carried_over(saved.text, edited.text, words)
    answer: Answer = []
    if merged != words:
        shown = replace(edited, parts=(notes.Part(merged),), shared=())
        answer = await _apply(turn, replace(edit(entry, turn.today), replace=((words, merged),)), shown)
    await turn.app.facts.write(commit.SAVED[saved.id], edited)
    return answer


async def _rewrite_addition(turn: Turn, added: commit.Addition, ref: str) -> Answer:
    entry = await entry_with(turn.app, added.key)
    present = [
        note for note in added.versions if entry and note.text and filing.added_words(note) in entry.body
    ]
    if entry is None or not present:
        return None
    edited = _edited(turn, present[0], ref)
    if edited.text == present[0].text:
        return []
    versions = replace(added, versions=(edited, *added.versions))
    await turn.app.facts.write(commit.ADDED[f"{turn.user}/{ref}"], versions)
    swap = (filing.added_words(present[0]), filing.added_words(edited))
    return await _apply(turn, replace(edit(entry, turn.today), replace=(swap,)), edited)


async def _apply(turn: Turn, operation: EditEntry, edited: Note) -> Reply:
    entry = operation.seen
    text = wording.lines(
        say("save.edited_entry", id=entry.id),
        wording.quote(edited.text or edited.stand_in),
        views.step_lines(changed_boxes(operation), turn.today),
    )
    return await apply(
        replace(turn, intent=Statement()), turn.change(operation), Reply(text, about=entry.key)
    )
