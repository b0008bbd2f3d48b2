"""Someone who keeps notes, tasks and a list. They never send a message twice, however long the wait."""

import asyncio
import random
import re
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from benchmarks.faults.audit import FORBIDDEN, Item, Note
from tests.support.phone import Bubble, Phone

# Few subjects, each longer than a file name, so that writers race for paths as well as for IDs.
_SUBJECTS = (
    "reunião semanal da equipe de dados sobre a migração do painel de vendas",
    "conferir com a contadora os recibos do plano de saúde deste trimestre",
    "a carga noturna do estoque atrasou de novo por causa do servidor antigo",
)
_ENTRY_ID = re.compile(r"\d{4}-\d\d-\d\d-\d{3,}")
_TASK = "ligar para o cartório até sexta sobre a certidão"
LISTS = ("mercado", "viagem", "farmácia", "obra", "churrasco", "escola", "acampamento", "jardim")
"""One for each person. No note has these words, so that the bot need not ask which is meant."""
_UPDATES = 0.3
_ITEMS = 0.25
_TASKS = 0.3
_REGRETS = 0.08
_DOUBLE_TAPS = 0.2
_PAUSE_SECONDS = 1.0
_SHOWN = 4
_MOST_UNSENT = 2
"""With this many notes on their way a person slows down, so that a slow machine keeps up."""


class Person:
    def __init__(
        self,
        phone: Phone,
        name: str,
        seed: int,
        offline: Callable[[], AbstractContextManager[None]],
        *,
        direct: bool,
        list_name: str,
    ) -> None:
        self.notes: list[Note] = []
        self.items: list[Item] = []
        self.taken_back: list[str] = []
        self.busy = asyncio.Lock()
        """Held from a message to its receipt."""
        self._offline = offline
        self.counts: Counter[str] = Counter()
        self._phone, self._name, self._direct = phone, name, direct
        self._list_name = list_name
        self._dice = random.Random(f"{name} {seed}")
        self._open: list[Note] = []
        self._first_ids: dict[str, str] = {}

    @property
    def renumbered(self) -> int:
        """Receipts whose ID moved before it was published, because another writer took it."""
        count = 0
        for text, first in self._first_ids.items():
            # A receipt may have been edited into something else since.
            with suppress(StopIteration):
                count += first != _id_on(self._receipt(text))
        return count

    @property
    def screen(self) -> str:
        """The end of the chat, which tells why someone is still waiting."""
        last = [(bubble.text, bubble.labels) for bubble in self._phone.chat.values()][-_SHOWN:]
        return f"{self._name} waits at {self.counts.total()} and sees {last}"

    @property
    def _unsent(self) -> int:
        recent = list(self._first_ids)[-_MOST_UNSENT:]
        return sum("enviado" not in self._receipt(text).text for text in recent)

    def _receipt(self, text: str) -> Bubble:
        """The newest, for a replay may give a receipt again."""
        mark, bubbles = text.split()[-1], reversed(self._phone.chat.values())
        return next(bubble for bubble in bubbles if mark in bubble.text and "Registrado" in bubble.text)

    async def get_ready(self) -> None:
        await self._phone.say(f"cria uma lista de {self._list_name}", expect="Criei")
        if self._direct:
            await self._phone.say("salva sem perguntar", expect="Combinado")

    async def talk(self, enough: asyncio.Event) -> None:
        while not enough.is_set():
            await asyncio.sleep(self._dice.uniform(0, _PAUSE_SECONDS))
            with suppress(TimeoutError):
                await self._phone.api.until(lambda: self._unsent < _MOST_UNSENT, timeout=5)
            async with self.busy:
                await self._do_something()

    async def _do_something(self) -> None:
        if self._dice.random() < _REGRETS:
            await self._regret(self._mark("notes undone before their push"))
        elif self._dice.random() < _ITEMS:
            await self.add_item()
        elif self._open and self._dice.random() < _UPDATES:
            await self._resolve()
        else:
            await self._save()

    def forget_the_screen(self) -> None:
        """An older state.db, or a clock far ahead, knows nothing of the receipts that are there."""
        self._open.clear()

    async def add_item(self) -> None:
        item = Item(self._mark("list items"))
        self.items.append(item)
        self._phone.send(f"põe {item.text} na lista de {self._list_name}")
        shown = await self._see_through(item.text)
        if self._dice.random() < _UPDATES:
            self.counts["list items ticked"] += 1
            item.is_ticked = True
            self._phone.press(f"☐ {item.text}", shown)
            await self._phone.read(f"Feito: {item.text}", timeout=None)

    async def be_refused(self, way_out: str) -> None:
        mark = self._mark("notes that the remote refused")
        self._phone.send(f"anota: painel {mark} usa {FORBIDDEN}{mark}")
        card = await self._shown(mark, way_out)
        self._phone.press(way_out, card)
        if way_out == "Editar":
            self.notes.append(Note(f"painel {mark} fica no cofre"))
            self._phone.send(self.notes[-1].text, reply_to=await self._shown(mark, "Cancelar"))
        elif way_out == "Mascarar":
            self.notes.append(Note(f"painel {mark} usa ••••••"))
        await self._shown(
            mark, "Desfazer", saying="O repositório só recebe" if way_out != "Descartar" else "Descartei"
        )

    def _mark(self, kind: str) -> str:
        self.counts[kind] += 1
        return f"{self._name}n{self.counts.total():04}"

    async def _save(self) -> None:
        is_task = self._dice.random() < _TASKS
        mark = self._mark("tasks" if is_task else "direct saves" if self._direct else "saves by card")
        note = Note(f"{_TASK if is_task else self._dice.choice(_SUBJECTS)} {mark}")
        self.notes.append(note)
        self._phone.send(f"anota: {note.text}")
        receipt = await self._see_through(mark)
        self._open.append(note)
        self._first_ids[note.text] = _id_on(receipt)

    async def _regret(self, mark: str) -> None:
        self.taken_back.append(mark)
        with self._offline():
            self._phone.send(f"anota: engano {mark}")
            self._phone.press("Desfazer", await self._see_through(mark))
            await self._phone.read("Desfeito", timeout=None)

    async def _resolve(self) -> None:
        """By ID once that is final, and before that by replying to the receipt."""
        note = self._open.pop(self._dice.choice((0, -1)))
        shown = self._receipt(note.text)
        is_sent = "enviado" in shown.text
        mark = self._mark("updates of published notes" if is_sent else "updates of notes still on their way")
        note.resolution = f"feito no chamado {mark}"
        if is_sent:
            self._phone.send(f"marca {_id_on(shown)} como resolvido: {note.resolution}")
        else:
            self._phone.send(f"marca como resolvido: {note.resolution}", reply_to=shown)
        await self._see_through(mark)

    async def _see_through(self, mark: str) -> Bubble:
        return await self._shown(mark, "Desfazer")

    async def _shown(self, mark: str, label: str, saying: str = "") -> Bubble:
        """Confirm every card about `mark`, even one that a replay shows again, until this button comes."""
        taps = 2 if self._dice.random() < _DOUBLE_TAPS else 1
        while True:
            bubble: Bubble = await self._phone.read(timeout=None)
            if mark not in bubble.text:
                continue
            if bubble.data(label) and saying in bubble.text:
                return bubble
            for _ in range(taps if bubble.data("Confirmar") else 0):
                self._phone.press("Confirmar", bubble)


def _id_on(receipt: Bubble) -> str:
    return str(_ENTRY_ID.findall(receipt.text)[0])
