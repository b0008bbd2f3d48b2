"""Each kind of date and hour in a whole message. Now is Wednesday 2026-03-18, 10:00, unless a test says."""

import datetime as dt

import pytest

from benchmarks.quality import clock_spellings, dates
from benchmarks.quality.intents import NOW
from bot.language.intents import Doubt, Recap, Remind
from bot.language.parser import parse
from storage.entries import Filters


def moment(text):
    written = text if text.startswith("20") else f"2026-{text}"
    return dt.datetime.fromisoformat(written).replace(tzinfo=NOW.tzinfo)


def reminder(when, content="pagar a conta"):
    if "T" in when:
        return Remind(content=content, at=moment(when))
    return Remind(content=content, day=moment(when).date())


def asked(phrase, now=NOW):
    return parse(f"me lembra {phrase} de pagar a conta", now)


def test_the_spellings_of_a_clock_time():
    # A stride that shares no factor with the five places in a sentence.
    sample = list(clock_spellings.cases())[::13]

    assert len(sample) > 500
    assert [case["text"] for case in sample if dates.verdict(case) != "right"] == []


@pytest.mark.parametrize(
    ("phrase", "when"),
    [
        ("7h15 da noite", "03-18T19:15"),
        ("às 7 e 15 da noite", "03-18T19:15"),
        ("amanhã 6h40 da manhã", "03-19T06:40"),
        ("quinze pras oito da noite", "03-18T19:45"),
        ("10 pra 1", "03-18T12:50"),
        ("12 do meio-dia", "03-18T12:00"),
        ("esta noite às 8", "03-18T20:00"),
        ("hoje de madrugada às 3", "03-19T03:00"),
        ("amanhã das 7 às 9 da noite", "03-19T19:00"),
        ("amanhã das 5 às 7 da manhã", "03-19T05:00"),
        ("amanhã das 10 às 2 da tarde", "03-19T10:00"),
        ("amanhã de 2 a 3 da tarde", "03-19T14:00"),
        ("amanhã 14h-15h", "03-19T14:00"),
        ("amanhã 14-16h", "03-19T14:00"),
        ("amanhã começando 14h e terminando 15h30", "03-19T14:00"),
        ("em até 30 minutos", "03-18T10:30"),
        ("2026-04-02T08:00", "04-02T08:00"),
    ],
)
def test_one_hour_is_one_reminder(phrase, when):
    assert asked(phrase) == reminder(when)


def test_hours_after_something_are_not_the_hour_of_the_clock():
    assert parse("me lembra 7 horas depois de almoçar", NOW).doubt == Doubt.EVENT


def test_three_hours_between_dashes_are_a_list():
    assert asked("amanhã 8h-12h-18h").recurrence.times == (dt.time(8), dt.time(12), dt.time(18))


@pytest.mark.parametrize(
    ("phrase", "day"),
    [
        ("5 maio", "05-05"),
        ("até 5 maio", "05-05"),
        ("em 15-set-26", "09-15"),
        ("em 29 de fevereiro", "2028-02-29"),
        ("esta noite", "03-18"),
        ("sexta-feira 13", "11-13"),
        ("sexta, 27", "03-27"),
        ("na 6ª feira", "03-20"),
        ("no próximo dia 18", "04-18"),
        ("na última sexta em abril", "04-24"),
        ("no meio do mês que vem", "04-15"),
        ("no fim da semana", "03-20"),
        ("no fim do ano", "12-31"),
        ("em março", "03-18"),
        ("em março que vem", "2027-03-01"),
        ("em out/26", "10-01"),
        ("dia 10 em 05/2026", "05-10"),
        ("ano que vem em maio", "2027-05-01"),
        ("amanhã no café da manhã", "03-19"),
        ("amanhã no comecinho da tarde", "03-19"),
    ],
)
def test_a_day(phrase, day):
    assert asked(phrase) == reminder(day)


@pytest.mark.parametrize(
    ("phrase", "day"),
    [
        ("no Natal", "12-25"),
        ("na véspera de ano novo", "12-31"),
        ("na quinta-feira santa", "04-02"),
        ("na segunda de carnaval", "2027-02-08"),
        ("em Corpus Christi", "06-04"),
        ("no dia das mães", "05-10"),
        ("na black friday", "11-27"),
        ("no próximo feriado", "04-03"),
        ("3 dias antes do Natal", "12-22"),
        ("no dia depois do Natal", "12-26"),
        ("na segunda depois da Páscoa", "04-06"),
        ("na sexta antes do dia 10 de abril", "04-03"),
    ],
)
def test_a_feast_and_the_days_counted_from_one(phrase, day):
    assert asked(phrase) == reminder(day)


@pytest.mark.parametrize(
    ("phrase", "day"),
    [
        ("no próximo dia útil", "12-24"),
        ("em 1 dia útil", "12-24"),
        ("daqui a 3 dias úteis", "12-29"),
        ("2 dias úteis depois do Natal", "12-29"),
        ("no 1º dia útil", "2027-01-04"),
    ],
)
def test_working_days_skip_christmas_but_not_its_eve(phrase, day):
    assert asked(phrase, moment("12-23T09:00")) == reminder(day)


def test_a_day_that_the_month_lacks():
    april = moment("04-10T10:00")

    assert asked("dia 31", april) == reminder("05-31")
    assert asked("dia 31 deste mês", april) == Remind(content="pagar a conta")
    assert asked("todo dia às 9 até dia 31", april).recurrence.until.date() == dt.date(2026, 4, 30)
    assert parse("o que registramos dia 31", moment("05-10T10:00")).filters.since == dt.date(2026, 3, 31)


@pytest.mark.parametrize(
    "phrase",
    [
        "amanhã às 19h da manhã",
        "amanhã em maio",
        "sexta no ano que vem",
        "todo dia em maio às 9",
        "sábado no próximo dia útil",
        "2026-04-02T15:00:00-05:00",
    ],
)
def test_what_cannot_all_be_kept_is_asked_about(phrase):
    assert asked(phrase).doubt == Doubt.UNCLEAR


@pytest.mark.parametrize(
    "errand",
    [
        "ir na rua 25 de Março",
        "ir à 25 de março",
        "passar na av. 9 de julho",
        "ir na Praça 15 de Novembro",
        "ligar pro Marco",
        "comprar ovo de páscoa",
        "reservar hotel em Natal",
    ],
)
def test_a_name_is_not_a_date(errand):
    assert parse(f"me lembra de {errand} amanhã às 9", NOW) == reminder("03-19T09:00", errand)


@pytest.mark.parametrize(
    "errand",
    [
        "ver a fatura 04/2026 do cartão",
        "planejar a próxima semana",
        "planejar o ano que vem",
        "planejar o próximo feriado",
        "falar com o João no almoço",
    ],
)
def test_a_time_that_the_errand_is_about_stays_in_it(errand):
    assert parse(f"me lembra às 15h de {errand}", NOW) == reminder("03-18T15:00", errand)


@pytest.mark.parametrize(
    ("phrase", "since", "until"),
    [
        ("antes de ontem", "03-16", "03-16"),
        ("trás-anteontem", "03-15", "03-15"),
        ("esta manhã", "03-18", "03-18"),
        ("ontem 5 da tarde", "03-17", "03-17"),
        ("em 5 março", "03-05", "03-05"),
        ("na sexta-feira 13", "03-13", "03-13"),
        ("na última sexta", "03-13", "03-13"),
        ("no carnaval", "02-14", "02-17"),
        ("em Corpus Christi", "2025-06-19", "2025-06-19"),
        ("dois dias antes do Natal", "2025-12-23", "2025-12-23"),
        ("em mai/24", "2024-05-01", "2024-05-31"),
        ("no último trimestre", "2025-10-01", "2025-12-31"),
        ("no Q3 2025", "2025-07-01", "2025-09-30"),
        ("na primeira metade de 2024", "2024-01-01", "2024-06-30"),
        ("na segunda quinzena de fevereiro", "02-16", "02-28"),
        ("em janeiro - março", "01-01", "03-31"),
        ("em janeiro e fevereiro de 2024", "2024-01-01", "2024-02-29"),
        ("ontem e anteontem", "03-16", "03-17"),
        ("este mês até o momento", "03-01", "03-31"),
        ("desde as 15h", "03-17", None),
        ("desde as 8 de ontem", "03-17", None),
    ],
)
def test_a_period(phrase, since, until):
    filters = Filters(since=moment(since).date(), until=until and moment(until).date())

    assert parse(f"o que registramos {phrase}", NOW) == Recap(filters=filters)


@pytest.mark.parametrize(
    ("text", "expect", "verdict"),
    [
        ("me lembra amanhã às 9 de ligar", {"at": ["2026-03-19T09:00"]}, "right"),
        ("me lembra amanhã de ligar", {"at": ["2026-03-19T09:00"]}, "asked"),
        ("me lembra amanhã às 8 de ligar", {"at": ["2026-03-19T09:00"]}, "wrong"),
        ("me lembra amanhã às 9 e às 15 de ligar", {"at": ["2026-03-19T09:00"]}, "wrong"),
        ("o que registramos este mês", {"since": "2026-03-01", "until": "2026-03-18"}, "right"),
        ("o que registramos ontem sobre gateway", {"since": "2026-03-17", "until": "2026-03-17"}, "wrong"),
    ],
)
def test_the_benchmark_tells_a_question_from_a_mistake(text, expect, verdict):
    assert dates.verdict({"text": text, "now": "2026-03-18T10:00", "expect": expect}) == verdict
