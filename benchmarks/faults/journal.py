"""One file that tells a run in order: every message, push, outage and fault, and what each fault found."""

import logging
import sqlite3
import subprocess
from pathlib import Path

log = logging.getLogger("faults")

_ROWS = {
    "mark": "SELECT name, value FROM marks WHERE value != ''",
    "inbox": "SELECT uid, stage, payload FROM inbox WHERE stage != 'done'",
    "outbox": "SELECT id, stage, undoes, subject, clashes, (SELECT group_concat(path) FROM effects"
    " WHERE change = id) FROM outbox WHERE stage IN ('stored', 'committed', 'parked', 'refused')",
}


def start_journal(folder: Path) -> None:
    handler = logging.FileHandler(folder / "journal", encoding="utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False


def describe_state(who: str, state: sqlite3.Connection) -> None:
    for kind, query in _ROWS.items():
        for row in state.execute(query):
            log.info("%s %s %s", who, kind, row)


def describe_clone(who: str, repo: Path) -> None:
    """With the commits that it does not know the remote to have, which a later restore may wipe out."""
    bookmark = repo / ".git/memoria/files"
    shown = bookmark.read_text().split() if bookmark.exists() else []
    layout = "--format=%h %d %s %(trailers:key=Memoria-Change,valueonly,separator=%x20)"
    command = ["git", "-C", str(repo), "log", layout, "--boundary", "HEAD", *shown, "--not", "--remotes"]
    commits = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    log.info("%s clone shows %s, and has %s", who, shown, commits.splitlines())
