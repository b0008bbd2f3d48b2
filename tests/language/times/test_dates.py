"""Dates ahead and periods behind. Now is Wednesday 2026-03-18, 10:00."""

import datetime as dt
from zoneinfo import ZoneInfo

import pytest

from benchmarks.quality.intents import NOW
from bot.language.intents import Remind, Schedule, ScheduleAction, Target
from bot.language.parser import parse
from bot.language.times.periods import parse_period
from bot.language.times.recurrence import Recurrence
from bot.language.times.when import When, parse_when
from storage.entries import Filters


def moment(text):
    return dt.datetime.fromisoformat(text if text.startswith("20") else f"2026-{text}").replace(
        tzinfo=NOW.tzinfo
    )


@pytest.mark.parametrize(
    ("text", "at"),
    [
        ("amanhã às 9", "03-19T09:00"),
        ("sexta que vem às nove e meia", "03-20T09:30"),
        ("sexta da semana que vem 14h", "03-27T14:00"),
        ("semana que vem na terça às 8", "03-24T08:00"),
        ("quarta às 15h", "03-18T15:00"),
        ("quarta às 8h", "03-25T08:00"),
        ("daqui 2h", "03-18T12:00"),
        ("daqui 1h30", "03-18T11:30"),
        ("daqui a 2 horas e 15 minutos", "03-18T12:15"),
        ("em meia hora", "03-18T10:30"),
        ("daqui 30 segundos", "03-18T10:00:30"),
        ("20 min", "03-18T10:20"),
        ("daqui 3 dias às 8h", "03-21T08:00"),
        ("05/03 às 10h", "2027-03-05T10:00"),
        ("05/04/26 10:30", "04-05T10:30"),
        ("dia 10 às 9h", "04-10T09:00"),
        ("quinto dia útil às 9h", "04-08T09:00"),
        ("último dia útil do mês 17h", "03-31T17:00"),
        ("15h", "03-18T15:00"),
        ("9h", "03-19T09:00"),
        ("15", "03-18T15:00"),
        ("às 3", "03-18T15:00"),
        ("amanhã 03:00", "03-19T03:00"),
        ("amanhã às 5 da manhã", "03-19T05:00"),
        ("hoje às 8", "03-18T20:00"),
        ("hoje meia-noite", "03-19T00:00"),
        ("meio-dia e meia", "03-18T12:30"),
        ("amanhã quinze pras dez", "03-19T09:45"),
        ("amanhã às oito e vinte e cinco", "03-19T08:25"),
        ("amanhã 14.30", "03-19T14:30"),
        ("amanhã 9h 15/04", "04-15T09:00"),
        ("ontem às 8h", "03-17T08:00"),
    ],
)
def test_a_moment(text, at):
    assert parse_when(text, NOW).at == moment(at)


@pytest.mark.parametrize(
    ("text", "day"),
    [("amanhã", "03-19"), ("semana que vem", "03-23"), ("fim do mês", "03-31"), ("em maio", "05-01")],
)
def test_a_day_with_no_hour(text, day):
    assert parse_when(text, NOW) == When(day=moment(day).date())


@pytest.mark.parametrize("text", ["", "sei lá", "31/02", "31/02 às 9h", "25h", "fecha o 2", "mais tarde"])
def test_what_is_not_a_moment(text):
    assert parse_when(text, NOW) is None


def test_a_delay_is_elapsed_time_when_the_clocks_change():
    night = dt.datetime(2026, 3, 29, 0, 30, tzinfo=ZoneInfo("Europe/Lisbon"))

    assert parse_when("daqui 2h", night).time == dt.time(3, 30)


@pytest.mark.parametrize(
    ("text", "recurrence", "first"),
    [
        ("todo dia às 8", Recurrence(), "03-19T08:00"),
        ("todo dia 8h", Recurrence(), "03-19T08:00"),
        ("todo dia 8 às 9h", Recurrence(month_day=8), "04-08T09:00"),
        ("toda segunda e quinta 7h", Recurrence(weekdays=(0, 3)), "03-19T07:00"),
        ("de segunda a sexta às 18h", Recurrence(weekdays=(0, 1, 2, 3, 4)), "03-18T18:00"),
        ("todo quinto dia útil às 9", Recurrence(business_day=5), "04-08T09:00"),
        ("todo fim de mês às 9", Recurrence(month_day=-1), "03-31T09:00"),
        ("todo ano em 12/06 às 9", Recurrence(month=6, month_day=12), "06-12T09:00"),
        ("a cada 2 semanas às 11", Recurrence(every_days=14), "03-18T11:00"),
    ],
)
def test_a_repetition(text, recurrence, first):
    when = parse_when(text, NOW)

    assert (when.recurrence, when.at) == (recurrence, moment(first))


@pytest.mark.parametrize(
    ("recurrence", "after", "expected"),
    [
        (Recurrence(), "03-18T09:00", "03-19T09:00"),
        (Recurrence(month_day=31), "04-01T00:00", "04-30T09:00"),
        (Recurrence(month=2, month_day=29), "03-01T00:00", "2027-02-28T09:00"),
        (Recurrence(business_day=11), "02-01T00:00", "02-18T09:00"),
        (Recurrence(business_day=-1), "05-01T00:00", "05-29T09:00"),
        (Recurrence(every_days=10), "03-18T10:00", "03-21T09:00"),
    ],
)
def test_the_next_occurrence(recurrence, after, expected):
    assert recurrence.next_after(moment(after), dt.time(9), start=dt.date(2026, 1, 10)) == moment(expected)


@pytest.mark.parametrize(
    ("text", "since", "until"),
    [
        ("anteontem", "2026-03-16", "2026-03-16"),
        ("semana passada", "2026-03-09", "2026-03-15"),
        ("na última semana", "2026-03-11", "2026-03-18"),
        ("essa semana", "2026-03-16", "2026-03-22"),
        ("em fevereiro", "2026-02-01", "2026-02-28"),
        ("em abril", "2025-04-01", "2025-04-30"),
        ("março de 2024", "2024-03-01", "2024-03-31"),
        ("05/03", "2026-03-05", "2026-03-05"),
        ("sexta passada", "2026-03-13", "2026-03-13"),
        ("trimestre passado", "2025-10-01", "2025-12-31"),
        ("de novembro a janeiro", "2025-11-01", "2026-01-31"),
        ("de 10/03 a 25/03", "2026-03-10", "2026-03-25"),
        ("entre 2 e 6 de março", "2026-03-02", "2026-03-06"),
        ("desde segunda", "2026-03-16", None),
        ("antes de fevereiro", None, "2026-01-31"),
    ],
)
def test_a_period(text, since, until):
    assert [day and day.isoformat() for day in parse_period(text, NOW)] == [since, until]


@pytest.mark.parametrize(
    ("text", "content", "at"),
    [
        ("me lembra amanha as 9 de cobrar o acesso", "cobrar o acesso", "03-19T09:00"),
        ("me lembra de ligar amanhã às 9 pro banco", "ligar pro banco", "03-19T09:00"),
        ("amanhã me lembra de ligar às 9", "ligar", "03-19T09:00"),
        ("me lembra hoje 15h de preparar a reunião de sexta", "preparar a reunião de sexta", "03-18T15:00"),
        ("me lembra às 15h de preparar a reunião de sexta", "preparar a reunião de sexta", "03-18T15:00"),
        ("me lembra em 1h que a prova é amanhã às 8", "a prova é amanhã às 8", "03-18T11:00"),
        ("me lembra amanhã 9h de pagar as 2 contas", "pagar as 2 contas", "03-19T09:00"),
        ("me lembra de pagar as 2 contas", "pagar as 2 contas", None),
        ("me lembra de pedir a segunda via", "pedir a segunda via", None),
        ("me lembra amanhã 9h de ter uma conversa", "ter uma conversa", "03-19T09:00"),
        ("me lembra ontem às 8h de ligar", "ligar", "03-17T08:00"),
    ],
)
def test_a_reminder_parts_its_time_from_its_text(text, content, at):
    assert parse(text, NOW) == Remind(content=content, at=at and moment(at))


def test_a_reminder_about_an_entry():
    assert parse("me lembra do 2 amanhã", NOW) == Remind(
        target=Target(positions=(2,)), day=dt.date(2026, 3, 19)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("me manda um resumo toda sexta 17h", {"recurrence": Recurrence(weekdays=(4,)), "time": dt.time(17)}),
        ("agenda um resumo mensal dia 5", {"recurrence": Recurrence(month_day=5)}),
        (
            "todo dia às 8 me manda as pendências de gestão",
            {
                "recurrence": Recurrence(),
                "time": dt.time(8),
                "filters": Filters(status="aberto", category="Gestão"),
            },
        ),
        ("muda o resumo das 8h pras 9", {"action": ScheduleAction.CHANGE, "time": dt.time(9)}),
        (
            "muda o resumo de sexta pra sábado",
            {"action": ScheduleAction.CHANGE, "recurrence": Recurrence(weekdays=(5,))},
        ),
        ("quais resumos estão agendados?", {"action": ScheduleAction.LIST}),
        ("para de mandar o resumo", {"action": ScheduleAction.STOP}),
        ("não quero mais o resumo diário", {"action": ScheduleAction.STOP, "recurrence": Recurrence()}),
    ],
)
def test_a_scheduled_recap(text, expected):
    assert parse(text, NOW) == Schedule(**expected)
