"""Process timing and peak memory, for the benchmarks in this folder."""
import json
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

BUILD = Path(__file__).resolve().parent.parent / "build"
PROGRAM = str(BUILD / "digitpuzzle")


def all_seconds(commands: list[str], rounds: int, runs: int, stdin: str) -> list[list[float]]:
    """Times the commands in turn, round after round, so that a busy spell hits them all alike."""
    times: list[list[float]] = [[] for _ in commands]
    with tempfile.NamedTemporaryFile() as report:
        shell = [] if stdin else ["-N"]
        lines = [f"{command} < {stdin}" if stdin else command for command in commands]
        for _ in range(rounds):
            subprocess.run(
                ["hyperfine", *shell, "--runs", str(runs), "--export-json", report.name, *lines],
                check=True,
                capture_output=True,
            )
            for seen, result in zip(times, json.loads(Path(report.name).read_text())["results"]):
                seen += result["times"]
    return times


def median_seconds(commands: list[str], rounds: int, runs: int = 1, stdin: str = "") -> list[float]:
    return [statistics.median(times) for times in all_seconds(commands, rounds, runs, stdin)]


def best_seconds(commands: list[str], rounds: int) -> list[float]:
    return [min(times) for times in all_seconds(commands, rounds, 1, "")]


def peak_megabytes(*command: str) -> float:
    done = subprocess.run(
        ["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    return int(done.stderr.split()[-1]) / 1024


def output_of(*command: str, text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True).stdout


class Timing(NamedTuple):
    seconds: float
    complete: bool
    found: int
    cost: int = 0
    lower_bound: int = 0


def time_task(task: str, puzzles: list[str], repeat_seconds: float = 0) -> list[Timing]:
    """Times a library task alone, on one thread."""
    out = subprocess.run(
        [BUILD / "bench/time_task", task, str(repeat_seconds)],
        check=True,
        input="\n".join(puzzles),
        stdout=subprocess.PIPE,
        text=True,
    ).stdout
    return [
        Timing(float(seconds), complete == "1", *map(int, numbers))
        for seconds, complete, *numbers in map(str.split, out.splitlines())
    ]


def duration(seconds: float) -> str:
    unit, scale = ("s", 1.0) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{seconds * scale:.3g} {unit}"


def table(*headings: str) -> None:
    print()
    row(*headings)
    print("|---" * len(headings) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
