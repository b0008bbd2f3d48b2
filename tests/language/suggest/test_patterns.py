import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.language.suggest.patterns import analyse, proposal


@pytest.mark.parametrize(
    ("text", "pattern", "kind"),
    [
        ("cache local nao rola com dois servidores pq cada um fica com uma versão", "negation", "lesson"),
        ("Lazy loading does NOT work here because the session is closed", "negation", "lesson"),
        ("the export doesn’t work on Safari", "negation", "lesson"),
        ("the build fails when the cache is cold", "negation", "lesson"),
        ("ao inves de planilha usa um formulario", "replacement", "lesson"),
        ("Queues rather than polling", "replacement", "lesson"),
        ("vamos trocar o Trello pelo Notion porque centraliza tudo", "replacement", "decision"),
        ("em vez de planilha, vou usar um formulário", "replacement", "decision"),
        ("troca o Trello pelo Notion porque centraliza tudo", "replacement", "lesson"),
        ("use uv over pip", "replacement", "lesson"),
        ("decidimos usar fila em vez de cron pq o cron não funciona com dois nós", "decision", "decision"),
        ("We chose SQLite because it needs no server", "decision", "decision"),
        ("aprendi que precisa aquecer o forno antes", "lesson", "lesson"),
        ("Percebi que o time rende mais de manhã", "lesson", "insight"),
        ("percebi que é melhor revisar de manhã", "lesson", "lesson"),
        ("Learned that retries need jitter", "lesson", "lesson"),
        ("e se a gente gravasse as demos?", "idea", "idea"),
        ("ainda não decidimos o fornecedor", "plain", "insight"),
        ("não esquecer a chave, fica na portaria", "plain", "insight"),
        ("não faço ideia de onde está o contrato", "plain", "insight"),
        ("```\n# decidimos usar tabs\n```", "plain", "insight"),
    ],
)
def test_pattern_and_kind(text, pattern, kind):
    found = analyse(text)
    assert (found.pattern, found.kind) == (pattern, kind)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (
            "O túnel não funciona quando a VPN cai porque perde a rota. Em vez disso, usa o proxy",
            ("O túnel não funciona", "perde a rota", "o proxy", "quando a VPN cai"),
        ),
        (
            "No terminal, em vez de `rm -rf` usa trash-put, dá pra recuperar",
            ("`rm -rf`", "dá pra recuperar", "trash-put", "No terminal"),
        ),
        ("Troquei o Trello pelo Linear pq é mais rápido", ("o Trello", "é mais rápido", "Linear", "")),
        (
            "Na reunião de ontem, decidimos usar Postgres em vez de Mongo já que precisamos de transação",
            ("usar Postgres", "precisamos de transação", "Mongo", "Na reunião de ontem"),
        ),
        (
            "optamos por squash merge pra limpar o historico",
            ("squash merge", "pra limpar o historico", "", ""),
        ),
        (
            "We decided to use Redis over Memcached because we need lists",
            ("use Redis", "we need lists", "Memcached", ""),
        ),
        (
            "Instead of threads, use processes for better throughput",
            ("threads", "for better throughput", "processes", ""),
        ),
        (
            "aprendi que a massa cresce mais quando o forno está morno",
            ("a massa cresce mais", "", "", "quando o forno está morno"),
        ),
        ("a vistoria é em maio", ("", "", "", "")),
    ],
)
def test_what_why_alternative_and_context(text, parts):
    found = analyse(text)
    assert (found.what, found.why, found.alternative, found.context) == parts


_WORDS = (
    "decidimos aprendi que não funciona pq em vez de usa troquei por , . : quando ação İ ﬁ 💡 `x` \n e se no"
)


@settings(max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(_WORDS.split(" ")) | st.text(max_size=4), max_size=14).map(" ".join))
def test_every_part_is_a_slice_of_the_note(text):
    found = analyse(text)
    for part in (found.what, found.why, found.alternative, found.context, *found.next_steps, proposal(text)):
        assert part in text


@pytest.mark.parametrize("text", ["isso não funciona", "decidimos mudar", "aprendi uma coisa hoje", "🎉"])
def test_a_note_that_names_nothing_is_vague(text):
    assert analyse(text).vague


@pytest.mark.parametrize("text", ["o gateway não funciona", "aluguel dia 5", "https://example.com/edital"])
def test_a_short_note_with_a_subject_is_not_vague(text):
    assert not analyse(text).vague


def test_only_patterns_that_call_for_a_reason_can_lack_one():
    assert analyse("decidimos usar kafka").lacks_reason
    assert not analyse("decidimos usar kafka pq a fila estourava").lacks_reason
    assert not analyse("aprendi que polvo muda de cor").lacks_reason


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Fechamos o escopo. Próximo passo: mandar a ata. Foi rápido.", ("mandar a ata",)),
        ("o layout ficou pronto, falta revisar as cores", ("revisar as cores",)),
        ("Próximos passos:\n- mandar a ata\n2. marcar a retro\n\nfim", ("mandar a ata", "marcar a retro")),
        ("- [x] pagar\n- [ ] avisar o RH", ("avisar o RH",)),
        ("texto " * 2000 + "\nPendente: assinar o contrato", ("assinar o contrato",)),
        ("falta de luz derrubou todo o servidor", ()),
    ],
    ids=range(6),
)
def test_next_steps_are_only_those_spelt_out(text, steps):
    assert analyse(text).next_steps == steps


@pytest.mark.parametrize(
    ("text", "proposed"),
    [
        ("vou tentar usar DirectQuery no painel novo", "DirectQuery no painel novo"),
        ("e se a gente usar thread?", "thread"),
        ("bora de gitflow", "gitflow"),
        ("acho q vou de polars, parece bom", "polars"),
        ("let's try Redis", "Redis"),
        ("não vou usar iterrows", ""),
        ("vou tentar", ""),
        ("usei thread ontem", ""),
    ],
)
def test_proposal(text, proposed):
    assert proposal(text) == proposed
