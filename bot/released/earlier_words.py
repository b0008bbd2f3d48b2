"""What the focus and `corrections` now know of earlier words."""

from bot.features.app import App
from bot.features.save import turns
from locales import phrases
from storage.text import fold


async def last_run(app: App, user: str) -> list[turns.Said]:
    said = await turns.recent(app, user)
    return (
        await turns.run_up_to(app, user, said[-1])
        if said and await turns.still_said(app, said[-1].id)
        else []
    )


def names_a_day(word: str) -> bool:
    return fold(word) in ("hoje", *phrases("values")["types"]["day"].split())
