"""A Llama model as an ONNX graph with 8-bit weights. Writing it out here spares the user PyTorch."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from foreword.neural.architecture import Architecture
from foreword.neural.network import CAPACITY, GRAPH_FILE, WEIGHTS_FILE, cache_names

_BLOCK = 64  # Weights that share a scale. Smaller blocks are slower, and larger ones less exact.
_ZERO, _LARGEST = 128, 127  # The byte for zero, and how far from it the largest weight of a block is.
_NEGLIGIBLE = 1e-12
_RUNTIME_OPERATORS = "com.microsoft"
_OPERATOR_SETS = [helper.make_opsetid("", 23), helper.make_opsetid(_RUNTIME_OPERATORS, 1)]
_INPUTS = [
    helper.make_tensor_value_info("tokens", TensorProto.INT64, [1, "new"]),
    helper.make_tensor_value_info("positions", TensorProto.INT64, [1, "new"]),
    helper.make_tensor_value_info("mask", TensorProto.FLOAT, [1, 1, "new", "slots"]),
    helper.make_tensor_value_info("last_slot", TensorProto.INT32, [1]),
    helper.make_tensor_value_info("slot_count", TensorProto.INT32, []),
    helper.make_tensor_value_info("wanted", TensorProto.INT64, ["answers"]),
]


def write_graph(architecture: Architecture, weights: dict[str, NDArray[Any]], folder: Path) -> None:
    graph = _Llama(architecture, weights).graph()
    model = helper.make_model(graph, opset_imports=_OPERATOR_SETS, ir_version=11)
    # Weights in a file of their own are mapped, so only the embeddings in use take up memory.
    onnx.save(model, folder / GRAPH_FILE, save_as_external_data=True, location=WEIGHTS_FILE)


def check_weights(folder: Path) -> None:
    """Raises ValueError for weights that no sound model is written with."""
    tensors = onnx.load(folder / GRAPH_FILE).graph.initializer
    arrays = map(numpy_helper.to_array, tensors)
    for weights in arrays:
        if weights.dtype == np.uint8:  # Blocks, which their scales follow.
            extents, scales = np.abs(weights.astype(np.int16) - _ZERO).max(axis=-1), next(arrays)
            is_blank = (extents < _LARGEST) & (scales < _NEGLIGIBLE)
            is_full = (extents == _LARGEST) & (np.ptp(weights, axis=-1) > 0)
            is_sound = ((is_full | is_blank) & (scales > 0) & np.isfinite(scales)).all()
        else:
            is_sound = np.isfinite(weights).all()
        if not is_sound:
            raise ValueError("some of its weights are out of range")


class _Llama:
    """Each method adds nodes to the graph and returns the name of their result."""

    def __init__(self, architecture: Architecture, weights: dict[str, NDArray[Any]]) -> None:
        self._architecture = architecture
        self._weights = weights
        self._graph = helper.make_graph([], "llama", _INPUTS, [])
        self._rotation = [self._constant(table) for table in architecture.rotation(np.arange(CAPACITY))]

    def graph(self) -> onnx.GraphProto:
        embeddings = self._weight("model.embed_tokens").astype(np.float16)
        state = self._node(
            "Cast", self._node("Gather", self._constant(embeddings), "tokens"), to=TensorProto.FLOAT
        )
        for layer in range(self._architecture.layers):
            state = self._node("Add", state, self._attention(state, layer))
            state = self._node("Add", state, self._feed_forward(state, layer))
        state = self._norm(self._node("Gather", state, "wanted", axis=1), "model.norm")
        head = "lm_head" if "lm_head.weight" in self._weights else "model.embed_tokens"
        self._graph.output.insert(0, _floats(self._node("Softmax", self._linear(state, head))))
        return self._graph

    def _attention(self, state: str, layer: int) -> str:
        path = f"model.layers.{layer}"
        before, after = cache_names(layer, "before"), cache_names(layer, "after")
        self._graph.input.extend(map(_floats, before))
        self._graph.output.extend(map(_floats, after))
        state = self._norm(state, f"{path}.input_layernorm")
        queries_keys_values = self._linear(state, *(f"{path}.self_attn.{part}_proj" for part in "qkv"))
        attended = self._node(
            "GroupQueryAttention",
            *(queries_keys_values, "", ""),
            *(*before, "last_slot", "slot_count"),
            *(*self._rotation, "positions", "mask"),
            more_outputs=after,
            domain=_RUNTIME_OPERATORS,
            num_heads=self._architecture.heads,
            kv_num_heads=self._architecture.key_value_heads,
            do_rotary=True,
        )
        return self._linear(attended, f"{path}.self_attn.o_proj")

    def _feed_forward(self, state: str, layer: int) -> str:
        path = f"model.layers.{layer}"
        state = self._norm(state, f"{path}.post_attention_layernorm")
        gate = self._linear(state, f"{path}.mlp.gate_proj")
        gate = self._node("Mul", gate, self._node("Sigmoid", gate))
        gated = self._node("Mul", gate, self._linear(state, f"{path}.mlp.up_proj"))
        return self._linear(gated, f"{path}.mlp.down_proj")

    def _norm(self, state: str, name: str) -> str:
        scale = self._constant(self._weight(name))
        return self._node("RMSNormalization", state, scale, epsilon=self._architecture.norm_epsilon)

    def _linear(self, state: str, *names: str) -> str:
        """The products with each named matrix, side by side."""
        matrix = np.vstack([self._weight(name) for name in names])
        blocks, scales = _quantize(matrix)
        return self._node(
            "MatMulNBits",
            state,
            self._constant(blocks),
            self._constant(scales),
            domain=_RUNTIME_OPERATORS,
            N=matrix.shape[0],
            K=matrix.shape[1],
            bits=8,
            block_size=_BLOCK,
            accuracy_level=4,  # Multiply in 8 bits too.
        )

    def _weight(self, name: str) -> NDArray[np.float32]:
        if f"{name}.weight" not in self._weights:
            raise ValueError(f"its weights lack {name}")
        return self._weights[f"{name}.weight"].astype(np.float32)

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant.{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(array, name))
        return name

    def _node(self, operator: str, *inputs: str, more_outputs: tuple[str, ...] = (), **options: Any) -> str:
        name = f"{operator}.{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(operator, inputs, [name, *more_outputs], **options))
        return name


def _floats(name: str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, None)


def _quantize(matrix: NDArray[np.float32]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Each row as blocks of bytes, and the scale of each block."""
    padded = np.pad(matrix, [(0, 0), (0, -matrix.shape[1] % _BLOCK)])
    blocks = padded.reshape(len(matrix), -1, _BLOCK)
    scales = np.abs(blocks).max(axis=-1).clip(min=_NEGLIGIBLE) / _LARGEST
    return (np.rint(blocks / scales[..., None]) + _ZERO).astype(np.uint8), scales
