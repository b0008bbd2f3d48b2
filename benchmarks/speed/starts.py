"""Starting: on an empty disk, and again on a full one."""

import shutil
from statistics import median

from benchmarks.speed import floors
from benchmarks.speed.rig import Bot, Product, Race, duration
from benchmarks.speed.table import Table, at_most

_WARM_STARTS = 7
# Small memories are cloned several times, since one short measurement says little.
_ENTRIES_TO_CLONE = 30_000
_MOST_CLONES = 5


async def measure(bot: Product, echo: Bot, table: Table) -> float:
    """Returns the seconds from a first start to its first answer."""
    cold = Race()
    for _ in range(min(max(_ENTRIES_TO_CLONE // bot.corpus.size, 1), _MOST_CLONES)):
        shutil.rmtree(bot.process.home, ignore_errors=True)
        _, answer = await bot.start(next(bot.questions))
        await bot.stop()
        cold.add(answer, floors.parse(bot.corpus))
    progress = bot.process.stderr.splitlines()

    polls, answers = Race(), Race()
    for _ in range(_WARM_STARTS):
        await echo.stop()
        echo_poll, echo_answer = await echo.start("oi")
        poll, answer = await bot.start(next(bot.questions))
        await bot.stop()
        polls.add(poll, echo_poll)
        answers.add(answer, echo_answer)

    indexing = Race([seconds - median(answers.ours) for seconds in cold.ours], cold.floor)
    table.figure("Clone and full word index / the parse", indexing.ratio, at_most(6), indexing)
    table.figure("  with the start of the process", cold.ratio, detail=cold)
    if (seconds := median(indexing.ours)) > 5:
        table.check(
            "  it shows progress", bool(progress), f"{len(progress)} lines, {duration(seconds)} a run"
        )
    table.figure("Warm start to first poll / the echo's", polls.ratio, at_most(2), polls)
    table.figure("  to the first answer", answers.ratio, detail=answers)
    return median(cold.ours)
