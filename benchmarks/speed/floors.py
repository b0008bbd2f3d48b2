"""What other tools take over the same files, in seconds."""

import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import frontmatter

from benchmarks.speed.corpus import Corpus
from tests.support.remotes import BareRemote, git


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def parse(corpus: Corpus) -> float:
    files = [str(file) for file in corpus.entries.rglob("*.md")]
    return timed(lambda: sum(len(frontmatter.load(file).metadata) for file in files))


def has_ripgrep() -> bool:
    return shutil.which("rg") is not None


def ripgrep(corpus: Corpus, word: str) -> float:
    """Its easiest task: the names of the files that have one word."""
    command = ["rg", "--ignore-case", "--files-with-matches", "--fixed-strings", word, str(corpus.entries)]
    return timed(lambda: subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True))


def idle_fetch(remote: BareRemote, clone: Path) -> float:
    """A `git fetch` that finds nothing new."""
    if not clone.exists():
        git(clone.parent, "clone", "--quiet", "--no-checkout", "--shared", str(remote.path), clone.name)
        git(clone, "remote", "set-url", "origin", remote.url)
    git(clone, "fetch", "--quiet")
    return timed(lambda: git(clone, "fetch", "--quiet"))
