"""Fitting the model of a note's pattern. The same corpus gives the same file.

`notes/PATTERN.txt` holds one note a line, written and labelled by a model. The benchmark's tuned-on notes
are learnt too; its blind ones never are. `python -m training.note_patterns` cross-validates.
"""

import json
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pycrfsuite

import locales
from bot.language.suggest.classifier import WEIGHTS
from bot.language.suggest.pattern_phrases import describe
from bot.language.suggest.reading import read
from storage.entries import Pattern

MODELS = Path(locales.__file__).parent / "models"
NOTES = Path(__file__).parent / "notes"
TUNED_ON = Path(__file__).parent.parent / "benchmarks" / "quality" / "data"

_SETTINGS = {"c1": 0.1, "c2": 0.1, "max_iterations": 150, "feature.possible_states": True}
_FOLDS = 5


@dataclass(frozen=True)
class Example:
    text: str
    pattern: Pattern


def written() -> Iterator[Example]:
    for pattern in Pattern:
        yield from (Example(line, pattern) for line in _lines(NOTES / f"{pattern}.txt"))


def tuned_on() -> Iterator[Example]:
    for path in sorted(TUNED_ON.glob("notes*.jsonl")):
        yield from (Example(row["text"], Pattern(row["pattern"])) for row in map(json.loads, _lines(path)))


def train(folder: Path = MODELS) -> None:
    folder.mkdir(exist_ok=True)
    _fit([*written(), *tuned_on()], folder / WEIGHTS)


def cross_validate(notes: Sequence[Example], also_learnt: Sequence[Example]) -> float:
    """The share of `notes` that a model which has not seen them gets right."""
    right = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / WEIGHTS
        for fold in range(_FOLDS):
            _fit([*(note for n, note in enumerate(notes) if n % _FOLDS != fold), *also_learnt], path)
            tagger = pycrfsuite.Tagger()
            with tagger.open(str(path)):
                right += sum(
                    tagger.tag([describe(read(note.text))]) == [note.pattern] for note in notes[fold::_FOLDS]
                )
    return right / len(notes)


def _fit(examples: Iterable[Example], path: Path) -> None:
    """Each note is a sequence of one item, which makes the CRF a logistic regression."""
    trainer = pycrfsuite.Trainer(params=_SETTINGS, verbose=False)
    for example in examples:
        trainer.append([describe(read(example.text))], [example.pattern.value])
    trainer.train(str(path))


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line.strip()]


if __name__ == "__main__":
    # The cues were written from the tuned-on notes, so scoring those would flatter the model.
    corpus = list(written())
    print(f"{cross_validate(corpus, list(tuned_on())):.1%} of {len(corpus)} notes, in {_FOLDS} folds")
