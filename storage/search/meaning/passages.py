"""The text that the model reads: abbreviations spelled out, and long notes in passages."""

import re

from more_itertools import batched

from locales.abbreviations import written_out
from storage.entries import Entry
from storage.search.words import terms
from storage.text import fold

_PASSAGE_WORDS = 70
_PARAGRAPH_WORDS = 25
_MOST_PASSAGES = 200

_WORD = re.compile(r"(?<![\w./-])[^\W\d_]+(?![\w/-]|\.\w)")
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+")


def spelled_out(text: str) -> str:
    """The model learnt from edited prose, where nobody writes "pq" or shouts."""
    text = (text.lower() if text.isupper() else text).encode("utf-8", "ignore").decode()
    return _WORD.sub(lambda word: _in_full(word[0]), text)


def _in_full(word: str) -> str:
    """An acronym such as "MT" stays, and so does a word that is already as it should be."""
    full = "" if word[1:] != word[1:].lower() else written_out(fold(word))
    return full if full and full != word.lower() else word


def entry_passages(entry: Entry, text: str) -> list[str]:
    """The title and the summary open the first passage when they add something to it."""
    found = passages(text)
    for heading in (entry.summary, entry.title):
        if (
            not found[0]
            or len({term for term in terms(heading) if term.isalpha()} - set(terms(found[0]))) > 1
        ):
            found[0] = f"{heading}. {found[0]}" if found[0] else heading
    return found


def opening(text: str) -> str:
    return passages(text[: _PASSAGE_WORDS * 30])[0]


def passages(text: str) -> list[str]:
    """Runs of whole sentences. In a very long note they are spread evenly, from its start to its end."""
    runs: list[list[str]] = [[]]
    for paragraph in text.splitlines():
        if len(runs[-1]) >= _PARAGRAPH_WORDS and paragraph.strip():
            runs.append([])
        for words in map(str.split, _SENTENCE_END.split(paragraph)):
            for part in batched(words, _PASSAGE_WORDS):
                if len(runs[-1]) + len(part) > _PASSAGE_WORDS:
                    runs.append([])
                runs[-1] += part
    count = min(len(runs), _MOST_PASSAGES)
    return [" ".join(runs[number * len(runs) // count]) for number in range(count)]
