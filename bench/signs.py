"""Missing signs, beside the usual program that tries every choice."""
import itertools
import shlex
import tempfile

from measure import (BUILD, PROGRAM, best_seconds, duration, output_of, peak_megabytes, row, table,
                     time_task)


def numbers_to(last: int) -> str:
    return " @ ".join(map(str, range(1, last + 1)))


WORK = [
    ("solve", "1 to 9 make 100, `join`, `fractions`", numbers_to(9) + " = 100 {fractions, join}"),
    ("count", "3, 6, 25, 50, 75, 100 make 952, `any-order`, `fractions`",
     "3 @ 6 @ 25 @ 50 @ 75 @ 100 = 952 {any-order, brackets, fractions}"),
    ("solve", "1 to 9 make 2027, `brackets`, `join`", numbers_to(9) + " = 2027 {brackets, join}"),
    ("count", "1 to 30 make 1, `signs=+-`", numbers_to(30) + " = 1 {signs=+-}"),
    ("count", "1 to 16 make 2027", numbers_to(16) + " = 2027"),
    ("count", "1 to 7 make 2027, `any-order`", numbers_to(7) + " = 2027 {any-order, brackets}"),
]


def time_hands() -> float:
    with tempfile.NamedTemporaryFile("w") as file:
        for hand in itertools.combinations_with_replacement(range(1, 14), 4):
            print(" @ ".join(map(str, hand)), "= 24 {any-order, brackets, fractions}", file=file)
        file.flush()
        return best_seconds([f"{PROGRAM} count --threads 1 -f {shlex.quote(file.name)}"], 10)[0]


def main() -> None:
    table("task", "puzzle", "solutions", "time", "peak memory")
    for task, name, puzzle in WORK:
        (timing,) = time_task(task, [puzzle], 0.3)
        memory = peak_megabytes(PROGRAM, "count", "--threads", "1", puzzle)
        row(task, name, f"{timing.found:,}", duration(timing.seconds), f"{memory:.1f} MB")
    count, seconds = output_of(str(BUILD / "bench/textbook_signs")).split()
    taken = duration(float(seconds))
    print(f"\nThe textbook program finds the {count} of the first row in {taken}.")
    print(f"Whole process on the 1,820 hands of the 24 game: {duration(time_hands())}.")


if __name__ == "__main__":
    main()
