"""The rule any-number, against equations that are built round a known value in Python."""
import random
import re
import unittest
from fractions import Fraction

from command import answers, output, run

PYTHON = str.maketrans({"x": "*", "×": "*", "÷": "/", "−": "-"})


def value_of(text):
    python = re.sub(r"[\d.]+", lambda number: f"Fraction('{number[0]}')", text.translate(PYTHON))
    return eval(python.replace("^", "**"), {"Fraction": Fraction})


def draw_number(rng):
    return rng.choice(["{0}", "{0}.{1}", "({0} / {1})", "(-{0})"]).format(
        rng.randint(1, 40), rng.randint(1, 9))


def draw_side(rng, side, forms):
    for _ in range(rng.randint(0, 4)):
        side = rng.choice(forms).format(draw_number(rng), f"({side})", draw_number(rng))
    return side


LINEAR = ["{0} + {1}", "{0} - {1} + {2}", "{1} - {0} - {2}", "{0} x {1} / {2}", "{1} / {0}", "-{1}"]


def new_case(seed):
    """An equation in A, which stands once or on both sides, and its one solution."""
    rng = random.Random(seed)
    while True:
        is_once = rng.random() < 0.6
        left = draw_side(rng, "A", LINEAR + ["{0} / {1} x {2}", "{1} ^ 3"] * is_once)
        right = draw_side(rng, "0" if is_once else "A", LINEAR)
        wanted = value_of(draw_number(rng))
        try:
            gap, other = (value_of(f"{left} - ({right})".replace("A", f"({value})"))
                          for value in (wanted, wanted + 1))
        except ZeroDivisionError:
            continue
        if gap != other and len(str(gap)) < 60:
            return f"{left} = {right} + ({gap}) {{any-number}}", wanted


CASES = [new_case(seed) for seed in range(400)]
TEXT = "\n".join(line for line, _ in CASES)


class AnyNumber(unittest.TestCase):
    def test_the_one_solution_is_found_and_reads_as_a_true_equation(self):
        for (line, wanted), answer in zip(CASES, answers("solve", text=TEXT), strict=True):
            self.assertEqual([Fraction(one["A"]) for one in answer["letters"]], [wanted], line)
            self.assertEqual(*map(value_of, answer["solutions"][0].split(" = ")), line)

    def test_a_question_has_its_value(self):
        found = answers("check", "--find", "2 x A - 1", text=TEXT)
        self.assertEqual([one["answers"] for one in found], [[str(2 * x - 1)] for _, x in CASES])

    def test_each_step_is_true_of_the_solution(self):
        for (line, wanted), answer in zip(CASES, answers("explain", text=TEXT), strict=True):
            self.assertTrue(answer["steps"], line)
            for step in answer["steps"]:
                text = re.sub(r"^With .*, |\.$", "", step["text"]).replace("A", f"({wanted})")
                text = re.sub(r"\d+/\d+", r"(\g<0>)", text)
                for claim in text.split(", since "):
                    sides = re.split(" = | is | can be ", claim)
                    self.assertEqual(len(set(map(value_of, sides))), 1, step["text"])

    def test_typed_boxes(self):
        for text, solutions in [
            ("1234 + 4321 = ?", ["1234 + 4321 = 5555"]),
            ("5.3 - 4.12 = ?", ["5.3 - 4.12 = 1.18"]),
            ("3.0 - ? = 0.0", ["3.0 - 3 = 0.0"]),
            ("1/4 + □ = 2/3", ["1 / 4 + 5/12 = 2 / 3"]),
            ("-3 - ? = 2", ["-3 - (-5) = 2"]),
            ("?² = 6.25", ["(-2.5) ^ 2 = 6.25", "2.5 ^ 2 = 6.25"]),
            ("√? = 1.5", ["sqrt(2.25) = 1.5"]),
            ("2^100 = ?", [f"2 ^ 100 = {2 ** 100}"]),
        ]:
            self.assertEqual(answers("solve", text)[0]["solutions"], solutions)

    def test_none_and_all(self):
        for text, verdict in [("0 x ? = 1.5", "none"), ("1 / 0 = ?", "none"), ("√? = -2", "none"),
                              ("2.5 / ? = 0", "none"), ("0 x ? = 0.0", "many"),
                              ("△ + △ = 2.0 × △", "many"), ("?² = -4", "none")]:
            self.assertEqual(answers("check", text, status=1)[0]["verdict"], verdict, text)

    def test_what_it_cannot_decide_gets_no_verdict(self):
        for text in ["?² = 2.5", "(√7)² = ?", "* + * = 3 {any-number}", "A x A = 4 {any-number}",
                     "2 ^ * = 8 {any-number}", "* + 1 = 2 {any-number, whole}"]:
            self.assertEqual(run("solve", "--", text)[:2], (2, ""), text)
        self.assertIn("100 digits", output("solve", "2 ^ 1000 = ?", status=3))

    def test_no_solution_says_among_what(self):
        for text, tried in [("7 x ? = 57", "whole numbers"), ("A + A = 24", "digits")]:
            self.assertIn(f"Only {tried} were tried", output("solve", text, status=1))
