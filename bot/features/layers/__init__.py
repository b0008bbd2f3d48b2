"""The memory layers: short standing knowledge under `memory/`, apart from the dated entries."""

from bot.features.layers.context import context_text, project_names
from bot.features.layers.files import Layer, LayerFile, add_to_memory, layer_files
from bot.features.layers.lookup import pinned

__all__ = ["Layer", "LayerFile", "add_to_memory", "context_text", "layer_files", "pinned", "project_names"]
