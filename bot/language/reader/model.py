"""The three trained models, as gzipped CRFsuite files in `locales/models/`."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources

import pycrfsuite

from bot.language.reader import features
from bot.language.reader.features import Word

BOUNDARIES, ACTS, SLOTS = "boundaries", "acts", "slots"
BEGIN, INSIDE, OUTSIDE = "B-", "I-", "O"
SCREENS = ("none", "card", "confirm", "saved", "note", "list", "reminder", "reminders", "due", "when")

Spans = Mapping[str, Sequence[tuple[int, int]]]
"""For each slot, the words that fill it: from the first to just past the last."""


def boundaries(words: Sequence[Word], screen: str) -> list[float]:
    """For each word, the chance that a request begins there."""
    tagger = _tagger(BOUNDARIES)
    tagger.set(features.for_boundaries(words, screen))
    labels = [label for label in tagger.labels() if label.startswith(BEGIN)]
    return [sum(tagger.marginal(label, at) for label in labels) for at in range(len(words) - 1)]


def acts(words: Sequence[Word], screen: str, before: str = "") -> dict[str, float]:
    """The chance of each act, likeliest first."""
    tagger = _tagger(ACTS)
    tagger.set([features.of_clause(words, screen, before)])
    chances = {act: tagger.marginal(act, 0) for act in tagger.labels()}
    return dict(sorted(chances.items(), key=lambda item: -item[1]))


def slots(words: Sequence[Word], act: str) -> Spans:
    found: dict[str, list[tuple[int, int]]] = {}
    for at, label in enumerate(_tagger(SLOTS).tag(features.for_slots(words, act))):
        if label == OUTSIDE:
            continue
        spans = found.setdefault(label[len(BEGIN) :], [])
        goes_on = label.startswith(INSIDE) and spans and spans[-1][1] == at
        spans.append((spans.pop()[0] if goes_on else at, at + 1))
    return found


@cache
def _tagger(name: str) -> pycrfsuite.Tagger:
    tagger = pycrfsuite.Tagger()
    tagger.open_inmemory(_weights(name))
    return tagger


@cache
def _weights(name: str) -> bytes:
    """Cached, since a tagger reads them in place."""
    packed = (resources.files("locales") / "models" / f"{name}.crfsuite.gz").read_bytes()
    # A gzip file ends with its full size. Growing the result piece by piece would leave 10 MiB of holes.
    return zlib.decompress(packed, wbits=31, bufsize=int.from_bytes(packed[-4:], "little"))
