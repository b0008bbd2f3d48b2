import pytest

from bot.features.aid import opinions
from bot.features.aid.anonymity import anonymise
from bot.features.aid.choices import Choice, read_choice
from bot.features.aid.opinions import Comments, Rating


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("pm prd", Choice("product-manager", "prd")),
        ("tech-lead tech_spec", Choice("tech-lead", "tech-spec")),
        ("qa-ship qa-engineer", Choice("qa-engineer", "qa-ship")),
        ("qa qa", Choice("qa-engineer", "qa-ship")),
        ("ds Phase 0", Choice("data-scientist", "discovery")),
        ("lead 3", Choice("tech-lead", "breakdown")),
        ("desenvolvimento como desenvolvedora", Choice("developer", "development")),
        ("chef 9", Choice(unknown=("chef", "9"))),
    ],
)
def test_roles_and_phases(text, choice):
    assert read_choice(text) == choice


@pytest.mark.parametrize(
    "trigger",
    [
        "fix",
        "change",
        "update",
        "wrong",
        "missing",
        "add",
        "incorrect",
        "error",
        "should be",
        "not right",
        "revise",
        "corrige",
        "tá errado",
        "faltou",
        "deveria ser",
        "não ficou bom",
        "not good",
    ],
)
def test_revisions(trigger):
    assert opinions.revises(f"hm, {trigger} aqui")
    assert not opinions.praises(f"hm, {trigger} aqui")


@pytest.mark.parametrize("text", ["great", "Perfect!", "exactly", "good", "excellent", "ficou ótimo", "boa!"])
def test_praise(text):
    assert opinions.praises(text)
    assert not opinions.revises(text)


@pytest.mark.parametrize(
    "text", ["bom dia", "good morning", "the address prefix", "rodou sem erro", "não precisa mudar"]
)
def test_neither(text):
    assert not opinions.praises(text)
    assert not opinions.revises(text)


@pytest.mark.parametrize(
    ("text", "rating"),
    [
        ("4", Rating(4)),
        ("dou nota três", Rating(3)),
        ("5 estrelas!", Rating(5)),
        ("4/5", Rating(4)),
        ("⭐⭐", Rating(2)),
        ("10", Rating(10)),
        ("4, faltou exemplo", Rating(4, "faltou exemplo")),
        ("4 coisas pra comprar", None),
        ("um momento", None),
    ],
)
def test_ratings(text, rating):
    assert opinions.read_rating(text) == rating


@pytest.mark.parametrize(
    ("text", "comments"),
    [
        (
            "os exemplos ajudaram, mas faltou tempo",
            Comments(what_worked="os exemplos ajudaram", what_didnt="faltou tempo"),
        ),
        (
            "funcionou: pareamento\nmelhorar: estimativa",
            Comments(what_worked="pareamento", what_didnt="estimativa"),
        ),
        ("o plano não ajudou. Semana curta", Comments(what_didnt="o plano não ajudou", notes="Semana curta")),
    ],
)
def test_comments_are_sorted_by_question(text, comments):
    assert opinions.sort_comments(text) == comments


@pytest.mark.parametrize(
    ("text", "anonymous"),
    [
        ("a revisão com Fulano de Tal atrasou", "a revisão com [nome] de [nome] atrasou"),
        ("o beltrano da acme ajudou", "o [termo] da [termo] ajudou"),
        ("no projeto ritmo faltou teste", "no projeto [nome] faltou teste"),
        ("o projeto atrasou", "o projeto atrasou"),
        ("a regra do boleto consignado mudou", "a regra do [termo] mudou"),
        ("faltou teste em `total = a + b` e em calc_total(x)", "faltou teste em [código] e em [código]"),
        ("lento: select nome from cliente where valor > 1", "lento: [código]"),
        ("ver https://example.com/x com @fulano ou a@example.com", "ver [link] com [nome] ou [email]"),
        ("falar com Ana ana.lima@example.com.br.", "falar com [nome] [email]."),
        ("tel 11 98765-4321", "tel [número]"),
        ("tel (21) 3456-7890 ou +55 11 9 8765 4321.", "tel [número] ou [número]."),
        ("erro 48213 em 2 testes", "erro [número] em 2 testes"),
    ],
)
def test_what_could_identify_anyone_goes(text, anonymous):
    assert anonymise(text) == anonymous


@pytest.mark.parametrize(
    "text",
    [
        "Os critérios de aceite do PRD estavam claros, mas faltou detalhar os casos de borda.",
        "quebrar em tarefas menores e escrever os testes antes funcionou mto bem pq evitou retrabalho",
        "The examples were clear but the estimates could be better",
    ],
)
def test_remarks_on_method_stay_whole(text):
    assert anonymise(text) == text


def test_a_known_project_goes_even_if_its_name_is_generic():
    assert anonymise("o guia atrasou", ["guia"]) == "o [nome] atrasou"


@pytest.mark.parametrize("term", ["RLS", "DAX", "KPIs", "DirectQuery", "S3"])
def test_an_acronym_is_a_term_and_not_a_person(term):
    assert anonymise(f"a Joana errou o {term} hoje") == "a [nome] errou o [termo] hoje"
    assert anonymise(f"o cliente {term} atrasou") == "o cliente [nome] atrasou"
