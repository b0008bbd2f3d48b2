import asyncio
import datetime as dt
import sqlite3
import threading
from dataclasses import replace

import pytest

from storage.entries import Filters
from storage.index import Index, Order
from tests.support.notes import found, note


def paths(entries):
    return [entry.path for entry in entries]


async def test_an_entry_comes_back_whole_by_uuid_path_or_id(index):
    entry = note(
        "a.md",
        "texto com 'aspas', \0 e 🧠",
        id="2026-03-01-001",
        uuid="u-1",
        time="09:40",
        tags=("erp", "gestão"),
        last_discussed=dt.date(2026, 3, 2),
        resolution="feito",
        extra={"project": "Casa", "lista": ["a", "b"]},
        size=10,
    )
    await index.apply([entry])
    assert [await index.get(name) for name in ("u-1", "a.md", "2026-03-01-001")] == [entry] * 3
    assert await index.get("") is None
    assert await index.get_many(["gone", "u-1"]) == [entry]


async def test_replacing_and_removing_leave_no_trace(index):
    await index.apply([note("a", "gateway", tags=("erp",), category="Git", size=5)])
    await index.apply([note("a", "portão", tags=("casa",), category="Pessoal", size=7, day=9)])
    assert await found(index, "gateway") == []
    assert (await index.tags(), await index.categories()) == ({"casa": 1}, {"Pessoal": 1})
    assert await index.listing(Filters(tag="erp")) == []

    await index.apply(remove=["a", "never there"])
    stats = await index.stats()
    assert (stats.total, stats.size, stats.last, stats.first_date, stats.by_month) == (0, 0, None, None, {})
    assert await index.search("portão") == []


async def test_the_last_put_of_a_path_in_one_batch_wins(index):
    await index.apply([note("a", "gateway"), note("a", "portão")])
    assert (await index.total(), await found(index, "gateway"), await found(index, "portão")) == (
        1,
        [],
        ["a"],
    )


async def test_a_batch_that_fails_changes_nothing(index):
    def entries():
        yield note("a", "gateway")
        raise RuntimeError

    with pytest.raises(RuntimeError):
        await index.apply(entries(), marks={"tip": "1"})
    assert (await index.total(), await index.mark("tip")) == (0, None)


async def test_filters_ignore_accents_and_capitals(index):
    await index.apply(
        [
            note("a", "x", tags=("GESTÃO",), category="Gestão", priority="alta", day=2),
            note("b", "x", category="gestao", status="resolvido", day=5),
            note("c", "x", category="Gestão", status="on-hold", day=9),
        ]
    )
    assert paths(await index.listing(Filters(tag="gestão"))) == ["a"]
    assert await index.count(Filters(category="GESTAO")) == 3
    assert await index.categories() == {"Gestão": 3}
    assert paths(await index.listing(Filters(priority="Alta"))) == ["a"]
    period = Filters(since=dt.date(2026, 3, 5), until=dt.date(2026, 3, 9))
    assert await index.status_counts(period) == {"resolvido": 1, "on-hold": 1}


async def test_orders_and_pages(index):
    await index.apply(
        [
            note("old", "x", day=1, last_discussed=dt.date(2026, 3, 20)),
            note("999", "x", day=2, id="2026-03-02-999"),
            note("urgent", "x", day=2, id="2026-03-02-001", priority="alta"),
            note("1000", "x", day=2, id="2026-03-02-1000"),
        ]
    )
    assert paths(await index.listing()) == ["urgent", "1000", "999", "old"]
    assert paths(await index.listing(order=Order.OLDEST, limit=2, offset=1)) == ["urgent", "999"]
    assert paths(await index.listing(order=Order.LONGEST_WAITING))[-1] == "old"
    assert await index.highest_number(dt.date(2026, 3, 2)) == 1000
    assert (await index.stats()).last.path == "1000"


async def test_duplicates_problems_and_links(index):
    first, second = (note(name, "x", id="2026-03-01-001") for name in "ab")
    linking = note("c", "x", sections=[("References", "[[2026-03-01-001]]")], problem="files.unreadable")
    await index.apply([first, second, linking])
    assert await index.duplicate_ids() == ["2026-03-01-001"]
    assert await index.find("2026-03-01-001") == [first, second]
    assert await index.problems() == await index.linking_to("2026-03-01-001") == [linking]


async def test_the_text_of_attachments_is_searched_and_outlives_an_update(index):
    entry = note("a", "contrato")
    await index.apply([entry])
    await index.apply(attachments={"a": "cláusula de fidelidade"})
    await index.apply([replace(entry, status="resolvido")])
    [hit] = await index.search("fidelidade")
    assert ("fidelidade", True) in hit.snippet


async def test_reads_do_not_wait_for_a_write_and_cancelling_undoes_it(index, tmp_path):
    await index.apply([note("a", "gateway")])
    started, release = threading.Event(), threading.Event()

    def slowly():
        yield note("b", "gateway")
        started.set()
        release.wait(30)
        yield note("c", "gateway")

    writing = asyncio.create_task(index.apply(slowly()))
    await asyncio.to_thread(started.wait, 30)
    other = await Index.open(tmp_path / "index.db")
    assert await found(index, "gateway") == await found(other, "gateway") == ["a"]
    writing.cancel()
    await asyncio.wait([writing])
    release.set()
    await index.apply([note("d", "portão")])
    assert paths(await other.listing(order=Order.OLDEST)) == ["a", "d"]
    await other.close()


async def test_what_another_process_writes_is_seen_at_once(index, tmp_path):
    assert (await index.tags(), await index.search("gatway")) == ({}, [])
    other = await Index.open(tmp_path / "index.db")
    await other.apply([note("a", "gateway", tags=("erp",))])
    await other.close()
    assert (await index.tags(), await found(index, "gatway")) == ({"erp": 1}, ["a"])


async def test_sqlite_never_runs_on_the_event_loop(tmp_path, monkeypatch):
    threads, connect = set(), sqlite3.connect

    def traced(*arguments, **options):
        threads.add(threading.current_thread())
        db = connect(*arguments, **options)
        db.set_trace_callback(lambda _: threads.add(threading.current_thread()))
        return db

    monkeypatch.setattr(sqlite3, "connect", traced)
    index = await Index.open(tmp_path / "index.db")
    await index.apply([note("a", "gateway")])
    assert await found(index, "gateway") == paths(await index.listing()) == ["a"]
    await index.close()
    assert threads and threading.current_thread() not in threads
