"""Telegram and the git host, made to report what each bot is doing, and the host made unreliable."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from aiohttp import web

from benchmarks.faults.audit import FORBIDDEN
from benchmarks.faults.journal import log
from tests.support.bot_api import BotApi
from tests.support.git_host import GitHost
from tests.support.remotes import BareRemote

Witness = Callable[[str], bool]
"""Is told of an event, and says whether the bot was killed at it."""

_LOST_REPLIES = 0.15
_UP_SECONDS = (15, 40)
_DOWN_SECONDS = (1, 6)
_HOOK = """[ ! -e protected ] || {{ echo 'error: GH006: Protected branch update failed' >&2; exit 1; }}
read -r old new ref
word=$(git log --patch "$new" --not --all | grep -o -m1 '{forbidden}[a-z0-9]*' | head -1)
[ -z "$word" ] || {{ echo "$word is not allowed here: https://git.example/rules" >&2; exit 1; }}"""


class WatchedApi(BotApi):
    def __init__(self, token: str, witness: Witness) -> None:
        super().__init__(token)
        self._witness = witness
        self._name = f"bot{self.me['id']}"

    def push(self, **content: Any) -> Any:
        (event,) = content.values()
        log.info("%s <- %s %r", self._name, event["from"]["id"], event.get("text") or event.get("data"))
        return super().push(**content)

    async def _perform(self, request: web.Request, method: str, parameters: dict[str, Any]) -> Any:
        step = _step(parameters)
        if self._witness(f"before {step}"):
            # The call dies with its caller, as if it had never left the machine.
            raise asyncio.CancelledError
        result = await super()._perform(request, method, parameters)
        if "text" in parameters:
            said = (parameters.get("chat_id"), method, parameters["text"], parameters.get("reply_markup"))
            log.info("%s -> %s %s %.700r %.300s", self._name, *said)
        self._witness(f"after {step}")
        if method == "getUpdates" and result:
            self._witness("updates handed over")
            if any("callback_query" in update for update in result):
                self._witness("tap handed over")
        return result


def _step(parameters: dict[str, Any]) -> str:
    buttons = str(parameters.get("reply_markup", ""))
    if "Confirmar" in buttons:
        return "card"
    if "Desfazer" in buttons:
        return "sent" if "enviado" in parameters.get("text", "") else "receipt"
    return "acknowledgement" if parameters.get("offset") else "call"


class FlakyHost(GitHost):
    """Bots log in under their names. As with a real host, killing one never kills the server's git."""

    def __init__(self, remote: BareRemote, seed: int) -> None:
        super().__init__(remote, "loopback-only")
        self.witnesses: dict[str, Witness] = {}
        self.counts: Counter[str] = Counter()
        self._outages, self._losses = random.Random(f"outages {seed}"), random.Random(f"losses {seed}")
        self._flaky = self._down = False
        self._cut_off: Counter[str] = Counter()
        """The bots that cannot reach it, each with how many people need it so."""
        self._protected = remote.path / "protected"
        remote.hook("pre-receive", _HOOK.format(forbidden=FORBIDDEN))

    async def misbehave(self) -> None:
        """Go down or protect the branch now and then, and lose replies to pushes, until cancelled."""
        self._flaky = True
        try:
            while True:
                await asyncio.sleep(self._outages.uniform(*_UP_SECONDS))
                self._down = self._outages.random() < 0.5
                if not self._down:
                    self._protected.touch()
                self.counts["outages" if self._down else "spells of refusing every push"] += 1
                log.info("the remote is %s", "down" if self._down else "protected")
                await asyncio.sleep(self._outages.uniform(*_DOWN_SECONDS))
                log.info("the remote is back")
                self._down = False
                self._protected.unlink(missing_ok=True)
        finally:
            self._protected.unlink(missing_ok=True)
            self._flaky = self._down = False

    @contextmanager
    def out_of_reach(self, bot: str) -> Iterator[None]:
        self._cut_off[bot] += 1
        try:
            yield
        finally:
            self._cut_off[bot] -= 1

    async def serve(self, request: web.Request, user: str, body: bytes) -> web.Response:
        if self._down or self._cut_off[user]:
            self.counts["requests refused in outages"] += 1
            log.info("%s cannot reach the remote", user)
            return web.Response(status=503)
        service = request.path.rpartition("/")[2]
        self.witnesses[user](f"before {service}")
        response: web.Response = await super().serve(request, user, body)
        self.witnesses[user](f"after {service}")
        if request.query.get("service") == "git-receive-pack":
            self.counts["pushes begun"] += 1
            log.info("%s begins a push", user)
        if service == "git-receive-pack":
            log.info("%s pushes %r and hears %r", user, body[4:85], response.body[-200:])
        if service == "git-receive-pack" and b"ok refs/heads/" in response.body:
            self.counts["pushes accepted"] += 1
            if self._flaky and self._losses.random() < _LOST_REPLIES and request.transport:
                self.counts["replies to accepted pushes lost"] += 1
                log.info("%s loses that reply", user)
                request.transport.abort()
        return response
