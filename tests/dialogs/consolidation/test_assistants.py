import pytest

from bot.dialogs.consolidation import from_assistant
from bot.features.consolidation.assistants import AssistantEdit
from locales import words
from storage.errors import MemoriaError
from storage.markdown import own_words
from tests.support.layers import MARKER, MEMORY, PREFERENCES, on_disk, read, write

LINE = AssistantEdit("ADD", "MEMORY.md", "descoberto na prática", after="os testes precisam do Docker")


async def test_proposals_wait_on_the_owners_card(chat):
    await write(chat, MEMORY, "# M\n\n## Notas\n- a API usa a porta 80\n- o cache é manual\n")
    entry, gone = await chat.seed("o lote roda às 2h"), await chat.seed("rascunho")
    before = await on_disk(chat)
    edits = [
        AssistantEdit("add", "memory/projects/atlas.md", "convenção", after="- usa uv", section="## Build"),
        AssistantEdit("EDIT", "MEMORY.md", "mudou <hoje>", "a API usa a porta 80", "a API usa a porta 443"),
        AssistantEdit("REMOVE", "MEMORY.md", "é automático", "- o cache é manual"),
        AssistantEdit("EDIT", entry.id, "novo horário", "às 2h", "às 3h"),
        AssistantEdit("REMOVE", gone.uuid, "não diz nada"),
    ]

    assert "5 propostas esperam" in await from_assistant(chat.app, edits, direct=False)
    assert await on_disk(chat) == before
    assert "mudou <hoje>" in await chat.mail()
    await chat.tap("Aprovar tudo")

    assert await read(chat, MEMORY) == "# M\n\n## Notas\n- a API usa a porta 443\n"
    assert await read(chat, "memory/projects/atlas.md") == "# Projeto atlas\n\n## Build\n- usa uv\n"
    assert [own_words(left) for left in await chat.index.listing()] == ["o lote roda às 3h"]
    assert await read(chat, MARKER) is None
    await chat.send("desfaz")
    assert await on_disk(chat) == before


async def test_direct_writes_still_ask_for_layer_zero_and_for_secrets(chat):
    preference = AssistantEdit("ADD", "PREFERENCES.md", "pediu duas vezes", after="respostas curtas")
    secret = AssistantEdit("ADD", "MEMORY.md", "acesso", after="a senha do banco é Tr0ca#2026x")

    await from_assistant(chat.app, [LINE, preference, secret], direct=True)

    assert "Docker" in await read(chat, MEMORY) and "Tr0ca" not in await read(chat, MEMORY)
    mail = await chat.mail()
    assert "dado sensível" in mail
    assert "preferências globais" in await chat.tap("Aprovar tudo")
    assert await read(chat, PREFERENCES) is None
    await chat.tap("Desfazer", on=mail)
    assert await on_disk(chat) == {}


async def test_a_typed_undo_takes_back_the_direct_write_and_not_the_owners_last_note(chat):
    entry = await chat.save("a vistoria é em maio")
    await from_assistant(chat.app, [LINE], direct=True)
    await chat.mail()

    await chat.send("desfaz")

    assert await read(chat, MEMORY) is None and await chat.index.get(entry.key)


async def test_a_rejected_proposal_is_not_put_to_the_owner_again(chat):
    await from_assistant(chat.app, [LINE], direct=False)
    await chat.mail()
    await chat.tap("Rejeitar")

    assert "rejeitada" in await from_assistant(chat.app, [LINE], direct=False)
    assert not await chat.mail()


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ([], "De 1 a 7"),
        ([LINE] * 8, "De 1 a 7"),
        ([AssistantEdit("MOVE", "MEMORY.md", "r", after="x")], "Ação desconhecida"),
        ([AssistantEdit("ADD", "MEMORY.md", " ", after="x")], "reason"),
        ([AssistantEdit("EDIT", "MEMORY.md", "r", after="x")], "before"),
        ([AssistantEdit("ADD", "MEMORY.md", "r", after="- ")], "after"),
        ([AssistantEdit("ADD", "MEMORY.md", "r", after="x" * 4001)], "4.000"),
        ([LINE, AssistantEdit("REMOVE", "MEMORY.md", "r", "nunca existiu")], "Não achei"),
        ([AssistantEdit("ADD", "topics/../../.metadata", "r", after="x")], "Destino desconhecido"),
        ([AssistantEdit("ADD", "topics/a) [b.md", "r", after="x")], "Destino desconhecido"),
    ],
)
async def test_a_bad_proposal_is_refused_whole_with_its_cause(chat, edits, cause):
    with pytest.raises(MemoriaError) as refusal:
        await from_assistant(chat.app, edits, direct=True)

    assert cause.lower() in words(refusal.value.key, **refusal.value.values).lower()
    assert await on_disk(chat) == {} and not await chat.mail()
