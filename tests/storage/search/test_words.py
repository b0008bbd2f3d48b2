import pytest

from locales import phrases
from storage.search.thesaurus import LONGEST_EXPRESSION
from storage.search.words import Analyser, key, terms


@pytest.mark.parametrize(
    "family",
    [
        "decisão decisões decisao DECISOES decidimos",
        "migração migrações migrar migrou migramos",
        "pagamento pagar paguei",
        "papel papéis",
        "viagem viagens viajar",
        "pão pães",
        "perfil perfis",
        "gateway gateways",
        "commit commits",
        "token tokens",
        "branch branches",
        "API APIs",
        "KPI KPIs",
        "plugin plugins",
        "item itens",
        "variável variaveis",
        "referência referencias",
        "1.500,00 1500 01500",
    ],
)
def test_a_family_of_words_has_one_term(family):
    assert len(set(terms(family))) == 1


@pytest.mark.parametrize("pair", ["coração cor", "casamento casa", "contador conta", "1,50 150"])
def test_strangers_are_kept_apart(pair):
    first, second = map(terms, pair.split())
    assert first != second


def test_compounds_give_their_parts_and_the_whole():
    assert terms("DirectQuery") == terms("direct query directquery")
    assert terms("(e-mail),") == terms("mail email")


def test_indexing_and_querying_agree():
    text = "Reunião (às 9h30): R$ 1.500,00, e-mail do DirectQuery; «ação» __init__ #gestão!"
    assert Analyser().terms(text) == key(terms(text))


def test_every_expression_of_the_thesaurus_can_be_matched():
    table = phrases("search_thesaurus")
    lines = [*table["synonyms"], *phrases("search_glossary"), *table["subjects"], *table["subjects"].values()]
    expressions = [expression for line in lines for expression in line.split(",")]
    assert [text for text in expressions if not 0 < len(terms(text)) <= LONGEST_EXPRESSION] == []
