"""The dialogs as a channel sees them."""

import asyncio
import contextlib
import datetime as dt
import logging
from collections.abc import Mapping
from dataclasses import replace

from bot.conversation import buttons, dispatch, reading, routes
from bot.conversation.messages import InlineResult, Letter, Message, Reply, Tap, ThumbsUp
from bot.conversation.sound import is_silent
from bot.conversation.turn import Turn, screens_of
from bot.dialogs.find.inline import inline_results
from bot.dialogs.help import tour
from bot.dialogs.reactions.thumbs_up import press_main_button
from bot.dialogs.save import comments
from bot.dialogs.sync.news import pass_on_news
from bot.features.app import App
from bot.features.save import unsaved
from bot.features.save.notes import Note
from bot.features.sync.syncing import publish_the_rest, start_upkeep
from locales import say, words
from storage.errors import MemoriaError

log = logging.getLogger(__name__)

_BUTTONS_LAST = dt.timedelta(days=60)


class Assistant:
    def __init__(self, app: App) -> None:
        self.app = app
        self._routes = routes.load()
        self._screens = screens_of(app)

    async def handle(self, event: Message | Tap | ThumbsUp) -> list[Reply]:
        """Answer `event`. Handling it again after a crash gives the answer again and changes nothing more."""
        try:
            with self.app.answering():
                replies = await self._answer(event)
        except MemoriaError as error:
            # Not recorded as a screen, so the question that the user was answering stays open.
            return [Reply(say("flow.error", cause=error.markup))]
        stamped = (replace(reply, turn=event.uid) for reply in replies)
        return [await buttons.present(self._screens, event.user, reply) for reply in stamped]

    async def _answer(self, event: Message | Tap | ThumbsUp) -> list[Reply]:
        if isinstance(event, Message):
            turn = await reading.read(self.app, event)
            answer: routes.Answer = await dispatch.respond(turn)
        elif isinstance(event, Tap):
            answer = await buttons.tap(turn := Turn.of_tap(self.app, event), event.data)
        else:
            answer = await press_main_button(turn := Turn.of_tap(self.app, event), event.card)
        replies = routes.replies(answer)
        return [*replies, *await tour.next_step(turn, replies)]

    async def may_have_followers(self, message: Message) -> bool:
        """Whether `message` could be the comment on forwards that are still on their way."""
        try:
            return comments.may_be_comment(await reading.read(self.app, message))
        except MemoriaError:
            return False

    async def must_wait(self, message: Message) -> bool:
        """Whether answering `message` before such forwards arrive could change the wrong thing."""
        may_point = comments.may_point(message.text)
        return may_point and await comments.must_wait(await reading.read(self.app, message))

    async def withdraw(self, message: Message) -> bool:
        """Take back the answer to `message`, to handle it again with its forwards. False if it stands."""
        return await comments.withdraw_answer(await reading.read(self.app, message))

    async def inline(self, query: str) -> list[InlineResult]:
        return await inline_results(self.app, query)

    def menu(self) -> list[tuple[str, str]]:
        commands = sorted(self._routes.commands.items(), key=lambda item: (item[1].position, item[0]))
        return [(name, words(command.menu)) for name, command in commands if command.menu]

    async def mail(self, users: Mapping[str, str]) -> list[Letter]:
        """The letters that wait now. `users` maps each address, a user's ID or OWNER, to who gets it."""
        return [
            Letter(
                seq,
                users[address],
                await buttons.present(self._screens, users[address], replace(reply, arrived=True)),
                is_silent(reply, self.app.clock()),
            )
            for seq, address, reply in await self.app.mailbox.waiting(users, Reply)
        ]

    async def letters(self, users: Mapping[str, str]) -> list[Letter]:
        """`mail`, waiting until there is some."""
        while not (letters := await self.mail(users)):
            await self.app.mailbox.arrival()
        return letters

    async def delivered(self, letter: Letter) -> None:
        await self.app.mailbox.delivered(letter.seq)

    async def run(self) -> None:
        """Publish, compute vectors and keep the dialogs' schedules, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            start_upkeep(self.app, tasks)
            for seconds, job in self._routes.ticks:
                tasks.create_task(self._repeat(job, seconds))

    async def tick(self) -> None:
        """Run each scheduled job once, now."""
        for _, job in self._routes.ticks:
            await job(self.app)

    async def drain(self) -> None:
        """Finish work in flight, within the configured time. What is left goes on at the next start."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self.app.settings.drain_seconds):
                for job in self._routes.drains:
                    await self._attempt(job)
                await publish_the_rest(self.app)
                await self._attempt(pass_on_news)

    async def _repeat(self, job: routes.Job, seconds: float) -> None:
        while True:
            await self._attempt(job)
            await asyncio.sleep(seconds)

    async def _attempt(self, job: routes.Job) -> None:
        try:
            await job(self.app)
        except Exception:
            log.exception("The background job %s failed", job.__qualname__)


@routes.tick(seconds=3600)
async def forget_the_old(app: App) -> None:
    """Unconfirmed text does not outlast the buttons that could confirm it. Words can still confirm a note."""
    await app.drafts.expire(_BUTTONS_LAST, but=Note)
    await unsaved.expire(app, _BUTTONS_LAST)
    await screens_of(app).expire(_BUTTONS_LAST)
    await app.mailbox.expire(_BUTTONS_LAST)
    await app.facts.expire()
