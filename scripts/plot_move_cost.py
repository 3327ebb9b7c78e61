#!/usr/bin/env python3
"""Draws docs/images/move_cost.svg, or the file named as an argument. Needs python3-matplotlib.

It reads the output of `scripts/benchmark --benchmark_format=json`, and takes the fastest repetition.
"""

import json
import math
import sys
from pathlib import Path

from matplotlib.figure import Figure

LABELS = {
    "move<WholeBoardScan>": "whole-board scan",
    "move<LineScanStrategy>": "line-scan",
    "move<SumArrayStrategy>": "sum-array",
}


def main() -> None:
    costs: dict[str, dict[int, float]] = {name: {} for name in LABELS}
    for run in json.load(sys.stdin)["benchmarks"]:
        name, *numbers = run["name"].split("/")
        if run["run_type"] == "iteration" and name in LABELS and numbers[0] == numbers[1]:
            side = int(numbers[0])
            costs[name][side] = min(run["ns_per_move"], costs[name].get(side, math.inf))

    figure = Figure(figsize=(7, 4), layout="tight")
    axes = figure.subplots()
    for (name, cost), marker in zip(costs.items(), "s^o"):
        sides = sorted(cost)
        axes.loglog(sides, [cost[side] for side in sides], marker=marker, label=LABELS[name])
        axes.set_xticks(sides, labels=[str(side) for side in sides])
    axes.set(xlabel="N, with N in a row on N x N", ylabel="nanoseconds for one move")
    axes.grid(alpha=0.3)
    axes.legend()
    default = Path(__file__).resolve().parents[1] / "docs/images/move_cost.svg"
    figure.savefig(sys.argv[1] if len(sys.argv) > 1 else default)


if __name__ == "__main__":
    main()
