import asyncio
import datetime as dt
import os
import time

import pytest

from bot.channels.telegram import gathering
from bot.conversation.messages import Reply
from bot.features.save.material import Media, Shared
from storage.limits import DOWNLOAD_BYTES
from tests.support.process import eventually

MONDAY_18H = 1773694800


async def test_a_message_is_dated_when_it_was_sent(bot, phone):
    phone.send("anota: vistoria em maio", date=MONDAY_18H)

    [message] = await bot.heard()

    assert message.sent_at.isoformat() == "2026-03-16T18:00:00-03:00"
    assert (message.user, message.text, message.edited) == ("1001", "anota: vistoria em maio", False)


async def test_text_waits_for_no_follower(bot, phone, monkeypatch):
    monkeypatch.setattr(gathering, "BURST_SECONDS", 600)
    monkeypatch.setattr(gathering, "COMMENT_SECONDS", 600)

    orders = ("anota: vistoria em maio", "sim", "busca vistoria", "/ajuda")
    for text in (*orders, "quando é a vistoria?", "o síndico viajou", "registre isso"):
        phone.send(text)
        assert [message.text for message in await bot.heard()] == [text]


async def test_an_order_that_could_change_the_wrong_thing_waits_for_its_forwards(bot, phone, monkeypatch):
    await phone.say("anota: vistoria em maio")
    await bot.heard()
    monkeypatch.setattr(gathering, "COMMENT_SECONDS", 10)
    hidden = {"type": "text_link", "offset": 7, "length": 6, "url": "https://example.com/edital"}
    phone.send("guarda isso")
    await asyncio.sleep(0.1)
    phone.forward("saiu o edital", entities=[hidden])
    phone.forward(
        "/start", forward_origin={"type": "hidden_user", "sender_user_name": "Contadora", "date": 1}
    )

    [message] = await bot.heard()

    assert message.text == "guarda isso"
    assert message.shared[0] == Shared(
        text="saiu o [edital](https://example.com/edital)",
        origin="[Diário Oficial](https://t.me/diario/7)",
        written_at=dt.datetime(2026, 3, 18, 12, tzinfo=dt.UTC),
    )
    assert (message.shared[1].text, message.shared[1].origin) == ("/start", "Contadora")


async def test_a_comment_may_come_after_the_forwards_but_an_order_stands_alone(bot, phone):
    phone.forward("primeiro")
    phone.send("guarda isso")
    phone.forward("segundo", date=int(time.time()) + 60)
    phone.send("busca edital", date=int(time.time()) + 60)

    heard = [(message.text, [shared.text for shared in message.shared]) for message in await bot.heard()]

    assert heard == [("guarda isso", ["primeiro"]), ("", ["segundo"]), ("busca edital", [])]


async def test_a_burst_longer_than_one_poll_is_one_message(bot, phone, monkeypatch):
    monkeypatch.setattr(gathering, "BURST_SECONDS", 0.5)
    for number in range(120):
        phone.forward(f"item {number}")

    [message] = await bot.heard()

    assert [shared.text for shared in message.shared] == [f"item {number}" for number in range(120)]


async def test_an_endless_stream_of_forwards_is_answered_in_pieces(bot, phone, monkeypatch):
    monkeypatch.setattr(gathering, "MOST_FORWARDS", 4)
    for number in range(10):
        phone.forward(f"item {number}")

    assert [len(message.shared) for message in await bot.heard()] == [4, 4, 2]


async def test_forwards_sent_hours_apart_stay_apart_though_read_together(channel, phone):
    phone.forward("de manhã", date=MONDAY_18H - 9 * 3600)
    phone.forward("de tarde", date=MONDAY_18H)
    bot = await channel().start()

    assert [len(message.shared) for message in await bot.heard()] == [1, 1]


@pytest.mark.parametrize(
    ("first", "second", "seam"),
    [
        ("anota: " + "a" * 3842 + ".", "B" * 2000, "\n"),
        ("anota: " + "a" * 2041, "busca " * 600 + "fim", " "),
        ("anota: " + "a" * 4089, "aaa", ""),
    ],
    ids=["at a line", "at a word, before what looks like an order", "inside a word"],
)
async def test_a_split_paste_is_joined(bot, phone, first, second, seam):
    phone.send(first)
    phone.send(second)

    assert [message.text for message in await bot.heard()] == [first + seam + second]


async def test_an_order_after_a_long_note_is_not_part_of_it(bot, phone):
    phone.send("anota: " + "a" * 4088)
    phone.send("sim")

    assert [len(message.text) for message in await bot.heard()] == [4095, 3]


async def test_an_album_is_one_message_with_the_largest_size_of_each_photo(bot, phone):
    for number in range(12):
        caption = {"caption": "anota: obra"} if number == 1 else {}
        phone.send_photo(b"photo %d" % number, media_group_id=str(number // 10), **caption)
    phone.send_photo(b"another", media_group_id="2", caption="anota: recibo")

    album, other = await bot.heard()

    assert (album.text, other.text) == ("anota: obra", "anota: recibo")
    assert [file.file.read_bytes() for file in album.attachments] == [b"photo %d" % n for n in range(12)]


@pytest.mark.parametrize(
    ("field", "details", "media", "name"),
    [
        ("voice", {"duration": 7}, Media.SPEECH, "audio.ogg"),
        ("audio", {"duration": 7, "mime_type": "audio/mpeg"}, Media.SPEECH, "audio.mp3"),
        ("video_note", {"duration": 7}, Media.SPEECH, "video.mp4"),
        ("document", {"file_name": "PTT.opus", "mime_type": "audio/ogg"}, Media.SPEECH, "PTT.opus"),
        ("video", {"duration": 7}, Media.VIDEO, "video.mp4"),
        ("document", {"file_name": "../../nota: 03/2026.PDF"}, Media.DOCUMENT, "../../nota: 03/2026.PDF"),
    ],
)
async def test_files_are_downloaded_into_the_spool(bot, phone, field, details, media, name):
    phone.send(**{field: phone.file(b"content", **details)})

    [message] = await bot.heard()

    [file] = message.attachments
    assert (file.media, file.name, file.size, file.seconds) == (media, name, 7, details.get("duration", 0))
    assert (file.file.parent, file.file.read_bytes()) == (bot.settings.home / "spool", b"content")


async def test_a_file_over_the_limit_is_not_fetched_and_its_caption_is_kept(api, bot, phone):
    phone.send(document=phone.file(b"", file_size=DOWNLOAD_BYTES + 1), caption="anota: planta")

    [message] = await bot.heard()

    assert (message.text, message.attachments[0].file) == ("anota: planta", None)
    assert not api.called("getFile")


@pytest.mark.parametrize(("failures", "fetched"), [(2, True), (99, False)])
async def test_a_download_is_tried_a_few_times(api, bot, phone, caplog, failures, fetched):
    api.fail("download", 502, times=failures)
    phone.send_document("contrato.txt", b"texto")

    [message] = await bot.heard()

    assert (message.attachments[0].file is not None) == fetched
    assert api.token not in caplog.text


async def test_old_downloads_are_cleared_away(channel):
    bot = channel()
    spool = bot.settings.home / "spool"
    spool.mkdir(parents=True)
    for name, days in (("old", 40), ("recent", 10)):
        (spool / name).touch()
        os.utime(spool / name, (time.time() - days * 86400,) * 2)

    await bot.start()

    await eventually(lambda: not (spool / "old").exists())
    assert (spool / "recent").exists()


async def test_locations_and_contacts_are_content(bot, phone):
    point = {"latitude": -23.55, "longitude": -46.63}
    phone.send(location=point)
    phone.send(location=point, venue={"location": point, "title": "Cartório", "address": "Rua Um, 2"})
    phone.send(contact={"first_name": "Contadora", "phone_number": "+551100000000"})

    assert [(message.text, message.shared[0].text) for message in await bot.heard()] == [
        ("", "📍 [Localização: -23.55, -46.63](https://maps.google.com/?q=-23.55,-46.63)"),
        ("", "📍 [Cartório, Rua Um, 2](https://maps.google.com/?q=-23.55,-46.63)"),
        ("", "👤 Contadora: +551100000000"),
    ]


async def test_a_sticker_is_an_empty_message_and_a_pin_is_none(bot, phone):
    phone.send(pinned_message=phone.send(sticker={"file_id": "s"}))

    [message] = await bot.heard()

    assert (message.text, message.shared, message.attachments) == ("", (), ())


async def test_a_reply_names_the_card_or_brings_the_message_that_it_answers(bot, phone):
    bot.script["/cartao"] = [Reply("um cartão", card="c1")]
    card = await phone.say("/cartao")
    photo = phone.send_photo(b"photo", caption="a planta baixa")
    await bot.heard()
    phone.send("/a", reply_to=card)
    phone.send("/b", reply_to=photo, quote={"text": "planta", "position": 2})

    to_card, to_photo = (message.quoted for message in await bot.heard())

    assert (to_card.card, to_card.from_bot, to_card.text) == ("c1", True, "um cartão")
    assert (to_photo.card, to_photo.from_bot, to_photo.text) == ("", False, "planta")
    assert to_photo.attachments[0].file.read_bytes() == b"photo"


async def test_an_edit_names_its_message_and_counts_only_when_it_shows(bot, phone):
    sent = phone.send("anota aluguel dia 5")
    [original] = await bot.heard()

    phone.edit(sent, link_preview_options={"is_disabled": True})
    assert await bot.heard() == []
    for text in ("anota aluguel dia 8", "anota aluguel dia 5"):
        phone.edit(sent, text=text)
        [edit] = await bot.heard()
        assert (edit.text, edit.edited, edit.ref) == (text, True, original.ref)
        assert edit.uid != original.uid


async def test_an_edit_of_one_piece_is_an_edit_of_the_whole_paste(bot, phone):
    phone.send("anota: " + "a" * 3000 + ".")
    tail = phone.send("B" * 2000)
    [original] = await bot.heard()

    phone.edit(tail, text="Curto")

    [edit] = await bot.heard()
    assert (edit.ref, edit.text) == (original.ref, "anota: " + "a" * 3000 + ".\nCurto")


async def test_an_edit_that_waited_with_its_original_replaces_it(channel, phone):
    phone.edit(phone.edit(phone.send("anota aluguel dia 5"), text="dia 6"), text="anota aluguel dia 8")
    bot = await channel().start()

    assert [(message.text, message.edited) for message in await bot.heard()] == [
        ("anota aluguel dia 8", False)
    ]


async def test_a_touch_on_a_message_too_old_to_edit_is_no_edit(bot, phone):
    old = {"message_id": 3, "date": 1000, "chat": {"id": 1001, "type": "private"}, "text": "anota algo"}

    phone.edit(old)

    assert await bot.heard() == []
