"""The one line by which a scheduled recap mentions that a consolidation is overdue."""

import datetime as dt

from markupsafe import Markup

from bot.features.app import App
from bot.features.consolidation.marker import is_overdue, last_consolidation
from locales import formats, say
from storage.state.facts import Fact

_MENTIONED = Fact("consolidation", dt.date, keep=dt.timedelta(days=6, hours=12))["mentioned"]


async def overdue_line(app: App) -> Markup:
    """Empty unless one is overdue. A daily recap gets the line only once a week."""
    today = app.clock().date()
    mentioned = await app.facts.read(_MENTIONED)
    if mentioned not in (None, today) or not await is_overdue(app):
        return Markup()
    await app.facts.write(_MENTIONED, today)
    last = await last_consolidation(app)
    return (
        say("consolidation.overdue", day=formats.spoken_day(last.date(), today))
        if last
        else say("consolidation.never_done")
    )
