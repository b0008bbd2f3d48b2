"""Calendar files, in the forms that Google, Outlook and Apple write, and ours."""

import datetime as dt
import uuid
from itertools import islice

import pytest
from dateutil.rrule import rrulestr
from icalendar import Calendar

from bot.features.save.material import Attachment, Media
from bot.features.tasks import repeats

UTC_HOUR = "DTSTART:20260320T170000Z"
WINDOWS = 'DTSTART;TZID="E. South America Standard Time":'


def event(*lines, uid="1", title="Reunião\\, Orbitel"):
    return ["BEGIN:VEVENT", f"UID:{uid}", f"SUMMARY;LANGUAGE=pt-BR:{title}", *lines, "END:VEVENT"]


async def send(chat, *lines, content=None, text=""):
    file = chat.settings.home / str(uuid.uuid4())
    whole = "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *lines, "END:VCALENDAR", ""]).encode()
    file.write_bytes(whole if content is None else content)
    return await chat.send(
        text, attachments=(Attachment(media=Media.DOCUMENT, name="invite.ICS", file=file),)
    )


def events_in(seen):
    (file,) = seen.files
    assert file.name.endswith(".ics")
    return Calendar.from_ical(
        file.content if isinstance(file.content, bytes) else file.content.read_bytes()
    ).events


@pytest.mark.parametrize(
    ("lines", "due", "rule", "shown"),
    [
        ([UTC_HOUR], "2026-03-20T14:00", "", "sex 20/03 às 14:00"),
        ([f"{WINDOWS}20260320T140000"], "2026-03-20T14:00", "", "Reunião, Orbitel"),
        (["DTSTART:20260320T140000"], "2026-03-20T14:00", "", "14:00"),
        (["DTSTART;TZID=Marte:20260320T140000"], "2026-03-20T14:00", "", "confira o horário"),
        (["DTSTART;VALUE=DATE:20260320", "DTEND;VALUE=DATE:20260323"], "2026-03-20", "", "até dom 22/03"),
        (
            ["DTSTART;TZID=Asia/Tokyo:20260320T000000", "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE"],
            "2026-03-20",
            "",
            "sex",
        ),
        (["DTSTART;VALUE=DATE:19900502", "RRULE:FREQ=YEARLY"], "2026-05-02", "every year", "todo ano"),
        (
            ["DTSTART;TZID=Asia/Tokyo:20250106T090000", "RRULE:FREQ=WEEKLY;BYDAY=MO"],
            "2026-03-22T21:00",
            "every week on Sunday",
            "todo domingo",
        ),
        (
            [f"{WINDOWS}20260305T100000", "RRULE:FREQ=WEEKLY;UNTIL=20260416T130000Z;INTERVAL=2;BYDAY=TH"],
            "2026-03-19T10:00",
            "every 14 days until 2026-04-16",
            "até qui 16/04",
        ),
        (
            [UTC_HOUR, "RRULE:FREQ=MONTHLY;BYDAY=FR;BYSETPOS=3", "EXDATE:20260320T170000Z"],
            "2026-04-17T14:00",
            "every month on the 3rd Friday",
            "17/04",
        ),
        (
            [UTC_HOUR, "RRULE:FREQ=DAILY", "EXDATE:20260322T170000Z"],
            "2026-03-20T14:00",
            "every day",
            "puladas",
        ),
        ([UTC_HOUR, "RRULE:FREQ=MONTHLY;BYMONTHDAY=5,20"], "2026-03-20T14:00", "", "só a próxima data"),
        ([UTC_HOUR, "RRULE:FREQ=SECONDLY"], "2026-03-20T14:00", "", "só a próxima data"),
    ],
)
async def test_an_invitation_becomes_an_appointment_on_the_users_clock(chat, lines, due, rule, shown):
    assert shown in await send(chat, *event(*lines))
    assert await chat.index.total() == 0
    assert "2026-03-18-001" in await chat.tap("Confirmar")
    (entry,) = await chat.index.listing()
    assert (entry.extra["kind"], entry.extra["due"], entry.extra.get("repeats", "")) == ("event", due, rule)
    assert "já está guardado" in await send(chat, *event(*lines))


async def test_a_zone_is_read_from_each_file_though_its_name_is_the_same(chat):
    for offset, hour in (("-0400", "15:00"), ("+0100", "10:00")):
        zone = ["BEGIN:VTIMEZONE", "TZID:Customized Time Zone", "BEGIN:STANDARD", "DTSTART:16010101T000000"]
        zone += [f"TZOFFSETFROM:{offset}", f"TZOFFSETTO:{offset}", "END:STANDARD", "END:VTIMEZONE"]
        assert hour in await send(chat, *zone, *event("DTSTART;TZID=Customized Time Zone:20260320T140000"))


async def test_an_update_moves_the_appointment_and_a_cancellation_archives_it(chat):
    details = ("LOCATION:Sala 3", "DESCRIPTION:<b>Pauta</b><br>escopo &amp; prazo")
    card = await send(chat, *event(UTC_HOUR, *details), text="levar o contrato")
    assert "📍 Sala 3" in card and "levar o contrato\nPauta\nescopo & prazo" in card
    await chat.tap("Confirmar")
    moved = event("DTSTART:20260323T130000Z", *details)
    assert "sex 20/03 às 14:00 → seg 23/03 às 10:00" in await send(chat, *moved)
    await chat.tap("Confirmar")
    assert "Cancelado" in await send(chat, "METHOD:CANCEL", *moved)
    await chat.tap("Confirmar")
    (entry,) = await chat.index.listing()
    assert (entry.status, entry.extra["due"]) == ("arquivado", "2026-03-23T10:00")
    assert "levar o contrato" in entry.body


async def test_a_whole_calendar_is_one_card_that_accounts_for_every_event(chat):
    card = await send(
        chat,
        *event(UTC_HOUR, "RRULE:FREQ=WEEKLY"),
        *event("RECURRENCE-ID:20260320T170000Z", "DTSTART:20260319T170000Z", title="Adiantada"),
        *event("DTSTART:20250320T170000Z", uid="2"),
        *event("DTSTART:20260231T170000Z", uid="3"),
    )
    for said in ("Adiantada · qui 19/03", "Orbitel · sex 27/03", "1 evento já passou", "a data de 1 evento"):
        assert said in card
    await chat.send("sim")
    assert await chat.index.total() == 2
    await chat.tap("Desfazer")
    assert await chat.index.total() == 0


@pytest.mark.parametrize("content", [b"", b"\x89PNG\x00\xff", b"BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nSUMM"])
async def test_a_broken_file_is_named_and_can_still_be_kept(chat, content):
    card = await send(chat, content=content)
    assert "Não consegui ler" in card and "Confirmar" in card.labels


async def test_an_appointment_gives_its_file_from_the_receipt_and_from_the_note(chat):
    await chat.send("anota: dentista quinta 14h")
    await chat.tap("Confirmar")
    answer = await chat.tap("Pôr no calendário")
    (first,) = events_in(answer)
    assert first.start == dt.datetime(2026, 3, 19, 17, tzinfo=dt.UTC) and first["SUMMARY"] == "Dentista"
    await chat.send("abre a 2026-03-18-001")
    assert events_in(await chat.send("pôr no calendário"))[0]["UID"] == first["UID"]
    assert "já está guardado" in await send(chat, content=answer.files[0].content)
    await chat.save("a porta do servidor é 8081")
    assert "calendário" not in chat.history[-1].labels


@pytest.mark.parametrize("asked", ["exporta minha agenda", "exporta em ics", "/exportar ics"])
async def test_the_chat_exports_what_has_a_date(chat, asked):
    await chat.seed("a porta do servidor é 8081")
    assert "Não achei nenhum compromisso" in await chat.send(asked)
    await chat.seed("Pagar o IPVA", extra={"due": "2026-03-20"})
    await chat.seed("Pagar a luz", extra={"due": "2026-03-20"}, status="resolvido")
    (task,) = events_in(await chat.send(asked))
    assert (task["SUMMARY"], task.start, task.end) == (
        "Pagar o IPVA",
        dt.date(2026, 3, 20),
        dt.date(2026, 3, 21),
    )


@pytest.mark.parametrize(
    "rule",
    [
        "every weekday",
        "every 2 weeks",
        "every month on the 31st",
        "every month on the last Tuesday",
        "every year",
        "every day until 2026-04-02",
    ],
)
async def test_an_exported_series_has_the_dates_that_ours_has(chat, rule):
    await chat.seed("Plantão", extra={"due": "2026-03-31T22:00", "repeats": rule})
    (series,) = events_in(await chat.send("/exportar ics"))
    theirs = islice(rrulestr(series["RRULE"].to_ical().decode(), dtstart=series.start), 14)
    ours = [dt.date(2026, 3, 31)]
    while len(ours) < 14 and (following := repeats.next_day(rule, ours[-1], ours[-1])):
        ours.append(following)
    assert [start.date() for start in theirs] == ours
