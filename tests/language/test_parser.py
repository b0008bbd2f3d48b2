"""Messages, and the intent and slots that each must give. Now is Wednesday 2026-03-18, 10:00."""

import datetime as dt
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.quality.intents import NOW, score
from benchmarks.quality.sets import DATA, read_lines
from bot.language.grammar.tables import grammar
from bot.language.intents import Delete, Recap, Request, Save, Search, Statement, Target
from bot.language.parser import parse, parse_recap, parse_search, parse_target
from bot.language.parsing.slots import as_json
from storage.entries import Filters
from storage.limits import NOTE_CHARACTERS
from storage.text import fold

TRIGGERS = {
    "save": "registre isso|salve essa conversa|salvar essa decisão|guarde essa informação|quero salvar isso",
    "search": "já falamos sobre X?|busca tema Y|procure na memoria|o que já conversamos sobre X?|recall X",
    "update": "marca como resolvido|fecha o tema|atualiza o status de|marca esse assunto como|resolve o entry"
    "|atualiza o desfecho",
    "recap": "resume os últimos registros|resume os últimos 4 registros|quais assuntos registramos"
    "|o que temos em aberto na memoria|recap session-memoria|quais temas estão abertos"
    "|resume a session-memoria|o que ainda falta discutir|quais assuntos estão abertos",
}


def read(text, **options):
    found = as_json(parse(text, NOW, **options))
    return {"intent": found["intent"], **found["slots"]}


@pytest.mark.parametrize(
    ("intent", "phrase"), [(name, phrase) for name, all_ in TRIGGERS.items() for phrase in all_.split("|")]
)
def test_a_trigger_works_however_the_bot_is_called_and_however_it_is_typed(intent, phrase):
    for call in ("", "Xavier, ", "X, ", "Dona Memê, "):
        for spell in (str, str.upper, fold, lambda text: unicodedata.normalize("NFD", text)):
            found = parse(spell(call + phrase), NOW, name="Dona Memê")
            assert (as_json(found)["intent"], found.guessed) == (intent, False), spell(call + phrase)


@pytest.mark.parametrize("phrase", ["atualiza o status de", "resolve o entry", "marca esse assunto como"])
def test_a_bare_trigger_names_no_target(phrase):
    assert parse(phrase, NOW).target == Target()


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("Remember that the VPN drops at noon", {"content": "the VPN drops at noon"}),
        ("Note that retries hide bugs", {"content": "retries hide bugs"}),
        ("Document this decision: we use uv", {"content": "we use uv"}),
        ("Store this insight: logs lie", {"content": "logs lie"}),
        ("anota:\n- pão\n- Café  forte\n", {"content": "- pão\n- Café  forte"}),
        ("anota: o cliente disse ok", {"content": "o cliente disse ok"}),
        ("anota: -5 graus na câmara 🥶", {"content": "-5 graus na câmara 🥶"}),
        ("anota: .env fica fora do git", {"content": ".env fica fora do git"}),
        ("anota: <b>a & b</b>", {"content": "<b>a & b</b>"}),
        (
            "anota: o registro e\u0301 so\u0301 amanha\u0303",
            {"content": "o registro e\u0301 so\u0301 amanha\u0303"},
        ),
        ("anota: fecha o 2 e desfaz", {"content": "fecha o 2 e desfaz"}),
        ("anota: me lembra amanhã às 9", {"content": "me lembra amanhã às 9"}),
        ("anota: isso é urgente", {"content": "isso é urgente"}),
        ("anota: urgente", {"content": "urgente"}),
        ("anota: estudar git, python", {"content": "estudar git, python"}),
        ("anota: dois cursos, em python", {"content": "dois cursos, em python"}),
        ("anota: o #dax é lento hoje", {"content": "o #dax é lento hoje", "tags": ["dax"]}),
        ("anota aluguel dia 5", {"content": "aluguel dia 5"}),
        ("anota o seguinte problema no servidor", {"content": "o seguinte problema no servidor"}),
        ("anota essa receita leva dois ovos", {"content": "essa receita leva dois ovos"}),
        ("anota que o ramal mudou --category=Git", {"content": "o ramal mudou", "category": "Git"}),
        ("registra essa decisão: vamos de uv", {"content": "vamos de uv", "kind": "decision"}),
        ("lembre que eu prefiro tabelas", {"content": "eu prefiro tabelas", "pin": True}),
    ],
)
def test_a_note_is_cut_from_the_message_as_it_was_written(text, slots):
    assert read(text) == {"intent": "save", **slots}


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("pq a gente nao usa direct query msm?", {"query": "direct query"}),
        ("me lembra oq eu falei do gateway", {"query": "gateway"}),
        ("já falamos sobre aquele seguro do carro?", {"query": "seguro do carro"}),
        ('busca "direct query" OU import -erp', {"query": '"direct query" OU import -erp'}),
        ("busca -erp gateway NÃO vpn", {"query": "-erp gateway NÃO vpn"}),
        ('busca "o que foi" E "nota"', {"query": '"o que foi" E "nota"'}),
        ('busca "para sempre"', {"query": '"para sempre"'}),
        ("busca c++", {"query": "c++"}),
        ("busca R$ 1.500,00", {"query": "R$ 1.500,00"}),
        ("busca 1500", {"query": "1500"}),
        ("busca git rebase", {"query": "git rebase"}),
        ("busca python", {"query": "python"}),
        ("procura conta de luz", {"query": "conta de luz"}),
        ("procura nota fiscal", {"query": "nota fiscal"}),
        ("procura curso de python", {"query": "curso de python"}),
        ("procura vaga de garagem ok", {"query": "vaga de garagem"}),
        ("busca raio x", {"query": "raio x"}),
        ("o que anotei sobre férias de julho", {"query": "férias de julho"}),
        ("busca dax -c Python lento", {"query": "dax lento", "category": "Python"}),
        (
            'busca medida --category="Power BI" -t dax',
            {"query": "medida", "category": "Power BI", "tag": "dax"},
        ),
        ("busca medida —category=gestao –tag=rh", {"query": "medida", "category": "Gestão", "tag": "rh"}),
        ("busca medida -d 2026-02", {"query": "medida", "since": "2026-02-01", "until": "2026-02-28"}),
        ("busca medida --recent", {"query": "medida", "since": "2026-03-11", "until": "2026-03-18"}),
        ("busca medida --status=em_discussao", {"query": "medida", "status": "em_discussao"}),
        ("procure na memoria", {}),
    ],
)
def test_a_search_keeps_its_terms_and_gives_up_its_modifiers(text, slots):
    assert read(text) == {"intent": "search", **slots}


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("oq ta pendente de gestao", {"status": "aberto", "category": "Gestão"}),
        (
            "recap --period=semana --priority=alta",
            {"priority": "alta", "since": "2026-03-11", "until": "2026-03-18"},
        ),
        ("recap —status=resolvido --category=Git", {"status": "resolvido", "category": "Git"}),
        ("resume os últimos vinte e cinco registros", {"count": 25}),
    ],
)
def test_a_recap_has_filters_only(text, slots):
    assert read(text) == {"intent": "recap", **slots}


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("fecha o 2: RH aprovou", {"position": 2, "status": "resolvido", "resolution": "RH aprovou"}),
        ("fecha o 1 e o 3", {"position": 1, "positions": [1, 3], "status": "resolvido"}),
        ("arquiva 1, 2 e 4", {"position": 1, "positions": [1, 2, 4], "status": "arquivado"}),
        ("fecha do 1 ao 3", {"position": 1, "positions": [1, 2, 3], "status": "resolvido"}),
        (
            "fecha o 2: 3 lojas aprovaram",
            {"position": 2, "status": "resolvido", "resolution": "3 lojas aprovaram"},
        ),
        (
            "fecha o 2: prioridade alta caiu",
            {"position": 2, "status": "resolvido", "resolution": "prioridade alta caiu"},
        ),
        ("fecha o do escopo", {"query": "escopo", "status": "resolvido"}),
        ("reabre o último", {"position": -1, "status": "aberto"}),
        ("muda o título do 2 para Plano para Abril", {"position": 2, "title": "Plano para Abril"}),
        ("põe a tag x no 1", {"position": 1, "add_tags": ["x"]}),
        ("tira a tag erp do 1", {"position": 1, "remove_tags": ["erp"]}),
        ("muda a categoria do 3 pra gestao", {"position": 3, "category": "Gestão"}),
        ("move o 3 pra pessoal", {"position": 3, "category": "Pessoal"}),
        ("atualiza o desfecho", {"asks": "resolution"}),
    ],
)
def test_an_update_names_entries_and_their_new_values(text, slots):
    assert read(text) == {"intent": "update", **slots}


def test_deleting_an_entry_is_told_from_undoing_a_save():
    assert parse("apaga o 2", NOW) == Delete(target=Target(positions=(2,)))
    assert parse("exclui a nota do gateway", NOW) == Delete(target=Target(query="gateway"))
    assert parse("apaga essa que acabou de salvar", NOW) == Request(name="undo")


@pytest.mark.parametrize(
    "text",
    [
        "não salva isso",
        "não fecha o 2",
        "não apaga o 1 não",
        "não, não arquiva o 3",
        "nunca marca o 2 como resolvido",
        "não me lembra amanhã de ligar",
        "não exporta minhas notas",
        "não desfaz",
        "não anota que o prazo mudou",
        "o prazo mudou, não anota isso",
        "não junta as notas duplicadas",
        "por favor não registra: é segredo",
    ],
)
def test_a_negated_command_is_never_the_command(text):
    assert read(text)["intent"] in ("cancel", "none")


def test_no_labelled_order_survives_being_negated():
    texts = (row["text"] for row in read_lines(DATA / "utterances.jsonl") if row["intent"] != "none")
    orders = [text for text in texts if grammar().macro("order").ends(grammar().scan(text), 0)]

    readings = {text: read(f"não {text}") for text in orders}

    assert len(orders) > 150
    assert {
        text: found for text, found in readings.items() if found["intent"] not in ("cancel", "none")
    } == {}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("/start", "help"),
        ("/help@memoria_bot", "help"),
        ("/stats", "stats"),
        ("/session-memoria stats", "stats"),
        ("faz uma faxina nas notas", "consolidate"),
        ("mostra mais", "more"),
        ("sincroniza", "sync_status"),
        ("salva sem perguntar", "direct_save_on"),
        ("volta a perguntar antes de salvar", "direct_save_off"),
    ],
)
def test_requests(text, name):
    assert parse(text, NOW) == Request(name=name)


def test_statements():
    assert parse("o Pedro marcou a reunião como resolvida no Jira", NOW) == Statement()
    assert parse("optamos por squash merge pra limpar o historico", NOW) == Statement()
    assert parse("será que chove?", NOW) == Statement(question=True)
    assert {parse(text, NOW) for text in ("kkkk", "valeu", "bom dia!", "", "🙂")} == {
        Statement(small_talk=True)
    }


def test_a_reading_of_part_of_the_message_is_a_guess_unless_the_reader_is_sure(monkeypatch):
    monkeypatch.setattr("bot.language.reader.guessing.CONFIDENT", 2)
    assert parse("o RH respondeu hoje, fecha o 2", NOW).guessed
    assert not parse("fecha o 2", NOW).guessed


def test_categories_in_use_are_understood():
    categories = ["Saúde e Bem-estar", "Notas Fiscais", "Casa"]

    assert read("salva em saude e bem-estar: beber água", categories=categories)["category"] == categories[0]
    assert read("pendências de notas fiscais", categories=categories)["category"] == categories[1]
    assert read("procura casa de praia", categories=categories)["query"] == "casa de praia"


def test_the_arguments_of_slash_commands():
    week = Filters(category="Git", since=dt.date(2026, 3, 9), until=dt.date(2026, 3, 15))

    assert parse_search("o que foi -c git semana passada", NOW) == Search(query="o que foi", filters=week)
    assert parse_search("--tag=dax", NOW) == Search(filters=Filters(tag="dax"))
    assert parse_search("", NOW) == Search()
    assert parse_recap("3 git semana passada", NOW) == Recap(count=3, filters=week)
    assert parse_recap("", NOW) == Recap()
    assert parse_target("1 e 2026-03-01-002") == Target(positions=(1,), ids=("2026-03-01-002",))
    assert parse_target("a nota do gateway") == parse_target("gateway") == Target(query="gateway")


@pytest.mark.parametrize("filler", ["palavra ", "a", " ", "anota ", "1 ", ", ", "me lembra de ", "😀", "a-"])
def test_the_longest_note_is_kept_whole_and_matched_by_its_edges_only(filler):
    note = f"Início {filler * (NOTE_CHARACTERS // len(filler))} fim"

    assert parse(f"anota: {note}", NOW) == Save(content=note)
    assert parse(f"{note}, salva isso", NOW) == Save(content=note)
    assert len(grammar().scan(note).tokens) < 250


def test_an_overlong_query_is_still_a_search_so_that_its_limit_can_be_named():
    assert parse("busca " + "termo " * 800, NOW) == Search(query=("termo " * 800).strip())


WORDS = sorted({word for row in read_lines(DATA / "utterances.jsonl") for word in row["text"].split()})


@settings(max_examples=150, deadline=None)
@given(
    st.sampled_from(["", "me lembra ", "busca ", "fecha ", "notas de ", "me manda um resumo todo "]),
    st.lists(
        st.sampled_from([*WORDS, "0", "99", "31/02", "99:99", "9999-99", "999 anos"]) | st.text(), max_size=8
    ),
)
def test_no_message_makes_the_parser_raise(opening, words):
    assert as_json(parse(opening + " ".join(words), NOW))["intent"]


@pytest.mark.parametrize("path", sorted(DATA.glob("utterances*.jsonl")), ids=lambda path: path.stem)
def test_the_labelled_messages_stay_above_the_targets(path):
    result = score(read_lines(path))

    assert result.intents >= 0.93, result.misses
    assert result.slots >= 0.88, result.misses


@pytest.mark.parametrize("text", ["ver isso na segunda", "ver isso sexta", "rever isso hoje"])
def test_a_note_to_oneself_asks_to_see_nothing(text):
    assert read(text) == {"intent": "none"}


def test_a_new_value_is_not_taken_for_the_topic():
    assert parse("muda a prioridade pra alta", NOW).target == Target()


@pytest.mark.parametrize(
    "note",
    [
        "comprar a ração do gato",
        "a chave está com o chefe",
        "convidar pai, mãe, irmão",
        "exame de raio x",
        "aniversário do Xavier",
        "ligar para o banco agora",
    ],
)
@pytest.mark.parametrize("order", [", anota aí", " anota aí", ", mano, guarda isso"])
def test_an_order_at_the_end_takes_no_word_from_the_note(note, order):
    assert parse(note + order, NOW).content == note


@pytest.mark.parametrize(
    ("text", "query"),
    [("busca gato", "gato"), ("tem algo do chefe?", "chefe"), ("oi chefe, tem algo sobre a pia?", "pia")],
)
def test_a_word_of_address_can_be_the_topic(text, query):
    assert parse(text, NOW) == Search(query=query)


def test_what_follows_a_colon_is_the_note_even_if_it_completes_a_request():
    assert parse("anota: sem confirmar", NOW) == Save(content="sem confirmar")


@pytest.mark.parametrize(
    "note",
    [
        "sempre revisar antes de publicar",
        "prefiro café sem açúcar",
        "Que dia lindo",
        "- leite\n- pão",
        "- 15 graus em Urupema",
    ],
)
def test_a_dictated_note_is_a_note_however_it_opens(note):
    assert parse(f"anota: {note}", NOW) == Save(content=note)


@pytest.mark.parametrize(
    "note",
    [
        "renovar CNH categoria B",
        "o hotel é bom, categoria luxo",
        "o bug do login tem prioridade alta",
        "o chamado está com prioridade baixa",
        "comprar etiquetas, tags de bagagem",
        "a palavra mágica é por favor",
    ],
)
def test_words_that_look_like_a_field_or_a_courtesy_stay_in_the_note(note):
    assert parse(f"anota: {note}", NOW) == Save(content=note)


@pytest.mark.parametrize(
    "note", ["fecha o registro de água", "apaga a nota fiscal duplicada", "Xavier mudou de telefone"]
)
def test_a_closing_order_to_save_outranks_how_the_note_opens(note):
    assert parse(f"{note}, anota aí", NOW) == Save(content=note)
