"""Records are files in the repository, so a person may have edited them."""

import json

import pytest

from bot.features.schedules import postpone
from bot.features.users.pairing import Pairing
from tests.support.chat import USER
from tests.support.layers import write

SINCE = "2026-03-01T09:00:00-03:00"


@pytest.mark.parametrize(
    "damaged",
    [json.dumps({"user": "8", "since": None}), json.dumps({"user": None, "since": SINCE}), "[" * 100_000],
    ids=["no date", "no user", "endless nesting"],
)
async def test_a_damaged_pairing_locks_nobody_else_out(chat, damaged):
    await write(chat, "assistant/local/pairings/7.json", json.dumps({"user": USER, "since": SINCE}))
    await write(chat, "assistant/local/pairings/8.json", damaged)
    assert await Pairing(chat.app).users() == (USER,)


async def test_a_postponement_without_its_day_is_passed_over(chat):
    damaged = json.dumps({"user": USER, "entry": "a", "until": None})
    await write(chat, "assistant/local/postponed/a.json", damaged)
    assert len(await postpone(chat.app, USER, ["b"], chat.clock().date())) == 1
