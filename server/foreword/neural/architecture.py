"""The shape of a model, read from its `config.json`."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

CONFIG_FILE = "config.json"

# What the graph in `graph.py` computes. A model that leaves an option out has the value given here.
_PLAIN_LLAMA = {
    "hidden_act": "silu",
    "attention_bias": False,
    "mlp_bias": False,
    "rope_scaling": None,
    "rope_type": "default",
    "quantization_config": None,
}


@dataclass(frozen=True)
class Architecture:
    layers: int
    heads: int
    key_value_heads: int
    head_size: int
    vocabulary_size: int
    start_token: int
    norm_epsilon: float
    rotary_base: float

    @classmethod
    def read(cls, folder: Path) -> "Architecture":
        """Raises ValueError for anything but a plain Llama."""
        config = json.loads((folder / CONFIG_FILE).read_bytes())
        config |= config.get("rope_parameters") or {}
        if (kind := config.get("model_type")) != "llama":
            raise ValueError(f"its architecture is {kind}")
        for option, plain in _PLAIN_LLAMA.items():
            if config.get(option, plain) != plain:
                raise ValueError(f"it sets `{option}`")
        heads = config["num_attention_heads"]
        return cls(
            layers=config["num_hidden_layers"],
            heads=heads,
            key_value_heads=config.get("num_key_value_heads") or heads,
            head_size=config.get("head_dim") or config["hidden_size"] // heads,
            vocabulary_size=config["vocab_size"],
            start_token=config["bos_token_id"],
            norm_epsilon=config["rms_norm_eps"],
            rotary_base=config.get("rope_theta", 10_000),
        )

    def rotation(self, positions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The cosines and sines by which a key or a query is turned at each position."""
        speeds = self.rotary_base ** -(np.arange(0, self.head_size, 2) / self.head_size)
        angles = np.multiply.outer(positions, speeds)
        return np.cos(angles).astype(np.float32), np.sin(angles).astype(np.float32)
