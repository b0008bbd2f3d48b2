"""Ways out for a change that the remote refused. Each is a new change, published in one commit with it."""

import datetime as dt
import posixpath
import re
from collections.abc import Iterator

from bot.features.app import App
from bot.features.save import filing, notes
from bot.features.save.masking import masked_operation
from bot.features.save.notes import Labels, Note, Part
from bot.features.sync.conflicts import differing_lines
from storage.changes import EditEntry, Operation, PutFile, derived_id
from storage.entries import ATTACHMENTS_FOLDER, Entry
from storage.large_files import FileContent
from storage.markdown import edit_entry, is_entry_path, own_words, read_entry
from storage.memory import Held
from storage.secrets import MASK, find_secrets
from storage.state.outbox import Effect
from storage.sync.screening import is_text
from storage.text import decode, kebab

_WORD = re.compile(r"[^\s\"'`“”()\[\]<>,;:…]*[^\s\"'`“”()\[\]<>,;:….!?]")
_GENERATED = re.compile(r"(?<![\w+/-])(?=[\w+/-]{0,80}\d)(?=[\w+/-]{0,80}[A-Za-z])[\w+/-]{16,}+=*", re.ASCII)
_NO_PLAIN_WORD = re.compile(r"[A-Z]{2}|[A-Za-z][\d_]|\d[A-Za-z]")
_LINE_LABEL = re.compile(r"(?:- \[.\] |- |\*\*[\d/]+:\*\* |#+ |\w+: )?")
_SHORTEST = 6
"""Of a word that may be the one refused, or what is left of it in a title."""


async def held(app: App) -> list[Held]:
    """Less those whose way out has been chosen, and waits only for the next round."""
    return [each for each in await app.memory.held() if not await app.memory.applied(way_out_id(each))]


def way_out_id(refused: Held) -> str:
    """One refusal gets one way out, however many taps come."""
    return derived_id(f"{refused.refusal}/way out")


async def held_with(app: App, change_id: str) -> Held | None:
    return next((each for each in await held(app) if change_id in each.changes), None)


async def try_again(app: App, change_id: str) -> bool:
    """False when the change no longer waits."""
    return await app.memory.retry(change_id)


def only_entry(refused: Held) -> Entry | None:
    """The one entry that it writes, as it leaves it."""
    written = _entries(refused)
    return _entry_after(written[0]) if len(written) == 1 else None


def added_text(effect: Effect) -> str:
    """The words that it brings, without the keys and the headings of an entry."""
    if not effect.new or not is_text(effect.path, effect.new):
        return ""
    if not is_entry_path(effect.path):
        return differing_lines(_text(effect.old), _text(effect.new))[1]
    new = _entry_after(effect)
    if effect.old is None:
        return own_words(new)
    old = read_entry(effect.path, bytes(effect.old))
    if new.resolution not in ("", old.resolution):
        return new.resolution
    lines = differing_lines(old.body, new.body)[1].splitlines()
    return "\n".join(line for line in lines if not line.startswith("## ")).strip()


def dropping(refused: Held) -> list[Operation]:
    return [PutFile(effect.path, effect.old, effect.new) for effect in refused.effects]


def masking(refused: Held) -> list[Operation]:
    """Nothing, when neither the remote nor the text tells what to hide."""
    operations = []
    for effect in refused.effects:
        if effect.new and (suspects := set(_suspects(effect, refused.reason))):
            put = masked_operation(PutFile(effect.path, _hidden(effect, suspects), effect.new))
            operations += [put] if isinstance(put, PutFile) and put.content != effect.new else []
    return [*operations]


def without_attachments(refused: Held) -> list[Operation]:
    files = [
        one.path for one in refused.effects if one.old is None and one.path.startswith(ATTACHMENTS_FOLDER)
    ]
    entry = only_entry(refused)
    if not files or entry is None:
        return []
    links = [
        line for line in entry.body.splitlines() if any(posixpath.basename(path) in line for path in files)
    ]
    unlinked = EditEntry(entry, replace=tuple((f"\n{line}", "") for line in links))
    return [unlinked, *(PutFile(path, None, overwrite=True) for path in files)]


def can_be_rewritten(refused: Held) -> bool:
    entry = only_entry(refused)
    words = added_text(_entries(refused)[0]) if entry else ""
    return bool(entry and words and (words in entry.body or words == entry.resolution))


async def rewriting(app: App, refused: Held, text: str) -> EditEntry:
    """`text` in place of the words that it brings. A new entry gets a new title, summary and tags too."""
    (effect,) = _entries(refused)
    entry, words, now = _entry_after(effect), added_text(effect), app.clock()
    if effect.old is None:
        labels = Labels(title=entry.title, summary=entry.summary, tags=entry.tags)
        old = Note(id=entry.uuid, at=now, parts=(Part(words),), labels=labels)
        new = await notes.labelled(app, Note(id=entry.uuid, at=now, parts=(Part(text),)))
        return filing.as_rewrite(old, new, entry, now.date())
    if words == entry.resolution:
        return EditEntry(entry, {"resolution": text})
    return EditEntry(entry, replace=((words, _label(words) + text),))


def _entries(refused: Held) -> list[Effect]:
    return [effect for effect in refused.effects if effect.new and is_entry_path(effect.path)]


def _entry_after(effect: Effect) -> Entry:
    return read_entry(effect.path, bytes(effect.new or b""))


def _text(content: FileContent | None) -> str:
    return decode(bytes(content or b""))


def _label(line: str) -> str:
    found = _LINE_LABEL.match(line)
    return found[0] if found else ""


def _suspects(effect: Effect, reason: str) -> Iterator[str]:
    """Known secrets and words that the remote quotes; else generated words; else the lines it names."""
    text = added_text(effect)
    numbers = map(int, re.findall(rf"{re.escape(effect.path)}:(\d{{1,9}})", reason))
    lines = _text(effect.new).splitlines() if text else []
    named = [lines[number - 1] for number in numbers if 0 < number <= len(lines)]
    quoted = {
        word for word in _WORD.findall(reason) if len(word) >= _SHORTEST and _NO_PLAIN_WORD.search(word)
    }
    found = [text[secret.start : secret.end] for secret in find_secrets(text)]
    found += [word for word in _WORD.findall(text) if word in quoted]
    # The remote may name a second secret that is not of a known kind.
    rest = [line for line in named if not any(each in line for each in found)]
    found += _GENERATED.findall("\n".join(rest) if named or found else text)
    yield from found or filter(None, (line.removeprefix(_label(line)).strip(' "') for line in named))


def _hidden(effect: Effect, suspects: set[str]) -> bytes:
    """The file without the suspects, nor the parts of them that its title, summary and tags took."""

    def is_part(word: str) -> bool:
        return len(slug := kebab(word)) >= _SHORTEST and any(slug in whole for whole in slugs)

    def hide_parts(label: str) -> str:
        return _WORD.sub(lambda word: MASK if is_part(word[0]) else word[0], label)

    slugs = [kebab(suspect, len(suspect)) for suspect in suspects]
    either = re.compile("|".join(map(re.escape, sorted(suspects, key=len, reverse=True))))
    content = bytes(effect.new or b"")
    if is_entry_path(effect.path) and effect.old is None and not read_entry(effect.path, content).problem:
        entry = read_entry(effect.path, content)
        title, summary = (hide_parts(either.sub(MASK, text)) for text in (entry.title, entry.summary))
        tags = tuple(tag for tag in entry.tags if not (is_part(tag) or any(slug in tag for slug in slugs)))
        content = edit_entry(
            content, fields={"title": title, "summary": summary, "tags": tags}, today=dt.date.min
        )
    return either.sub(MASK, decode(content)).encode()
