"""Replies on their way to one chat: new messages, cards edited in place, and files."""

import asyncio
import logging
import math
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    ExitStack,
    asynccontextmanager,
    contextmanager,
    nullcontext,
)
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

from more_itertools import sliced
from telegram import (
    CopyTextButton,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputFile,
    InputMediaPhoto,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram import Message as TelegramMessage
from telegram.constants import ChatAction, MediaGroupLimit, ParseMode

from bot.channels.telegram.client import TRANSFER_SECONDS, Client, RefusedError
from bot.channels.telegram.splitting import split_html
from bot.conversation.messages import Button, File, Reply
from bot.dialogs.find.copying import copied_by
from locales import plain, say
from storage.limits import MB, UPLOAD_BYTES
from storage.state.sent import Sent

T = TypeVar("T")
Send = Callable[..., Awaitable[T]]

_ABOUT_TOPIC = re.compile("thread|topic|forum", re.IGNORECASE)
_ACTION_SECONDS = 4.5
_UPLOAD_TRIES = 5
_PHOTO_BYTES = 10 * MB
# A preview has Telegram fetch an address from a private note, and pushes the buttons off the screen.
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ReplySender:
    """Its methods wait out outages, and raise BlockedError when the user cannot be written to."""

    client: Client
    sent: Sent
    chat: int
    around_send: Callable[[], AbstractAsyncContextManager[object]] = nullcontext
    """Entered for each try at sending a new message."""
    topic: int = 0
    silent: bool = False

    async def show(self, reply: Reply, tapped: int | None = None, quoted: int | None = None) -> list[int]:
        """Show the text and buttons of `reply`, in its card's place if the user is looking there.

        As a new message, it quotes the message `quoted`. Returns the messages that show it.
        """
        if not (parts := split_html(reply.text)):
            return []
        keyboard = _keyboard(reply)
        old = await self.sent.position(reply.card) if reply.card else None
        if reply.refresh:
            if old:
                await self._edit(old.message_id, parts[-1], keyboard)
            return []
        in_sight = old is not None and len(parts) == 1 and (old.last or old.message_id == tapped)
        if old and in_sight and await self._edit(old.message_id, parts[0], keyboard):
            return [old.message_id]
        messages = [
            await self._send(
                part, keyboard if number == len(parts) else None, reply.card, quoted if number == 1 else None
            )
            for number, part in enumerate(parts, 1)
        ]
        if old:
            await self.client.nicety(
                lambda: self.client.bot.edit_message_reply_markup(self.chat, old.message_id)
            )
        return messages

    async def make_way(self, messages: Sequence[int], card: str) -> None:
        """Take `messages` out of the chat. If `card` is named, it will be shown in the last one's place."""
        for message_id in messages[:-1] if card else messages:
            await self.client.nicety(partial(self.client.bot.delete_message, self.chat, message_id))
        if card and messages:
            await self.sent.add(messages[-1], card)

    async def upload(self, files: Sequence[File]) -> None:
        """Photos that come one after another go as albums."""
        for group in _albums(files):
            if len(group) == 1 or not await self._send_album(group):
                await self._upload_each(group)

    async def _send_album(self, photos: Sequence[File]) -> bool:
        """False if it was refused, as it is whole when one of them is no picture that Telegram takes."""
        try:
            with ExitStack() as opened:
                album = [InputMediaPhoto(opened.enter_context(_streamed(one, attach=True))) for one in photos]
                send = partial(
                    self.client.bot.send_media_group, self.chat, album, read_timeout=TRANSFER_SECONDS
                )
                messages = await self._insist(partial(send, read_timeout=TRANSFER_SECONDS), _UPLOAD_TRIES)
        except (RefusedError, FileNotFoundError) as error:
            log.info("Sending an album's photos one by one: %s", error)
            return False
        await self.sent.add(messages[-1].message_id, "")
        return True

    async def _upload_each(self, files: Sequence[File]) -> None:
        for file in files:
            if size_of(file) > UPLOAD_BYTES:
                await self.show(
                    Reply(say("telegram.too_large", name=file.name, megabytes=UPLOAD_BYTES // 10**6))
                )
                continue
            try:
                await self.sent.add((await self._upload(file)).message_id, "")
            except (RefusedError, FileNotFoundError) as error:
                log.warning("An upload failed: %s", error)
                await self.show(Reply(say("telegram.not_uploaded", name=file.name)))

    @asynccontextmanager
    async def busy(self, action: ChatAction = ChatAction.TYPING, *, after: float = 0) -> AsyncIterator[None]:
        """Show a sign of work in the chat, if the block lasts more than `after` seconds."""

        async def keep_showing() -> None:
            await asyncio.sleep(after)
            show = partial(self.client.bot.send_chat_action, self.chat, action, self.topic or None)
            while await self.client.nicety(show):
                await asyncio.sleep(_ACTION_SECONDS)

        showing = asyncio.create_task(keep_showing())
        try:
            yield
        finally:
            showing.cancel()

    async def _send(
        self, text: str, keyboard: InlineKeyboardMarkup | None, card: str, quoted: int | None
    ) -> int:
        """The words get through even when Telegram refuses their formatting, or their buttons."""
        quote = ReplyParameters(quoted, allow_sending_without_reply=True) if quoted else None
        send = partial(self.client.bot.send_message, self.chat)
        for rendering in _renderings(text, keyboard):
            try:
                message = await self._insist(partial(send, **rendering, reply_parameters=quote))
                break
            except RefusedError as error:
                log.warning("Telegram refused a message: %s", error)
        else:
            message = await self._insist(partial(send, text=plain(text)))
        await self.sent.add(message.message_id, card)
        return message.message_id

    async def _edit(self, message_id: int, text: str, keyboard: InlineKeyboardMarkup | None) -> bool:
        """Whether the message now shows `text`. The user may have deleted it."""
        edit = partial(self.client.bot.edit_message_text, chat_id=self.chat, message_id=message_id)
        for rendering in _renderings(text, keyboard):
            try:
                await self.client.insist(partial(edit, **rendering))
            except RefusedError as error:
                if "not modified" not in str(error):
                    continue
            return True
        return False

    async def _upload(self, file: File) -> TelegramMessage:
        bot = self.client.bot
        with _streamed(file) as content:

            async def send(method: Send[TelegramMessage]) -> TelegramMessage:
                request = partial(method, self.chat, content, read_timeout=TRANSFER_SECONDS)
                return await self._insist(request, _UPLOAD_TRIES)

            if file.photo or file.voice:
                try:
                    return await send(bot.send_photo if file.photo else bot.send_voice)
                except RefusedError as error:
                    log.info("Sending a photo or a voice note as a document: %s", error)
            return await send(bot.send_document)

    async def _insist(self, send: Send[T], tries: int | None = None) -> T:
        """What a deleted or closed topic cannot take goes to the chat itself."""

        async def attempt(topic: int) -> T:
            async with self.around_send():
                return await send(message_thread_id=topic or None, disable_notification=self.silent or None)

        try:
            return await self.client.insist(partial(attempt, self.topic), tries=tries)
        except RefusedError as error:
            if not (self.topic and _ABOUT_TOPIC.search(str(error))):
                raise
        return await self.client.insist(partial(attempt, 0), tries=tries)


def size_of(file: File) -> int:
    if isinstance(file.content, Path):
        return file.content.stat().st_size if file.content.exists() else 0
    return len(file.content)


@contextmanager
def _streamed(file: File, *, attach: bool = False) -> Iterator[InputFile]:
    """The file is read as it is sent, from its start at each try."""
    with file.content.open("rb") if isinstance(file.content, Path) else BytesIO(file.content) as source:
        yield InputFile(source, file.name, attach=attach, read_file_handle=False)


def _albums(files: Sequence[File]) -> Iterator[list[File]]:
    """Runs of photos, in even albums so that none is left alone; any other file by itself."""
    for are_photos, run in groupby(files, lambda file: file.photo and size_of(file) <= _PHOTO_BYTES):
        group = list(run)
        count = math.ceil(len(group) / MediaGroupLimit.MAX_MEDIA_LENGTH) if are_photos else len(group)
        yield from sliced(group, math.ceil(len(group) / count))


def _keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    rows = [[_key(button) for button in row] for row in reply.buttons if row]
    return InlineKeyboardMarkup(rows) if rows else None


def _key(button: Button) -> InlineKeyboardButton:
    if text := copied_by(button):
        return InlineKeyboardButton(button.label, copy_text=CopyTextButton(text))
    return InlineKeyboardButton(button.label, callback_data=button.data)


def _renderings(text: str, keyboard: InlineKeyboardMarkup | None) -> list[dict[str, Any]]:
    common = {"reply_markup": keyboard, "link_preview_options": _NO_PREVIEW}
    return [{"text": text, "parse_mode": ParseMode.HTML, **common}, {"text": plain(text), **common}]
