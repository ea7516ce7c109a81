"""Powers, roots, chains, fractions, decimals, bases, cards and conditions, against brute force."""
import itertools
import os
import random
import re
import unittest

from command import answers, run
from oracles.formula_oracle import new_sample
from oracles.school import DIGITS, long_quotient, school_division, with_point

SAMPLES = [new_sample(seed, 5000) for seed in range(int(os.environ.get("DPZ_SEEDS", 500)))]
REPAIRABLE = [sample for sample in SAMPLES if sample.radix <= 10 and not sample.blank_digits]


def answer_all(samples, *arguments, status=0):
    """Each sample with its answer."""
    text = "\n".join(sample.text(sample.pattern) for sample in samples)
    return zip(samples, answers(*arguments, text=text, status=status), strict=True)


def without_conditions(line):
    return line and line.split(";")[0].split(" {")[0]


def first_repair(sample, most):
    symbols = "*" + DIGITS[: sample.radix]
    lone = {
        sum(length for length, _ in sample.shapes[:index])
        for index, shape in enumerate(sample.shapes)
        if shape[0] == 1
    }
    cells = [i for i, cell in enumerate(sample.pattern) if cell not in "AB"]
    for cost in range(most + 1):
        patterns = [
            "".join(dict(zip(chosen, written)).get(i, old) for i, old in enumerate(sample.pattern))
            for chosen in itertools.combinations(cells, cost)
            for written in itertools.product(
                *(set(symbols) - {sample.pattern[i], "0" * (i in lone)} for i in chosen)
            )
        ]
        good = (pattern for pattern in sorted(patterns) if len(sample.solutions(pattern)) == 1)
        if pattern := next(good, None):
            return pattern
    return None


class BruteForce(unittest.TestCase):
    def test_solutions_and_counts(self):
        for sample, answer in answer_all(SAMPLES, "solve", "--all", status=1):
            self.assertEqual(answer["puzzle"], sample.text(sample.pattern))
            wanted = [sample.line(cells) for cells in sample.solutions(sample.pattern)]
            got = [without_conditions(line) for line in answer["solutions"]]
            self.assertEqual(got, sorted(wanted), answer["puzzle"])
        for sample, answer in answer_all(SAMPLES, "count"):
            wanted = len(sample.solutions(sample.pattern))
            self.assertEqual((answer["count"], answer["complete"]), (wanted, True), answer)

    def test_the_largest_and_the_smallest(self):
        for option, best in [("--largest", max), ("--smallest", min)]:
            for sample, answer in answer_all(SAMPLES, "solve", "--all", option, "2", status=1):
                start = sample.shapes[0][0]
                second = slice(start, start + sample.shapes[1][0])
                every = sample.solutions(sample.pattern)
                extreme = best((cells[second] for cells in every), default=None)
                wanted = sorted(sample.line(cells) for cells in every if cells[second] == extreme)
                got = [without_conditions(line) for line in answer["solutions"]]
                self.assertEqual(got, wanted, answer["puzzle"])

    def test_repairs(self):
        small = [s for s in REPAIRABLE if len(s.equations) * len(s.pattern) < 2000]
        for sample, answer in answer_all(small, "repair", status=1):
            wanted = first_repair(sample, 2)
            self.assertTrue(answer["proven"], answer)
            if wanted or (answer["changes"] is not None and answer["changes"] <= 2):
                self.assertEqual(answer["repaired"], wanted and sample.text(wanted), answer)

    def test_minimized_puzzles(self):
        good = [s for s in REPAIRABLE if len(s.solutions(s.pattern)) == 1]
        for sample, answer in answer_all(good, "minimize"):
            choices = ("*" + cell if cell.isdigit() else cell for cell in sample.pattern)
            patterns = sorted(map("".join, itertools.product(*choices)),
                              key=lambda pattern: (-pattern.count("*"), pattern))
            wanted = next(pattern for pattern in patterns if len(sample.solutions(pattern)) == 1)
            self.assertEqual(answer["minimized"], sample.text(wanted))

    def test_no_step_of_an_explanation_loses_a_solution(self):
        for sample, answer in answer_all(SAMPLES, "explain", status=1):
            solutions = sample.solutions(sample.pattern)
            self.assertEqual(answer["verdict"], ["none", "unique", "many"][min(len(solutions), 2)])
            for step in answer["steps"]:
                for change in step["cells"]:
                    used = {cells[change["cell"]:][:1] for cells in solutions} - {""}
                    self.assertLessEqual(used, set(change["digits"]), (answer["puzzle"], step))


class Working(unittest.TestCase):
    def assert_solved_as(self, lines, rules):
        """`lines` are all the true ones of their layouts."""
        rng, layouts = random.Random(1), {}
        for line in lines:
            layouts.setdefault(re.sub(r"\d", "*", line), []).append(line)
        puzzles = [
            (re.sub(r"\d", lambda d: rng.choice([d[0], "*", "*"]), rng.choice(same)), same)
            for same in layouts.values()
            for _ in range(2)
        ]
        puzzles = [(puzzle, same) for puzzle, same in puzzles if "*" in puzzle]
        found = answers("solve", "--all", text="\n".join(puzzle + rules for puzzle, _ in puzzles))
        for (puzzle, same), answer in zip(puzzles, found, strict=True):
            fits = re.compile(re.escape(puzzle).replace(r"\*", r"\d")).fullmatch
            self.assertEqual(answer["solutions"], sorted(filter(fits, same)), puzzle)

    def test_long_division_in_base_5(self):
        lines = [long_quotient(dividend, divisor, 5)
                 for dividend, divisor in itertools.product(range(25, 625), range(1, 25))]
        self.assert_solved_as(lines, " {base=5}")

    def test_long_division_that_runs_past_the_point(self):
        lines = []
        for dividend, divisor, zeros in itertools.product(range(1, 100), range(1, 100), [0, 1, 2]):
            entries, quotient, left = school_division(dividend, divisor, zeros, 10)
            if quotient and not left:
                start = f"{with_point(str(dividend), 1)} / {divisor} "
                zeros_in_front = ["-"] * (zeros + 2 - len(quotient))
                working = ", ".join(zeros_in_front + entries)
                lines.append(f"{start}[{working}] = {with_point(quotient, zeros + 1)}")
        self.assert_solved_as(lines, "")

    def test_long_multiplication_of_decimals(self):
        lines = []
        for a, b in itertools.product(range(1, 100), repeat=2):
            rows = ", ".join(str(a * digit or "-") for digit in (b % 10, b // 10))
            numbers = with_point(str(a), 1), with_point(str(b), 1), with_point(str(a * b), 2)
            lines.append("{} x {} [{rows}] = {}".format(*numbers, rows=rows))
        self.assert_solved_as(lines, "")


class Large(unittest.TestCase):
    def test_numbers_past_what_doubles_hold(self):
        for puzzle, wanted in [
            (f"7 ^ 50 = {'*' * 43}", [f"7 ^ 50 = {7**50}"]),
            (f"** ^ 4* = {83**47}", [f"83 ^ 47 = {83**47}"]),
            (f"sqrt({(10**40 + 7)**2}) = {'*' * 41}", [f"sqrt({(10**40 + 7)**2}) = {10**40 + 7}"]),
            (f"{3**60} x 1.5 = {'*' * 29}.*", [f"{3**60} x 1.5 = {3**61 // 2}.5"]),
            (f"{2**53} + * = {2**53 + 3} = 1 x {2**53 // 10}*",
             [f"{2**53} + 3 = {2**53 + 3} = 1 x {2**53 + 3}"]),
            ("9* ^ 99 - 99 ^ 9* = 0", ["99 ^ 99 - 99 ^ 99 = 0"]),
            ("999 ^ 99* = 99* ^ 999", ["999 ^ 999 = 999 ^ 999"]),
            ("9 ^ 9 ^ * = ****", []),
            ("1.5 ^ 9 ^ * = *.**", []),
            ("1 ^ 9 ^ 99 = *", ["1 ^ 9 ^ 99 = 1"]),
            (f"{'1' * 30} + 1 = {'*' * 30} {{base=2}}", []),
        ]:
            (answer,) = answers("solve", puzzle, status=0 if wanted else 1)
            self.assertEqual((answer["solutions"], answer["complete"]), (wanted, True), puzzle)

    def test_what_cannot_be_checked_is_not_answered(self):
        status, out, _ = run("count", "9 ^ 9 ^ 9 = 9 ^ 9 ^ 9")
        self.assertEqual(status, 3)
        self.assertIn("past the size that can be checked", out)

    def test_counts_that_take_the_short_cuts(self):
        pairs = [a * b for a in range(10, 100) for b in range(10, 100)]
        ways = {product: pairs.count(product) for product in set(pairs)}
        for puzzle, wanted in [
            ("** x ** = ** x **", sum(n * n for n in ways.values())),
            ("** x ** + ** = ****", sum(p + c > 999 for p in pairs for c in range(10, 100))),
            ("** x ** - ** x ** = 1234", sum(n * ways.get(p - 1234, 0) for p, n in ways.items())),
            ("** x ** x ** = 43200", sum(ways.get(43200 / c, 0) for c in range(10, 100))),
        ]:
            self.assertEqual(answers("count", puzzle)[0]["count"], wanted, puzzle)

    def test_a_wide_long_division_is_found_from_its_rows(self):
        rng = random.Random(5)
        for _ in range(10):
            divisor, quotient = rng.randrange(10**19, 10**20), rng.randrange(10**11, 10**12)
            entries, _, _ = school_division(divisor * quotient, divisor, 0, 10)
            line = f"{divisor * quotient} / {divisor} [{', '.join(entries)}] = {quotient}"
            hidden = re.sub(r"\d", lambda d: rng.choice([d[0], "*"]), line)
            self.assertEqual(answers("solve", hidden)[0]["solutions"], [line])

    def test_a_wide_count_is_exact(self):
        least, divisor = 10**24, 12345678901234567
        wanted = (10 * least - 1) // divisor - max((least - 1) // divisor, 10**8 - 1)
        (answer,) = answers("count", f"{divisor} x ********* = {'*' * 25}")
        self.assertEqual((answer["count"], answer["complete"]), (wanted, True))
