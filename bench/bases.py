"""Sums of two n-digit numbers in base n with n letters, as NOIP 2004 sets them."""
import random
import statistics
import string

from measure import duration, row, table, time_task

BASES = [12, 16, 20, 23, 26]


def letter_sum(base: int, rng: random.Random) -> str:
    """A true sum in which every digit occurs."""
    while True:
        first, second = sorted(rng.randrange(base**base) for _ in range(2))
        numbers = [[n // base**place % base for place in reversed(range(base))]
                   for n in (first, second - first, second)]
        if len({digit for number in numbers for digit in number}) == base:
            letters = rng.sample(string.ascii_uppercase[:base], base)
            words = ["".join(letters[digit] for digit in number) for number in numbers]
            return "{} + {} = {}".format(*words) + f" {{base={base}, leading-zeros}}"


def seeded(base: int, count: int = 40) -> list[str]:
    rng = random.Random(base)
    return [letter_sum(base, rng) for _ in range(count)]


def main() -> None:
    table("base", "geometric mean", "slowest")
    for base in BASES:
        seconds = [timing.seconds for timing in time_task("count", seeded(base), 0.01)]
        row(str(base), duration(statistics.geometric_mean(seconds)), duration(max(seconds)))


if __name__ == "__main__":
    main()
