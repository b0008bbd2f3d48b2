import pytest

from bot.features.layers.claims import Relation, read_claim, relate, related_pairs

SAME, RELATED, CONFLICTING = Relation.SAME, Relation.RELATED, Relation.CONFLICTING


@pytest.mark.parametrize(
    ("one", "other", "relation"),
    [
        ("A vistoria é em maio.", "a vistoria e em maio", SAME),
        ("o saldo é -5", "o saldo é 5", CONFLICTING),
        ("👍", "👎", None),
        ("a reunião de status é na terça", "a reunião de status é na quinta", CONFLICTING),
        ("o aluguel vence dia 5", "o aluguel vence dia 8", CONFLICTING),
        ("o deploy é toda terça às 10h", "o deploy passou para quinta às 10h", CONFLICTING),
        ("o RH aprovou a vaga de analista", "o RH recusou a vaga de analista", CONFLICTING),
        ("decidimos usar o gateway pessoal", "não vamos mais usar o gateway pessoal porque cai", CONFLICTING),
        ("o refresh incremental funciona com csv", "refresh incremental não funciona com csv", CONFLICTING),
        (
            "decidimos usar import no modelo de vendas",
            "decidimos usar directquery no modelo de vendas",
            CONFLICTING,
        ),
        ("vamos usar uv em vez de poetry", "vamos usar poetry em vez de uv", CONFLICTING),
        ("decidimos usar poetry nos projetos", "troquei poetry por uv nos projetos", CONFLICTING),
        ("prefiro respostas curtas", "prefiro respostas longas", CONFLICTING),
        ("o gateway cai quando o notebook dorme", "quando o notebook dorme o gateway cai", RELATED),
        ("renovar o seguro do carro", "renovar o seguro do carro com a corretora antiga", RELATED),
        ("vamos usar uv em vez de poetry", "decidimos: uv em vez de poetry", RELATED),
        ("eu sempre uso ruff no projeto Atlas", "eu sempre uso uv no projeto Atlas", None),
        ("paguei 120 de luz", "paguei 135 de luz", None),
        ("comprar o presente de aniversário da mãe", "comprar o presente de aniversário do pai", None),
        ("dentista na terça", "reunião com a contadora na quinta", None),
        ("eu sempre uso tabs", "eu sempre uso ruff", None),
        ("o gateway cai porque a máquina dorme", "o gateway exige a porta 443", None),
    ],
)
def test_how_two_notes_relate(one, other, relation):
    assert relate(read_claim(one), read_claim(other)) == relation
    assert relate(read_claim(other), read_claim(one)) == relation


def test_a_pair_is_found_across_many_unrelated_notes():
    texts = ["a vistoria do prédio é na terça", *(f"a nota fiscal {n} chegou" for n in range(300))]
    claims = [read_claim(text) for text in (*texts, "a vistoria do prédio é na quinta")]

    assert (0, 301, CONFLICTING) in related_pairs(claims)
