"""The same two networks in our kernel and in ONNX Runtime: time on one thread, and size.

This needs the packages ``onnx`` and ``onnxruntime``.
"""

import sys
from array import array
from collections.abc import Sequence
from functools import partial
from importlib.metadata import distribution
from typing import Any

import click
import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from bench.timing import machine, print_table, race, rounds_option, run_command
from ninefold.kernel.photo import Layer, Planes
from ninefold.photo.network import PATCH, WEIGHTS, networks, run


def session(layers: Sequence[Layer]) -> Any:
    nodes, constants, name = [], [], "input"
    for at, (shape, weights, scales, biases) in enumerate(layers):
        blocks = np.frombuffer(weights, np.int8).reshape(
            -1, shape.window, shape.window, shape.inputs, 8
        )
        whole = blocks.transpose(0, 4, 3, 1, 2).reshape(
            -1, shape.inputs, shape.window, shape.window
        )
        constants += [
            numpy_helper.from_array(whole * np.array(scales)[:, None, None, None], f"weights{at}"),
            numpy_helper.from_array(np.array(biases), f"biases{at}"),
        ]
        steps = {
            "strides": [shape.stride] * 2,
            "dilations": [shape.dilation] * 2,
            "pads": [shape.padding] * 4,
        }
        nodes.append(
            helper.make_node("Conv", [name, f"weights{at}", f"biases{at}"], [f"sum{at}"], **steps)
        )
        name = f"layer{at}"
        nodes.append(
            helper.make_node("Relu" if shape.rectified else "Identity", [f"sum{at}"], [name])
        )
    ends = (
        [helper.make_tensor_value_info(end, TensorProto.FLOAT, None)] for end in ("input", name)
    )
    graph = helper.make_graph(nodes, "network", *ends, constants)
    model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 17)])
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def installed_megabytes(*packages: str) -> float:
    return sum(file.size or 0 for name in packages for file in distribution(name).files or ()) / 1e6


@click.command(help=__doc__)
@rounds_option
def main(rounds: int) -> None:
    print(machine())
    rows = []
    jobs = (
        ("Finder, 370 by 370", networks().finder, 1, 370),
        ("81 cells", networks().reader, 81, PATCH),
    )
    for job, layers, count, side in jobs:
        images = np.random.default_rng(0).standard_normal((count, 1, side, side), np.float32)
        ours = partial(run, layers, Planes(array("f", images.tobytes()), side, side))
        theirs = partial(session(layers).run, None, {"input": images})
        if not np.allclose(ours().values, theirs()[0].transpose(0, 2, 3, 1).ravel(), atol=1e-2):
            raise click.ClickException(f"{job}: the two runtimes disagree")
        times = race({"ours": ours, "theirs": theirs}, rounds)
        rows.append([job, *(f"{1000 * it.seconds:.0f} ms" for it in times.values())])
    imports = {
        name: partial(run_command, [sys.executable, "-c", f"import {name}"])
        for name in ("ninefold.photo.network", "onnxruntime")
    }
    rows.append(
        [
            "Start and import",
            *(f"{1000 * it.seconds:.0f} ms" for it in race(imports, rounds).values()),
        ]
    )
    weights = WEIGHTS.stat().st_size / 1e6
    theirs_size = weights + installed_megabytes("onnxruntime", "numpy")
    rows.append(["Weights and further packages", f"{weights:.1f} MB", f"{theirs_size:.0f} MB"])
    print_table(["Measure", "Kernel", "ONNX Runtime"], rows)


if __name__ == "__main__":
    main()
