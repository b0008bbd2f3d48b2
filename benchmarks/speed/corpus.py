"""A memory of a given size, as plain files and as a git remote."""

import datetime as dt
import random
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.speed.notes import Author, subjects
from bot.language.intents import Search, Statement
from bot.language.parser import parse
from storage import views
from storage.config import CONFIG_PATH, default_config_file, read_config
from storage.markdown import own_words, read_entry, write_entry
from tests.support.remotes import BareRemote, git


@dataclass(frozen=True)
class Corpus:
    size: int
    folder: Path

    @classmethod
    def cached(cls, size: int, cache: Path) -> "Corpus":
        """It ends yesterday, so that a save lands in a month as full as the others."""
        today = dt.date.today()
        corpus = cls(size, cache / f"{size}-{today}")
        if not corpus.folder.exists():
            building = corpus.folder.with_suffix(".part")
            shutil.rmtree(building, ignore_errors=True)
            remote = BareRemote(building / "remote.git")
            commit(remote, _files(size, today - dt.timedelta(days=1)))
            git(remote.path, "repack", "-adq")
            git(building, "clone", "--quiet", "remote.git", "files")
            building.rename(corpus.folder)
        return corpus

    @property
    def entries(self) -> Path:
        return self.folder / "files" / "knowledge" / "entries"

    def remote(self, path: Path) -> BareRemote:
        """A copy to push to. Its URL makes git transfer a pack, as over a network, and not link files."""
        remote = BareRemote(path)
        shutil.copytree(self.folder / "remote.git", path, dirs_exist_ok=True)
        remote.url = path.as_uri()
        return remote

    def sample(self, seed: object) -> Iterator[tuple[str, bytes]]:
        """Paths and contents of entries, at random and for ever."""
        chance, files = random.Random(str(seed)), sorted(map(str, self.entries.rglob("*.md")))
        while True:
            file = Path(chance.choice(files))
            yield file.relative_to(self.folder / "files").as_posix(), file.read_bytes()

    def questions(self, seed: object) -> Iterator[str]:
        """Without those that chance made into something else, such as a request for every note."""
        author = Author(seed)
        for file in self.sample(seed):
            question = author.question(own_words(read_entry(*file)))
            intent = parse(question, dt.datetime.now().astimezone())
            if isinstance(intent, Search) and intent.query and not intent.guessed:
                yield question

    def questions_of_fact(self) -> Iterator[str]:
        """Each has three neighbouring words of a note, so that there are passages to rerank."""
        for file in self.sample("facts"):
            if len(words := subjects(own_words(read_entry(*file)))[10:13]) == 3:
                question = "como funciona o {} de {} com {}?".format(*words)
                if isinstance(parse(question, dt.datetime.now().astimezone()), Statement | Search):
                    yield question

    def statements(self) -> Iterator[str]:
        """Sentences in the notes' own words that ask for nothing."""
        for file in self.sample("statements"):
            if len(words := subjects(own_words(read_entry(*file)))[5:9]) == 4:
                statement = "ontem o {} de {} ficou com {} perto do {}".format(*words)
                if parse(statement, dt.datetime.now().astimezone()) == Statement():
                    yield statement


def commit(remote: BareRemote, files: Mapping[str, bytes]) -> None:
    """Write `files` on the remote's branch, as another writer's push would."""
    lines = [
        f"commit refs/heads/{remote.branch}",
        f"committer Laptop <laptop@example.com> {int(time.time())} +0000",
        "data 5\nNotes",
        *([f"from {tip}"] if (tip := remote.tip()) else []),
    ]
    contents = (
        b"M 100644 inline %b\ndata %d\n%b" % (path.encode(), len(data), data) for path, data in files.items()
    )
    git(remote.path, "fast-import", "--quiet", data=b"\n".join([*map(str.encode, lines), *contents, b""]))


def _files(size: int, last_day: dt.date) -> dict[str, bytes]:
    files = {CONFIG_PATH: default_config_file()}
    months: dict[str, list[views.Row]] = defaultdict(list)
    for entry in Author(size).entries(size, last_day):
        files[entry.path] = write_entry(entry)
        row = views.Row.of(replace(entry, size=len(files[entry.path])))
        months[row.month].append(row)
    tally = views.Tally.of(row for rows in months.values() for row in rows)
    files[views.METADATA_PATH] = views.metadata_file(
        None, tally, read_config(None), dt.datetime.now().astimezone()
    )
    return files | {path: page for path, page in views.index_files(tally, months).items() if page}
