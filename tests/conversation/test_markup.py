import pytest

from bot.conversation.markup import render_markdown
from locales import plain


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        (
            "**forte**, *leve*, ~~velho~~ e `a<b`",
            "<b>forte</b>, <i>leve</i>, <s>velho</s> e <code>a&lt;b</code>",
        ),
        ("# Título\n\ntexto\n## Outro\n\nmais", "<b>Título</b>\ntexto\n\n<b>Outro</b>\nmais"),
        ("*uma* linha\noutra linha\n\nparágrafo", "<i>uma</i> linha\noutra linha\n\nparágrafo"),
        ("comprar:\n- pão\n  - integral\n- leite", "comprar:\n• pão\n    • integral\n• leite"),
        ("7. sete\n9) nove", "7. sete\n\n9) nove"),
        ("- [ ] ligar\n- [x] pagar", "☐ ligar\n☑ pagar"),
        ("> fora\n> > dentro", "<blockquote>fora\ndentro</blockquote>"),
        ("```sql\nselect * < 1\n```", '<pre><code class="language-sql">select * &lt; 1</code></pre>'),
        ("[edital](https://example.com/?a=1&b=2)", '<a href="https://example.com/?a=1&amp;b=2">edital</a>'),
        ("[contrato](../../attachments/2026/03/contrato.pdf)", "contrato"),
        ("![planta](../planta.jpg)", "🖼 planta"),
        ("| a | preço |\n|---|---|\n| pão | 2 |", "<pre>a    preço\npão  2</pre>"),
        (
            "| Item | Observação |\n|---|---|\n| gateway | cai toda segunda de manhã cedo |",
            "<b>Item:</b> gateway\n<b>Observação:</b> cai toda segunda de manhã cedo",
        ),
    ],
)
def test_markdown_is_laid_out_for_a_phone(markdown, html):
    assert render_markdown(markdown) == html


@pytest.mark.parametrize(
    "text",
    [
        '<b>oi</b> <script>alert("x")</script> &amp; [a]',
        "2*3*4 e (a+b)*c*d",
        "apagar *.tmp e arquivo*.log",
        "o __init__ de nome_da_classe",
        "lista[0](x)",
        "[clique](javascript:alert(1))",
        r"\\servidor\pasta",
        "[1]: https://example.com",
        "a contadora <contas@example.com> [ok]",
        "ver [[2026-03-16-001]]",
        ">" * 60 + " fundo",
        "#",
    ],
)
def test_what_was_typed_stays_text(text):
    html = render_markdown(text)

    assert "<" not in html
    assert plain(html) == text
