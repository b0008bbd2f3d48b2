import asyncio
import io
from pathlib import Path

import pytest
from markupsafe import Markup

from bot.channels.telegram import sending
from bot.conversation.messages import OWNER, Action, Button, File, Reply
from bot.dialogs.find.copying import copy_button

PNG = b"\x89PNG picture"


def buttons(*names):
    return (tuple(Button(name, Action("unused"), data=name) for name in names),)


async def post(bot, text, user=OWNER, **fields):
    await bot.app.mailbox.post(user, Reply(Markup(text), **fields), once=text)


async def test_a_long_reply_has_its_buttons_on_the_last_part(api, bot, phone):
    bot.script["/longo"] = [Reply(Markup("<b>{}</b>").format("🎉 linha\n" * 1000), buttons("Ok"))]
    phone.send("/longo")
    await bot.idle()

    assert [bubble.labels for bubble in phone.chat.values()] == [[], [], ["Ok"]]
    assert "\n".join(phone.texts).count("🎉 linha") == 1000
    assert not api.refusals


async def test_a_tap_changes_its_card_in_place_even_after_a_restart(bot, phone):
    bot.script = {
        "/cartao": [Reply("pergunta", buttons("Sim"), card="c")],
        "/outro": [Reply("outro")],
        "Sim": [Reply("recibo", card="c", toast="feito " * 50)],
    }
    await phone.say("/cartao")
    await phone.say("/outro")
    await bot.stop()
    await bot.start()

    assert (await phone.tap("Sim")).startswith("feito feito")
    assert [(bubble.text, bubble.labels) for bubble in phone.chat.values()] == [("recibo", []), ("outro", [])]


@pytest.mark.parametrize(
    ("between", "chat"),
    [([], ["recibo"]), (["/outro"], ["pergunta", "outro", "recibo"])],
    ids=["last", "above"],
)
async def test_a_typed_answer_edits_the_card_only_while_it_is_in_sight(bot, phone, between, chat):
    bot.script = {
        "/cartao": [Reply("pergunta", buttons("Sim"), card="c")],
        "/outro": [Reply("outro")],
        "/sim": [Reply("recibo", card="c")],
    }
    for text in ("/cartao", *between, "/sim", "/sim"):
        phone.send(text)
    await bot.idle()

    assert phone.texts == chat
    assert not any(bubble.buttons for bubble in phone.chat.values())


async def test_a_card_that_the_user_deleted_is_sent_again(bot, phone):
    bot.script["/cartao"] = [Reply("cartão", card="c")]
    await phone.say("/cartao")
    phone.chat.clear()

    assert (await phone.say("/cartao")).text == "cartão"


async def test_a_refresh_only_ever_edits(bot, phone):
    bot.script["/dois"] = [Reply("guardado", card="c"), Reply("depois")]
    await phone.say("/dois", expect="depois")

    await post(bot, "perdido", card="unknown", refresh=True)
    await post(bot, "enviado", card="c", refresh=True)

    await phone.read("enviado")
    assert phone.texts == ["enviado", "depois"]


@pytest.mark.parametrize("spoken", [False, True])
async def test_a_refresh_posted_before_its_receipt_went_out_waits_for_it(api, bot, phone, spoken):
    bot.script["/salva"] = [Reply("guardado", card="c")]
    release = api.hold("sendMessage")
    phone.send_voice(b"ogg", caption="/salva") if spoken else phone.send("/salva")
    await api.until(lambda: api.called("sendMessage"))

    await post(bot, "enviado", card="c", refresh=True)
    await asyncio.sleep(0.05)
    release.set()

    await phone.read("enviado")
    assert phone.texts == ["enviado"]


async def test_speech_holds_neither_later_messages_nor_its_own_progress(api, bot, phone):
    done = asyncio.Event()

    async def listen(message):
        await post(bot, "ouvindo", card="t")
        await done.wait()
        return [Reply("ouvi", card="t")]

    bot.script = {"": listen, "/oi": [Reply("oi")]}
    phone.send_voice(b"ogg")
    await phone.read("ouvindo")
    await phone.say("/oi", expect="oi")
    done.set()

    await phone.read("ouvi")
    assert api.called("sendChatAction")


async def test_a_letter_of_progress_never_overwrites_the_result(bot, phone):
    async def fail_at_once(message):
        await post(bot, "ouvindo", card="t")
        return [Reply("não deu", card="t")]

    bot.script[""] = fail_at_once
    phone.send_voice(b"ogg")
    await bot.idle()
    await bot.stop()

    assert phone.texts == ["não deu"]


async def test_a_toast_that_cannot_be_shown_becomes_text(api, bot, phone):
    bot.script = {
        "/a": [Reply("a", buttons("Ok"))],
        "Ok": [Reply(toast="<já foi>")],
        "/b": [Reply(toast="b")],
    }
    await phone.say("/a")
    api.fail("answerCallbackQuery", 400, "Bad Request: query is too old")

    phone.press("Ok")

    assert (await phone.read()).text == "<já foi>"
    assert (await phone.say("/b")).text == "b"


async def test_a_reply_survives_formatting_or_buttons_that_telegram_refuses(bot, phone):
    bot.script = {
        "/html": [Reply(Markup("<h1>título</h1> a &lt; b"), buttons("Ok"))],
        "/botao": [Reply("texto", buttons("x" * 65))],
    }

    bubble = await phone.say("/html")

    assert (bubble.text, bubble.labels) == ("título a < b", ["Ok"])
    assert (await phone.say("/botao")).text == "texto"


async def test_files_go_as_photos_where_they_can_and_failures_are_told(bot, phone, tmp_path, monkeypatch):
    monkeypatch.setattr(sending, "UPLOAD_BYTES", 100)
    (tmp_path / "a.pdf").write_bytes(b"pdf")
    files = (
        File("a.png", PNG, photo=True),
        File("b.heic", b"not a picture", photo=True),
        File("ação.pdf", tmp_path / "a.pdf"),
        File("sumiu.pdf", tmp_path / "gone.pdf"),
        File("enorme.zip", b"0" * 101),
    )
    bot.script["/arquivos"] = [Reply(files=files)]
    phone.send("/arquivos")
    await bot.idle()

    *sent, gone, large = phone.chat.values()
    assert [(file.file_name, file.photo) for file in sent] == [
        ("a.png", True),
        ("b.heic", False),
        ("ação.pdf", False),
    ]
    assert "sumiu.pdf" in gone.text and "enorme.zip" in large.text


async def test_a_file_is_never_read_whole_and_arrives_whole_after_a_failed_try(
    api, bot, phone, tmp_path, monkeypatch
):
    (file := tmp_path / "filme.mov").write_bytes(content := bytes(range(256)) * 10_000)
    bot.script["/filme"] = [Reply(files=(File(file.name, file),))]
    sizes, open_file = [], Path.open

    class Watched(io.FileIO):
        def read(self, size=-1):
            sizes.append(len(piece := super().read(size)))
            return piece

    monkeypatch.setattr(
        Path, "open", lambda path, *a, **k: Watched(path) if path == file else open_file(path, *a, **k)
    )
    api.fail("sendDocument", 502)

    assert (await phone.say("/filme")).content == content
    assert max(sizes) < len(content) / 2


async def test_a_large_file_does_not_hold_the_chat(api, bot, phone):
    bot.script = {"/zip": [Reply(files=(File("a.zip", b"0" * 2_000_000),))], "/oi": [Reply("oi")]}
    release = api.hold("sendDocument")
    phone.send("/zip")

    assert (await phone.say("/oi")).text == "oi"
    release.set()
    assert len((await phone.read()).content) == 2_000_000


async def test_letters_reach_their_user_and_the_owner_is_the_first(api, channel):
    bot = await channel(allowed_users=("2", "1")).start()

    await post(bot, "para o dono")
    await post(bot, "para o outro", user="1")

    assert (await api.phone(2).read()).text == "para o dono"
    assert (await api.phone(1).read()).text == "para o outro"


async def test_a_letter_outlasts_an_outage_and_a_crash_during_it(api, bot, phone, monkeypatch):
    monkeypatch.setattr("bot.channels.telegram.client.PAUSES", (0.01, 60))
    api.fail("sendMessage", 502, times=2)
    await post(bot, "lembrete")
    await api.until(lambda: len(api.called("sendMessage")) == 2)
    await asyncio.sleep(0.2)
    await bot.crash()

    await bot.start()
    await bot.stop()

    assert phone.texts == ["lembrete"]


async def test_a_letter_that_was_in_the_air_at_a_crash_is_not_sent_again(api, bot, phone):
    await post(bot, "resumo")
    await phone.read("resumo")
    await bot.crash()

    await bot.start()
    await post(bot, "seguinte")
    await bot.stop()

    assert phone.texts == ["resumo", "seguinte"]


async def test_letters_wait_for_a_user_who_blocked_the_bot(api, bot, phone):
    bot.script["/voltei"] = [Reply("oi")]
    phone.blocking = True
    await post(bot, "lembrete")
    await api.until(lambda: api.refusals)
    await asyncio.sleep(0.1)
    phone.blocking = False

    await phone.say("/voltei", expect="lembrete")

    assert phone.texts == ["oi", "lembrete"]
    assert len(api.refusals) == 1


async def test_a_copy_button_is_telegrams_own(api, bot, phone):
    bot.script["/porta"] = [Reply(Markup("8081"), ((copy_button("8081"),),))]
    phone.send("/porta")
    await bot.idle()

    sent = next(call for call in api.calls if call.method == "sendMessage")
    assert sent.parameters["reply_markup"]["inline_keyboard"] == [
        [{"text": "📋 Copiar 8081", "copy_text": {"text": "8081"}}]
    ]
    assert not api.refusals
