"""What a correction needs: the hour that it means, how far it moves, and where the old one stands."""

import datetime as dt

import pytest

from benchmarks.quality.intents import NOW
from bot.language.times.spans import time_spans
from bot.language.times.when import When, parse_delay, parse_shift, parse_when

MINUTE = dt.timedelta(minutes=1)
DAY = 24 * 60


@pytest.mark.parametrize(
    ("text", "near", "time"),
    [
        ("melhor 5h15", "05:30", "05:15"),
        ("melhor 5h15", "17:30", "17:15"),
        ("passa pras 4", "15:00", "16:00"),
        ("8 e meia", "20:00", "20:30"),
        ("quinze pras 6", "05:30", "05:45"),
        ("às 12", "23:00", "00:00"),
        ("às 1", "23:30", "01:00"),
        ("às 4", "09:00", "16:00"),
        ("meio-dia", "23:00", "12:00"),
        ("melhor 05:15", "17:30", "05:15"),
        ("às 8 da manhã", "20:30", "08:00"),
        ("hoje às 8", "09:00", "20:00"),
    ],
)
def test_a_bare_hour_takes_the_half_of_the_day_of_the_one_it_changes(text, near, time):
    hour = dt.time.fromisoformat(near)

    for changed in (hour, dt.datetime.combine(NOW.date(), hour)):
        assert parse_when(text, NOW, near=changed).time == dt.time.fromisoformat(time)


def test_what_is_to_stay_is_left_unset():
    assert parse_when("sexta no mesmo horário", NOW, near=NOW) == When(day=dt.date(2026, 3, 20))


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("uma hora antes", -60), ("meia hora mais tarde", 30), ("na véspera", -DAY), ("menos 10 min", -10)],
)
def test_a_shift(text, minutes):
    assert parse_shift(text) == parse_shift(text, bare=True) == minutes * MINUTE


def test_a_length_alone_is_a_shift_only_when_asked_for():
    assert parse_shift("uma semana") is None
    assert parse_shift("uma semana", bare=True) == 7 * DAY * MINUTE


@pytest.mark.parametrize(("text", "minutes"), [("adia 1h", 60), ("+10 min", 10), ("antecipa 15 min", -15)])
def test_a_delay(text, minutes):
    assert parse_delay(text) == minutes * MINUTE


@pytest.mark.parametrize(
    ("text", "dates", "clocks"),
    [
        ("reunião na sexta às 7h15 da noite", ["sexta"], ["7h15 da noite"]),
        ("dentista sexta, 20/03, 14h", ["sexta, 20/03"], ["14h"]),
        ("ir na rua 25 de Março amanhã às 9", ["amanhã"], ["9"]),
        ("pedir a segunda via até 5 maio", ["5 maio"], []),
        ("curso amanhã das 14 às 16", ["amanhã"], ["14 às 16"]),
        ("comprar 1/2 kg dia 5", ["dia 5"], []),
        ("2 horas de viagem", [], []),
        pytest.param(f"{'nada ' * 100}ontem às 9 {'nada ' * 100}", ["ontem"], ["9"], id="in a long text"),
    ],
)
def test_where_a_text_names_a_day_or_an_hour(text, dates, clocks):
    spans = time_spans(text)

    assert [text[start:end] for start, end in spans.dates] == dates
    assert [text[start:end] for start, end in spans.clocks] == clocks
