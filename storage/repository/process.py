"""Running git: never a prompt, never a wait without end, never stopped by a dead process's lock."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, cast

from storage.errors import MemoriaError

_STALE_LOCK_SECONDS = 2.0
_LOCK = re.compile(
    r"Unable to create '(.+\.lock)': File exists|could not lock config file (.+): File exists"
    r"|cannot lock references"
)
_REFTABLE_LOCK = ".git/reftable/tables.list.lock"
_TASKKILL_SECONDS = 10
_KEPT_OUTPUT_BYTES = 16 * 1024
_PROGRESS = re.compile(r"\d+% \(|objects: \d+|^(remote: )?Total \d+|^Delta compression|^hint:")

Process = subprocess.Popen[bytes]


class GitError(MemoriaError):
    """`output` is git's own account, which may hold credentials: only `values` are fit to show."""

    def __init__(self, output: str, *, silent: bool = False, status: int = 0) -> None:
        lines = [line.strip() for line in output.splitlines() if line.strip() and not _PROGRESS.search(line)]
        super().__init__("git.failed", detail=lines[0] if lines else str(status))
        self.output = "\n".join(lines)
        self.silent = silent
        self.status = status


class Git:
    """Runs commands in one repository. Any thread may call it, and `stop` ends whatever is running."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unanswered_since: float | None = None
        """When the remote was asked something that it has not begun to answer, by `time.monotonic`."""
        self._running: set[Process] = set()
        self._stopped = False

    def run(
        self,
        *arguments: str,
        feed: Callable[[IO[bytes]], object] | None = None,
        environment: Mapping[str, str] | None = None,
        patience: float | None = None,
    ) -> bytes:
        """The command's output. It is killed after `patience` seconds without a sign of progress."""
        try:
            return self._run(arguments, feed, environment or {}, patience)
        except GitError as error:
            if not self._remove_stale_lock(error.output):
                raise
        return self.run(*arguments, feed=feed, environment=environment, patience=patience)

    def text(self, *arguments: str) -> str:
        return self.run(*arguments).decode(errors="replace").strip()

    def answer(self, *arguments: str) -> str | None:
        """For questions that git answers "no" with status 1."""
        try:
            return self.text(*arguments)
        except GitError as error:
            if error.status == 1:
                return None
            raise

    @contextmanager
    def start(self, *arguments: str, environment: Mapping[str, str] | None = None) -> Iterator[Process]:
        """A command with pipes on all three streams, ended with its children when the block is left."""
        if self._stopped:
            raise MemoriaError("git.stopped")
        handle = self._spawn(arguments, environment or {})
        process: Process = handle.proc
        self._running.add(process)
        try:
            yield process
        finally:
            self._running.discard(process)
            _kill(process)
            process.wait()
            for pipe in (process.stdin, process.stdout, process.stderr):
                with suppress(OSError):
                    cast(IO[bytes], pipe).close()

    def stop(self) -> None:
        self._stopped = True
        for process in list(self._running):
            _kill(process)

    def _spawn(self, arguments: tuple[str, ...], environment: Mapping[str, str]) -> Any:
        # Set when the program is started from a git hook, and they would point every command elsewhere.
        for name in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"):
            os.environ.pop(name, None)
        fixed = {
            "GIT_CEILING_DIRECTORIES": str(self.folder.resolve().parent),
            "GIT_TERMINAL_PROMPT": "0",
            "GIT_LITERAL_PATHSPECS": "1",
            "GCM_INTERACTIVE": "never",
        }
        with _gitpython(self.folder) as runner:
            return runner.execute(
                [runner.GIT_PYTHON_GIT_EXECUTABLE, *arguments],
                as_process=True,
                istream=subprocess.PIPE,
                env={**fixed, **environment},
                start_new_session=True,
            )

    def _run(
        self,
        arguments: tuple[str, ...],
        feed: Callable[[IO[bytes]], object] | None,
        environment: Mapping[str, str],
        patience: float | None,
    ) -> bytes:
        with self.start(*arguments, environment=environment) as process:
            stdin, stdout = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
            watch = _Watch(self, process, patience)
            with suppress(BrokenPipeError), stdin:
                if feed:
                    feed(stdin)
            output = stdout.read()
            status = process.wait()
            complaints = watch.finish()
        if self._stopped:
            raise MemoriaError("git.stopped")
        if status:
            account = (complaints + output[-_KEPT_OUTPUT_BYTES:]).decode(errors="replace")
            raise GitError(account, silent=watch.gave_up, status=status)
        return output

    def _remove_stale_lock(self, output: str) -> bool:
        """A live git holds a lock for an instant, so one that outlasts a short wait was left by a crash."""
        found = _LOCK.search(output)
        if not found:
            return False
        named = found[1] or (found[2] and f"{found[2]}.lock")
        lock = (self.folder / (named or _REFTABLE_LOCK)).resolve()
        if not named and not lock.exists():
            return False
        if not lock.is_relative_to((self.folder / ".git").resolve()):
            return False
        with suppress(FileNotFoundError):
            seen = lock.stat().st_mtime
            time.sleep(min(max(seen + _STALE_LOCK_SECONDS - time.time(), 0), _STALE_LOCK_SECONDS))
            if lock.stat().st_mtime == seen:
                lock.unlink()
        return True


def git_version() -> tuple[int, ...]:
    with _gitpython() as runner:
        return tuple(runner.version_info)


@contextmanager
def _gitpython(folder: Path | None = None) -> Iterator[Any]:
    """Imported on first use, since the import runs git, and fails without it."""
    try:
        import git
    except ImportError as error:
        raise MemoriaError("git.missing") from error
    try:
        yield git.Git(folder)
    except git.GitCommandNotFound as error:
        raise MemoriaError("git.missing") from error


class _Watch:
    """Collects a command's standard error, and kills the command when that stays silent for too long."""

    def __init__(self, git: Git, process: Process, patience: float | None) -> None:
        self.gave_up = False
        self._git, self._process, self._patience = git, process, patience
        self._heard = b""
        self._heard_at = time.monotonic()
        self._ended = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        if patience:
            git.unanswered_since = self._heard_at
            threading.Thread(target=self._enforce, args=(patience,), daemon=True).start()
        self._listener.start()

    def finish(self) -> bytes:
        # A shared ssh connection can outlive git and keep the pipe open.
        self._listener.join(1)
        self._ended.set()
        self._answered()
        return self._heard

    def _answered(self) -> None:
        if self._patience:
            self._git.unanswered_since = None

    def _listen(self) -> None:
        with suppress(OSError, ValueError):
            descriptor = cast(IO[bytes], self._process.stderr).fileno()
            while chunk := os.read(descriptor, 65536):
                self._heard = (self._heard + chunk)[-_KEPT_OUTPUT_BYTES:]
                self._heard_at = time.monotonic()
                self._answered()

    def _enforce(self, patience: float) -> None:
        while not self._ended.wait(self._heard_at + patience - time.monotonic()):
            if time.monotonic() - self._heard_at >= patience:
                self.gave_up = True
                _kill(self._process)
                return


def _kill(process: Process) -> None:
    """SIGTERM lets git remove its own locks."""
    if process.poll() is not None:
        return
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            _kill_tree(process)
        else:
            os.killpg(process.pid, signal.SIGTERM)


def _kill_tree(process: Process) -> None:
    """On Windows `git.exe` is a launcher: the real git and its ssh outlive it, and hold its pipes open."""
    with suppress(OSError, subprocess.TimeoutExpired):
        command = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
        subprocess.run(command, capture_output=True, timeout=_TASKKILL_SECONDS)
    process.kill()
