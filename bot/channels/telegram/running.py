"""All that runs while the assistant is open, and the order in which it winds down."""

import asyncio
import itertools
import logging
from contextlib import suppress

from telegram import BotCommandScopeAllPrivateChats

from bot.channels.telegram.client import CallError, Client, pause
from bot.channels.telegram.conversation import Services
from bot.channels.telegram.description import describe
from bot.channels.telegram.routing import Router
from bot.channels.telegram.spool import Spool
from bot.conversation.messages import Message
from bot.dialogs.assistant import Assistant
from bot.features.users.pairing import Pairing
from locales import words
from storage.state.database import Database
from storage.state.inbox import Inbox, Item
from storage.state.sent import expire_sent

_MENU_TRIES = 8
_TIDY_SECONDS = 60
_TIDIES_A_DAY = 24 * 60

log = logging.getLogger(__name__)


class RunningBot:
    def __init__(self, assistant: Assistant, client: Client, database: Database, inbox: Inbox) -> None:
        self._assistant = assistant
        self._client = client
        self._database = database
        self._inbox = inbox
        self._pairing = Pairing(assistant.app)
        self._spool = Spool(client, assistant.app.settings.home / "spool")

    async def announce(self, username: str) -> tuple[str, ...]:
        """Say on standard output that the bot is live, and how to pair with it. Returns who is allowed."""
        print(words("telegram.live_as", name=username) if username else words("telegram.live"), flush=True)
        if code := await self._pairing.offer():
            print(words("telegram.pair", code=code), flush=True)
            if username:
                print(words("telegram.pair_link", name=username, code=code), flush=True)
        return await self._pairing.users()

    async def run(self, arrivals: asyncio.Queue[list[Item] | None]) -> None:
        """Serve `arrivals` until None comes. Then answer what is left, publish, and say that it was sent."""
        async with asyncio.TaskGroup() as background:
            async with asyncio.TaskGroup() as work:
                router = Router(self._services(work), background)
                chores = (
                    self._keep_publishing(),
                    self._set_menu(),
                    describe(self._client, self._assistant.app),
                    self._tidy(router),
                )
                tasks = [background.create_task(chore) for chore in chores]
                await self._warm_up()
                while (items := await arrivals.get()) is not None:
                    await router.route(items)
            await self._assistant.drain()
            # Nothing may fall due from here on: a letter cut off in the air would pass for delivered.
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await router.deliver_last_letters()
            # The repository learns what has just been delivered, since the next start may be on a new disk.
            await self._assistant.drain()
            await router.deliver_last_letters()
            router.stop_deliveries()

    def _services(self, work: asyncio.TaskGroup) -> Services:
        return Services(
            assistant=self._assistant,
            pairing=self._pairing,
            client=self._client,
            database=self._database,
            inbox=self._inbox,
            spool=self._spool,
            work=work,
            quarantine=asyncio.Lock(),
        )

    async def _warm_up(self) -> None:
        """The grammar is compiled on first use, which should not be somebody's first message."""
        sample = Message(uid="", user="", sent_at=self._assistant.app.clock(), text=words("telegram.private"))
        await self._assistant.may_have_followers(sample)

    async def _keep_publishing(self) -> None:
        """Saving and searching go on even if the background work fails."""
        for failures in itertools.count(1):
            try:
                await self._assistant.run()
                return
            except Exception:
                log.exception("The background work stopped, and will start again")
                await asyncio.sleep(pause(failures))

    async def _set_menu(self) -> None:
        menu, scope = self._assistant.menu(), BotCommandScopeAllPrivateChats()
        with suppress(CallError):
            await self._client.insist(
                lambda: self._client.bot.set_my_commands(menu, scope), tries=_MENU_TRIES
            )

    async def _tidy(self, router: Router) -> None:
        for round_ in itertools.count():
            # A pairing can also come with a fetch, and its user's letters must not wait for a message.
            await router.allowed_users()
            await self._inbox.expire()
            if round_ % _TIDIES_A_DAY == 0:
                await expire_sent(self._database)
                await asyncio.to_thread(self._spool.expire)
            await asyncio.sleep(_TIDY_SECONDS)
