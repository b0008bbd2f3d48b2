from hypothesis import example, given, settings
from hypothesis import strategies as st

from storage.text import decode

seeded = settings(max_examples=300, derandomize=True, deadline=None, database=None)


@seeded
@given(st.text(st.characters(codec="utf-8", exclude_characters="\ufeff\0")))
@example("👍")
@example("°°°é§")
@example('<meta charset="windows-1252"> ação')
def test_unicode_is_never_mistaken_for_a_code_page(text):
    assert {decode(text.encode(encoding)) for encoding in ("utf-8", "utf-8-sig", "utf-16")} == {text}


@seeded
@given(st.text(st.characters(codec="cp1252")))
@example("“CAFÉ” – R$ 5 € …")
def test_a_file_from_windows_keeps_every_character(text):
    assert decode(f"Zé {text}".encode("cp1252")) == f"Zé {text}"
