import sqlite3
from contextlib import closing

import pytest

from storage.errors import MemoriaError
from storage.index import Index, IndexLostError
from tests.support.notes import found, note


async def fill(path):
    index = await Index.open(path)
    await index.apply([note(str(n), f"gateway {n} " * 40) for n in range(200)], marks={"tip": "1"})
    await index.close()


def run_sql(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(sql)


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[: len(data) // 2] + b"\x55" * (len(data) - len(data) // 2))


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database" * 100),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: run_sql(path, "PRAGMA user_version = 9999"),
    ],
)
async def test_a_damaged_or_foreign_file_opens_empty(tmp_path, damage):
    await fill(path := tmp_path / "index.db")
    damage(path)
    index = await Index.open(path)
    assert (await index.mark("tip"), await index.total()) == (None, 0)
    await index.close()


@pytest.mark.parametrize(
    "damage",
    [
        scribble,
        lambda path: run_sql(path, "UPDATE contents SET fields = 'garbled'"),
        lambda path: run_sql(path, "DROP TABLE contents"),
    ],
)
async def test_damage_met_later_empties_the_index_and_says_so(tmp_path, damage):
    await fill(path := tmp_path / "index.db")
    damage(path)
    index = await Index.open(path)
    with pytest.raises(IndexLostError):
        await index.listing()
    assert index.lost.is_set()

    await index.apply([note("late", "portão")], marks={"tip": "2"})
    assert await index.mark("tip") is None, "a half-filled index must not pass for a current one"
    await index.apply([note("a", "gateway")], marks={"tip": "3"})
    assert (await index.mark("tip"), await found(index, "gatway")) == ("3", ["a"])
    await index.close()


async def test_a_file_deleted_under_a_running_index_takes_no_marks(index, tmp_path):
    await index.apply([note("a", "gateway")], marks={"tip": "1"})
    (tmp_path / "index.db").unlink()
    with pytest.raises(IndexLostError):
        await index.apply([note("b", "portão")], marks={"tip": "2"})
    assert (await index.mark("tip"), await index.total()) == (None, 0)


async def test_a_path_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "index.db").mkdir()
    with pytest.raises(MemoriaError) as failure:
        await Index.open(tmp_path / "index.db")
    assert failure.value.values["path"] == tmp_path / "index.db"
