"""A Hugging Face Whisper checkpoint as a faster-whisper folder, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from safetensors import safe_open

from storage.models import WEIGHTS

_CONFIG, _GENERATION = "config.json", "generation_config.json"
_COPIED = ("tokenizer.json", "preprocessor_config.json")
FILES = (_CONFIG, _GENERATION, *_COPIED, WEIGHTS)

_TIMESTAMP_SECONDS = 0.02

Weights = dict[str, Any]


def convert(source: Path, target: Path) -> None:
    config, generation = (json.loads((source / file).read_bytes()) for file in (_CONFIG, _GENERATION))
    sizes = (
        config[f"{side}_{size}"] for side in ("encoder", "decoder") for size in ("layers", "attention_heads")
    )
    spec = specs.WhisperSpec(*sizes)
    _fill(spec, _weights(source / WEIGHTS))
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.validate()
    spec.optimize(quantization="int8_float32")
    spec.save(str(target))
    for file in _COPIED:
        shutil.copyfile(source / file, target / file)


def _weights(path: Path) -> Weights:
    """Whisper was trained in half precision, so reading it so loses nothing and takes half the memory."""
    with safe_open(path, "numpy") as file:
        names = file.keys()
        return {name.removeprefix("model."): file.get_tensor(name).astype(np.float16) for name in names}


def _vocabulary(path: Path, size: int) -> list[str]:
    tokenizer = json.loads(path.read_bytes())
    numbers = tokenizer["model"]["vocab"] | {
        token["content"]: token["id"] for token in tokenizer["added_tokens"]
    }
    tokens: list[str] = sorted(numbers, key=numbers.get)[:size]
    # Older tokenizers leave out the timestamps, which are the last rows of the model's table.
    return tokens + [f"<|{step * _TIMESTAMP_SECONDS:.2f}|>" for step in range(size - len(tokens))]


def _fill(spec: Any, weights: Weights) -> None:
    _linear(spec.encoder.conv1, weights, "encoder.conv1")
    _linear(spec.encoder.conv2, weights, "encoder.conv2")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights.get("proj_out.weight", spec.decoder.embeddings.weight)
    for side in ("encoder", "decoder"):
        stack = getattr(spec, side)
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        _norm(stack.layer_norm, weights, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{side}.layers.{number}"
            _attention(layer.self_attention, weights, f"{name}.self_attn", "q k v", "out")
            if side == "decoder":
                _attention(layer.attention, weights, f"{name}.encoder_attn", "q", "k v", "out")
            _linear(layer.ffn.linear_0, weights, f"{name}.fc1")
            _linear(layer.ffn.linear_1, weights, f"{name}.fc2")
            _norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")


def _attention(spec: Any, weights: Weights, name: str, *groups: str) -> None:
    """CTranslate2 does each group of projections as one product."""
    for linear, group in zip(spec.linear, groups, strict=True):
        _linear(linear, weights, *(f"{name}.{projection}_proj" for projection in group.split()))
    _norm(spec.layer_norm, weights, f"{name}_layer_norm")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """Takes its tensors out of `weights`, so that the model is never in memory twice. Keys have no bias."""
    matrices = [weights.pop(f"{name}.weight") for name in names]
    zeros = np.zeros(len(matrices[0]), matrices[0].dtype)
    spec.weight = np.concatenate(matrices)
    spec.bias = np.concatenate([weights.pop(f"{name}.bias", zeros) for name in names])


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
