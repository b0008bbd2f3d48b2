"""Reading and writing git objects without the work tree, at a cost that does not grow with the repository."""

import datetime as dt
import hashlib
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain
from typing import IO, Self, cast

from more_itertools import batched

from storage.large_files import FileContent, LargeFiles, chunks_of
from storage.repository.process import Git, GitError, Process

BUILT_REF = "refs/memoria/built"

_FEW_FILES = 40
_SHA256_DIGITS = 64
_NO_COMPRESSION = {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "pack.compression", "GIT_CONFIG_VALUE_0": "0"}
_CHUNK_BYTES = 1024 * 1024
_STREAMED_BYTES = 8 * 1024 * 1024
_NAMES_AT_ONCE = 64
"""Their requests must fit in a pipe's buffer, or git and this process would wait for each other."""


def blob_name(content: FileContent | None, like: str = "") -> str:
    """The name that git gives to this content, in the repository of the object `like`. Empty for no file."""
    return "" if content is None else _object_name(b"blob", content, like)


def empty_tree(like: str) -> str:
    return _object_name(b"tree", b"", like)


def _object_name(kind: bytes, content: FileContent, like: str) -> str:
    algorithm = "sha256" if len(like) == _SHA256_DIGITS else "sha1"
    name = hashlib.new(algorithm, b"%s %d\0" % (kind, len(content)), usedforsecurity=False)
    for chunk in chunks_of(content):
        name.update(chunk)
    return name.hexdigest()


class Blobs(ExitStack):
    """Reads files by object name or as `commit:path`, through one git process that starts on first use."""

    def __init__(self, git: Git) -> None:
        super().__init__()
        self._git = git
        self._process: Process | None = None

    def __enter__(self) -> Self:
        return self

    def read(self, name: str) -> bytes | None:
        return list(self.read_many([name])).pop() if name else None

    def content(self, name: str, path: str, files: LargeFiles) -> FileContent | None:
        """As `read`, in the form that it takes at `path`: a large file goes to `files` piece by piece."""
        found = [files.take(path, chunks) for chunks in self.stream([name] if name else []) if chunks]
        return found[0] if found else None

    def read_many(self, names: Sequence[str], limit: int | None = None) -> Iterator[bytes | None]:
        """None for a name that is not a file. Contents are cut after `limit` bytes."""
        return (None if chunks is None else _join(chunks, limit) for chunks in self.stream(names))

    def stream(self, names: Sequence[str]) -> Iterator[Iterator[bytes] | None]:
        """The content of each name, in chunks that are valid until the next one is asked for."""
        for batch in batched(names, _NAMES_AT_ONCE):
            if self._process is None:
                self._process = self.enter_context(self._git.start("cat-file", "--batch"))
            requests, answers = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
            requests.write("".join(f"{name}\n" for name in batch).encode())
            requests.flush()
            for name in batch:
                yield from _answer(answers, name)


def _answer(answers: IO[bytes], name: str) -> Iterator[Iterator[bytes] | None]:
    header = answers.readline()
    if header.endswith(b" missing\n") and ":" in name:
        yield None
        return
    if not header or header.endswith(b" missing\n"):
        raise GitError(f"bad object {name}")
    _, kind, size = header.split()
    chunks = _chunks(answers, int(size))
    yield chunks if kind == b"blob" else None
    for _ in chunks:
        pass
    answers.read(1)


def _chunks(answers: IO[bytes], size: int) -> Iterator[bytes]:
    while size:
        chunk = answers.read(min(size, _CHUNK_BYTES))
        if not chunk:
            raise GitError("git cat-file ended early")
        size -= len(chunk)
        yield chunk


def _join(chunks: Iterator[bytes], limit: int | None) -> bytes:
    content = bytearray()
    for chunk in chunks:
        content += chunk
        if limit is not None and len(content) >= limit:
            break
    return bytes(content[:limit])


@dataclass(frozen=True, slots=True)
class NewCommit:
    message: str
    at: dt.datetime
    files: Mapping[str, FileContent | None]
    """By path from the repository's root. None removes the file."""
    executable: Container[str]


def write_commits(
    git: Git, parent: str, commits: Sequence[NewCommit], identity: str, now: dt.datetime
) -> None:
    """Leave `BUILT_REF` at the last of `commits`, or move nothing at all."""

    def feed(stream: IO[bytes]) -> None:
        stream.write(f"reset {BUILT_REF}\n".encode())
        if parent:
            stream.write(f"from {parent}\n".encode())
        for commit in commits:
            people = f"author {identity} {_stamp(commit.at)}\ncommitter {identity} {_stamp(now)}\n"
            stream.write(f"commit {BUILT_REF}\n{people}".encode())
            stream.write(_data(commit.message.replace("\0", "").encode(errors="replace")))
            for path, content in commit.files.items():
                if content is None:
                    stream.write(b"D %s\n" % _quoted(path))
                else:
                    mode = b"100755" if path in commit.executable else b"100644"
                    stream.write(b"M %s inline %s\ndata %d\n" % (mode, _quoted(path), len(content)))
                    stream.writelines(chain(chunks_of(content), (b"\n",)))
        stream.write(b"done\n")

    # Git unpacks a small pack at once, so effort spent on making it smaller is wasted.
    is_small = sum(len(commit.files) for commit in commits) <= _FEW_FILES
    options, environment = (["--depth=0"], _NO_COMPRESSION) if is_small else ([], {})
    options.append(f"--big-file-threshold={_STREAMED_BYTES}")
    git.run("fast-import", "--quiet", "--force", "--done", *options, feed=feed, environment=environment)


def _stamp(moment: dt.datetime) -> str:
    return f"{max(int(moment.timestamp()), 0)} {moment.strftime('%z')[:5] or '+0000'}"


def _data(content: bytes) -> bytes:
    return b"data %d\n%s\n" % (len(content), content)


def _quoted(path: str) -> bytes:
    return b'"%s"' % path.replace("\\", "\\\\").replace('"', '\\"').encode()
