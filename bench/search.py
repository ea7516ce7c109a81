"""Wide counts, and the whole process on a very large long multiplication."""
import shlex

from measure import PROGRAM, duration, median_seconds, peak_megabytes, row, table, time_task

WIDE = [
    "****** x ****** = ************",
    "********* + ********* = *********",
    "****** x ****** = 314153659297",
    "****** x ****** = 123456789000",
    "***** x ***** = 1*2*3*4*5*",
    "*7**3* x **19** = 5*5*5*5*5*5*",
    "**** x **** x **** = 123456789000",
    "* x * x * x * x * x * x * x * x * x * = 3628800",
    "*** x *** = *** x ***",
    "*** x *** + ** = ******",
    "*9****** x *9****** = *0*************",
    "********** x ********** = 10000000000000000051",
    "*** x *** + *** x *** = ******",
    "** / ** + ** / ** = ** / ** {fractions}",
    "**** ^ 2 + **** ^ 2 = **** ^ 2",
    "*** ^ 5 + ** ^ 5 + *** ^ 5 + ** ^ 5 = *** ^ 5",
]


def staircase() -> str:
    """The 23 x 20 digit puzzle of drken1215/mushikui_solver, from its rule."""
    rows = [f"{'*' * (20 - i)}{(9 - i) % 10}*{i % 10}{'*' * (i + 1)}" for i in range(20)]
    return f"{'*' * 23} x {'*' * 20} [{', '.join(rows)}] = {'*' * 18}A*B*C*D*E{'*' * 16}"


def main() -> None:
    table("count", "solutions", "time", "peak memory")
    for puzzle, timing in zip(WIDE, time_task("count", WIDE)):
        row(
            f"`{puzzle}`",
            f"{timing.found:,}" + ("" if timing.complete else " or more"),
            duration(timing.seconds),
            f"{peak_megabytes(PROGRAM, 'count', puzzle):.1f} MB",
        )
    small, large = median_seconds(
        [shlex.join([PROGRAM, "solve", puzzle]) for puzzle in ("7 x ** = 8*", staircase())], 10, 20
    )
    print(
        f"\nWhole process on the 23 × 20 digit puzzle: {duration(large)}, "
        f"{large / small:.1f} × `solve '7 x ** = 8*'`."
    )


if __name__ == "__main__":
    main()
