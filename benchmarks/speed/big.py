"""An album of large files, a long PDF, an import and an export by one user, while another goes on working."""

import asyncio
import io
import random
import re
import time
import zipfile
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.speed.notes import Author
from benchmarks.speed.rig import PATIENCE_SECONDS, PUBLISHED, RECEIPT, Bot, Product, Race, duration
from benchmarks.speed.table import Table, at_most
from storage.limits import MB
from tests.support.phone import OWNER_ID, Bubble, Phone

_OTHER_ID = OWNER_ID + 1
USERS = f"{OWNER_ID},{_OTHER_ID}"

_ALBUM = 10
_FILE_BYTES = 19 * MB
_PAGES = 300
_TAGS = 3_000
_SLOWEST_SECONDS = 3
"""A read may wait 2 s for the remote."""


async def measure(bot: Product, table: Table, imported: int) -> None:
    other = bot.api.phone(_OTHER_ID)
    await _meanwhile(bot, table, "nothing", lambda: asyncio.sleep(3))
    await _meanwhile(bot, table, f"an album of {_ALBUM} files of 19 MB", lambda: _album(bot, other))
    table.figure("Peak memory", _peak(bot), at_most(300), "saved, opened, deleted and brought back", "MiB")
    size = sum(file.stat().st_size for file in bot.process.home.glob("state.db*"))
    table.figure("state.db", size / 10**6, at_most(50), "with its log", "MB")
    pdf, notes = await asyncio.to_thread(_long_pdf), await asyncio.to_thread(vault, imported)
    await _meanwhile(bot, table, f"a PDF of {_PAGES} pages, edited", lambda: _document(bot, other, pdf))
    await _meanwhile(bot, table, f"an import of {imported:,}", lambda: _import(bot, other, notes))
    await _meanwhile(bot, table, "an export", lambda: _export(other))
    await _tags(bot, other, table)


async def crowded(bot: Product, echo: Bot, table: Table, imported: int) -> None:
    """Each kind of reply to the first user, at its 95th percentile, while the second brings much in."""
    other = bot.api.phone(_OTHER_ID)
    pdf, notes = await asyncio.to_thread(_long_pdf), await asyncio.to_thread(vault, imported)
    acts = {
        "search": bot.search,
        "question": bot.ask,
        "statement": bot.tell,
        "open list": partial(bot.time, lambda: bot.phone.send("/abertos"), lambda bubble: bubble.buttons),
        "card": bot.propose,
        "receipt": bot.confirm,
    }
    for name, work in (
        ("a PDF", partial(_document, bot, other, pdf)),
        ("an import", partial(_import, bot, other, notes)),
    ):
        races = {kind: Race() for kind in acts}
        async with asyncio.TaskGroup() as tasks:
            working = tasks.create_task(_awaited(work))
            while not working.done():
                for kind, act in acts.items():
                    races[kind].add(await act(), await echo.echo())
        for kind, race in races.items():
            table.figure(f"During {name}: {kind}, p95 / the echo", race.tail_ratio, at_most(25), race)


async def _meanwhile(bot: Product, table: Table, name: str, work: Callable[[], Awaitable[object]]) -> None:
    """The first user searches, asks for a card and confirms it, over and over, until the work ends."""
    began, waits = time.perf_counter(), list[tuple[float, str]]()
    acts = {"search": partial(bot.search, "busca vistoria"), "card": bot.propose, "receipt": bot.confirm}
    async with asyncio.TaskGroup() as tasks:
        working = tasks.create_task(_awaited(work))
        while not working.done():
            for kind, act in acts.items():
                waits.append((await act(), kind))
    slowest, kind = max(waits)
    lasted, usual = time.perf_counter() - began, median(wait for wait, _ in waits)
    detail = f"a {kind}; median {duration(usual)} (n={len(waits)}); the work took {lasted:.0f} s"
    table.figure(f"Slowest reply during {name}", slowest, at_most(_SLOWEST_SECONDS), detail, "s")


async def _awaited(work: Callable[[], Awaitable[object]]) -> None:
    await work()


async def _confirmed(bot: Product, phone: Phone) -> Bubble:
    """Confirms the next card, and gives its receipt once that says that it is published."""
    await bot.api.until(lambda: any(each.data("Confirmar") for each in phone.unread), PATIENCE_SECONDS)
    card = next(each for each in phone.unread if each.data("Confirmar"))
    phone.press("Confirmar", card)
    return await _published(bot, phone, card.id)


async def _published(bot: Product, phone: Phone, since: int) -> Bubble:
    def receipt() -> Bubble | None:
        return next((b for b in phone.chat.values() if b.id >= since and PUBLISHED in b.text), None)

    await bot.api.until(receipt, PATIENCE_SECONDS)
    phone.unread.clear()
    return receipt()


def _id_in(receipt: Bubble) -> str:
    assert RECEIPT in receipt.text, receipt.text
    return re.findall(r"\d{4}-\d\d-\d\d-\d+", receipt.text)[0]


async def _album(bot: Product, phone: Phone) -> None:
    for number in range(_ALBUM):
        content = await asyncio.to_thread(random.Random(number).randbytes, _FILE_BYTES)
        bot.api.files[f"album{number}"] = content
    for number in range(_ALBUM):
        caption = {} if number else {"caption": "filmagens da vistoria"}
        content = bot.api.files.pop(f"album{number}")
        phone.send_document(f"vistoria-{number}.mov", content, media_group_id="album", **caption)
    entry_id = _id_in(await _confirmed(bot, phone))
    await phone.say(f"mostra {entry_id}")
    await asyncio.sleep(5)
    phone.send(f"/apagar {entry_id}")
    removal = await _confirmed(bot, phone)
    phone.press("Desfazer", removal)
    folder = bot.process.home / "repo"
    while len(list(folder.rglob("*.mov"))) < _ALBUM:
        await asyncio.sleep(0.5)
    phone.send("anota: as filmagens voltaram")
    await _confirmed(bot, phone)


async def _document(bot: Product, phone: Phone, pdf: bytes) -> None:
    phone.send_document("manual.pdf", pdf, caption="manual do condomínio")
    entry_id = _id_in(await _confirmed(bot, phone))
    while not list(bot.process.home.glob("contents/document-*")):
        await asyncio.sleep(0.5)
    for priority in ("alta", "baixa", "alta"):
        sent = phone.send(f"muda a prioridade de {entry_id} para {priority}")
        reply = await phone.read(timeout=PATIENCE_SECONDS)
        if reply.data("Confirmar"):
            phone.press("Confirmar", reply)
        await _published(bot, phone, sent["message_id"])


async def _import(bot: Product, phone: Phone, notes: bytes) -> None:
    phone.send_document("cofre.zip", notes)
    await _confirmed(bot, phone)


async def _export(phone: Phone) -> None:
    for order in ("/exportar zip", "/exportar json", "/exportar csv", "/exportar pdf 300"):
        phone.unread.clear()
        phone.send(order)
        await phone.api.until(lambda: any(each.buttons for each in phone.unread), PATIENCE_SECONDS)


async def _tags(bot: Product, phone: Phone, table: Table) -> None:
    def size() -> int:
        return sum(page.stat().st_size for page in (bot.process.home / "repo").rglob("by-*.md"))

    before, tags = size(), ", ".join(f"tema{number}" for number in range(_TAGS))
    await _import(bot, phone, _zipped({"temas.md": f"---\ntags: [{tags}]\n---\n# Temas\n"}))
    table.figure(f"Indexes of a note with {_TAGS:,} tags", (size() - before) / 10**6, at_most(2), unit="MB")


def _peak(bot: Product) -> float:
    """Linux remembers it. Elsewhere, the memory in use now has to do."""
    status = Path(f"/proc/{bot.process.process.pid}/status")
    return (
        int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) / 1024
        if status.exists()
        else bot.mebibytes()
    )


def _long_pdf() -> bytes:
    from fpdf import FPDF

    pdf, author = FPDF(), Author("pages")
    pdf.set_font("helvetica", size=8)
    for _ in range(_PAGES):
        pdf.add_page()
        text = author.text().encode("latin-1", "replace").decode("latin-1")
        for line, start in enumerate(range(0, len(text), 100)):
            pdf.text(10, 10 + 4 * line, text[start : start + 100])
    return bytes(pdf.output())


def vault(size: int) -> bytes:
    author = Author("vault")
    days = (f"{2010 + n % 8}-{1 + n // 8 % 12:02}-{1 + n // 96 % 28:02}" for n in range(size))
    return _zipped({f"nota {n}.md": f"---\ndate: {day}\n---\n{author.text()}" for n, day in enumerate(days)})


def _zipped(files: dict[str, str]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()
