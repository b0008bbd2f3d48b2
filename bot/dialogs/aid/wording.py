"""How roles, phases and the grounds for a proposal are worded."""

from bot.features.aid.analysis import Finding
from bot.features.aid.choices import Topic, WorkRole
from locales import formats, words


def label(topic: Topic) -> str:
    return words(f"aid.role.{topic}" if isinstance(topic, WorkRole) else f"aid.phase.{topic}")


def reason(finding: Finding) -> str:
    average = formats.number(finding.average, 1)
    return finding.reason or words(f"aid.reason.{finding.sign}", count=finding.sessions, average=average)
