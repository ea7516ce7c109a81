"""Generating a class's puzzles, and explaining the classics."""
import shlex

from measure import PROGRAM, duration, median_seconds, peak_megabytes, row, table, time_task
from puzzles import classics


def time_generating(job: str, request: str) -> None:
    command = [PROGRAM, *f"generate {request} --count 1000 --seed 1 --threads 1".split()]
    row(
        f"1,000 {job}",
        duration(*median_seconds([shlex.join(command)], 5)),
        f"{peak_megabytes(*command):.0f} MB",
    )


def main() -> None:
    table("job", "time", "peak memory")
    time_generating("level-3 long multiplications", "long-multiply --digits 3,2 --level 3")
    for year in range(1, 7):
        time_generating(f"puzzles for England's year {year}", f"--curriculum england --year {year}")
    for age in range(6, 14):
        time_generating(f"puzzles for age {age}", f"--age {age}")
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
