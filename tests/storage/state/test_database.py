"""Reads wait for no writer, and see nothing that is not committed."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

PUT = "INSERT INTO facts VALUES ('scope', ?, '1', NULL)"


async def names(database):
    return [row["name"] for row in await database.rows("SELECT name FROM facts ORDER BY name")]


async def test_a_light_write_waits_for_another_writer_while_reads_go_on(database):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        other.execute(PUT, ("theirs",))

        writing = asyncio.create_task(database.run(PUT, "ours", durable=False))
        await asyncio.sleep(0.05)

        assert not writing.done()
        assert await names(database) == []
        other.execute("COMMIT")
    await writing
    assert await names(database) == ["ours", "theirs"]


async def test_a_light_write_in_a_transaction_is_seen_there_and_undone_with_it(database):
    with pytest.raises(ZeroDivisionError):
        async with database.transaction() as together:
            await together.run(PUT, "draft", durable=False)
            assert await names(together) == ["draft"]
            raise ZeroDivisionError

    assert await names(database) == []
