"""Text to vectors, with a converted model."""

import json
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from storage.search.meaning.passages import spelled_out

Vectors = NDArray[np.float32]

PIECES_FILE = "pieces.model"
RECIPE_FILE = "recipe.json"
CENTRE_FILE = "centre.npy"

_LONGEST_INPUT = 254
_CHARACTERS_READ = 2_000


class Encoder:
    """Safe to call from two threads, so that a search does not queue behind the background work."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self._first_token = json.loads((folder / RECIPE_FILE).read_bytes())["first_token"]
        self._centre = np.load(folder / CENTRE_FILE)
        self.width = len(self._centre)
        self._pieces = SentencePieceProcessor(model_proto=(folder / PIECES_FILE).read_bytes())
        self._network = ctranslate2.Encoder(str(folder), inter_threads=2, intra_threads=1)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One row of length 1 for each text, of which only the opening is read.

        What every Portuguese sentence has in common is taken away, so that unrelated texts score near zero
        whichever model is in use.
        """
        rows = [self._encode(text) for text in texts]
        return _unit(np.array(rows, np.float32).reshape(len(texts), self.width) - self._centre)

    def _encode(self, text: str) -> Vectors:
        pieces = self._pieces
        tokens = pieces.encode(spelled_out(text[:_CHARACTERS_READ]))[:_LONGEST_INPUT]
        output = self._network.forward_batch([[pieces.bos_id(), *tokens, pieces.eos_id()]])
        states = np.asarray(output.last_hidden_state)[0]
        return _unit(states[0] if self._first_token else states.mean(axis=0))


def _unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled
