"""Repair on seeded sets from almost all digits to all blanks, beside the textbook method."""
import random
import statistics

from measure import PROGRAM, duration, peak_megabytes, row, table, time_task
from puzzles import blur, classics, equation

HIDDEN = [0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1.0]
WRONG = 0.2
SETS = [
    ("product", 3, 2, 5),
    ("product", 3, 3, 5),
    ("product", 4, 4, 5),
    ("long multiplication", 3, 2, 5),
    ("long multiplication", 4, 3, 5),
    ("long division", 5, 2, 5),
    ("long division", 6, 3, 5),
    ("sum", 4, 4, 5),
    ("sum", 8, 8, 5),
    ("product", 5, 5, 5),
    ("long multiplication", 6, 4, 5),
    ("product", 8, 8, 1),
]


def damaged_berwick(rng: random.Random) -> str:
    cells = list(classics()["the seven sevens"])
    for at in rng.sample([i for i, cell in enumerate(cells) if cell == "7"], rng.randint(1, 3)):
        cells[at] = rng.choice("*12345689")
    return "".join(cells)


def seeded_sets() -> dict[str, list[str]]:
    rng = random.Random(4)
    sets = {
        f"{kind}, {first} and {second} digits": [
            blur(equation(kind, first, second, rng), hidden, WRONG, rng) for hidden in HIDDEN * each
        ]
        for kind, first, second, each in SETS
    }
    return sets | {"Berwick's, damaged": [damaged_berwick(rng) for _ in range(30)]}


def compare_with_textbook(puzzles: list[str]) -> None:
    pairs = [
        (ours, textbook)
        for ours, textbook in zip(
            time_task("repair", puzzles, 0.02), time_task("textbook", puzzles)
        )
        if textbook.complete
    ]
    if any(ours.cost != textbook.cost for ours, textbook in pairs):
        raise SystemExit("the textbook method disagrees")
    ratio = statistics.geometric_mean(textbook.seconds / ours.seconds for ours, textbook in pairs)
    print(
        f"\nThe textbook method finishes {len(pairs)} of {len(puzzles)} puzzles that need 3 or "
        f"4 changes. On those, repair is {ratio:,.0f} × faster in geometric mean."
    )


def main() -> None:
    table("set", "puzzles", "median", "slowest", "proven", "unproven: changes (at least)", "memory")
    hard = []
    for name, puzzles in seeded_sets().items():
        timings = time_task("repair", puzzles)
        seconds = [timing.seconds for timing in timings]
        slowest = puzzles[seconds.index(max(seconds))]
        row(
            name,
            len(puzzles),
            duration(statistics.median(seconds)),
            duration(max(seconds)),
            f"{statistics.mean(timing.complete for timing in timings):.0%}",
            ", ".join(f"{t.cost} ({t.lower_bound})" for t in timings if not t.complete),
            f"{peak_megabytes(PROGRAM, 'repair', slowest):.0f} MB",
        )
        hard += [puzzle for puzzle, t in zip(puzzles, timings) if t.complete and 3 <= t.cost <= 4][
            :3
        ]
    compare_with_textbook(list(dict.fromkeys(hard)))


if __name__ == "__main__":
    main()
