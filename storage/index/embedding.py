"""Making the vectors that are missing, in the background."""

import asyncio
import logging
from itertools import chain

from storage.clock import wait_at_most
from storage.errors import MemoriaError
from storage.index.database import Lane
from storage.progress import Progress, every
from storage.search.meaning.model import Model

_BATCH = 8
_LOOK_AGAIN_SECONDS = 300
_REPORT_SECONDS = 30

logger = logging.getLogger(__name__)


class Embedder:
    def __init__(self, model: Model, reader: Lane, writer: Lane) -> None:
        """`reader` is for this work alone, so that its long scans never delay a reply."""
        self.entries_changed = asyncio.Event()
        self._model, self._reader, self._writer = model, reader, writer
        self._turn = asyncio.Lock()
        self._pruned = False

    async def update(self, progress: Progress | None, threads: int) -> None:
        """Each batch is stored as it is made, so that an interruption loses little."""
        if not await self._model.load() or not (encoder := self._model.encoder):
            return
        from storage.index import vectors

        async with self._turn:
            digests = await self._reader.run(vectors.missing, encoder.name)
            for start in range(0, len(digests), _BATCH):
                texts = await self._reader.run(vectors.passages_of, digests[start : start + _BATCH])
                shares = [list(texts.items())[first::threads] for first in range(threads)]
                made = await asyncio.gather(*(asyncio.to_thread(vectors.make, encoder, it) for it in shares))
                await self._writer.run(vectors.store, encoder.name, chain(*made))
                if progress:
                    progress(min(start + _BATCH, len(digests)), len(digests))
            if not self._pruned:
                self._pruned = True
                if numbers := await self._reader.run(vectors.stale, encoder.name):
                    await self._writer.run(vectors.drop, numbers)

    async def keep_up(self) -> None:
        """Runs until cancelled. It also looks now and then, for a model that failed and for other writers."""
        while True:
            self.entries_changed.clear()
            try:
                await self.update(every(_REPORT_SECONDS, "index.vectors_progress", logger.info), threads=1)
            except MemoriaError as error:
                logger.warning("%s", error.words)
            if self._model.encoder:
                await wait_at_most(_LOOK_AGAIN_SECONDS, self.entries_changed)
            else:
                await asyncio.sleep(_LOOK_AGAIN_SECONDS)
                await self._model.load(retry=True)
