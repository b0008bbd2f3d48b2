"""basic-memory, the nearest product of its kind, indexing the same files by words."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from benchmarks.speed import floors
from benchmarks.speed.rig import Product, duration
from benchmarks.speed.table import Table, at_least

_NAME = "basic-memory's index / our first start"
# No analytics, no updating itself and no embedding model: it has no reason to use the network.
_OFFLINE = {
    "BASIC_MEMORY_NO_PROMOS": "1",
    "BASIC_MEMORY_AUTO_UPDATE": "false",
    "BASIC_MEMORY_LOGFIRE_ENABLED": "false",
    "BASIC_MEMORY_FORCE_LOCAL": "true",
    "HF_HUB_OFFLINE": "1",
}


async def compare(program: Path | None, bot: Product, ours: float, table: Table) -> None:
    """Both times include starting the program. `ours` also has the clone and a first answer."""
    if program is None:
        table.skip(_NAME, "give its executable with --basic-memory")
        return
    folder = bot.process.folder / "basic-memory"
    theirs = await asyncio.to_thread(_index, program, bot.corpus.entries, folder)
    with closing(sqlite3.connect(folder / "config" / "memory.db")) as database:
        (indexed,) = database.execute("SELECT count(*) FROM entity").fetchone()
    detail = f"{duration(theirs)} / {duration(ours)}; it indexed {indexed:,} notes"
    table.figure(_NAME, theirs / ours, at_least(50), detail)


def _index(program: Path, entries: Path, folder: Path) -> float:
    """It rewrites the files that it indexes, so it gets a copy."""
    notes = shutil.copytree(entries, folder / "notes")
    places = {"HOME": folder, "BASIC_MEMORY_HOME": notes, "BASIC_MEMORY_CONFIG_DIR": folder / "config"}
    environment = {"PATH": os.environ["PATH"], **_OFFLINE} | {name: str(at) for name, at in places.items()}
    command = [program, "reindex", "--search"]
    return floors.timed(lambda: subprocess.run(command, env=environment, check=True, capture_output=True))
