#!/usr/bin/env python3
"""Draws docs/images/move_cost.svg. Needs python3-matplotlib.

    scripts/benchmark --benchmark_filter=^move --benchmark_format=json | scripts/plot_move_cost.py
"""

import json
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
        if name in LABELS and numbers[0] == numbers[1]:
            costs[name][int(numbers[0])] = run["ns_per_move"]

    figure = Figure(figsize=(7, 4), layout="tight")
    axes = figure.subplots()
    for (name, cost), marker in zip(costs.items(), "s^o"):
        axes.loglog(list(cost), list(cost.values()), marker=marker, label=LABELS[name])
    axes.set(xlabel="N, with N in a row on N x N", ylabel="nanoseconds for one move")
    axes.grid(alpha=0.3)
    axes.legend()
    default = Path(__file__).resolve().parents[1] / "docs/images/move_cost.svg"
    figure.savefig(sys.argv[1] if len(sys.argv) > 1 else default)


if __name__ == "__main__":
    main()
