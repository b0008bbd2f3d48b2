"""An AI assistant's proposals, which reach the owner as the same card that a consolidation shows."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation.actor import Actor
from bot.conversation.messages import OWNER, Sound
from bot.dialogs.consolidation.review import Batch, Origin, Verdict, carry_out, offer
from bot.features.app import App
from bot.features.consolidation.assistants import AssistantEdit, assistant_findings
from bot.features.consolidation.findings import Finding
from bot.features.consolidation.rejections import was_rejected
from locales import plain, say, words
from storage.secrets import secret_kinds


async def from_assistant(app: App, edits: Sequence[AssistantEdit], *, direct: bool) -> str:
    """Put `edits` to the owner, and return what to tell the assistant.

    With `direct` they are applied at once and the owner gets the receipt, except for those that touch
    layer 0 or hold a secret. One that the owner has rejected is not put to them again.
    """
    actor = Actor.unprompted(app, OWNER)
    proposed = await assistant_findings(app, edits)
    findings = [finding for finding in proposed if not await was_rejected(app, finding)]
    free = [one for one in findings if direct and not one.is_global and not secret_kinds(*one.new_texts)]
    waiting = [finding for finding in findings if finding not in free]
    report = []
    if free:
        batch = _batch(actor, "direct", free)
        receipt = await carry_out(actor, batch, [Verdict.APPROVE] * len(free))
        await app.mailbox.post(OWNER, replace(receipt, sound=Sound.BY_DAY), once=f"batch/{batch.id}")
        report.append(plain(receipt.text))
    if waiting:
        batch = _batch(actor, "card", waiting)
        card = replace(await offer(actor, batch), sound=Sound.BY_DAY)
        await app.mailbox.post(OWNER, card, once=f"batch/{batch.id}")
        report.append(words("consolidation.assistant.waiting", count=len(waiting)))
    if rejected := len(proposed) - len(findings):
        report.append(words("consolidation.assistant.rejected", count=rejected))
    return "\n\n".join(report)


def _batch(actor: Actor, purpose: str, findings: Sequence[Finding]) -> Batch:
    heading = say("consolidation.assistant.heading", count=len(findings))
    return Batch(actor.new_id(purpose), Origin.ASSISTANT, heading, tuple(findings))
