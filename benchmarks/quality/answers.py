"""How often the reply to a question starts with its answer, and admits it when there is none.

Each question is sent to the real dialogs by a person who has said nothing before. A set is a folder with
docs.jsonl ({"id", "text"}) and queries.jsonl ({"query", "relevant", "answers"}).
"""

import argparse
import asyncio
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.quality.scenarios import Row, seed_files
from benchmarks.quality.sets import DATA, read_lines
from storage.text import fold
from tests.support.chat import Chat
from tests.support.remotes import BareRemote, Laptop

MODES = {"words only": "off", "reranked": ""}

_TOP = 450
_LEFT_OUT_EVERY = 4


@dataclass(frozen=True)
class Outcome:
    question: Row
    reply: str

    @property
    def has_answer(self) -> bool:
        top = _plain(self.reply[:_TOP])
        return any(_plain(answer) in top for answer in self.question["answers"])

    @property
    def admits(self) -> bool:
        return self.reply.startswith("Não achei")

    def __str__(self) -> str:
        return f"    ✗ {self.question['query']} {self.question['answers']}\n      {self.reply[:_TOP]!r}"


def _plain(text: str) -> str:
    return " ".join(fold(text).split()).strip(" .")


async def ask(notes: Sequence[Row], questions: Sequence[Row], embeddings: str) -> list[Outcome] | None:
    """None when the models are asked for and cannot be had."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        remote = BareRemote(folder / "remote.git")
        files = seed_files([{"date": "2026-03-01", "text": note["text"]} for note in notes])
        Laptop(remote, folder / "laptop").push(files)
        async with Chat(folder / "home", remote=str(remote.path), embeddings=embeddings) as chat:
            await chat.memory.sync()
            if embeddings != "off" and not (await chat.index.load_model() and await chat.app.reranker.load()):
                return None
            await chat.index.update_vectors()
            return [
                Outcome(row, (await chat.say(row["query"], user=str(number))).text)
                for number, row in enumerate(questions, 100)
            ]


def _share(marks: Sequence[bool]) -> str:
    return f"{sum(marks) / max(1, len(marks)):.1%} of {len(marks)}"


def report_on(folder: Path, name: str, mode: str, *, every: int = 1, misses: bool = False) -> Iterator[str]:
    """A set with no unanswerable questions is asked again without each quarter of its passages."""
    notes, questions = read_lines(folder / "docs.jsonl"), read_lines(folder / "queries.jsonl")[::every]
    outcomes = asyncio.run(ask(notes, questions, MODES[mode]))
    if outcomes is None:
        yield f"  {name}, {mode}: no model"
        return
    present = [each for each in outcomes if each.question["answers"]]
    absent = [each for each in outcomes if not each.question["answers"]]
    for start in range(0 if absent else _LEFT_OUT_EVERY):
        gone = {note["id"] for note in notes[start::_LEFT_OUT_EVERY]}
        kept = [note for note in notes if note["id"] not in gone]
        orphans = [row for row in questions if gone.issuperset(row["relevant"])]
        absent += asyncio.run(ask(kept, orphans, MODES[mode])) or []
    yield (
        f"  {name}, {mode}: at the top {_share([each.has_answer for each in present])};"
        f" and not as a near miss {_share([each.has_answer and not each.admits for each in present])};"
        f" missing answer admitted {_share([each.admits for each in absent])}"
    )
    if misses:
        yield from (str(each) for each in present if each.admits or not each.has_answer)
        yield from (f"{each} (absent)" for each in absent if not each.admits)


def report(faquad: Path | None, harder: Path | None, *, misses: bool = False) -> Iterator[str]:
    yield "Answers. Targets: FaQuAD 88% at the top, 80% by words; a harder set 68%, and 75% admitted"
    sets = {"tuned on: short notes": DATA / "answers", "FaQuAD": faquad, "harder": harder}
    for name, folder in sets.items():
        for mode in MODES if folder else ():
            yield from report_on(folder, name, mode, misses=misses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, nargs="+")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="ask only every Nth question")
    parser.add_argument("--misses", action="store_true", help="list what was got wrong")
    options = parser.parse_args()
    for source in options.sets:
        for chosen in options.modes:
            lines = report_on(source, source.name, chosen, every=options.every, misses=options.misses)
            print(*lines, sep="\n", flush=True)
