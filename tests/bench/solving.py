"""The two solvers, the review and Snake's rival."""

import os
import random
import subprocess
import time
from pathlib import Path
from statistics import median

from players import click_tile, solution
from rig import TOOLS, memory_mb, target


def review(rig, seed):
    """A shuffle, aimless moves, and then a shortest way home, to 200 moves or so in all."""
    game = rig.inspected("review.db", "puzzle", "--seed", seed).point((4, 4))
    dice = random.Random(seed)
    while game.state["moves"] < 148:
        game.key(dice.choice(["Up", "Down", "Left", "Right"]))
    for tile in solution(game.state):
        click_tile(game, tile)
    game.until(lambda: game.state["par"]).settle()
    began = time.perf_counter()
    game.click("puzzle.review").until(lambda: None not in game.frame["replay"]["distances"])
    taken = time.perf_counter() - began
    game.close()
    return taken


def solver(rig):
    table = Path(os.environ.get("ORCHARD_TEST_DATA", "/nonexistent")) / "boards/korf100.tsv"
    arguments = [TOOLS / "solver", *([table] if table.exists() else [])]
    output = subprocess.run(arguments, stdout=subprocess.PIPE, text=True, check=True).stdout
    print("".join(f"- {line}\n" for line in output.splitlines()), end="")
    times = [review(rig, seed) for seed in range(11)]
    target(
        f"reviewing 200 moves, median of 11 games (slowest {max(times):.1f} s)",
        median(times),
        3,
        " s",
    )


def cafe(_):
    with subprocess.Popen([TOOLS / "cafe"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        count, slow, middle, slowest = map(float, run.stdout.readline().split())
        memory = memory_mb(run.pid, "VmHWM")
    target(f"solving a later level, also one move on: median of {count:.0f}", middle, 0.2, " s")
    target(f"the slowest of them ({slow:.0f} took over 3 s)", slowest, 3, " s")
    target("the solver's peak memory", memory, 32, " MB")


def rival(_):
    output = subprocess.run([TOOLS / "rival"], stdout=subprocess.PIPE, text=True, check=True).stdout
    sharp, fair, milliseconds = map(float, output.split())
    target("rounds that the sharp rival loses to the fair one", 100 - sharp, 25, "%")
    target("rounds that the fair rival loses to the gentle one", 100 - fair, 25, "%")
    target("the sharp one's choice on the large field", milliseconds, 1, " ms")
