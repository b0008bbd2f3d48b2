"""Roles, phases and findings that come already worded."""

from dataclasses import replace

from bot.dialogs.aid import wording
from bot.features.aid.analysis import Analysis, analyse_feedback
from bot.features.app import App

label = property(wording.label)


async def analyse(app: App) -> Analysis:
    found = await analyse_feedback(app)
    return replace(found, findings=tuple(replace(one, reason=wording.reason(one)) for one in found.findings))
