import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from storage.sync.merge import Merged, merge_entry, merge_file

EDITS = st.lists(st.sampled_from(["keep", "ours", "theirs"]), min_size=1, max_size=12)


@settings(derandomize=True, database=None, deadline=None)
@given(EDITS)
def test_edits_to_different_lines_both_survive(edits):
    def version(*sides):
        return "".join(f"{n} {edit if edit in sides else 'old'}\n" for n, edit in enumerate(edits)).encode()

    merged = merge_file("a.md", version(), version("ours"), version("theirs"))
    assert merged == Merged(version("ours", "theirs"), clean=True)


@pytest.mark.parametrize(
    ("path", "base", "ours", "theirs", "expected"),
    [
        ("a.md", b"a\nb\n", b"x\nb\n", b"y\nb\nc\n", Merged(b"x\nb\nc\n", clean=False)),
        ("a.md", b"a\nb\n", b"x\nb\n", b"x\nb\nc\n", Merged(b"x\nb\nc\n", clean=True)),
        ("a.md", b"a\nb\n", b"b\n", b"y\nb\n", Merged(b"b\n", clean=False)),
        ("a.md", b"a\nb\n", b"x\nb\n", b"a\r\nb\r\nc", Merged(b"x\r\nb\r\nc\r\n", clean=True)),
        ("a.md", b"a\n", b"a\nx\n", b"a\ny\nx\n", Merged(b"a\ny\nx\n", clean=True)),
        ("a.md", b"a\n", b"a\nx\ny\n", b"a\nx\n", Merged(b"a\nx\ny\n", clean=True)),
        ("a.md", b"a\n", b"a\nx\n", b"a\nxy\n", Merged(b"a\nxy\nx\n", clean=True)),
        ("a.json", b"[\n]\n", b"[\n1\n]\n", b"[\n2\n]\n", Merged(b"[\n1\n]\n", clean=False)),
        ("a.png", b"\0a\nb", b"\0x\nb", b"\0a\ny", Merged(b"\0x\nb", clean=False)),
    ],
)
def test_what_is_and_is_not_a_conflict(path, base, ours, theirs, expected):
    assert merge_file(path, base, ours, theirs) == expected


def test_one_key_added_on_both_sides_is_a_conflict_and_never_a_second_key():
    base = b"---\ndate: 2026-03-18\nstatus: aberto\n---\n# Nota\n"
    ours = base.replace(b"date", b"cliente: padaria\ndate")
    theirs = base.replace(b"aberto", b"aberto\ncliente: oficina")
    assert merge_entry("a.md", base, ours, theirs) == (Merged(ours, clean=False), ("cliente",))
