import datetime as dt
import json
from dataclasses import replace

import pytest

from storage.config import Config
from storage.views import Row, Tally, daily_counters, metadata_file, metadata_is_corrupt

DAY = dt.date(2026, 3, 16)
NOW = dt.datetime(2026, 3, 16, 9, 40)
FIRST = Row("2026-03-16-001", DAY, "09:40", "Gestão", "Escala", "aberto", ("rh", "férias"), "a.md", 300)
SECOND = replace(FIRST, id="2026-03-16-002", tags=("rh",), path="b.md", size=200)


def test_stats_and_counters():
    data = metadata_file(None, Tally.of([SECOND, FIRST]), Config(), NOW)
    assert json.loads(data) == {
        "stats": {
            "total_entries": 2,
            "total_size_bytes": 500,
            "last_entry_id": "2026-03-16-002",
            "last_updated": "2026-03-16 09:40:00",
            "entries_by_category": {"Gestão": 2},
            "entries_by_tag": {"férias": 1, "rh": 2},
            "entries_by_month": {"2026-03": 2},
        },
        "counters": {"daily": {"2026-03-16": 2}},
        "alerts": {"last_check": "2026-03-16 09:40:00", "current_level": "info", "history": []},
    }
    assert data.decode() == json.dumps(json.loads(data), indent=2, ensure_ascii=False) + "\n"


def test_a_tally_moved_on_equals_one_made_afresh():
    edited = replace(FIRST, tags=("escala",), category="Other", size=350)
    assert Tally.of([FIRST]).changed([SECOND, edited], [FIRST]) == Tally.of([edited, SECOND])


def test_other_keys_stay_and_counters_never_go_down():
    theirs = {
        "drive": {"on": [1, {"a": None}]},
        "stats": {"mood": "bom"},
        "counters": {"daily": {str(DAY): 7}},
    }
    data = metadata_file(json.dumps(theirs).encode("utf-8-sig"), Tally.of([FIRST]), Config(), NOW)
    assert (json.loads(data)["drive"], json.loads(data)["stats"]["mood"]) == (theirs["drive"], "bom")
    assert daily_counters(data)[str(DAY)] == 7


def test_each_threshold_enters_the_history_once():
    data = None
    for total in (499, 500, 501, 1000, 1001):
        data = metadata_file(data, Tally(total=total), Config(), NOW)
    history = json.loads(data)["alerts"]["history"]
    assert [(item["level"], item["total_entries"]) for item in history] == [
        ("warning", 500),
        ("critical", 1000),
    ]


@pytest.mark.parametrize(
    "data", [b"", b'{"stats": {', b"[]", b"<<<<<<< HEAD", b'{"counters": {"daily": 3}}', b"[" * 5000], ids=len
)
def test_a_corrupt_file_is_noticed_and_reconstructed(data):
    rebuilt = metadata_file(data, Tally.of([FIRST]), Config(), NOW)
    assert (metadata_is_corrupt(data), daily_counters(data)) == (True, {})
    assert (metadata_is_corrupt(rebuilt), daily_counters(rebuilt)[str(DAY)]) == (False, 1)
