"""Questions whose solutions are too many to list, and whole-number boxes."""
from measure import duration, row, table, time_task

PUZZLES = [
    "find largest ***** x ***** {cards=0-9}",
    "find smallest ***** - ***** {cards=0-9}",
    "****** + ****** = 1234567; find blanks",
    "**** x *** = *******; find smallest number(1) + number(2)",
    "* / 4 = 23 r 3 {whole}",
    "A + A = 24; A + B = 30; find A x B {whole}",
    "A + B = 1000000; find largest A x B {whole}",
    "A x B = 123456789; A < B; find largest A {whole}",
]


def main() -> None:
    table("check", "time")
    for puzzle, timing in zip(PUZZLES, time_task("check", PUZZLES, 0.1), strict=True):
        row(f"`{puzzle}`", duration(timing.seconds) + " (cut short)" * (not timing.complete))


if __name__ == "__main__":
    main()
