import pytest


async def test_a_statement_changes_nothing_and_gets_a_quiet_button(chat):
    entry = await chat.seed("reunião de planejamento no Jira")
    answer = await chat.send("o estagiário marcou a reunião como resolvida no Jira")
    assert answer.labels == "💾 Guardar"
    assert await chat.index.listing() == [entry]
    assert "marcou a reunião" in await chat.send("guardar")


@pytest.mark.parametrize("chatter", ["kkkk", "valeu"])
async def test_small_talk_gets_no_menu(chat, chatter):
    assert not await chat.send(chatter, silent=True)


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("optamos por squash merge pra limpar o historico", "Quer que eu registre essa decisão?"),
        ("aprendi que feedback atrasado não serve pra nada", "Isso parece importante"),
        ("tive uma ideia de app pra dividir conta de churrasco", "Posso guardar essa ideia"),
    ],
)
async def test_what_is_said_in_passing_is_offered(chat, text, offer):
    assert offer in await chat.send(text)
    assert await chat.index.total() == 0
    assert "Registrado" in await chat.send("sim")


async def test_proposing_what_once_failed_brings_the_note_back(chat):
    await chat.save("relacionamento bidirecional não funciona porque cria caminho ambíguo")
    assert "cria caminho ambíguo" in await chat.send(
        "vou tentar relacionamento bidirecional no modelo de vendas"
    )
    assert "ambíguo" not in await chat.send("vou tentar o caminho da marginal")


async def test_the_recall_is_for_what_was_given_up_not_for_what_replaced_it(chat):
    await chat.save("em vez de iterrows usa operação vetorizada")
    assert "em vez de iterrows" in await chat.send("que tal usar iterrows no relatório novo?")
    assert "iterrows" not in await chat.send("vou usar operação vetorizada")


async def test_a_question_is_answered_when_a_note_answers_it(chat):
    await chat.seed("o certificado vence em setembro")
    assert "setembro" in await chat.send("quando vence o certificado?")


async def test_nem_vale_anotar_gets_one_nudge(chat):
    await chat.send("o relatório só abre no chrome")
    nudge = await chat.send("é óbvio, nem vale anotar")
    assert "daqui a três meses" in nudge
    assert "só abre no chrome" in nudge
    assert "Cancelado" in await chat.send("nem vale anotar")


async def test_help_teaches_by_examples_that_work(chat):
    for command in ("/start", "/ajuda", "ajuda"):
        assert "anota: a vaga da garagem é a 42" in await chat.send(command)
    await chat.save("a vaga da garagem é a 42")
    assert "42" in await chat.send("já falamos sobre garagem?")
    assert "42" in await chat.send("o que temos em aberto?")


async def test_an_unknown_command_is_named_but_a_path_is_just_text(chat):
    assert "/voar" in await chat.send("/voar")
    assert "Guardar" in (await chat.send("/etc/hosts tem o ip antigo")).labels
