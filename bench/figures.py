"""Figures: checking, counting, repairing and generating."""
import random
import re
import statistics

from measure import PROGRAM, best_seconds, duration, output_of, row, table, time_task

MAGIC = "magic [" + " | ".join(["* * * *"] * 4) + "] {tiles=1-16}"
TILED = ("crossword [* + * x * = 29 | x . + . - . . | * - * + * = 2 | + . x . + . . | "
         "* x * - * = 17 | = . = . = . . | 17 . 78 . -2 . .] {tiles=1-9}")
REQUEST = ["generate", "crossword", "--size", "20", "--seed", "1", "--threads", "1", "--count"]


def crosswords(count: int) -> list[str]:
    return output_of(PROGRAM, *REQUEST, str(count)).splitlines()[1:]


def with_slips(line: str, count: int, rng: random.Random) -> str:
    """Some clues are miscopied, so that it takes that many changes to mend."""
    while True:
        words = line.split(" ")
        clues = [at for at, word in enumerate(words) if re.fullmatch(r"\d+", word)]
        for at in rng.sample(clues, count):
            words[at] = str(rng.randint(1, 99))
        if time_task("repair", [" ".join(words)])[0].cost == count:
            return " ".join(words)


def main() -> None:
    rng, lines = random.Random(1), crosswords(20)
    table("work", "median", "slowest")
    for name, task, puzzles in [
        ("check a crossword of 20 equations", "check", lines),
        ("count the magic squares of side 4", "count", [MAGIC]),
        ("count a 3 × 3 crossword with tiles and no clue", "count", [TILED]),
        ("repair one slip", "repair", [with_slips(line, 1, rng) for line in lines]),
        ("repair two slips", "repair", [with_slips(line, 2, rng) for line in lines]),
    ]:
        seconds = [timing.seconds for timing in time_task(task, puzzles, 0.1)]
        row(name, duration(statistics.median(seconds)), duration(max(seconds)))
    hundred = best_seconds([" ".join([PROGRAM, *REQUEST, "100"])], 3)[0]
    row("generate a crossword of 20 equations", duration(hundred / 100), "")


if __name__ == "__main__":
    main()
