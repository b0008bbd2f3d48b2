import pytest

from bot.features.save.material import Attachment, Media
from tests.support.chat import Chat

KEY = "zq9Xv41LmT7pRw20KdYs88"
LINK = "https://github.com/ana/notas/security/secret-scanning/unblock-secret/2gakJrAududURpxlhIZd"
GITHUB = f"""error: GH013: Repository rule violations found for refs/heads/main.
- GITHUB PUSH PROTECTION
  —————————————————————————————————————————
    - Push cannot contain secrets
      —— Acme Key ——————————————————————
       locations:
         - commit: $commit
           path: $place
       (?) To push, remove secret from commit(s) or follow this URL to allow the secret.
       {LINK}"""


@pytest.fixture
async def bot(tmp_path, remote):
    remote.refuse(KEY, GITHUB)
    async with Chat(tmp_path / "home", remote=remote.url) as chat:
        yield chat


async def news(chat):
    await chat.memory.sync()
    return await chat.mail()


@pytest.fixture
async def card(bot):
    await bot.save(f"o painel da Acme usa {KEY} no servidor")
    return await news(bot)


def has_the_key(remote):
    return KEY[:10].lower().encode() in remote.everything().lower()


async def test_the_card_has_the_whole_reason_and_comes_once(bot, card, remote):
    assert all(part in card for part in ("GH013", "Acme Key", LINK, "recusado pelo repositório"))
    await bot.save("a vistoria é em maio")
    assert "recus" not in await news(bot) and len(remote.entries()) == 1
    assert "painel da Acme" in await bot.send("busca painel")
    assert LINK in await bot.send("/sync")

    remote.hook("pre-receive")
    await bot.tap("Tentar de novo")
    assert "enviado" in await news(bot) and len(remote.entries()) == 2


@pytest.mark.parametrize(
    ("said", "left"),
    [
        (["mascara"], "o painel da Acme usa •••••• no servidor"),
        (["editar", "a chave do painel da Acme está no cofre"], "a chave do painel da Acme está no cofre"),
        (["editar", "cancela", f"troca {KEY} por a chave do cofre", "sim"], "usa a chave do cofre no"),
        (["descarta"], ""),
        (["desfaz"], ""),
        (["apaga essa nota", "sim"], ""),
    ],
)
async def test_each_way_out_publishes_nothing_of_what_was_refused(bot, card, remote, said, left):
    for text in said:
        await bot.send(text)
    assert "recusou" not in await news(bot)
    assert [left in text for text in remote.entries().values()] == [True] * bool(left)
    assert not has_the_key(remote) and await bot.index.total() == bool(left)
    assert "Tudo sincronizado" in await bot.send("/sync")


async def test_a_second_tap_does_nothing_more(bot, card):
    await bot.tap("Mascarar", on=card)
    assert "já foi resolvido" in await bot.tap("Descartar", on=card)


@pytest.mark.parametrize(
    ("said", "left"), [(["mascarar"], "••••••"), (["editar", "pilha nova"], "pilha nova")]
)
async def test_a_refused_item_is_mended_in_its_list(bot, remote, said, left):
    await bot.send("põe arroz na lista do mercado")
    await news(bot)
    await bot.send(f"põe {KEY} na lista do mercado")
    await news(bot)
    for text in said:
        await bot.send(text)
    await news(bot)
    [text] = remote.entries().values()
    assert f"- [ ] arroz\n- [ ] {left}" in text and not has_the_key(remote)


async def test_a_note_can_go_without_its_refused_file(bot, remote, tmp_path):
    file = tmp_path / "planta.bin"
    file.write_bytes(b"\0" + KEY.encode())
    await bot.send(
        "anota: planta da reforma", attachments=(Attachment(media=Media.DOCUMENT, name=file.name, file=file),)
    )
    await bot.tap("Confirmar")
    await news(bot)
    await bot.tap("Tirar os anexos")
    await news(bot)
    [text] = remote.entries().values()
    assert "planta da reforma" in text and ".bin" not in text and not has_the_key(remote)


async def test_a_key_deep_in_a_large_text_file_is_masked_there(bot, remote, tmp_path):
    file, filler = tmp_path / "servidor.log", "".join(f"linha {number}\n" for number in range(5000))
    file.write_text(f"{filler}painel {KEY}\n")
    await bot.send(
        "anota: log da queda", attachments=(Attachment(media=Media.DOCUMENT, name=file.name, file=file),)
    )
    await bot.tap("Confirmar")
    await news(bot)
    await bot.tap("Mascarar")
    await news(bot)
    [path] = remote.paths("knowledge/attachments")
    assert remote.read(path).decode() == f"{filler}painel ••••••\n" and not has_the_key(remote)
