"""compose and discover on one thread, and what a second thread gives to one long task."""
from pathlib import Path

from measure import PROGRAM, best_seconds, duration, peak_megabytes, row, table

WORDS = Path("../shared/cases/words")
DICTIONARY = "/usr/share/dict/american-english"
LISTS = [
    f"compose --terms 2-9 -f {WORDS}/greek.txt",
    f"compose --terms 2-6 -f {WORDS}/colours.txt",
    f"compose --total money --count 10 -f {DICTIONARY}",
    f"compose --total cake -f {DICTIONARY}",
    "discover long-divide --digits 8,3 --clues 1",
]
LONG_TASKS = [
    "count *****x*****=1*2*3*4*5*",
    "count A/BC+D/EF+G/HI=*/* --fractions",
    "repair ***1*x*2***=*******3**",
    "repair *****x*****=********1*",
    f"compose --total cake -f {DICTIONARY}",
    "discover long-divide --digits 8,3 --clues 1",
]


def command(request: str, threads: int) -> str:
    return f"{PROGRAM} {request} --time-limit inf --threads {threads}"


def main() -> None:
    table("one thread", "time", "peak memory")
    for request in LISTS:
        if WORDS.exists() or str(WORDS) not in request:
            alone = command(request, 1)
            megabytes = peak_megabytes(*alone.split())
            row(f"`{request}`", duration(*best_seconds([alone], 2)), f"{megabytes:.0f} MB")
    table("task", "1 thread", "2 threads", "speed-up")
    for request in LONG_TASKS:
        one, two = best_seconds([command(request, 1), command(request, 2)], 2)
        row(f"`{request}`", duration(one), duration(two), f"{one / two:.2f}")


if __name__ == "__main__":
    main()
