import datetime as dt
import inspect
from functools import partial
from pathlib import Path

import pytest

from bot.features.aid.choices import Phase, WorkRole
from storage.changes import Change, PutFile
from storage.state.database import Database
from storage.state.facts import Facts
from tests.released.names import broken, takes_every_call

RELEASES = sorted((Path(__file__).parent / "names").glob("*.txt"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_a_released_name_keeps_its_import_path_and_takes_the_same_calls(release):
    lines = release.read_text("utf-8").splitlines()

    assert [f"{line} {why}" for line in lines if (why := broken(line))] == []


@pytest.mark.parametrize(
    ("today", "takes"),
    [
        (lambda a, b=1, *, c: 0, True),
        (lambda a, b=1, new=2, *, c=3, other=4: 0, True),
        (lambda a, new=2, b=1, *, c: 0, False),
        (lambda a, b, *, c: 0, False),
        (lambda renamed, b=1, *, c: 0, False),
        (lambda a, *, b=1, c: 0, False),
        (lambda a, b=1, *, c, new: 0, False),
        (lambda a, b=1: 0, False),
    ],
)
def test_only_optional_arguments_may_be_added_and_only_at_the_end(today, takes):
    assert takes_every_call(inspect.signature(today), "a, b=, *, c") == takes


async def test_a_renamed_class_answers_to_its_old_path_arguments_and_attributes(tmp_path):
    from storage.sync.desk import Desk
    from storage.sync.site import Place, Site

    from storage.sync.reports import applied

    clock = partial(dt.datetime.now, dt.UTC)
    state = await Database.open(tmp_path / "state.db")
    site = Site(Place(tmp_path), state.path, clock)
    site.prepare()
    Desk(site=site).submit(Change(id="one", operations=(PutFile("a.md", b"a"),), at=clock()))

    assert site.ledger.outbox.get("one").id == applied(site=site, change_id="one").change_id == "one"
    site.close()
    await state.close()


async def test_facts_by_scope_and_name_are_the_declared_ones(tmp_path):
    from bot.features.notes import ANSWERED

    state = await Database.open(tmp_path / "state.db")
    facts = Facts(state, partial(dt.datetime.now, dt.UTC))

    await facts.put("answered", "ana/1", True, keep=dt.timedelta(days=1))
    assert await facts.read(ANSWERED["ana/1"]) is await facts.get(ANSWERED, "ana/1", bool) is True
    await facts.drop("answered", "ana/1")
    assert await facts.read(ANSWERED["ana/1"]) is None
    await state.close()


def test_roles_and_phases_still_give_their_labels():
    assert (WorkRole.DEVELOPER.label, Phase.DISCOVERY.label) == ("Dev", "Descoberta")
