"""One round of publishing: fetch, keep hand work, replay, show the result, push."""

import asyncio
import random
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

from storage.errors import MemoriaError
from storage.index import IndexLostError
from storage.repository.refusals import RefusedError
from storage.repository.remote import Remote
from storage.state.marks import Mark
from storage.state.refusals import Refusal
from storage.sync.checkout import Checkout
from storage.sync.history import History
from storage.sync.local_copy import LocalCopy
from storage.sync.locks import Turns
from storage.sync.mirror import Mirror
from storage.sync.replay import Replay
from storage.sync.restores import realign
from storage.sync.sifting import Sifting
from storage.sync.submissions import Submissions

_RACES = 25
_REFUSALS = 25
"""How many one round sorts out. The next takes the rest."""
_LOCK_SECONDS = 0.5
_LONGEST_PAUSE_SECONDS = 0.5
_MAY_BLAME_THE_AUTHOR = ("git.private_email", "git.refused")


@dataclass(frozen=True, slots=True)
class Plan:
    fetch: bool = True
    push: bool = False
    """Push even with `auto_push` off."""
    scan: bool = True
    """Look for hand edits in the clone, unless it is so large that this would slow the round."""
    thorough: bool = False
    """Look for them, and bring the clone's branch and git's index up to date, whatever the size."""


class Rounds:
    def __init__(self, local: LocalCopy, mirror: Mirror) -> None:
        self._local, self._mirror = local, mirror
        self._history, self._submissions = History(local), Submissions(local)
        self._turns = Turns(local.place.home / "publish.lock")
        self._suspects: set[str] = set()

    async def is_settled(self) -> bool:
        """Whether the last round ran to its end, with these settings."""
        marks = await self._local.read_marks()
        same_commit = marks[Mark.HEAD] == marks[Mark.FILES] == marks[Mark.SETTLED]
        same_commit = same_commit and await self._local.call(self._clone_agrees)
        same_folder = marks[Mark.FOLDER_SETTING] == self._local.folder_setting
        return same_commit and same_folder and await self._mirror.is_current()

    async def realign(self) -> None:
        """At start, make state.db, the clone and the index agree, in case any came back from a backup."""
        if not await self._local.call(self._clone_agrees):
            # Whoever holds the lock has done this already, and may be waiting on the remote.
            with suppress(TimeoutError):
                async with AsyncExitStack() as stack:
                    async with asyncio.timeout(_LOCK_SECONDS):
                        await stack.enter_async_context(self._turns.take())
                    await self._local.call(self._realign_clone)
        await self._mirror.realign()

    async def run(self, plan: Plan, on_read: Callable[[bool], None]) -> None:
        """`on_read` is called once readers have all that they will get, with whether the fetch worked.

        Local work is committed even when the remote fails; the failure is raised afterwards.
        """
        async with self._turns.take():
            await self._local.call(self._realign_clone)
            checkout = await self._local.call(Checkout, self._local)
            scan = plan.thorough or (plan.scan and self._local.clone.is_small)
            try:
                await self._publish(checkout, plan, on_read, scan=scan)
            except IndexLostError:
                await self._publish(checkout, plan, on_read, scan=scan)
            except MemoriaError as error:
                if error.key != "git.other_hash":
                    raise
                await self._local.call(self._history.convert)
                checkout = await self._local.call(Checkout, self._local)
                await self._publish(checkout, plan, on_read, scan=scan)
            finally:
                await self._local.call(self._submissions.tell_refusals)
                if scan or self._local.clone.is_small:
                    await self._local.call(checkout.update_branch)

    async def _publish(
        self, checkout: Checkout, plan: Plan, on_read: Callable[[bool], None], *, scan: bool
    ) -> None:
        local, history = self._local, self._history
        remote = local.remote if plan.fetch else None
        await self._recover(checkout)
        tip, failure = await self._fetch(remote)
        if scan:
            await local.call(checkout.keep_edits)
        await self._finish(checkout, await self._build(checkout, tip))
        on_read(failure is None)
        if failure:
            raise failure
        is_due = await local.call(lambda: history.is_ahead and (plan.push or local.config.auto_push))
        if remote and is_due:
            await self._send(checkout, remote)

    async def _send(self, checkout: Checkout, remote: Remote) -> None:
        """Push until the remote has all but what it refuses."""
        local, history = self._local, self._history
        sifting = Sifting(local, remote, self._suspects)
        for _ in range(_REFUSALS):
            if not await local.call(lambda: history.is_ahead):
                return
            # Something may have been taken back while the commits were being made.
            if replay := await local.call(history.retract):
                await self._finish(checkout, replay)
            if self._suspects:
                refusal = await local.call(sifting.resume, await local.call(history.unsent_commits))
            else:
                try:
                    await self._push(checkout, remote)
                    continue
                except RefusedError as refused:
                    refusal = await local.call(
                        sifting.find, await local.call(history.unsent_commits), refused
                    )
            tip = await local.call(history.fetch, remote)
            await self._finish(checkout, await self._build(checkout, tip, refusal))

    async def _push(self, checkout: Checkout, remote: Remote) -> None:
        local, history = self._local, self._history
        try:
            pushed = await local.call(history.push, remote)
        except MemoriaError as error:
            if error.key not in _MAY_BLAME_THE_AUTHOR or not await local.call(history.has_old_author):
                raise
            base = (await local.read_marks())[Mark.BASE]
            await self._finish(checkout, await local.call(history.replay_on, base))
            pushed = await local.call(history.push, remote)
        if not pushed:
            await self._race(checkout, remote)
        await local.call(history.record_push)

    async def _race(self, checkout: Checkout, remote: Remote) -> None:
        """Another writer got there first. The push now goes out while the files are still being updated."""
        local, history = self._local, self._history
        for attempt in range(_RACES):
            await asyncio.sleep(random.uniform(0, min(0.02 * 2**attempt, _LONGEST_PAUSE_SECONDS)))
            replay = await self._build(checkout, await local.call(history.fetch, remote))
            replay = await local.call(history.retract) or replay
            push = asyncio.ensure_future(local.call(history.push, remote))
            try:
                await self._finish(checkout, replay)
            finally:
                pushed = await push
            if pushed:
                return
        raise MemoriaError("git.busy")

    async def _recover(self, checkout: Checkout) -> None:
        """Finish what a round that was cut short left undone, before any waiting on the network."""
        local = self._local
        await local.call(self._update_files_if_behind, checkout)
        await local.call(self._choose_folder)
        await local.call(checkout.keep_commits)
        marks = await local.read_marks()
        if marks[Mark.HEAD] and local.remote and not marks[Mark.BRANCH_SETTING]:
            # What waits may be about entries that this clone has yet to fetch.
            await self._mirror.follow_commit()
        elif marks[Mark.HEAD]:
            await self._show(checkout)

    def _update_files_if_behind(self, checkout: Checkout) -> None:
        if self._local.marks[Mark.HEAD] != self._local.marks[Mark.FILES]:
            checkout.update_files()

    def _clone_agrees(self) -> bool:
        bookmark = self._local.bookmark
        return bookmark.read() == self._local.marks[Mark.HEAD] and not bookmark.heading()

    def _realign_clone(self) -> None:
        self._history.finish_converting()
        realign(self._local)

    def _choose_folder(self) -> None:
        local = self._local
        if local.marks[Mark.FOLDER_SETTING] != local.folder_setting:
            folder = local.folder_at(local.marks[Mark.HEAD] or local.clone.ref("HEAD"))
            with local.tables.transaction():
                local.marks[Mark.FOLDER], local.marks[Mark.FOLDER_SETTING] = folder, local.folder_setting
                local.marks[Mark.SETTLED] = "?"

    async def _fetch(self, remote: Remote | None) -> tuple[str | None, MemoriaError | None]:
        try:
            return await self._local.call(self._history.fetch, remote) if remote else None, None
        except MemoriaError as error:
            return None, error

    async def _build(
        self, checkout: Checkout, tip: str | None, refusal: Refusal | None = None
    ) -> Replay | None:
        """Move the head to `tip`, if one was fetched, and on through every change that waits."""
        local, history = self._local, self._history
        if tip is not None and (not await local.call(history.take_tip, tip) or refusal):
            return await local.call(history.replay_on, tip, refusal)
        if tip is not None and (replay := await local.call(history.retract)):
            return replay
        await local.call(self._update_files_if_behind, checkout)
        await self._mirror.follow_commit()
        return await local.call(history.commit_waiting)

    async def _finish(self, checkout: Checkout, replay: Replay | None) -> None:
        await self._show(checkout)
        if replay and replay.wrote_views:
            await self._local.call(self._local.catalog.views_written)
        if replay:
            await self._mirror.sweep()
        await self._mirror.forget_contents()

    async def _show(self, checkout: Checkout) -> None:
        await self._local.call(checkout.update_files)
        await self._mirror.follow_commit()
        await self._local.call(self._submissions.settle)
        await self._mirror.follow_overlay()
