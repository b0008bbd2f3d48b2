"""What the user has turned down, so that it does not come straight back."""

import datetime as dt
from collections.abc import Iterable

from bot.features.app import App
from bot.features.consolidation.findings import Finding
from storage.state.facts import Fact

_REJECTED = Fact("rejected", bool, keep=dt.timedelta(days=180))


async def remember_rejection(app: App, findings: Iterable[Finding]) -> None:
    for finding in findings:
        await app.facts.write(_REJECTED[finding.fingerprint], True)


async def was_rejected(app: App, finding: Finding) -> bool:
    return bool(await app.facts.read(_REJECTED[finding.fingerprint]))
