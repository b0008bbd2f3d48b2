"""Someone who saves and resolves notes. They never send a message twice, however long the answer takes."""

import asyncio
import random
import re
from collections import Counter
from contextlib import suppress

from benchmarks.faults.audit import Note
from tests.support.phone import Bubble, Phone

# Few subjects, each longer than a file name, so that writers race for paths as well as for IDs.
_SUBJECTS = (
    "reunião semanal da equipe de dados sobre a migração do painel de vendas",
    "conferir com a contadora os recibos do plano de saúde deste trimestre",
    "a carga noturna do estoque atrasou de novo por causa do servidor antigo",
)
_ENTRY_ID = re.compile(r"\d{4}-\d\d-\d\d-\d{3,}")
_UPDATES = 0.35
_DOUBLE_TAPS = 0.2
_PAUSE_SECONDS = 1.0
_MOST_UNSENT = 2
"""With this many notes on their way a person slows down, so that a slow machine keeps up."""


class Person:
    def __init__(self, phone: Phone, name: str, seed: int, *, direct: bool) -> None:
        self.notes: list[Note] = []
        self.counts: Counter[str] = Counter()
        self._phone, self._name, self._direct = phone, name, direct
        self._dice = random.Random(f"{name} {seed}")
        self._open: list[Note] = []
        self._first_ids: dict[str, str] = {}

    @property
    def renumbered(self) -> int:
        """Receipts whose ID moved before it was published, because another writer took it."""
        return sum(first != _id_on(self._receipt(text)) for text, first in self._first_ids.items())

    @property
    def _unsent(self) -> int:
        return sum("enviado" not in self._receipt(note.text).text for note in self.notes[-_MOST_UNSENT:])

    def _receipt(self, text: str) -> Bubble:
        """The newest, for a replay may give a receipt again."""
        mark, bubbles = text.split()[-1], reversed(self._phone.chat.values())
        return next(bubble for bubble in bubbles if mark in bubble.text and "Registrado" in bubble.text)

    async def get_ready(self) -> None:
        if self._direct:
            await self._phone.say("salva sem perguntar", expect="Combinado")

    async def talk(self, enough: asyncio.Event) -> None:
        while not enough.is_set():
            await asyncio.sleep(self._dice.uniform(0, _PAUSE_SECONDS))
            with suppress(TimeoutError):
                await self._phone.api.until(lambda: self._unsent < _MOST_UNSENT, timeout=5)
            mark = f"{self._name}n{self.counts.total():04}"
            if self._open and self._dice.random() < _UPDATES:
                await self._resolve(mark)
            else:
                await self._save(mark)

    async def _save(self, mark: str) -> None:
        note = Note(f"{self._dice.choice(_SUBJECTS)} {mark}")
        self.notes.append(note)
        self.counts["direct saves" if self._direct else "saves by card and Confirmar"] += 1
        self._phone.send(f"anota: {note.text}")
        receipt = await self._see_through(mark)
        self._open.append(note)
        self._first_ids[note.text] = _id_on(receipt)

    async def _resolve(self, mark: str) -> None:
        """By ID once that is final, and before that by replying to the receipt."""
        note = self._open.pop(self._dice.choice((0, -1)))
        note.resolution = f"feito no chamado {mark}"
        shown = self._receipt(note.text)
        if "enviado" in shown.text:
            self.counts["updates of published notes"] += 1
            self._phone.send(f"marca {_id_on(shown)} como resolvido: {note.resolution}")
        else:
            self.counts["updates of notes still on their way"] += 1
            self._phone.send(f"marca como resolvido: {note.resolution}", reply_to=shown)
        await self._see_through(mark)

    async def _see_through(self, mark: str) -> Bubble:
        """Confirm every card about `mark`, even one that a replay shows again, until its receipt comes."""
        taps = 2 if self._dice.random() < _DOUBLE_TAPS else 1
        while True:
            bubble: Bubble = await self._phone.read(mark, timeout=None)
            if bubble.data("Desfazer"):
                return bubble
            for _ in range(taps if bubble.data("Confirmar") else 0):
                self._phone.press("Confirmar", bubble)


def _id_on(receipt: Bubble) -> str:
    return str(_ENTRY_ID.findall(receipt.text)[0])
