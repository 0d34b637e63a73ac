"""A converted model running in ONNX Runtime, with its key-value cache."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from foreword.neural.architecture import Architecture

GRAPH_FILE = "model.onnx"
WEIGHTS_FILE = "weights.bin"
CAPACITY = 1280  # Slots in the cache. A slot holds one token's keys and values.

# A second thread saves a third of the time if it has a core to itself, and more than doubles it if not.
_THREADS = 2 if (os.cpu_count() or 1) >= 4 else 1
_FATAL_ONLY = 4
# With nothing in its cache the runtime ignores the positions given, so a blank, unseen slot comes first.
_BLANK = 1
_KEYS = 0
_UNSEEN = -1e30  # Added to an attention score, this leaves it no weight.


def cache_names(layer: int, moment: str) -> tuple[str, str]:
    """What the graph calls a layer's keys and values, "before" or "after" a pass."""
    return f"keys.{layer}.{moment}", f"values.{layer}.{moment}"


class Network:
    def __init__(self, folder: Path, architecture: Architecture) -> None:
        self._architecture = architecture
        self._session = _open_session(folder / GRAPH_FILE)
        self._binding = self._session.io_binding()
        self._answer = self._session.get_outputs()[0].name
        shape = (architecture.layers, 2, 1, architecture.key_value_heads, CAPACITY, architecture.head_size)
        self._cache = np.zeros(shape, np.float32)
        self._bind_cache()

    def evaluate(self, first_slot: int, tokens: Sequence[int]) -> NDArray[np.float32]:
        """The next-token probabilities after some tokens, which are put in the cache from `first_slot` on."""
        probabilities: NDArray[np.float32] = self.evaluate_branches(first_slot, [tokens], answers=1)[0]
        return probabilities

    def evaluate_branches(
        self, first_slot: int, branches: Sequence[Sequence[int]], answers: int
    ) -> NDArray[np.float32]:
        """The same after each of the last tokens of some rival ways to go on. None of them sees another."""
        lengths = list(map(len, branches))
        slot_count = _BLANK + first_slot + sum(lengths)
        if slot_count > CAPACITY:
            raise ValueError(f"{slot_count} tokens do not fit in the cache")
        owners = np.arange(len(branches)).repeat(lengths)
        mask = np.zeros((1, 1, len(owners), slot_count), np.float32)
        mask[..., :_BLANK] = _UNSEEN
        mask[..., _BLANK + first_slot :] = np.where(np.tril(owners[:, None] == owners), 0, _UNSEEN)
        inputs = {
            "tokens": np.concatenate(branches, dtype=np.int64)[None],
            "positions": first_slot + np.concatenate(list(map(np.arange, lengths)), dtype=np.int64)[None],
            "mask": mask,
            "last_slot": np.array([slot_count - 1], np.int32),
            "slot_count": np.array(slot_count, np.int32),
            "wanted": (np.cumsum(lengths, dtype=np.int64)[:, None] + np.arange(-answers, 0)).ravel(),
        }
        for name, value in inputs.items():
            self._binding.bind_cpu_input(name, value)
        self._binding.bind_output(self._answer)
        self._session.run_with_iobinding(self._binding)
        probabilities: NDArray[np.float32] = self._binding.get_outputs()[-1].numpy()[0]
        if not np.isfinite(probabilities).all():
            raise FloatingPointError("its answers are not numbers")
        return probabilities

    def move_back(self, start: int, stop: int, distance: int) -> None:
        """Moves these slots to earlier positions. A key is turned by its position, so it is turned back."""
        cos, sin = self._architecture.rotation(-distance)
        for layer in self._cache[..., _BLANK:, :]:
            moved = layer[..., start - distance : stop - distance, :]
            moved[:] = layer[..., start:stop, :]
            x, y = np.split(moved[_KEYS], 2, axis=-1)
            x[:], y[:] = x * cos - y * sin, y * cos + x * sin

    def _bind_cache(self) -> None:
        """One buffer is both input and output, so that a pass copies none of the cache."""
        for layer, buffers in enumerate(self._cache):
            names = cache_names(layer, "before"), cache_names(layer, "after")
            for buffer, before, after in zip(buffers, *names, strict=True):
                shared = onnxruntime.OrtValue.ortvalue_from_numpy(buffer)
                self._binding.bind_ortvalue_input(before, shared)
                self._binding.bind_ortvalue_output(after, shared)


def _open_session(graph: Path) -> onnxruntime.InferenceSession:
    onnxruntime.set_default_logger_severity(_FATAL_ONLY)
    options = onnxruntime.SessionOptions()
    options.log_severity_level = _FATAL_ONLY
    options.intra_op_num_threads = _THREADS
    # Threads that spin while they wait are quicker on an idle machine and slower on a busy one.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # The fallback prints to stdout, which is the server's channel to the editor.
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"], enable_fallback=False)
