"""Which words give a reminder its day, and which belong to its errand."""

import datetime as dt
import json

import pytest

from bot.language.intents import Doubt
from bot.language.parser import parse
from bot.language.parsing.slots import as_json
from bot.language.times.recurrence import Recurrence

NOW = dt.datetime(2026, 3, 18, 10)


@pytest.mark.parametrize(
    ("when", "rule"),
    [
        ("dia 5 de todo mês às 9", Recurrence(month_day=5)),
        ("dia 10 de cada mês às 9", Recurrence(month_day=10)),
        ("dia 31 de todo mês às 9", Recurrence(month_day=31)),
        ("no dia 15 de todos os meses às 9", Recurrence(month_day=15)),
        ("dia 1º de cada mês às 9", Recurrence(month_day=1)),
        ("sempre dia 10 às 9", Recurrence(month_day=10)),
        ("dia 5 de todo santo mês às 9", Recurrence(month_day=5)),
        ("dia 5 às 9 de todo mês", Recurrence(month_day=5)),
        ("no último dia de cada mês às 9", Recurrence(month_day=-1)),
        ("no quinto dia útil de cada mês às 9", Recurrence(business_day=5)),
        ("dia 5 de maio de todo ano às 9", Recurrence(month=5, month_day=5)),
        ("na sexta de toda semana às 9", Recurrence(weekdays=(4,))),
    ],
)
def test_a_day_of_each_month_repeats(when, rule):
    intent = parse(f"me lembra {when} de pagar o aluguel", NOW)
    assert (intent.recurrence, intent.content, intent.doubt) == (rule, "pagar o aluguel", None)


@pytest.mark.parametrize(
    "errand",
    [
        "arrumar a mochila pra amanhã",
        "remarcar o dentista pra sexta",
        "separar a roupa pra sábado",
        "descongelar o frango pro domingo",
        "pedir o uber pra amanhã cedo",
        "reservar mesa pro dia 25 às 20h",
        "fazer marmita pra semana que vem",
    ],
)
def test_the_day_that_an_errand_is_for_stays_in_it(errand):
    for text in (f"me lembra às 18h de {errand}", f"me lembra de {errand} hoje às 18h"):
        intent = parse(text, NOW)
        assert (intent.at, intent.content, intent.doubt) == (NOW.replace(hour=18), errand, None)
    intent = parse(f"me lembra de {errand}", NOW)
    assert (intent.at, intent.day, intent.content) == (None, None, errand)


def test_a_reminder_asked_for_a_day_is_on_it():
    intent = parse("cria um lembrete de pagar o boleto pra sexta às 10h", NOW)
    assert (intent.at, intent.content) == (NOW.replace(day=20), "pagar o boleto")


@pytest.mark.parametrize(
    "text",
    [
        "me lembra na segunda semana de abril de ver passagem",
        "me lembra na primeira quinzena de maio às 9 de ver passagem",
        "me lembra às 9 de ver passagem na segunda semana de abril",
    ],
)
def test_a_part_of_a_month_is_asked_about(text):
    intent = parse(text, NOW)
    assert (intent.doubt, intent.day) == (Doubt.UNCLEAR, None)


def test_every_month_may_follow_the_errand():
    intent = parse("me lembra dia 5 às 9 de pagar o aluguel todo mês", NOW)
    assert (intent.recurrence, intent.content) == (Recurrence(month_day=5), "pagar o aluguel")
    assert parse("me lembra amanhã às 9 de avisar que ele paga todo mês", NOW).recurrence is None


@pytest.mark.parametrize(
    ("text", "until"),
    [
        ("tô de férias, pausa o resumo até dia 30", "2026-03-30T00:00"),
        ("não manda resumo hoje nem amanhã", "2026-03-20T00:00"),
        ("suspende o resumo durante essa semana", "2026-03-23T00:00"),
        ("pausa por uma semana o resumo", "2026-03-25T10:00"),
        ("só volta a mandar o resumo na segunda", "2026-03-23T00:00"),
    ],
)
def test_a_pause_of_the_recap_is_plain_json(text, until):
    slots = json.loads(json.dumps(as_json(parse(text, NOW))))["slots"]
    assert slots == {"action": "pause", "pause": {"since": "2026-03-18T10:00", "until": until}}
