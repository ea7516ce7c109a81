"""Generating a class's puzzles, and explaining the classics."""
import shlex

from measure import PROGRAM, duration, median_seconds, peak_megabytes, row, table, time_task
from puzzles import classics


def main() -> None:
    command = [
        PROGRAM,
        *"generate long-multiply --digits 3,2 --level 3 --count 1000".split(),
        "--seed",
        "1",
        "--threads",
        "1",
    ]
    table("job", "time", "peak memory")
    row(
        "1,000 level-3 long multiplications of 3 × 2 digits",
        duration(*median_seconds([shlex.join(command)], 5)),
        f"{peak_megabytes(*command):.0f} MB",
    )
    puzzles = classics()
    for (name, puzzle), timing in zip(
        puzzles.items(), time_task("explain", [*puzzles.values()], 0.2)
    ):
        row(
            f"explain {name}",
            duration(timing.seconds),
            f"{peak_megabytes(PROGRAM, 'explain', puzzle):.0f} MB",
        )


if __name__ == "__main__":
    main()
