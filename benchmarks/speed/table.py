"""The figures, each beside its target, printed as they come."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    limit: float
    is_ceiling: bool = True

    def is_met(self, value: float) -> bool:
        return value <= self.limit if self.is_ceiling else value >= self.limit


def at_most(limit: float) -> Target:
    return Target(limit)


def at_least(limit: float) -> Target:
    return Target(limit, is_ceiling=False)


class Table:
    def __init__(self) -> None:
        self.misses: list[str] = []

    def heading(self, text: str) -> None:
        print(f"\n{text}", flush=True)

    def figure(
        self, name: str, value: float, target: Target | None = None, detail: object = "", unit: str = "×"
    ) -> None:
        wanted = f"{'≤' if target.is_ceiling else '≥'} {target.limit:g} {unit}" if target else ""
        self._line(name, f"{value:.1f} {unit}", wanted, target and target.is_met(value), detail)

    def check(self, name: str, holds: bool, detail: object) -> None:
        self._line(name, "yes" if holds else "no", "yes", holds, detail)

    def skip(self, name: str, reason: str) -> None:
        self._line(name, "not run", "", None, reason)

    def _line(self, name: str, value: str, target: str, is_met: bool | None, detail: object) -> None:
        verdict = {True: "ok", False: "MISS", None: ""}[is_met]
        if is_met is False:
            self.misses.append(name)
        print(f"  {name:<50}{value:>10}  {target:<10} {verdict:<5}{detail}", flush=True)
