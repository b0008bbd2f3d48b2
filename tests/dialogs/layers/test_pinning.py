import pytest

from bot.features.layers import add_to_memory, pinned
from bot.features.save.suggestions import suggest
from storage.errors import MemoriaError
from tests.support.layers import MARKER, MEMORY, PREFERENCES, memory_of, on_disk, read, write


async def pin(chat, message):
    await chat.send(message)
    answer = await chat.tap("Confirmar")
    return await chat.tap("Confirmar") if "preferências globais" in answer else answer


async def test_a_preference_needs_a_second_confirmation_and_is_no_consolidation(chat):
    card = await chat.send("lembre que eu sempre reviso o PR antes do café")
    assert "PREFERENCES.md" in card and "eu sempre reviso o PR antes do café" in card

    gate = await chat.tap("Confirmar")
    assert "preferências globais" in gate
    await chat.tap("Confirmar", on=card)
    assert await read(chat, PREFERENCES) is None

    assert "Desfazer" in (await chat.send("sim")).labels
    assert (await read(chat, PREFERENCES)).endswith("\n- eu sempre reviso o PR antes do café\n")
    assert await read(chat, MARKER) is None
    assert await chat.index.total() == 0

    await chat.send("desfaz")
    assert await on_disk(chat) == {}


async def test_backing_out_at_the_second_confirmation_writes_nothing(chat):
    await chat.send("lembre que eu prefiro respostas curtas")
    gate = await chat.tap("Confirmar")
    await chat.send("não")
    await chat.tap("Confirmar", on=gate)

    assert await on_disk(chat) == {}


@pytest.mark.parametrize(
    ("message", "path"),
    [
        ("fixa: a contadora só responde por e-mail", MEMORY),
        ("lembre que eu sempre rodo as migrações antes no projeto Atlas", "memory/projects/atlas.md"),
        ("lembre que eu sempre começo pelo teste no projeto novo", PREFERENCES),
        ("/fixar gateway: reinstalação\n1. baixar o instalador\n2. registrar", "memory/topics/gateway.md"),
    ],
)
async def test_each_kind_of_knowledge_goes_to_its_layer(chat, message, path):
    await pin(chat, message)

    assert message.split()[-1] in await read(chat, path)
    if "topics" in path:
        assert "- [gateway](topics/gateway.md)" in await read(chat, MEMORY)


async def test_the_user_may_choose_another_layer_or_an_ordinary_note(chat):
    await chat.send("lembre que eu sempre uso tabs")
    await chat.tap("Outra camada")
    await chat.tap("Memória de trabalho")
    await chat.tap("Confirmar")
    assert "eu sempre uso tabs" in await read(chat, MEMORY)

    await chat.send("lembre que eu nunca marco reunião antes das nove")
    await chat.tap("nota comum")
    await chat.tap("Confirmar")
    assert await chat.index.identical("eu nunca marco reunião antes das nove")
    assert await read(chat, PREFERENCES) is None


async def test_what_will_not_last_becomes_an_ordinary_note(chat):
    card = await chat.send("lembre que eu prefiro sair mais cedo amanhã")

    assert "Categoria" in card and "PREFERENCES" not in card


async def test_a_habit_with_a_rhythm_is_also_offered_as_a_reminder(chat):
    await chat.send("lembre que eu sempre mando o relatório toda sexta às 17h")

    assert "toda sexta às 17:00" in await chat.tap("lembrete recorrente")


async def test_the_same_words_are_not_pinned_twice(chat):
    await pin(chat, "lembre que eu prefiro café sem açúcar")

    again = await chat.send("Lembre que eu prefiro CAFE sem acucar.")

    assert "já está fixado" in again and not again.buttons


async def test_a_change_of_mind_replaces_the_line_unless_both_hold(chat):
    await pin(chat, "fixa: a reunião de status é na terça")

    card = await chat.send("fixa: a reunião de status é na quinta")
    assert "EDIT" in card and "terça" in card
    await chat.tap("Confirmar")
    assert await pinned(chat.app, "reunião de status") == ["a reunião de status é na quinta"]

    await chat.send("fixa: a reunião de status é na sexta")
    await chat.tap("Manter os dois")
    assert len(await pinned(chat.app, "reunião de status")) == 2


@pytest.mark.parametrize(
    "message", ["zabbix é Power BI", "regra: zabbix é Power BI", "tudo de zabbix vai pra Power BI"]
)
async def test_an_approved_rule_steers_suggestions(chat, message):
    assert (await suggest(chat.app, "renovar o zabbix")).category != "Power BI"

    await pin(chat, message)

    assert (await suggest(chat.app, "renovar o zabbix")).category == "Power BI"


async def test_a_new_rule_on_the_same_subject_replaces_the_old(chat):
    await pin(chat, "zabbix é Power BI")
    await pin(chat, "zabbix é Python")

    assert await read(chat, MEMORY) == "# Project Memory\n\n## Regras\n- zabbix é Python\n"


@pytest.mark.parametrize("message", ["o problema é pessoal", "agora é outra", "anota: gateway é Power BI"])
async def test_a_remark_or_a_note_in_the_shape_of_a_rule_is_not_one(chat, message):
    assert "fixar" not in await chat.send(message)


async def test_a_secret_is_warned_about_and_can_be_masked(chat):
    card = await chat.send("fixa: a senha do roteador é Tr0ca#2026x")
    assert "dado sensível" in card

    await chat.tap("Mascarar")
    receipt = await chat.tap("Confirmar")

    assert "senha do roteador" in await read(chat, MEMORY)
    assert "Tr0ca" not in await read(chat, MEMORY) + receipt.text


async def test_two_waiting_cards_can_be_confirmed_in_any_order_after_a_restart(chat):
    first = await chat.send("fixa: o portão abre com <b>dois</b> toques & {uma} pausa")
    second = await chat.send("fixa: a contadora só responde por e-mail")
    await chat.restart()

    await chat.tap("Confirmar", on=second)
    assert "<b>dois</b> toques & {uma}" in await chat.tap("Confirmar", on=first)
    await chat.tap("Confirmar", on=first)

    assert (await on_disk(chat))[MEMORY].decode().count("\n- ") == 2


async def test_a_file_saved_on_windows_keeps_its_encoding_and_line_ends(chat):
    original = "# Memória\r\n\r\n## Regras\r\n- boleto é Pessoal\r\n".encode("cp1252")
    await write(chat, MEMORY, original)

    await pin(chat, "zabbix é Python")

    assert await chat.memory.read_file(MEMORY) == original + "- zabbix é Python\r\n".encode("cp1252")


async def test_pinned_knowledge_leads_a_search_and_only_when_it_answers_it(chat):
    await chat.seed("o gateway caiu de novo")
    await pin(chat, "fixa: o gateway só aceita a conta de serviço")

    assert (await chat.send("o que eu sei sobre gateways?")).text.startswith("📌 o gateway só aceita")
    assert "📌" in await chat.send("busca gatewya")
    assert "📌" not in await chat.send("busca conta de luz")


async def test_what_is_pinned_can_be_listed_and_forgotten(chat):
    entry = await chat.seed("uma nota que estava na tela")
    await chat.send("recap")
    await pin(chat, "fixa: a contadora só responde por e-mail")
    await pin(chat, "zabbix é Python")

    listing = await chat.send("o que está fixado?")
    assert "1. a contadora" in listing and "2. zabbix" in listing
    await pin(chat, "apaga o 1")
    assert await read(chat, MEMORY) == "# Project Memory\n\n## Regras\n- zabbix é Python\n"
    assert await chat.index.get(entry.key)
    assert "não está mais" in await chat.tap("🗑 1", on=listing)

    await pin(chat, "esquece a regra do zabbix")
    assert "nada fixado" in await chat.send("/fixados")
    assert "Não achei nada fixado" in await chat.send("desafixa o do zabbix")


async def test_a_long_list_comes_in_pages(chat):
    await write(chat, MEMORY, memory_of(20))

    assert "11." not in await chat.send("/fixados")
    assert "15. a máquina 13" in await chat.send("mais")


async def test_forgetting_the_last_line_of_a_topic_removes_the_file_and_its_pointer(chat):
    await pin(chat, "/fixar gateway: reinstalação\n1. baixar o instalador")
    await pin(chat, "desafixa o do gateway")

    assert await on_disk(chat) == {MEMORY: b"# Project Memory\n"}


async def test_a_pin_past_170_lines_comes_with_a_demotion(chat):
    await write(chat, MEMORY, memory_of(200))

    card = await chat.send("fixa: a contadora só responde por e-mail")
    assert "topics/servidores.md" in card
    await chat.tap("Aprovar tudo")

    memory = await read(chat, MEMORY)
    assert "contadora" in memory and len(memory.splitlines()) < 170


async def test_memory_never_passes_200_lines(chat):
    await write(chat, MEMORY, memory_of(200))

    await chat.send("fixa: a contadora só responde por e-mail")
    await chat.tap("Uma por uma")
    await chat.tap("Aprovar")

    assert "não coube" in await chat.tap("Rejeitar")
    assert await read(chat, MEMORY) == memory_of(200)
    with pytest.raises(MemoriaError, match=r"layers\.full"):
        await add_to_memory(chat.app, "Regras", "boleto é Pessoal")
