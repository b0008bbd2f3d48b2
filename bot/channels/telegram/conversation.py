"""One allowed user's updates, handled in order and marked done only after their replies are out."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, replace

from markupsafe import escape
from telegram.constants import ChatAction

from bot.channels.telegram import assembly
from bot.channels.telegram.client import BlockedError, CallError, Client
from bot.channels.telegram.comments import Comments
from bot.channels.telegram.mail import MailDelivery
from bot.channels.telegram.queries import answer_tap
from bot.channels.telegram.reader import Reader
from bot.channels.telegram.sending import ReplySender, size_of
from bot.channels.telegram.spool import Spool
from bot.channels.telegram.topics import CurrentTopic
from bot.channels.telegram.updates import Kind, Update
from bot.conversation.messages import File, Message, Reply, Tap, ThumbsUp
from bot.dialogs.assistant import Assistant
from bot.features.save.material import Media
from bot.features.users.pairing import Pairing
from locales import say, words
from storage.limits import MB
from storage.state.database import Database
from storage.state.inbox import Inbox
from storage.state.sent import Sent
from storage.text import shorten

REPLAY_PAUSES = (0, 0, 1, 2, 4)
"""Seconds before each replay of an update that the process died on. After the last, it is the cause.

A process that is being killed from outside seldom dies at each of these different moments.
"""

_LARGE_FILES = MB
_SLOW_SECONDS = 1
# Speech that needs no transcription (no model, too long) is answered this soon, and so keeps its place.
_HEAD_START_SECONDS = 0.25

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Services:
    """What all conversations share."""

    assistant: Assistant
    pairing: Pairing
    client: Client
    database: Database
    inbox: Inbox
    spool: Spool
    work: asyncio.TaskGroup
    quarantine: asyncio.Lock


class Conversation:
    def __init__(self, user: str, services: Services) -> None:
        app = services.assistant.app
        chat = f"{app.settings.bot_id}:{user}"
        sent = Sent(services.database, chat)
        self._topic = CurrentTopic(app.facts, sent, chat)
        self._services = services
        self._reader = Reader(user, app, services.inbox, sent, services.spool)
        self._sender = ReplySender(services.client, sent, int(user))
        self._comments = Comments(services.assistant, self._reader)
        self._gatherer = self._comments.gatherer
        self._listening = asyncio.Lock()
        self._running = False
        self._newest = 0
        """The ID of the last message that the user sent."""
        self.delivery = MailDelivery(user, services.assistant, services.pairing, self._sender, self._topic)

    def put(self, update: Update) -> None:
        self._gatherer.put(update)
        self._newest = max(self._newest, update.part.id if update.part else 0)
        if not self._running:
            self._running = True
            self._services.work.create_task(self._run())

    async def _run(self) -> None:
        while self._gatherer:
            first = self._gatherer.pop()
            replays = first.item.replays or 0
            if replays >= len(REPLAY_PAUSES):
                await self._set_aside(await self._gatherer.gather(first) if first.item.sealed else [first])
                continue
            if replays:
                await asyncio.sleep(REPLAY_PAUSES[replays])
            async with nullcontext() if first.item.sealed else self._watched(first):
                batch: Sequence[Update] = await self._gatherer.gather(first)
            if not first.item.sealed:
                await self._services.inbox.seal([update.item for update in batch])
            batch = await self._comments.joined(batch)
            if _has_speech(batch):
                await asyncio.wait(
                    [self._services.work.create_task(self._serve(batch))], timeout=_HEAD_START_SECONDS
                )
            else:
                await self._serve(batch)
        self._running = False

    async def _serve(self, batch: Sequence[Update]) -> None:
        self.delivery.blocked = False
        large: list[File] = []
        if batch[0].kind is Kind.REACTION:
            # Telegram does not say which topic a reaction is in.
            batch = [replace(batch[0], topic=await self._topic.get())]
        try:
            if _has_speech(batch):
                async with self._sender_for(batch[0]).busy(), self._listening:
                    await self._topic.enter(batch[0].topic)
                    replies = await self._think(batch)
                    async with self.delivery.late_turn():
                        large = await self._answer(batch, replies)
            else:
                async with self.delivery.turn:
                    async with self._sender_for(batch[0]).busy(after=_SLOW_SECONDS):
                        replies = await self._think(batch)
                    large = await self._answer(batch, replies)
        except BlockedError:
            self.delivery.blocked = True
        except Exception:
            log.exception("Update %d is set aside", batch[0].item.seq)
            await self._set_aside(batch)
            return
        if large:
            self._services.work.create_task(self._finish(batch, large))
        else:
            await self._finish(batch, ())

    async def _think(self, batch: Sequence[Update]) -> list[Reply]:
        """The assistant's replies. Handling twice is harmless, so a failure gets a second try."""
        first = batch[0]
        if first.kind not in (Kind.TAP, Kind.REACTION) and first.part is None:
            raise ValueError("the update is not a readable message")

        async def handle() -> list[Reply]:
            event = await self._event(batch)
            return await self._services.assistant.handle(event) if event else []

        async with self._watched(first):
            with suppress(Exception):
                return await self._if_allowed(first, handle)
            return await self._if_allowed(first, handle)

    async def _event(self, batch: Sequence[Update]) -> Message | Tap | ThumbsUp | None:
        first = batch[0]
        if first.kind is Kind.TAP:
            return Tap(uid=first.item.uid, user=first.user, data=first.data)
        return await (
            self._reader.thumbs_up(first) if first.kind is Kind.REACTION else self._reader.read(batch)
        )

    async def _if_allowed(self, update: Update, answer: Callable[[], Awaitable[list[Reply]]]) -> list[Reply]:
        """A pairing may be revoked while an update waits its turn, or by the very fetch that it causes."""
        if await self._services.pairing.allows(update.user):
            replies = await answer()
            if await self._services.pairing.allows(update.user):
                return replies
        return [Reply(toast=words("telegram.private"))]

    async def _answer(self, batch: Sequence[Update], replies: Sequence[Reply]) -> list[File]:
        """Send `replies`, except for large files, which are returned so as not to hold the chat."""
        large: list[File] = []
        sender = self._sender_for(update := batch[0])
        if replies:
            await self._topic.enter(update.topic)
        quoted = await self._to_quote(batch) if replies else None
        await self._comments.make_way(batch, replies, sender)
        messages: list[int] = []
        for reply in replies:
            messages += await sender.show(reply, update.tapped, quoted)
            if large or sum(map(size_of, reply.files)) > _LARGE_FILES:
                large.extend(reply.files)
            else:
                await sender.upload(reply.files)
        self._comments.answered(batch, messages)
        toast = next((reply.toast for reply in replies if reply.toast), "")
        toasted = update.kind is Kind.TAP and await answer_tap(self._services.client, update, toast)
        if toast and not toasted and not any(reply.text for reply in replies):
            await sender.show(Reply(escape(toast)), quoted=quoted)
        return large

    async def _to_quote(self, batch: Sequence[Update]) -> int | None:
        """The message that is being answered, if another has come below it. A chat's IDs only go up."""
        ids = [update.part.id for update in batch if update.part] or [batch[0].tapped or 0]
        return ids[0] if ids[0] and max(ids) < max(self._newest, await self._sender.sent.newest()) else None

    async def _finish(self, batch: Sequence[Update], files: Sequence[File]) -> None:
        if files:
            sender = self._sender_for(batch[0])
            try:
                async with sender.busy(ChatAction.UPLOAD_DOCUMENT):
                    await sender.upload(files)
            except (CallError, OSError) as error:
                log.warning("Files were not sent: %s", error)
        await self._services.inbox.finish(
            [update.item for update in batch], editable=batch[0].part is not None
        )

    async def _set_aside(self, batch: Sequence[Update]) -> None:
        first = batch[0]
        if first.kind is Kind.TAP:
            await answer_tap(self._services.client, first, "")
            notice = say("telegram.tap_set_aside")
        elif first.part and first.part.text:
            notice = say("telegram.text_set_aside", text=shorten(first.part.text, 80))
        else:
            notice = say("telegram.set_aside")
        with suppress(CallError):
            await self._sender_for(first).show(Reply(notice), quoted=await self._to_quote(batch))
        await self._services.inbox.set_aside([update.item for update in batch])

    def _sender_for(self, update: Update) -> ReplySender:
        return replace(self._sender, topic=update.topic)

    @asynccontextmanager
    async def _watched(self, update: Update) -> AsyncIterator[None]:
        """Count against a replayed update the times that the process dies inside this block.

        Repeat suspects take turns, so that none is blamed for what another did.
        """
        item, inbox = update.item, self._services.inbox
        if item.replays is None:
            yield
            return
        async with self._services.quarantine if item.replays > 1 else nullcontext():
            await inbox.count_replays(item, item.replays + 1)
            try:
                yield
            finally:
                await inbox.count_replays(item, 0)


def _has_speech(batch: Sequence[Update]) -> bool:
    files = assembly.wanted_files([update.part for update in batch if update.part])
    return any(file.media is Media.SPEECH for file in files)
