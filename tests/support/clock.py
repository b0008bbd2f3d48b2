from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

SAO_PAULO = ZoneInfo("America/Sao_Paulo")
WEDNESDAY = datetime(2026, 3, 18, 10, 0, tzinfo=SAO_PAULO)


class FakeClock:
    def __init__(self, now=WEDNESDAY):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)
