import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.language.suggest.rules import Rule, parse_rule
from bot.language.suggest.tags import choose_tags, tag_spellings
from bot.language.suggest.wording import make_summary, make_title
from storage.entries import DEFAULT_CATEGORIES


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("resolvi vender a bike pq nao uso", "Decidido vender a bike porque não uso"),
        ("decidimos não usar kafka", "Decidido não usar kafka"),
        ("aprendi q vinagre tira cheiro.", "Aprendido que vinagre tira cheiro"),
        ("escolhemos a sala 2", "Escolhida a sala 2"),
        ("ainda não decidimos o banco", "Ainda não decidimos o banco"),
        ("read_csv ignora a flag -q e o arquivo q.txt", "read_csv ignora a flag -q e o arquivo q.txt"),
        ("bom dia\no **gateway** caiu #infra", "O gateway caiu"),
        ("saiu o [edital](https://example.com/e?x=1), ver item #3", "Saiu o edital, ver item #3"),
        ("https://www.example.com/edital?utm=1", "example.com/edital"),
        ("isso limpa o cache:\n```sh\nrm -rf .cache\n```", "Isso limpa o cache:"),
        ("```python\nprint(total)\n```", "print(total)"),
        ("🎉🎉", "🎉🎉"),
        ("https://www.youtube.com/watch?v=a1B2c3D4e5F", "Vídeo do YouTube"),
        ("receita de pão https://youtu.be/a1B2c3D4e5F", "Receita de pão youtu.be"),
        (
            "fechar aos domingos\n\nporque o movimento é fraco",
            "Fechar aos domingos porque o movimento é fraco",
        ),
        ("fechar aos domingos\nPq o movimento é fraco", "Fechar aos domingos porque o movimento é fraco"),
        ("o forno chegou\nMas veio sem a grade", "O forno chegou, mas veio sem a grade"),
        ("a vistoria ficou para\nsexta", "A vistoria ficou para sexta"),
        ("arroz\nfeijão", "Arroz; feijão"),
    ],
)
def test_summary(text, summary):
    assert make_summary(text) == summary


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("ideia: um mural de recados na copa, perto da janela", "Mural de recados na copa"),
        ("Daily longa não funciona porque cansa", "Daily longa não funciona"),
        ("# Kickoff do portal\n\n- escopo fechado", "Kickoff do portal"),
        ("Contrato 03/2026: renovar?", "Contrato 03/2026: renovar?"),
        ("bom dia\no gateway caiu de novo", "O gateway caiu de novo"),
        ("e se a gente vendesse marmita congelada?", "Vender marmita congelada"),
        ("e se fizéssemos entrega aos sábados", "Fazer entrega aos sábados"),
        ("e se eu abrisse a loja mais cedo?", "Abrir a loja mais cedo"),
        ("e se a gente fosse de trem pra Santos?", "E se a gente fosse de trem pra Santos"),
        ("e se o time gravasse as demos?", "E se o time gravasse as demos"),
        ("seria legal se o bot avisasse antes", "Seria legal se o bot avisasse antes"),
        ("ideia: repasse mensal pros parceiros", "Repasse mensal pros parceiros"),
        ("a senha do roteador é ••••••", "A senha do roteador"),
        ("o endereço da clínica é: rua das Flores, 12", "O endereço da clínica"),
        ("ninguém sabe onde a chave está", "Ninguém sabe onde a chave está"),
        ("https://m.youtube.com/watch?v=a1B2c3D4e5F #receitas", "Vídeo do YouTube"),
        ("https://maps.app.goo.gl/a1B2c3", "Local no mapa"),
    ],
)
def test_title(text, title):
    assert make_title(text) == title


@settings(max_examples=200, deadline=None)
@given(st.text(max_size=300) | st.text("ab #`*[]()\n:.-ßé", max_size=300))
def test_any_text_gets_a_valid_card(text):
    summary, title, tags = make_summary(text), make_title(text), choose_tags(text)
    assert 0 < len(summary) <= 120
    assert title.strip()
    assert "\n" not in summary + title
    assert len(set(tags)) == len(tags) <= 5
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", tag) for tag in tags)


def test_tags_are_the_nouns_and_keep_terms_whole():
    text = "ontem percebi que o pull request da contadora derruba muito a planilha"
    assert choose_tags(text) == ("pull-request", "contadora", "planilha")


@pytest.mark.parametrize(
    "link",
    ["[aqui](https://maps.google.com/?q=-23.5,-46.6)", "www.example.com/bolo", "youtube.com/watch?v=abc"],
)
def test_no_part_of_a_link_is_a_tag(link):
    assert choose_tags(f"a padaria {link}") == ("padaria",)


def test_hashtags_come_first_from_anywhere_but_code():
    text = "o gateway caiu, item #3 `#fff` " + "de novo " * 2000 + "#Infra_Crítica"
    assert choose_tags(text) == ("infra-critica", "gateway", "item")


def test_tags_in_use_keep_their_spelling():
    in_use = tag_spellings(["relatorios", "directquery", "nota-fiscal"])
    tags = choose_tags("o relatório de notas fiscais usa direct query", in_use=in_use)
    assert tags == ("relatorios", "nota-fiscal", "directquery")


def test_the_limit_holds_even_for_hashtags():
    assert choose_tags("gateway #um #dois #tres", limit=2) == ("um", "dois")


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("- gateway é Power BI", Rule(subject="gateway", category="Power BI")),
        ("- **ERP** → gestao ([[2026-03-16-001]])", Rule(subject="ERP", category="Gestão")),
        ("tudo sobre nota fiscal vai pra outros.", Rule(subject="nota fiscal", category="Other")),
        ("boleto leva a tag Finanças", Rule(subject="boleto", tag="financas")),
        ("gateway não é Power BI", None),
        ("gateway é lento", None),
        ("isso é pessoal", None),
        ("- minha linguagem favorita é Python", None),
    ],
)
def test_rules(line, rule):
    assert parse_rule(line, DEFAULT_CATEGORIES) == rule


def test_a_rule_applies_to_whole_words_in_any_number():
    rule = Rule(subject="nota fiscal", category="Other")
    assert rule.applies_to("Emitir as NOTAS FISCAIS")
    assert not rule.applies_to("anota fiscalização")
