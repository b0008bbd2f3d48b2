import re
from pathlib import Path
from xml.etree import ElementTree

import yaml
from babel.messages.pofile import read_po

from locales import say

ROOT = Path(__file__).parent.parent
SOURCE = "\n".join(
    path.read_text("utf-8")
    for package in ("bot", "storage", "locales")
    for path in (ROOT / package).rglob("*.py")
)
SNIPPETS = yaml.safe_load((ROOT / "templates" / "snippets.yaml").read_text("utf-8"))


def wordings():
    for path in (ROOT / "locales" / "pt_BR").glob("*.po"):
        with path.open("rb") as file:
            for message in filter(lambda message: message.id, read_po(file)):
                yield (
                    (message.id[0], message.string)
                    if message.pluralizable
                    else (message.id, [message.string])
                )


def test_every_key_in_the_source_has_its_wording():
    used = set(re.findall(r'(?:\bsay\(|\bwords\(|\bbutton\(|Error\(|menu=)\s*"(\w+\.[\w.]+)"', SOURCE))
    assert used - dict(wordings()).keys() == set()


def test_every_snippet_in_the_source_has_its_template():
    used = set(re.findall(r"""\bsnippet\(\s*["']([\w.]+)["']""", SOURCE))
    assert used and used - SNIPPETS.keys() == set()


def test_every_wording_and_snippet_is_asked_for_by_the_source():
    built = [key for _, key in re.findall(r"""\bf(["'])(\w+\..*?)\1""", SOURCE)]
    shapes = [re.compile(".*".join(map(re.escape, re.split(r"\{.*?\}", key)))) for key in built]
    keys = [*dict(wordings()), *SNIPPETS]
    unnamed = [key for key in keys if f'"{key}"' not in SOURCE and f"'{key}'" not in SOURCE]
    assert [key for key in unnamed if not any(shape.fullmatch(key) for shape in shapes)] == []


def test_every_wording_is_in_the_catalog_that_its_key_names():
    for path in (ROOT / "locales" / "pt_BR").glob("*.po"):
        assert set(re.findall(r'^msgid "(\w+)\.', path.read_text("utf-8"), re.MULTILINE)) == {path.stem}


def test_every_wording_is_well_formed_html():
    for key, forms in wordings():
        for form in forms:
            assert ElementTree.fromstring(f"<p>{form.replace(' expandable', '')}</p>") is not None, key


def test_values_are_escaped_and_zero_is_plural():
    assert "&lt;b&gt;" in say("target.no_id", id="<b>")
    assert [say("recap.total.aberto", count=n) for n in (0, 1, 1500)] == [
        "0 abertos",
        "1 aberto",
        "1.500 abertos",
    ]
