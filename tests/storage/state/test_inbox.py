from storage.state import inbox as inbox_module
from storage.state.inbox import Inbox
from tests.support.clock import FakeClock


def updates(*numbers):
    return [("", {"update_id": number}) for number in numbers]


async def test_an_update_is_taken_in_once_for_each_bot(database):
    inbox, other = Inbox(database, FakeClock(), "1"), Inbox(database, FakeClock(), "2")
    await inbox.finish(await inbox.add(updates(1)))

    new = await inbox.add(updates(1, 2, 2))

    assert [item.payload for item in new] == [{"update_id": 2}]
    assert len(await other.add(updates(1, 2))) == 2
    assert [item.uid for item in await inbox.unfinished()] == [new[0].uid]


async def test_finished_updates_are_forgotten_by_number_and_by_age_but_unfinished_ones_never(
    database, monkeypatch
):
    monkeypatch.setattr(inbox_module, "MOST_DONE", 10)
    clock = FakeClock()
    inbox = Inbox(database, clock, "1")
    _, aside, *others = await inbox.add(updates(*range(50)))
    await inbox.set_aside([aside])
    await inbox.finish(others)

    async def kept_after(days):
        clock.advance(days=days)
        await inbox.expire()
        return len(await database.rows("SELECT 1 FROM inbox"))

    assert [await kept_after(days) for days in (0, 4, 30)] == [12, 2, 1]
    assert [item.payload for item in await inbox.unfinished()] == [{"update_id": 0}]
