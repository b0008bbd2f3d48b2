import asyncio
import io
from pathlib import Path

import pytest
from markupsafe import Markup

from bot.conversation.messages import File, Reply, Sound
from tests.support.phone import OWNER_ID, STRANGER_ID

JPEG = b"\xff\xd8"


async def test_a_reply_quotes_its_message_only_when_another_came_in_between(bot, phone):
    release = asyncio.Event()

    async def slow(event):
        await release.wait()
        return [Reply("a")]

    bot.script |= {"/a": slow, "/b": [Reply("b")]}
    first, second = phone.send("/a"), phone.send("/b")
    await bot.api.until(lambda: not bot.api.unconfirmed)
    release.set()
    await bot.idle()
    await phone.say("/b")
    await bot.idle()

    assert [bubble.quotes for bubble in phone.chat.values()] == [first["message_id"], second["message_id"], 0]


async def test_an_edit_and_a_tap_further_up_are_quoted(bot, phone):
    sent = phone.send("anota: a vaga é a 42")
    await phone.read()
    await phone.tap("Confirmar")
    answer = await phone.say("qual é a vaga?", expect="Anotado")
    await phone.say("/ajuda")

    await phone.tap("Abrir", answer)
    assert (await phone.read("prioridade")).quotes == answer.id
    phone.edit(sent, text="anota: a vaga é a 43")
    assert (await phone.read("43")).quotes == sent["message_id"]


async def test_a_letter_may_be_silent_and_quote_the_card_that_it_takes_up(bot, phone):
    bot.script["/a"] = [Reply("a", card="a")]
    card = await phone.say("/a")
    await bot.app.mailbox.post(str(OWNER_ID), Reply(Markup("b"), sound=Sound.NEVER, follows="a"), once="b")

    letter = await phone.read("b")
    assert (card.silent, letter.silent, letter.quotes) == (False, True, card.id)


async def test_an_opened_note_brings_its_photos_as_an_album_and_its_voice_as_a_voice_note(bot, phone):
    phone.send_photo(JPEG + b"1", media_group_id="1", caption="anota: vistoria da sala")
    phone.send_document("laudo.txt", b"laudo", media_group_id="1")
    phone.send_voice(b"OggS voz", media_group_id="1")
    phone.send_photo(JPEG + b"2", media_group_id="1")
    await bot.idle()
    await phone.tap("Confirmar")
    await phone.say("abre essa")
    await bot.idle()

    files = [(b.content, bool(b.album), b.voice) for b in phone.chat.values() if b.content]
    assert files == [
        (JPEG + b"1", True, False),
        (JPEG + b"2", True, False),
        (b"laudo", False, False),
        (b"OggS voz", False, True),
    ]
    assert not bot.api.refusals


@pytest.mark.parametrize(("count", "albums"), [(1, []), (10, [10]), (11, [6, 5]), (21, [7, 7, 7])])
async def test_many_photos_go_in_even_albums(bot, phone, count, albums):
    bot.script["/a"] = [Reply("a", files=(File("a.jpg", JPEG, photo=True),) * count)]
    phone.send("/a")
    await bot.idle()

    assert [len(call["media"]) for call in bot.api.called("sendMediaGroup")] == albums
    assert sum(bubble.photo for bubble in phone.chat.values()) == count


async def test_an_album_is_read_in_pieces_and_from_its_start_at_each_try(bot, phone, tmp_path, monkeypatch):
    photos = {tmp_path / f"{number}.jpg": JPEG + bytes([number]) * 200_000 for number in range(2)}
    for path, content in photos.items():
        path.write_bytes(content)
    pieces, open_file = [], Path.open

    class Watched(io.FileIO):
        def read(self, size=-1):
            pieces.append(len(piece := super().read(size)))
            return piece

    monkeypatch.setattr(
        Path,
        "open",
        lambda path, *how, **options: Watched(path) if path in photos else open_file(path, *how, **options),
    )
    bot.api.disconnect("sendMediaGroup")
    bot.script["/a"] = [Reply(files=tuple(File(path.name, path, photo=True) for path in photos))]
    phone.send("/a")
    await bot.idle()

    assert [bubble.content for bubble in phone.chat.values() if bubble.album] == [*photos.values()]
    assert 0 < max(pieces) < 200_000


async def test_what_telegram_refuses_as_an_album_or_a_voice_note_still_arrives(bot, phone):
    phone.refuses_voice = True
    files = (
        File("a.jpg", JPEG, photo=True),
        File("b.jpg", b"x", photo=True),
        File("c.ogg", b"x", voice=True),
    )
    bot.script["/a"] = [Reply(files=files)]
    phone.send("/a")
    await bot.idle()

    arrived = [(b.file_name, b.photo or b.voice) for b in phone.chat.values()]
    assert arrived == [("a.jpg", True), ("b.jpg", False), ("c.ogg", False)]


async def test_only_a_new_thumbs_up_of_the_user_turns_a_card_into_its_receipt(bot, phone):
    card = await phone.say("anota: a vaga é a 42", message_thread_id=7)
    phone.react(card, "🔥")
    phone.react(card, had=["👍"])
    phone.react(card, "👍", "🔥", had=["👍"])
    bot.api.phone(STRANGER_ID).react(card, "👍")
    await bot.idle()
    assert phone.texts == [card.text] and not bot.api.phone(STRANGER_ID).chat

    phone.react(card, "👍")
    receipt = await phone.read("Registrado")
    assert (receipt.id, receipt.topic) == (card.id, 7)


async def test_a_thumbs_up_on_a_card_that_has_moved_on_does_nothing(bot, phone):
    old = await phone.say("anota: a vaga é a 42")
    await phone.say("/ajuda")
    await phone.say("prioridade alta", reply_to=old, expect="alta")
    phone.react(old, "👍")
    await bot.idle()

    assert not await bot.app.memory.index.total()


async def test_the_bot_describes_itself_but_keeps_what_its_owner_wrote(channel, api):
    first = await channel().start()
    await api.until(lambda: api.short_description)
    await first.stop()
    assert "Xavier" in api.description and "Xavier" in api.short_description

    api.description = "Do meu jeito."
    await channel(name="Memo " * 50).start()
    await api.until(lambda: "Memo" in api.short_description)
    assert api.description == "Do meu jeito."


async def test_pairing_opens_the_tour(channel, phone, capsys):
    await channel(allowed_users=()).start()
    await phone.say("oi")
    code = capsys.readouterr().out.split("/start ")[1].split()[0]
    assert "1 de 3" in (await phone.say(f"/start {code}")).text
