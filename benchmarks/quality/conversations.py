"""How many whole conversations go right, played in this process against the real dialogs, SQLite and git.

The person taps Confirmar whenever a reply has it, unless their turn says `wait`, and taps nothing else.
"""

import argparse
import asyncio
import datetime as dt
import os
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.quality.scenarios import HARM, Row, end_faults, harms, reply_faults, seed_files
from benchmarks.quality.sets import BLIND, DATA, name_of, read_lines
from bot.conversation.messages import Reply
from bot.features.remind.reminders import REMINDERS
from tests.support.chat import USER, Chat, Seen
from tests.support.clock import SAO_PAULO
from tests.support.remotes import BareRemote, Laptop

FOLLOWING = ("correct", "change_mind", "multi", "follow_up", "reminders", "done", "chatter", "time")
"""The kinds that test whether the bot follows a conversation."""

TASKS = ("lists", "deadlines", "projects")

_MOST_SHOWN = 12
_EVERY_ENTRY = 10_000


@dataclass
class Played:
    faults: list[str] = field(default_factory=list)
    transcript: list[str] = field(default_factory=list)


async def play(scenario: Row, folder: Path, embeddings: str = "off") -> Played:
    played, notes, past = Played(), scenario.get("notes", []), list[list[Reply]]()
    remote = BareRemote(folder / "remote.git")
    Laptop(remote, folder / "laptop").push({"README.md": "minhas notas\n", **seed_files(notes)})
    async with Chat(folder / "home", remote=str(remote.path), embeddings=embeddings) as chat:
        await chat.memory.sync()
        before = await chat.index.listing(limit=_EVERY_ENTRY)
        for number, turn in enumerate(scenario["turns"]):
            if embeddings != "off":
                await chat.index.update_vectors()
                await chat.app.reranker.load()
            past.append(shown := await _take_turn(chat, turn, past))
            played.transcript += [
                f"> {turn.get('at', '')} {turn.get('say', '')}",
                *(repr(Seen([r])) for r in shown),
            ]
            played.faults += (f"turn {number}: {fault}" for fault in reply_faults(turn, Seen(shown).text))
        after = await chat.index.listing(limit=_EVERY_ENTRY)
        reminders = [slot.item for slot in await REMINDERS.of(chat.app, USER)]
    played.faults += (*end_faults(scenario.get("end", {}), after, reminders), *harms(notes, before, after))
    return played


async def _take_turn(chat: Chat, turn: Row, past: Sequence[list[Reply]]) -> list[Reply]:
    shown: list[Reply] = []
    if "at" in turn:
        chat.clock.now = dt.datetime.fromisoformat(turn["at"]).replace(tzinfo=SAO_PAULO)
        await chat.restart()
        shown = _visible(await chat.mail())
    if "say" not in turn:
        return shown
    chat.clock.advance(seconds=3)
    quoted = past[turn["quote"]] if "quote" in turn else []
    shown = _visible(await chat.say(turn["say"], quoted=Seen(quoted[-1:]).quoted if quoted else None))
    for reply in shown:  # A tap can bring another card, so this grows while it is walked.
        if not turn.get("wait") and "Confirmar" in Seen([reply]).labels and len(shown) < _MOST_SHOWN:
            shown += _visible(await chat.tap("Confirmar", on=Seen([reply])))
    return shown


def _visible(seen: Seen) -> list[Reply]:
    return [reply for reply in seen.replies if not reply.refresh]


def _play_apart(scenario: Row, embeddings: str) -> Played:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(play(scenario, Path(folder), embeddings))


def report_on(scenarios: Sequence[Row], name: str, embeddings: str, *, misses: bool) -> Iterator[str]:
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(_play_apart, scenarios, [embeddings] * len(scenarios)))
    right = defaultdict[str, list[bool]](list)
    for scenario, played in zip(scenarios, results, strict=True):
        right[scenario["kind"]].append(not played.faults)
        if played.faults and misses:
            yield from (f"✗ {scenario['id']}: {'; '.join(played.faults)}", *played.transcript, "")
    harmed = sum(any(fault.startswith(HARM) for fault in played.faults) for played in results)
    share = sum(map(sum, right.values())) / len(scenarios)
    yield f"  {name:<30}{len(scenarios):>6}  right {share:.1%}  did harm {harmed}"
    yield "    " + ", ".join(f"{kind} {sum(flags) / len(flags):.0%}" for kind, flags in right.items())


def report(embeddings: str = "off", *, misses: bool = False) -> Iterator[str]:
    yield "Whole conversations. Targets: 85% right, no kind under 67%, no harm"
    for path in (*sorted(BLIND.glob("conversations*.jsonl")), *sorted(DATA.glob("conversations*.jsonl"))):
        for kinds in (FOLLOWING, TASKS, ("facts",)):
            if scenarios := [row for row in read_lines(path) if row["kind"] in kinds]:
                yield from report_on(scenarios, name_of(path), embeddings, misses=misses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, nargs="+")
    parser.add_argument("--only", nargs="*", default=[""], help="IDs that start with one of these")
    parser.add_argument("--embeddings", default="off", help="as MEMORIA_EMBEDDINGS")
    parser.add_argument("--misses", action="store_true", help="print the conversations that went wrong")
    options = parser.parse_args()
    for source in options.sets:
        chosen = [row for row in read_lines(source) if row["id"].startswith(tuple(options.only))]
        print(
            *report_on(chosen, source.stem, options.embeddings, misses=options.misses), sep="\n", flush=True
        )
