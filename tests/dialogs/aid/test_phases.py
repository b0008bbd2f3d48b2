import subprocess

import pytest

from tests.support.chat import Chat


@pytest.mark.parametrize("name", ["init", "start", "status", "end", "improve", "memory", "reset"])
async def test_any_command_sets_things_up_in_either_spelling(chat, aid, name):
    assert "inicializado!" in await chat.send(f"/aid-{name}")
    assert "inicializado!" not in await chat.send(f"/aid_{name}")
    assert (await aid.json("state.json"))["current_session"]["active"] is False
    assert f"aid_{name}" in dict(chat.assistant.menu())


async def test_someone_who_only_saves_is_left_alone(chat):
    await chat.save("corrigir o erro do gateway")
    assert "nota" not in await chat.send("terminei essa fase")
    assert await chat.memory.list_files("aid") == []


async def test_a_whole_phase(chat, aid):
    await chat.save("nota de antes da fase")
    await chat.send("/aid-start")
    await chat.tap("Dev")
    assert "No que você está trabalhando?" in await chat.send("4")
    await chat.send("na tela de cobrança da padaria")
    await chat.save("a fila aguenta mil pedidos")
    await chat.send("o total da padaria saiu errado, tem erro no troco")
    await chat.handle(chat.last_event)
    await chat.send("the header is missing")
    await chat.send("agora o troco ficou perfeito")
    assert "Revisões: 2 · Elogios: 1" in await chat.send("/aid-status")

    await chat.restart()
    gate = await chat.send("terminei essa fase")
    for shown in (
        "Resumo da fase: Desenvolvimento",
        "tela de cobrança",
        "A fila aguenta",
        "header is missing",
    ):
        assert shown in gate
    assert "antes da fase" not in gate
    await chat.tap("4")
    await chat.tap("5", on=gate)
    [written] = await aid.feedback()
    assert written["context"] == {"role": "developer", "phase": "development"}
    assert written["metrics"] == {"rating": 4, "revisions": 2, "praise": 1}

    await chat.send("os exemplos ajudaram, mas faltou teste no projeto Padaria")
    await chat.handle(chat.last_event)
    [written] = await aid.feedback()
    assert written["qualitative"]["what_worked"] == "os exemplos ajudaram"
    assert written["qualitative"]["what_didnt"] == "faltou teste no projeto [nome]"
    state = await aid.json("state.json")
    assert state["current_session"]["active"] is False
    assert set(state["statistics"].values()) == {1}

    await chat.memory.sync()
    log = subprocess.check_output(["git", "log", "-p"], cwd=chat.settings.home / "repo", encoding="utf-8")
    assert "faltou teste" in log
    assert not any(word in log.lower() for word in ("padaria", "troco", "header"))


async def test_counting_is_only_inside_a_phase_and_changes_no_file(chat):
    await chat.send("o total saiu errado")
    await chat.send("/aid_start qa 5")
    revision = chat.memory.revision
    await chat.send("o troco saiu errado")
    await chat.send("o frete saiu errado", user="8")
    assert chat.memory.revision == revision
    assert "Revisões: 1" in await chat.send("em que fase estou?")


@pytest.mark.parametrize("refusal", ["pular", "não quero dar nota", "não"])
async def test_a_skipped_rating_is_asked_for_once_more(chat, aid, refusal):
    await chat.send("/aid_start pm prd")
    await chat.send("/aid_end")
    assert "É só um toque" in await chat.send(refusal)
    assert await aid.feedback() == []
    assert "sem nota" in await chat.send(refusal)
    assert (await aid.feedback())[0]["metrics"]["rating"] is None


async def test_the_gate_blocks_nothing(chat, aid):
    await chat.send("/aid_start pm prd")
    await chat.send("/aid_end")
    assert "de 1 a 5" in await chat.send("7")
    assert "continua aberta" in await chat.send("cancelar")
    gate = await chat.send("/aid_end")
    assert await chat.save("a vistoria é em maio")
    await chat.send("nota 3", quoted=gate.quoted)
    assert "Quer que eu registre" in await chat.send("decidimos usar fila pq o cron atrasava")
    await chat.send("o almoço estava ruim")
    [written] = await aid.feedback()
    assert (written["metrics"]["rating"], any(written["qualitative"].values())) == (3, False)


async def test_the_end_of_a_phase_brings_the_offer_and_a_comment_still_lands(chat, aid):
    await chat.send("/aid_start dev 4")
    await chat.send("aprendi que o reflog recupera commit perdido depois de um reset")
    await chat.send("/aid_end 5")
    assert "reflog" in await chat.mail()
    await chat.send("sim")
    await chat.send("o pareamento funcionou")
    said = (await aid.feedback())[0]["qualitative"]
    assert said == {"what_worked": "o pareamento funcionou", "what_didnt": "", "notes": ""}


async def test_undoing_the_rating_reopens_the_phase(chat, aid):
    await chat.send("/aid_start dev 4")
    await chat.send("o troco saiu errado")
    await chat.send("/aid_end 1")
    await chat.tap("Desfazer")
    assert await aid.feedback() == []
    assert "Revisões: 1" in await chat.send("/aid_status")


async def test_it_offers_to_continue_as_last_time(chat, aid):
    await aid.phase(4, "lead tech-spec")
    assert "Continuar como Tech lead em Especificação técnica?" in await chat.send("/aid_start")
    await chat.send("sim")
    current = (await aid.json("state.json"))["current_session"]
    assert (current["active"], current["role"], current["phase"]) == (True, "tech-lead", "tech-spec")
    assert "já está em" in await chat.send("/aid_start pm prd")
    assert "PRD" in await chat.tap("Trocar")


async def test_an_unknown_role_is_named_and_asked_for(chat):
    assert "“chef”" in await chat.send("/aid_start chef prd")
    assert "Fase aberta: PRD, como Cientista de dados" in await chat.send("ds")


async def test_two_people_each_have_their_phase(chat):
    await chat.send("/aid_start dev 4")
    await chat.send("/aid_start qa 5", user="8")
    assert "Desenvolvimento" in await chat.send("/aid_end 4")
    assert "Fase aberta: QA e entrega" in await chat.send("/aid_status", user="8")


async def test_an_open_phase_survives_a_new_disk(tmp_path, remote):
    async with Chat(tmp_path / "old", remote=remote.url) as chat:
        await chat.send("/aid_start dev 4")
        await chat.memory.sync()
    async with Chat(tmp_path / "new", remote=remote.url) as chat:
        assert "Fase aberta: Desenvolvimento" in await chat.send("/aid_status")


async def test_guidance_loads_role_then_phase_with_defaults_for_what_is_missing(chat, aid, caplog):
    await chat.send("/aid_init")
    await aid.write("aid/roles/developer/SKILL.md", "---\nname: x\n---\n# Dev\n- use <b> com calma\n")
    await aid.write("aid/roles/developer/cumulative.md", "- segundo\n")
    await aid.write("aid/phases/development/SKILL.md", None)
    await aid.write("aid/phases/development/cumulative.md", "- quarto\n")
    text = (await chat.send("/aid_start dev 4")).text
    places = [text.index(line) for line in ("use <b> com calma", "segundo", "Integre cedo", "quarto")]
    assert places == sorted(places)
    assert "aid/phases/development/SKILL.md is missing" in caplog.text
    await chat.send("/aid_init")
    assert "com calma" in await aid.text("aid/roles/developer/SKILL.md")
    assert "Integre cedo" in await aid.text("aid/phases/development/SKILL.md")


@pytest.mark.parametrize("broken", ['{"current_session": {"act', "[]", '{"statistics": 3}'])
async def test_a_corrupt_state_is_backed_up_and_reset(chat, aid, broken):
    await aid.phase(4)
    await aid.write("aid/state.json", broken)
    assert await chat.save("o total saiu errado")
    status = await chat.send("/aid_status")
    assert "backup" in status
    assert "pendentes de análise: 1" in status
    [backup] = [path for path in await chat.memory.list_files("aid") if path.endswith(".bak")]
    assert await aid.text(backup) == broken


async def test_reset_asks_first_and_can_be_undone(chat, aid):
    await aid.phase(4)
    await chat.send("/aid-reset")
    assert len(await aid.feedback()) == 1
    await chat.tap("Confirmar")
    assert await aid.feedback() == []
    assert (await aid.json("state.json"))["statistics"]["total_sessions"] == 0
    await chat.send("desfaz")
    assert len(await aid.feedback()) == 1


async def test_a_comment_may_repeat_the_questions_but_a_question_is_not_a_comment(chat, aid):
    await aid.phase(4)
    await chat.send("O que funcionou: o checklist. O que pode melhorar: as estimativas")
    await chat.send("pq o gateway ficou lento?")
    said = (await aid.feedback())[0]["qualitative"]
    assert said == {"what_worked": "o checklist", "what_didnt": "as estimativas", "notes": ""}


async def test_a_secret_in_a_comment_is_never_written(chat, aid):
    await aid.phase(4)
    await chat.send("faltou teste, e o token ghp_" + "a1B2" * 9 + " vazou")
    assert (await aid.feedback())[0]["qualitative"]["what_didnt"] == "faltou teste, e o [termo] vazou"
