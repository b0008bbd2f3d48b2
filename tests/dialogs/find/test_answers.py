from datetime import date

import pytest

from bot.dialogs.find.copying import copied_by
from bot.features.find.answers import answer
from storage.markdown import compose_body
from tests.support.chat import USER

KICKOFF = """Participaram o financeiro e o comercial.
O acesso será por VPN, com usuário nominal.
A retenção dos logs de auditoria será de 400 dias.
Ficou em aberto quem mantém o dicionário."""
TABLE = "| Setor | Ramal | Chefe |\n|---|---|---|\n| Compras | 2041 | Odete |\n| Jurídico | 2077 | Breno |"
CODE = "for f in *.log; do\n  gzip <$f >$f.gz\ndone"


def html(seen):
    return str(seen.replies[0].text)


def copies(seen):
    return [text for button in seen.buttons if (text := copied_by(button))]


async def test_a_question_gets_its_line_with_the_value_the_date_and_the_note(chat):
    entry = await chat.seed(KICKOFF, title="Kickoff Nutrivale", date=date(2026, 2, 10))
    await chat.seed("Os logs da Orbitel estão lotando o disco")
    seen = await chat.send("qual é a retenção dos logs da Nutrivale?")
    assert html(seen).startswith("A retenção dos logs de auditoria será de <b>400</b> dias.\n")
    assert "Anotado em 10/02 · Kickoff Nutrivale" in seen
    assert entry.id in await chat.tap("Abrir")


@pytest.mark.parametrize(
    ("note", "question", "value"),
    [
        ("O despejo tramita na 9ª Vara", "onde corre o despejo?", "na 9ª Vara"),
        ("A diarista vem às quintas e cobra 180", "que dia a diarista trabalha?", "quintas"),
        ("A diarista vem às quintas e cobra 180", "qto eu pago pra diarista", "180"),
        ("Emprestei a furadeira pro Caio", "quem pegou a furadeira?", "Caio"),
        (
            "ficamos no import pq o directquery cai",
            "pq a gente nao usa direct query msm?",
            "pq o directquery cai",
        ),
        ("a porta do proxy mudou de 8080 pra 8081", "qual a porta do proxy?", "8081"),
        ("Eletricista Valdir 11 98877-1020", "qual o telefone do eletricista?", "11 98877-1020"),
        ("pra subir roda docker compose up -d na raiz", "qual o comando pra subir?", "docker compose up -d"),
        ("Concreto usinado: R$ 530 o m3", "preço do concreto usinado", "R$ 530"),
    ],
)
async def test_the_value_of_the_type_asked_for_is_in_bold(chat, note, question, value):
    await chat.seed(note)
    assert html(await chat.send(question)).startswith(note.replace(value, f"<b>{value}</b>"))


@pytest.mark.parametrize(
    "question",
    ["qual o CNPJ da Orbitel?", "qual o cnpj da orbitel?", "quando renova o contrato da Nutrivale?"],
)
async def test_another_subjects_value_is_only_a_near_miss(chat, question):
    await chat.seed("O CNPJ da Nutrivale é 11.222.333/0001-81")
    await chat.seed("O contrato da Orbitel renova em julho")
    seen = await chat.send(question)
    assert seen.text.startswith("Não achei a resposta. O mais parecido:\n1. ")
    assert not copies(seen)


async def test_a_row_keeps_its_header_and_code_its_lines(chat):
    await chat.seed(TABLE, title="Ramais")
    await chat.seed(f"Para compactar os logs:\n```sh\n{CODE}\n```", title="Servidor")
    row = await chat.send("qual o ramal do jurídico?")
    assert html(row).startswith("<i>Setor | Ramal | Chefe</i>\nJurídico | <b>2077</b> | Breno")
    assert copies(row) == ["2077"]
    code = await chat.send("qual o comando pra compactar os logs?")
    assert code.text.startswith(f"Para compactar os logs:\n{CODE}\nAnotado")
    assert "<pre>" in html(code)
    assert copies(code) == [CODE]
    assert (await chat.send("copiar")).text == CODE


async def test_an_addition_answers_with_its_own_date(chat):
    said = "Reforma do banheiro aprovada"
    body = compose_body(said, [("Insight", said), ("Key Details", "**05/03/2026:** o pedreiro pediu 4.800")])
    await chat.seed(said, body=body, date=date(2026, 2, 1))
    seen = await chat.send("quanto vai sair a reforma do banheiro?")
    assert seen.text.startswith("o pedreiro pediu 4.800\n")
    assert "Acrescentado em 05/03" in seen


async def test_an_attachment_is_quoted(chat):
    entry = await chat.seed("contrato do aluguel")
    text = "O locatário conservará o imóvel.\nA multa por atraso é de 2% ao mês.\nO foro é o da capital."
    await chat.memory.sync()
    entry = await chat.index.get(entry.key)
    await chat.index.apply([entry], attachments={entry.path: text})
    seen = await chat.send("de quanto é a multa do aluguel?")
    assert seen.text.startswith("A multa por atraso é de 2% ao mês.")
    assert "anexo" in seen


@pytest.mark.parametrize(
    ("said", "confirm", "question", "shown"),
    [
        ("a largura do portão da obra é 4471 mm", False, "qual a largura do portão da obra?", "4471"),
        (
            "anota: a largura do portão da obra é 4471 mm",
            False,
            "qual a largura do portão da obra?",
            "não está salvo",
        ),
        ("/fixar a largura do portão da obra é 4471 mm", True, "qual a largura do portão da obra?", "Fixado"),
        ("me lembra sexta às 9h de pintar o portão da obra", False, "quando vou pintar o portão?", "20/03"),
        ("preciso pintar o portão da obra até sexta", True, "qual o prazo pra pintar o portão?", "20/03"),
    ],
)
async def test_what_is_not_in_a_note_is_asked_too(chat, said, confirm, question, shown):
    await chat.seed("o portão da obra está rangendo", date=date(2026, 3, 1))
    await chat.send(said)
    if confirm:
        await chat.tap("Confirmar")
    seen = await chat.send(question)
    assert shown in seen.text.partition("rangendo")[0]
    assert "Não achei" not in seen


async def test_nobody_is_answered_from_anothers_log(chat):
    await chat.send("a largura do portão da obra é 4471 mm")
    assert "4471" not in await chat.say("qual a largura do portão da obra?", user="8")


async def test_a_plain_search_still_lists_and_an_answer_leads_to_the_list(chat):
    for text in ("o gateway usa a porta 8050", "o gateway caiu de novo", "gateway sem licença"):
        await chat.seed(text)
    assert (await chat.send("busca gateway")).text.startswith("🔍 Encontrei 3")
    assert (await chat.send("o que eu anotei sobre o gateway?")).text.startswith("🔍 Encontrei 3")
    assert (await chat.send("qual a porta do gateway?")).text.startswith("o gateway usa a porta 8050")


class Judge:
    """Stands in for the model: it likes the passages that have its word."""

    def __init__(self, word, otherwise=-9):
        self.word, self.otherwise = word, otherwise

    def scores(self, question, passages):
        return [6 if self.word in passage else self.otherwise for passage in passages]


async def test_the_reranker_chooses_and_refuses_but_never_overrules_a_name(chat):
    await chat.seed("O acesso da Nutrivale atrasou")
    await chat.seed("Na Nutrivale só há acesso por VPN")
    chat.app.reranker.encoder = Judge("VPN")
    assert (await chat.send("como é o acesso na Nutrivale?")).text.startswith("Na Nutrivale só")
    assert (await chat.send("como é o acesso na Orbitel?")).text.startswith("Não achei")
    chat.app.reranker.encoder = Judge("nothing")
    assert (await chat.send("como é o acesso na Nutrivale?")).text.startswith("Não achei")


async def test_the_reranker_does_not_bring_back_an_old_value(chat):
    await chat.seed("Minha vaga na garagem é a 32", date=date(2026, 1, 25))
    await chat.seed("No sorteio fiquei com a vaga 17 da garagem", date=date(2026, 3, 8))
    chat.app.reranker.encoder = Judge("Minha", otherwise=1)
    assert (await chat.send("qual é a minha vaga na garagem?")).text.startswith("No sorteio")


@pytest.mark.parametrize(
    "filler", ["1." * 50_000, "a" * 100_000, "| a " * 30_000, "```\n" * 9_000, "<b>`&\n" * 99], ids=len
)
async def test_odd_notes_do_not_hide_the_answer(chat, filler):
    await chat.seed(f"O código do alarme é <9911> & só\n\nalarme {filler}")
    assert "&lt;<b>9911</b>&gt; &amp; só" in html(await chat.send("qual o código do alarme?"))


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("o que ficou decidido nessa reunião?", "Decidimos adiar a virada."),
        ("qual o valor nessa nota?", "O orçamento é de 40 mil."),
        ("quem levanta os custos dessa reunião?", "O Caio levanta os custos."),
        ("quem manda a minuta dessa reunião?", "Não achei"),
    ],
)
async def test_a_question_that_points_at_the_note_on_screen_is_answered_from_it(chat, question, opening):
    lines = (
        "Falamos do prazo.",
        "Decidimos adiar a virada.",
        "O Caio levanta os custos.",
        "O orçamento é de 40 mil.",
    )
    entry = await chat.seed("\n".join(lines), title="Reunião com a Orbitel")
    await chat.seed("Na reunião com a Vialux ficou decidido o valor de 12 mil. A Marta manda a minuta.")
    await chat.send(f"abre a {entry.id}")
    seen = await chat.send(question)
    assert seen.text.startswith(opening)
    assert "Vialux" not in seen


async def test_a_period_does_not_point_at_the_note_on_screen(chat):
    entry = await chat.seed("a semana foi corrida")
    await chat.seed("o plantão é do Caio")
    await chat.send(f"abre a {entry.id}")
    assert "Caio" in await chat.send("de quem é o plantão nessa semana?")


HARVEST = (
    "A colheita do café começou em maio no talhão da encosta, com doze pessoas e duas derriçadeiras alugadas."
    " A secagem foi feita no terreiro novo e levou três semanas por causa da chuva."
    " Depois disso a cooperativa classificou o lote de cereja descascado. Deu bebida mole, com 84 pontos."
    " O frete até o armazém ficou por conta do comprador, que mandou um caminhão."
)


async def test_a_sentence_of_running_text_comes_with_its_neighbour(chat):
    await chat.seed(HARVEST, title="Safra")
    first, second, *_ = (await chat.send("como a cooperativa classificou o lote?")).text.splitlines()
    assert first.startswith("Depois disso a cooperativa classificou")
    assert second.startswith("↳ ")


async def test_a_long_question_is_not_answered_by_texts_that_are_only_on_its_topic(chat):
    await chat.seed(HARVEST, title="Safra")
    await chat.seed(HARVEST.replace("maio", "junho"), title="Safrinha")
    assert "Não achei" in await chat.send("a colheita do café no talhão da encosta teve broca?")
    assert "Não achei" not in await chat.send("quando começou a colheita do café no talhão da encosta?")


async def test_words_outside_the_subject_still_find_the_note(chat):
    await chat.seed("O trator quebrou a embreagem na subida", date=date(2026, 1, 5))
    for number in range(8):
        await chat.seed(f"trator {number} lavado")
    found = await answer(chat.app, USER, "onde o trator quebrou a embreagem?", "trator")
    assert found.best.value == "na subida"
