"""How proposals read on a phone: all of them at a glance, one in full, and what came of them."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.dialogs.times import repetition
from bot.dialogs.wording import and_more, lines, paragraphs
from bot.features.consolidation.findings import Finding
from bot.features.consolidation.plan import Outcome
from bot.features.layers.files import FOLDER, layer_of
from locales import say, words
from storage.text import shorten

_GLANCE_LINES, _GLANCE_CHARACTERS = 2, 160
_FULL_LINES, _FULL_CHARACTERS = 8, 4000
_FOLDED_FROM = 500
_LONGEST_TARGET = 80


def overview(heading: Markup, findings: Sequence[Finding]) -> Markup:
    """Up to two proposals are shown in full. More are cut short, so that seven fit one message."""
    brief = len(findings) > 2
    return paragraphs(heading, *(proposal(one, n, brief=brief) for n, one in enumerate(findings, 1)))


def proposal(finding: Finding, number: int = 0, *, brief: bool = False) -> Markup:
    values = {**finding.values, "count": finding.count}
    return lines(
        say(
            "tidy.numbered" if number else "tidy.single",
            n=number,
            verb=words(f"tidy.verb.{finding.verb}"),
            title=_title(finding),
        ),
        say("tidy.target", target=target(finding)),
        say("tidy.reason", reason=say(f"tidy.{finding.kind}.reason", **values)),
        difference(finding, brief=brief),
    )


def summary(heading: Markup, results: Sequence[tuple[Finding, Outcome]]) -> Markup:
    rows = (
        say(
            f"tidy.outcome.{outcome}",
            title=_title(finding),
            verb=words(f"tidy.verb.{finding.verb}"),
            target=target(finding),
        )
        for finding, outcome in results
    )
    return paragraphs(heading, lines(*rows))


def target(finding: Finding) -> str:
    if finding.timing:
        return words("tidy.your_reminders")
    if not finding.target:
        return words("tidy.entries", count=finding.count)
    return place_name(finding.target, finding.section)


def place_name(path: str, section: str = "") -> str:
    """`MEMORY.md → Regras (camada 2)`."""
    name = shorten(" → ".join(filter(None, (path.removeprefix(f"{FOLDER}/"), section))), _LONGEST_TARGET)
    layer = layer_of(path)
    return name if layer is None else words("tidy.in_layer", name=name, layer=int(layer))


def _title(finding: Finding) -> Markup:
    return say(f"tidy.{finding.kind}.title", **finding.values, count=finding.count)


def difference(finding: Finding, *, brief: bool = False) -> Markup:
    after = finding.after
    if finding.timing:
        after = tuple(words("tidy.repeating", when=repetition(finding.timing), text=text) for text in after)
    text = lines(
        _side("before", finding.before, finding.unlisted, brief=brief), _side("after", after, 0, brief=brief)
    )
    tag = Markup("<blockquote expandable>" if len(text) > _FOLDED_FROM else "<blockquote>")
    return tag + text + Markup("</blockquote>")


def _side(side: str, texts: Sequence[str], unlisted: int, *, brief: bool) -> Markup:
    if not texts:
        return say(f"tidy.{side}", text=say(f"tidy.{side}_nothing"))
    most = _GLANCE_LINES if brief else _FULL_LINES
    if brief:
        shown = [shorten(text, _GLANCE_CHARACTERS // min(len(texts), most)) for text in texts[:most]]
    else:
        room = _FULL_CHARACTERS if len(texts) == 1 else _FULL_CHARACTERS // _FULL_LINES
        shown = [text if len(text) <= room else shorten(text, room) for text in texts[:most]]
    if len(texts) == 1:
        return say(f"tidy.{side}", text=shown[0])
    rest = and_more(len(texts) - len(shown) + unlisted)
    return lines(say(f"tidy.{side}", text="").strip(), *(f"• {text}" for text in shown), rest)
