"""A title and a summary made of the note's own words."""

import re
from functools import cache
from itertools import pairwise

from bot.language.suggest.links import name_bare_link, shorten_links
from bot.language.suggest.parts import marker, split
from bot.language.suggest.pattern_phrases import Cue, find_cue
from bot.language.suggest.reading import OPENING_CHARACTERS, Reading, grammar, read, word_set
from bot.language.suggest.tags import without_hashes
from locales import listed_words, phrases, words
from locales.abbreviations import accented, written_out
from storage.entries import Pattern
from storage.limits import SUMMARY_CHARACTERS
from storage.text import fold, shorten

TITLE_CHARACTERS = 60

_FEWEST_WORDS = 3
"""A shorter gist says too little where the whole note would fit."""
_FENCE = re.compile(r"```[\w+-]*\n?(.*?)(?:```|\Z)", re.DOTALL)
_HEADING = re.compile(r"\s*#{1,6}[^\S\n]+(.+)")
_LINE_MARKS = re.compile(
    r"^[ \t]*(?:#{1,6}[^\S\n]+|> ?|(?:[-*+•]|\d{1,2}[.)]) +(?:\[[ xX]\] +)?|[-=_*]{3,}$)"
)
_NAMED_LINK = re.compile(r"!?\[([^\[\]\n]{1,200})\]\([^()\s]*\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*|\*|~~|`)(?=[^\s*])([^\n*`~]{1,300}?)(?<=\S)\1(?![\w*])")
_CALL = re.compile(r"\w+ \w+\(")
_HASH = re.compile(r"(?<!\S)#(?=[^\W\d])")
_LONE_WORD = re.compile(r"(?<![^\s(])[^\W\d_]+(?=[,;:!?)]|\.?(?:\s|$))")


def make_title(text: str) -> str:
    """The note's heading if it has one, else the heart of what it says. Never empty."""
    lines = _lines(text)
    if len(lines) > 1 and not _without(marker("interjection"), lines[0]):
        del lines[0]
    if len(lines) > 1 and (_HEADING.match(text) or _is_heading(lines[0])):
        return _as_title(lines[0])
    reading = read(_join(lines))
    cue = find_cue(reading)
    gist = _without(marker("title_opening"), split(reading, cue).gist)
    if cue.pattern is Pattern.IDEA:
        gist = _standing_alone(gist, reading, cue)
    if not reading.text.rstrip(".!? ").endswith(gist):
        gist = _without_loose_end(gist)
    if len(gist.split()) < _FEWEST_WORDS and len(reading.text) <= TITLE_CHARACTERS:
        gist = ""
    return _as_title(gist or reading.text)


def make_summary(text: str) -> str:
    """One line within the limit. Only the opening verb and the spelling of abbreviations are ours."""
    prose = _join(_lines(text))
    reading = read(_without(marker("interjection"), prose) or prose)
    summary = _capitalise(_spell_out(_reframe(reading))).removesuffix(".")
    return _fit(summary) or words("suggest.untitled")


def _lines(text: str) -> list[str]:
    """The opening as plain lines. Code counts only in a note that has nothing else."""
    opening = text.lstrip()[:OPENING_CHARACTERS]
    prose = _FENCE.sub("\n", opening)
    if not any(character.isalnum() for character in prose):
        return [line.strip() for line in _FENCE.sub(r"\1", opening).splitlines() if line.strip()][:1]
    if name := name_bare_link(without_hashes(prose.rstrip())):
        return [name]
    lines = [_plain_line(line) for line in prose.splitlines()]
    return [line for line in lines if line] or [" ".join(_HASH.sub("", prose).split())]


def _plain_line(line: str) -> str:
    line = _NAMED_LINK.sub(r"\1", _LINE_MARKS.sub("", " ".join(line.split())))
    return _EMPHASIS.sub(r"\2", shorten_links(without_hashes(line))).strip()


def _join(lines: list[str]) -> str:
    """A semicolon parts the lines, except where one carries on the sentence of the one before."""
    joined = lines[:1]
    for before, line in pairwise(lines):
        if before[-1] in ".!?:;,":
            joined.append(f" {line}")
        elif _without(marker("continuation"), line[:40]) != line[:40] and not line.endswith("?"):
            pause = "," if _without(marker("contrast"), line[:40]) != line[:40] else ""
            joined.append(
                f"{pause} {line[0].lower()}{line[1:]}" if line[1:2].islower() else f"{pause} {line}"
            )
        else:
            joined.append(f" {line}" if _without_loose_end(before) != before else f"; {line}")
    return "".join(joined)


def _without_loose_end(text: str) -> str:
    """Without the verb or preposition that waits for what was cut off."""
    kept = text.split(" ")
    while len(kept) > 1 and kept[-1] in listed_words("suggest/wording", "loose_ends"):
        kept.pop()
    return " ".join(kept)


def _standing_alone(gist: str, reading: Reading, cue: Cue) -> str:
    """A subjunctive needs its "e se": it becomes an infinitive if it opens the gist, or else keeps it."""
    table = phrases("suggest/wording")
    said = gist.split()
    verbs = [at for at, word in enumerate(said) if re.fullmatch(table["subjunctive"], fold(word))]
    if verbs == [0]:
        for ending, infinitive in table["infinitives"].items():
            if (verb := re.sub(ending, infinitive, said[0].lower())) != said[0].lower():
                return " ".join([verb, *said[1:]])
    start = reading.tokens[cue.start].start
    end = reading.text.find(gist, start)
    return reading.text[start : end + len(gist)] if verbs and end >= 0 else gist


def _is_heading(line: str) -> bool:
    """A short first line that is more than a label such as "Decisão:"."""
    return len(line) <= TITLE_CHARACTERS and ":" not in line[-1:] and _without(marker("frame"), line) == line


def _without(opening: re.Pattern[str], text: str) -> str:
    reading = read(text)
    found = reading.find(opening)
    if found is None or found.start > 0:
        return text
    return reading.text[reading.tokens[found.end - 1].end :].lstrip(" ,:;-–—!.")


def _reframe(reading: Reading) -> str:
    """Turn an opening such as "decidimos" into the participle that a summary starts with."""
    for opening, participle in _openings():
        found = reading.find(opening, 0, min(len(reading.tokens), 14))
        if found and found.start == 0 and found.end < len(reading.tokens):
            rest = reading.text[reading.tokens[found.end - 1].end :].lstrip(" ,:;-–—!.")
            agreement = phrases("suggest/wording")["agreement"].get(reading.word(found.end), "o")
            return f"{participle.replace('@', agreement)} {rest}"
    return reading.text


@cache
def _openings() -> list[tuple[re.Pattern[str], str]]:
    table = phrases("suggest/wording")["openings"]
    return [(grammar(f"^<lead>{one}" for one in said), participle) for participle, said in table.items()]


def _spell_out(text: str) -> str:
    return _LONE_WORD.sub(lambda word: _mended(word[0]), text)


def _mended(word: str) -> str:
    table = phrases("suggest/wording")
    if (full := written_out(word)) in table["spelt_out"]:
        return full
    return accented(word) or str(table["mended"].get(word, word))


def _capitalise(text: str) -> str:
    """Identifiers such as `read_csv` or `iPhone` keep their case."""
    first = text.partition(" ")[0].rstrip(",:;.!?")
    is_word = first.replace("-", "").isalpha() and first.islower() and not _CALL.match(text)
    return text[0].upper() + text[1:] if is_word else text


def _fit(summary: str) -> str:
    """Whole sentences where they fill most of the room; else cut at a word."""
    if len(summary) > SUMMARY_CHARACTERS:
        end = max(summary.rfind(stop, 0, SUMMARY_CHARACTERS + 2) for stop in (". ", "; "))
        if end >= SUMMARY_CHARACTERS * 0.6:
            return summary[:end]
    return shorten(summary, SUMMARY_CHARACTERS)


def _as_title(text: str) -> str:
    title = _capitalise(_spell_out(" ".join(text.split()))).rstrip(".,;: ")
    if len(title) > TITLE_CHARACTERS:
        kept = shorten(title, TITLE_CHARACTERS).removesuffix("…").split()
        while len(kept) > 3 and fold(kept[-1]) in word_set("before_nouns") | word_set("dangling"):
            kept.pop()
        title = " ".join(kept).rstrip(",;:") + "…"
    return title or words("suggest.untitled")
