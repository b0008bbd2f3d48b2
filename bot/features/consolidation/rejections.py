"""What the user has turned down, so that it does not come straight back."""

import datetime as dt
from collections.abc import Iterable

from bot.features.app import App
from bot.features.consolidation.findings import Finding

_SCOPE = "rejected"
_KEEP = dt.timedelta(days=180)


async def remember_rejection(app: App, findings: Iterable[Finding]) -> None:
    for finding in findings:
        await app.facts.put(_SCOPE, finding.fingerprint, True, _KEEP)


async def was_rejected(app: App, finding: Finding) -> bool:
    return bool(await app.facts.get(_SCOPE, finding.fingerprint, bool))
