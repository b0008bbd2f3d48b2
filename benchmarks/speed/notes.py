"""Made-up Portuguese notes with the statistics of real ones, and the questions that people ask of them.

The commonest words are those of the model-labelled notes, in their order of frequency. A long tail of
Portuguese-shaped words stands for names and jargon. Words are drawn by Zipf's law, so the sentences mean
nothing, but an index sees what it would see in a real memory: a few words everywhere, and most of them rare.
"""

import datetime as dt
import itertools
import json
import random
import re
import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from storage.entries import DEFAULT_CATEGORIES, Entry, Kind, Priority, Status
from storage.markdown import compose_body, make_id
from storage.search.words import terms
from storage.text import kebab, shorten

T = TypeVar("T")

YEARS = 8

_SAMPLES = Path(__file__).parents[1] / "quality" / "data"
_VOCABULARY = 50_000
_TAGS = 1_500
_QUESTIONS = (
    "busca {0}",
    "já falamos sobre {0}?",
    "procura {0} {1}",
    "o que eu anotei sobre {0} e {1}?",
    "busca {0} {1} {2}",
    "busca {typo}",
)


@cache
def vocabulary() -> list[str]:
    """Most frequent first."""
    lines = (line for file in sorted(_SAMPLES.glob("*notes*.jsonl")) for line in file.open(encoding="utf-8"))
    counts = Counter(word for line in lines for word in _words(json.loads(line)["text"]))
    real = [word for word, _ in counts.most_common()]
    long = [word for word in real if len(word) > 5]
    chance, words = random.Random(0), dict.fromkeys(real)
    while len(words) < _VOCABULARY:
        start, end = chance.sample(long, 2)
        words[start[: chance.randint(3, 5)] + end[-chance.randint(3, 5) :]] = None
    return list(words)


def subjects(text: str) -> list[str]:
    """The words of `text` that someone might search for."""
    return [word for word in dict.fromkeys(_words(text)) if len(word) > 4 and terms(word)]


class Author:
    """The same seed gives the same notes."""

    def __init__(self, seed: object) -> None:
        self._chance = random.Random(str(seed))
        self._tags = [kebab(word) for word in subjects(" ".join(vocabulary()[: 2 * _TAGS]))[:_TAGS]]

    def text(self) -> str:
        """120 words on average; most notes are shorter, and a few are several times as long."""
        words = self._draw(vocabulary(), max(12, round(self._chance.lognormvariate(4.66, 0.5))))
        sentences = (" ".join(words[start : start + 14]) for start in range(0, len(words), 14))
        return " ".join(f"{sentence.capitalize()}." for sentence in sentences)

    def entries(self, count: int, last_day: dt.date, days: int = 365 * YEARS) -> Iterator[Entry]:
        """Spread evenly over the `days` that end on `last_day`."""
        dates = sorted(last_day - dt.timedelta(self._chance.randrange(days)) for _ in range(count))
        for date, same_day in itertools.groupby(dates):
            for number, _ in enumerate(same_day, 1):
                yield self._entry(date, number)

    def question(self, about: str) -> str:
        """One to three words of the note `about`, so that common words are asked for more often."""
        words = self._chance.choices(subjects(about) or self._tags, k=3)
        longest = max(words, key=len)
        return self._chance.choice(_QUESTIONS).format(*words, typo=longest[:3] + longest[4:])

    def _entry(self, date: dt.date, number: int) -> Entry:
        chance, text = self._chance, self.text()
        title, kind = " ".join(text.split()[:6]), chance.choice(list(Kind))
        entry_id = make_id(date, number)
        return Entry(
            id=entry_id,
            uuid=str(uuid.UUID(int=chance.getrandbits(128), version=4)),
            path=f"knowledge/entries/{date:%Y/%m}/{entry_id}_{kebab(title, 40)}.md",
            date=date,
            time=f"{chance.randrange(7, 23):02}:{chance.randrange(60):02}",
            title=title,
            summary=shorten(text, 100),
            body=compose_body(title, [(kind.capitalize(), text)]),
            category=self._draw(DEFAULT_CATEGORIES, 1)[0],
            tags=tuple(dict.fromkeys(self._draw(self._tags, chance.randint(2, 5)))),
            status=self._draw(list(Status), 1)[0],
            priority=chance.choice(list(Priority)),
            extra={"type": kind.value, "source": "chat"},
        )

    def _draw(self, ranked: Sequence[T], count: int) -> list[T]:
        return self._chance.choices(ranked, cum_weights=_zipf(len(ranked)), k=count)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


@cache
def _zipf(ranks: int) -> list[float]:
    return list(itertools.accumulate(1 / rank for rank in range(1, ranks + 1)))
