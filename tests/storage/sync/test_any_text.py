import asyncio
import tempfile
from dataclasses import replace
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from storage.changes import AddEntry
from storage.markdown import compose_body, own_words
from tests.support.homes import Home
from tests.support.remotes import BareRemote

HAZARDS = [
    "\n---\n",
    "\nMemoria-Change: x\n",
    "\ndone\n",
    "../",
    '"',
    "\\",
    "--force",
    "\n## Context\n",
    "%s",
]
TEXT = st.lists(st.text(min_size=1) | st.sampled_from(HAZARDS), min_size=1, max_size=4).map("".join)


@settings(
    max_examples=3, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(TEXT, min_size=12, max_size=12))
def test_any_text_is_the_same_after_git_and_a_rebuild_on_another_disk(texts):
    async def save_and_rebuild(folder):
        remote = BareRemote(folder / "remote.git")
        first, second = Home(folder / "first", remote.url), Home(folder / "second", remote.url)
        try:
            await first.start()
            for text in texts:
                note = replace(first.note(text), body=compose_body(text, [("Insight", f"({text})")]))
                await first.do(AddEntry(note), secrets_accepted=True)
            shown = await first.memory.index.listing()
            await first.sync()
            await second.start()
            assert await second.memory.index.listing() == shown
            assert len([entry for entry in shown if own_words(entry) and not entry.problem]) == len(texts)
            assert [message.count("\nMemoria-Change: ") for message in remote.messages()] == [1] * len(texts)
        finally:
            await first.stop()
            await second.stop()

    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(save_and_rebuild(Path(folder)))
