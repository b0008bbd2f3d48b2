"""From the updates that belong together to the Message that the assistant gets."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from bot.channels.telegram import assembly
from bot.channels.telegram.orders import with_bare_order
from bot.channels.telegram.parts import Part
from bot.channels.telegram.spool import Spool
from bot.channels.telegram.updates import Kind, Update, message_reference, read_message
from bot.conversation.messages import Message, ThumbsUp
from bot.features.app import App
from bot.features.save.material import Attachment
from storage.state.inbox import Inbox
from storage.state.sent import Sent

_EDITABLE_SECONDS = 48 * 3600


class Reader:
    def __init__(self, user: str, app: App, inbox: Inbox, sent: Sent, spool: Spool) -> None:
        self._user = user
        self._app = app
        self._inbox = inbox
        self._sent = sent
        self._spool = spool

    def glance(self, part: Part) -> Message:
        """Only the words of `part`, for asking the assistant about them."""
        return Message(uid="", user=self._user, sent_at=self._sent_at(part), text=part.text)

    async def unformatted(self, part: Part, uid: str = "") -> Part:
        """`part` without the formatting that covers its order."""
        if part.forwarded or part.text == replace(part.words, entities=()).markdown:
            return part
        words = await with_bare_order(self._app, replace(self.glance(part), uid=uid), part.words)
        return replace(part, text=words.markdown)

    async def read(self, batch: Sequence[Update]) -> Message | None:
        """The whole message, with its files downloaded. None for an edit that changed nothing to see."""
        first = batch[0]
        parts = assembly.latest(update.part for update in batch if update.part)
        if first.kind is Kind.EDIT and not (parts := await self._with_the_rest(first, parts[0])):
            return None
        opening = next((part for part in parts if part.text and not part.forwarded), None)
        parts = [await self.unformatted(part, first.item.uid) if part is opening else part for part in parts]
        ref = self._reference(parts[0])
        downloads = await self._spool.fetch(assembly.wanted_files(parts))
        quoted = None
        if reply := next((part for part in parts if part.replied and not part.forwarded), None):
            assert reply.replied
            card = await self._sent.card_of(reply.replied.id) if reply.replied.from_bot else ""
            quoted = assembly.quoted(reply, reply.replied, card, downloads)
            quoted = replace(quoted, attachments=self._explained(quoted.attachments))
        return Message(
            uid=first.item.uid,
            user=self._user,
            sent_at=self._sent_at(parts[0]),
            text=assembly.own_text(parts),
            ref=ref,
            edited=first.kind is Kind.EDIT,
            quoted=quoted,
            shared=assembly.shared(parts, self._app.settings.timezone, ref),
            attachments=self._explained(assembly.attachments(parts, downloads)),
        )

    async def thumbs_up(self, update: Update) -> ThumbsUp | None:
        """None unless it is on a card. One that was shown again further down may say other things now."""
        card = await self._sent.card_of(update.tapped or 0)
        shown = await self._sent.position(card) if card else None
        is_on_it = shown and shown.message_id == update.tapped
        return ThumbsUp(uid=update.item.uid, user=self._user, card=card) if is_on_it else None

    def _explained(self, files: Sequence[Attachment]) -> tuple[Attachment, ...]:
        return tuple(replace(file, unserved=self._spool.unserved and not file.file) for file in files)

    async def _with_the_rest(self, update: Update, edited: Part) -> list[Part]:
        """An edit of one piece of a paste, or of one caption in an album, is an edit of the whole."""
        before = assembly.latest(
            map(read_message, await self._inbox.history(self._reference(edited), update.item))
        )
        if not before:
            if edited.is_list:
                return [edited]
            # Too old for its sender to have edited: something else, such as a reaction, touched it.
            stale = edited.edit_date - edited.date > _EDITABLE_SECONDS
            return [] if stale or edited.shared else [edited]
        after = assembly.latest([*before, edited])
        return [] if assembly.visible(after) == assembly.visible(before) else after

    def _reference(self, part: Part) -> str:
        return message_reference(self._app.settings.bot_id, self._user, part.id)

    def _sent_at(self, part: Part) -> dt.datetime:
        return (
            dt.datetime.fromtimestamp(part.date, self._app.settings.timezone)
            if part.date
            else self._app.clock()
        )
