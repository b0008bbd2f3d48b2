import json

DEVELOPMENT = "aid/phases/development/cumulative.md"


async def test_the_prompt_comes_at_the_threshold_and_takes_no_for_an_answer(chat, aid):
    await chat.send("/aid_init")
    await aid.write("aid/config.yaml", "improvement_threshold: 2\n")
    await aid.phase(4)
    assert "esperando análise" not in await chat.send("/aid_start")
    await aid.phase(4)
    assert "Tenho 2 avaliações esperando análise" in await chat.send("/aid_start")
    await chat.tap("Não, seguir")
    await aid.phase(4)
    assert "esperando análise" not in await chat.send("/aid_start")
    await aid.phase(4)
    await chat.send("/aid_start")
    assert "Nada novo a sugerir. Arquivei 4" in await chat.tap("vamos melhorar")


async def test_a_review_from_trends_to_archive(chat, aid):
    await aid.phase("2, faltaram critérios de aceite")
    await aid.phase("3, o pareamento ajudou, mas faltou critério de aceite claro", "dev prd")
    await aid.phase("4, reunião longa demais")

    first = await chat.send("/aid-improve")
    assert "Tendências de 3 fases: nota média 3,0" in first
    assert "orientações de Dev\nAtenção: “faltou critério de aceite claro”\nDito em 2 avaliações" in first
    assert "reunião longa demais" in await chat.tap("✅ Aprovar")
    assert "não vale mais" in await chat.tap("✅ Aprovar", on=first)
    await chat.tap("Editar")
    await chat.send("Reuniões de no máximo meia hora")
    await chat.restart()
    assert "o pareamento ajudou" in await chat.send("aprovar")
    assert "MEMORY.md" in await chat.tap("Rejeitar")
    assert len(await aid.feedback()) == 3
    assert "3 de 4 aprovadas, 3 avaliações arquivadas" in await chat.tap("Promover")

    assert "critério de aceite claro" in await aid.text("aid/roles/developer/cumulative.md")
    assert "- Reuniões de no máximo meia hora\n" in await aid.text(DEVELOPMENT)
    assert "pareamento" not in await aid.text("aid/phases/prd/cumulative.md")
    assert "- AID: Atenção: “faltou critério de aceite claro”" in await aid.text("memory/MEMORY.md")
    assert (len(await aid.feedback()), len(await aid.feedback("processed"))) == (0, 3)
    assert (await aid.json("metrics/trends.json"))["by_phase"]["development"]["average_rating"] == 3
    statistics = (await aid.json("state.json"))["statistics"]
    assert list(statistics.values()) == [3, 0, 0]
    assert "meia hora" in await chat.send("/aid_start dev 4")

    await chat.send("/aid_end 5, faltou critério de aceite")
    assert "A nota subiu" in await chat.send("/aid_improve")


async def test_approving_everything_is_one_change(chat, aid):
    await aid.phase("1, o plano ajudou, mas faltou teste")
    await chat.send("/aid_improve")
    await chat.tap("Aprovar tudo")
    assert (await aid.text(DEVELOPMENT)).count("\n- ") == 3
    await chat.send("desfaz")
    assert "- " not in await aid.text(DEVELOPMENT)
    assert len(await aid.feedback()) == 1


async def test_what_was_approved_in_an_abandoned_review_is_not_proposed_again(chat, aid):
    await aid.phase("4, o plano ajudou, mas faltou teste")
    await chat.send("/aid_improve")
    await chat.tap("✅ Aprovar")
    again = await chat.send("/aid_improve")
    assert "1 de 1" in again
    assert "faltou teste" not in again


async def test_feedback_written_elsewhere_is_read_and_a_broken_file_is_left(chat, aid):
    context = {"role": "pm", "phase": "prd"}
    foreign = {"context": context, "metrics": {"rating": None, "revisions": 6}, "qualitative": None}
    await aid.write("aid/feedback/pending/a.json", json.dumps(foreign))
    await aid.write("aid/feedback/pending/b.json", "{")
    review = await chat.send("/aid_improve")
    for shown in ("sem nota", "Média de 6,0 revisões", "pending/b.json"):
        assert shown in review
    await chat.tap("Rejeitar")
    assert await aid.feedback("processed") == [foreign]
    assert await aid.text("aid/feedback/pending/b.json") == "{"


async def test_lessons_are_listed_added_and_removed(chat, aid):
    await aid.write("memory/MEMORY.md", "# Memória\n\n- o gateway fica no rack\n")
    assert "Nenhuma lição" in await chat.send("/aid-memory")
    await chat.send("/aid-memory add revisar em par")
    await chat.tap("Confirmar")
    listing = await chat.send("/aid_memory")
    assert "1. revisar em par" in listing
    assert "gateway" not in listing
    assert "Não achei" in await chat.send("/aid_memory remover 2")
    await chat.tap("Remover 1", on=listing)
    await chat.tap("Confirmar")
    assert await aid.text("memory/MEMORY.md") == "# Memória\n\n- o gateway fica no rack\n"
