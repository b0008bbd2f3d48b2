"""Fit the parser's fallback model to the model-labelled messages, and write its weights.

Run `python -m benchmarks.quality.train_guesser` after changing the cues or the labelled messages.
"""

import json
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import locales
from benchmarks.quality.sets import DATA, read_lines
from bot.language.grammar.tables import grammar
from bot.language.guesser import WEIGHTS_FILE, features
from bot.settings import DEFAULT_NAME

_SCALE = 50
_STEPS, _MOMENTUM, _DECAY = 400, 0.9, 3e-4


def train() -> dict[str, object]:
    rows = [row for path in sorted(DATA.glob("utterances*.jsonl")) for row in read_lines(path)]
    scans = [(grammar().scan(row["text"], DEFAULT_NAME), row["intent"]) for row in rows]
    examples = [(features(scan), intent) for scan, intent in scans if len(scan.tokens) > 1]
    counts = Counter(feature for found, _ in examples for feature in found)
    names = sorted(name for name, count in counts.items() if count > 2)
    intents = sorted({intent for _, intent in examples})
    inputs = np.array([[name in found for name in names] for found, _ in examples], np.float32)
    outputs = np.array([[intent == each for each in intents] for _, intent in examples], np.float32)
    weights = np.rint(_fit(inputs, outputs) * _SCALE).astype(int).tolist()
    return {"scale": _SCALE, "intents": intents, "weights": dict(zip(names, weights, strict=True))}


def _fit(inputs: NDArray[np.float32], outputs: NDArray[np.float32]) -> NDArray[np.float32]:
    """Multinomial logistic regression, by gradient descent."""
    weights = np.zeros((inputs.shape[1], outputs.shape[1]), np.float32)
    velocity = np.zeros_like(weights)
    for _ in range(_STEPS):
        odds = np.exp(inputs @ weights)
        errors = odds / odds.sum(axis=1, keepdims=True) - outputs
        velocity = _MOMENTUM * velocity + inputs.T @ errors / len(inputs) + _DECAY * weights
        weights -= velocity
    return weights


if __name__ == "__main__":
    text = json.dumps(train(), separators=(",", ":")).replace("],", "],\n")
    (Path(locales.__file__).parent / "phrases" / WEIGHTS_FILE).write_text(text + "\n", "utf-8")
