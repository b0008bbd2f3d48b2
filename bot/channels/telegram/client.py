"""Calls to the Bot API: which failures are worth another try, and errors that never hold the token."""

import asyncio
import datetime as dt
import logging
import os
import re
import ssl
import warnings
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import cached_property
from typing import Any, Self, TypeVar

import httpx
import telegram.error
from telegram import Bot
from telegram.request import HTTPXRequest
from telegram.warnings import PTBUserWarning

from bot.settings import Settings
from locales import words
from storage.clock import wait_at_most
from storage.errors import MemoriaError

T = TypeVar("T")
Request = Callable[[], Awaitable[T]]

TIMEOUT_SECONDS = 10
TRANSFER_SECONDS = 120
PAUSES = (0.2, 0.5, 1, 2, 4, 8, 15)
"""Seconds between tries. The last one repeats."""

_MOST_FAILURES = 10
# A server of one's own on plain HTTP needs no certificates to be read.
_TRUST_NOBODY = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_TOKEN = re.compile(r"(\d+)(?::|%3A)[\w-]{30,}", re.IGNORECASE)

log = logging.getLogger(__name__)


class CallError(Exception):
    """A Bot API call failed."""


class RefusedError(CallError):
    """The same call would fail again."""


class NotFoundError(RefusedError):
    """The server does not know the method, or takes the token for no token at all."""


class BlockedError(CallError):
    """The user blocked the bot, or never opened its chat."""


class UnavailableError(CallError):
    def __init__(self, cause: str, *, wait: float = 0, conflict: bool = False) -> None:
        super().__init__(cause)
        self.wait = wait
        self.conflict = conflict


class UnauthorizedError(UnavailableError):
    """The token was revoked. A reply waits, still in the inbox, while the poller ends the process."""


class Client:
    def __init__(self, settings: Settings) -> None:
        self._token = settings.token
        self._api_url = settings.api_url
        self._pools = AsyncExitStack()
        self._answers = 0
        self._answered = asyncio.Event()
        self.is_self_hosted = settings.api_url != Settings.api_url
        # One pool for polling and sending: each pool loads the certificates, which slows the start.
        self._request = _pool(settings.api_url)
        self.bot = Bot(
            settings.token,
            base_url=f"{settings.api_url}/bot",
            base_file_url=f"{settings.api_url}/file/bot",
            request=self._request,
            get_updates_request=self._request,
        )

    async def __aenter__(self) -> Self:
        # Not `bot.initialize()`, whose error for a wrong token quotes the token.
        await self._request.initialize()
        self._pools.push_async_callback(self._request.shutdown)
        self._make_record = logging.getLogRecordFactory()
        logging.setLogRecordFactory(self._record_without_token)
        # Updates are asked for raw on purpose, and both forms of `retry_after` are read.
        warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'|.*`retry_after`", PTBUserWarning)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._pools.aclose()
        logging.setLogRecordFactory(self._make_record)

    @cached_property
    def downloads(self) -> httpx.AsyncClient:
        """A pool for streaming files, which the library cannot do. It takes the same proxy settings."""
        pool = httpx.AsyncClient(verify=_trust(self._api_url))
        self._pools.push_async_callback(pool.aclose)
        return pool

    async def once(self, request: Request[T]) -> T:
        """One try. Raises CallError."""
        try:
            result = await request()
        except (telegram.error.TelegramError, LookupError, TypeError, AttributeError) as error:
            raise self._classify(error) from None
        self._answers += 1
        self._answered.set()
        return result

    async def next_answer(self, seconds: float) -> None:
        """Wait until another call has been answered, for `seconds` at most."""
        self._answered.clear()
        await wait_at_most(seconds, self._answered)

    async def insist(self, request: Request[T], *, tries: int | None = None) -> T:
        """Wait out outages and rate limits, for as long as they last or for so many `tries`.

        A call that keeps failing while others get through is given up, or it would hold its chat for ever.
        """
        failures = alone = 0
        while True:
            answers = self._answers
            try:
                return await self.once(request)
            except UnavailableError as error:
                if error.wait:
                    await asyncio.sleep(error.wait)
                    continue
                failures += 1
                if failures == tries or alone == _MOST_FAILURES:
                    raise RefusedError(str(error)) from None
                await asyncio.sleep(pause(failures))
                alone += self._answers > answers

    async def nicety(self, request: Request[object]) -> bool:
        """One try at something that the bot can do without. Returns whether it worked."""
        try:
            await self.once(request)
        except CallError as error:
            log.debug("An optional call failed: %s", error)
            return False
        return True

    def _classify(self, error: Exception) -> CallError:
        cause = self._without_token(str(error) or type(error).__name__)
        if isinstance(error.__cause__, httpx.TransportError) and (names := _proxy_variables()):
            cause = words("telegram.through_proxy", cause=cause, names=names)
        match error:
            case telegram.error.RetryAfter():
                wait = error.retry_after
                return UnavailableError(
                    cause, wait=wait.total_seconds() if isinstance(wait, dt.timedelta) else wait
                )
            case telegram.error.InvalidToken():
                return NotFoundError(cause) if "not found" in cause.lower() else UnauthorizedError(cause)
            case telegram.error.Forbidden():
                return BlockedError(cause)
            case telegram.error.BadRequest():
                return BlockedError(cause) if "chat not found" in cause.lower() else RefusedError(cause)
            case telegram.error.TelegramError() if "too large" not in cause.lower():
                return UnavailableError(cause, conflict=isinstance(error, telegram.error.Conflict))
        return RefusedError(cause)

    def _without_token(self, text: str) -> str:
        return _TOKEN.sub(r"\1:***", text.replace(self._token, "***"))

    def _record_without_token(self, *arguments: Any, **keywords: Any) -> logging.LogRecord:
        """Every logger's records pass here, the libraries' too, whatever handler they go to."""
        record = self._make_record(*arguments, **keywords)
        record.msg, record.args = self._without_token(record.getMessage()), ()
        if record.exc_info:
            record.exc_text = self._without_token(logging.Formatter().formatException(record.exc_info))
            record.exc_info = None
        return record


def _pool(api_url: str) -> HTTPXRequest:
    """httpx reads the proxy settings here. Its errors quote their addresses, which may hold a password."""
    try:
        return HTTPXRequest(
            connect_timeout=TIMEOUT_SECONDS,
            read_timeout=TIMEOUT_SECONDS,
            write_timeout=TIMEOUT_SECONDS,
            pool_timeout=TIMEOUT_SECONDS,
            media_write_timeout=TRANSFER_SECONDS,
            httpx_kwargs={"verify": _trust(api_url)},
        )
    except (RuntimeError, ValueError, httpx.InvalidURL) as error:
        key = "telegram.no_socks" if isinstance(error, RuntimeError) else "telegram.bad_proxy"
        raise MemoriaError(key, names=_proxy_variables() or words("telegram.system_proxy")) from None


def _trust(api_url: str) -> ssl.SSLContext | bool:
    return api_url.startswith("https") or _TRUST_NOBODY


def _proxy_variables() -> str:
    names = ("all_proxy", "http_proxy", "https_proxy")
    return ", ".join(name for name, value in sorted(os.environ.items()) if value and name.lower() in names)


def pause(failures: int) -> float:
    return PAUSES[min(failures, len(PAUSES)) - 1]


async def identify(client: Client) -> str:
    """The bot's username. Raises MemoriaError for a wrong token, UnavailableError when there is no answer."""
    try:
        return (await client.once(client.bot.get_me)).username or ""
    except UnauthorizedError:
        raise MemoriaError("telegram.wrong_token") from None
    except NotFoundError:
        raise MemoriaError("telegram.not_found") from None
    except CallError as error:
        raise UnavailableError(str(error)) from None


async def check_token(settings: Settings) -> str:
    """The bot's username, or a MemoriaError that says what to mend. A running bot is not disturbed."""
    if not settings.token:
        raise MemoriaError("telegram.no_token")
    async with Client(settings) as client:
        try:
            return await identify(client)
        except UnavailableError as error:
            raise MemoriaError("telegram.unreachable", cause=error) from None


async def serves_files(settings: Settings) -> bool | None:
    """Whether a file can be downloaded, tried on one of Telegram's own. None when the trial shows nothing."""
    async with Client(settings) as client:
        try:
            icons = await client.once(client.bot.get_forum_topic_icon_stickers)
            file = await client.once(lambda: icons[0].get_file())
        except CallError:
            return None
        try:
            return bool(file.file_path and await client.once(file.download_as_bytearray))
        except (CallError, OSError) as error:
            return False if isinstance(error, NotFoundError | OSError) else None


def report(key: str, /, **values: object) -> None:
    """Tell whoever runs the bot about something that they may have to mend."""
    log.warning("%s", words(key, **values))
