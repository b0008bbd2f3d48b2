"""No SQLite statement runs on the event loop, where a slow disk or a lock would stall every user."""

import asyncio
import sqlite3
import threading
import traceback
from contextlib import closing

import pytest

from tests.support.channel import Channel

TALK = (
    "anota: a vaga da garagem é a 42",
    "sim",
    "qual é a vaga da garagem?",
    "me lembra amanhã às 9 de pagar a luz",
    "o que temos em aberto",
    "desfaz",
    "/sync",
)


@pytest.fixture
def on_the_loop(monkeypatch):
    """Where the product ran a statement on this thread."""
    places, connect, loop_thread = set(), sqlite3.connect, threading.current_thread()

    def note(statement):
        if threading.current_thread() is loop_thread:
            places.add(" < ".join(frame.name for frame in traceback.extract_stack()[-2:-9:-1]))

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(note)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    return places


async def test_a_bot_starts_talks_publishes_and_stops_without_one(api, phone, remote, tmp_path, on_the_loop):
    for _ in range(2):
        bot = await Channel(api, tmp_path / "home", remote=remote.url).start()
        for text in TALK:
            phone.send(text)
            await bot.idle()
        await bot.stop()

    assert any("enviado" in text for text in phone.texts)
    assert not on_the_loop, "\n".join(on_the_loop)


async def test_what_arrives_while_another_process_holds_the_lock_is_answered_after(api, phone, tmp_path):
    bot = await Channel(api, tmp_path / "home").start()
    with closing(sqlite3.connect(bot.state.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        phone.send("anota: a vaga da garagem é a 42")
        await asyncio.sleep(0.2)
        assert await bot.app.memory.index.total() == len(await bot.app.memory.list_files("knowledge")) == 0

    assert (await phone.read()).data("Confirmar")
    await bot.stop()
