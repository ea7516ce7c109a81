"""What the steps of explain say is true, on seeded puzzles that are good and bad."""
import random
import re
import unittest
from collections import Counter

from command import answers

PUZZLE_COUNT, LETTER_SUM_COUNT = 2000, 300
ARITHMETIC = re.compile(r"([\w□]+(?: [+−×÷] [\w□]+)+) = (−?\d+)")
DIVISION = re.compile(r"\b(\d+) ÷ (\d+) (?:= (\d+)(?: with (\d+) left over)?|is not whole)")
MISFIT = re.compile(r"But (\d+) does not fit (\w*□[\w□]*)")
TRIAL = re.compile(r"Try each\. (.*)\. (?:Only (\d+)|None of them) fits .*?, ([\d□]+)")


def seeded_line(rng):
    a, b = rng.randrange(10, 10 ** rng.randint(2, 4)), rng.randrange(2, 10 ** rng.randint(1, 3))
    line = rng.choice([f"{a} + {b} = {a + b}", f"{a + b} - {b} = {a}", f"{a} x {b} = {a * b}",
                       f"{a * b} / {b} = {a}", f"{a * b + 1} / {b} = {a} r 1"])
    if rng.random() < 0.3:
        letters = rng.sample("ABCDEFGHJK", 10)
        return re.sub(r"\d", lambda digit: letters[int(digit[0])], line)
    hidden, wrong = rng.uniform(0.1, 0.6), rng.choice([0, 0.2])
    return re.sub(r"\d", lambda digit: "?" if rng.random() < hidden else
                  str(rng.randint(1, 9)) if rng.random() < wrong else digit[0], line)


def letter_sum(rng):
    """Few digits, so that letters come back in other columns."""
    digits = rng.sample("123456789", 5)
    a, b = (int("".join(rng.choices(digits, k=5))) for _ in range(2))
    return re.sub(r"\d", lambda digit: "ABCDEFGHJK"[int(digit[0])], f"{a} + {b} = {a + b}")


def all_steps(steps):
    for step in steps:
        yield step
        yield from all_steps(step.get("steps", []))


def fits(value, pattern):
    return bool(re.fullmatch(re.sub(r"\D", ".", pattern), value))


def value_of(expression):
    total = 0
    for sign, term in re.findall(r"([+−]) ([\d ×]+)", "+ " + expression):
        product = -1 if sign == "−" else 1
        for factor in term.split("×"):
            product *= int(factor)
        total += product
    return total


def claims(text):
    """Each claim that the words alone can settle: its kind, and whether it is true."""
    for expression, value in ARITHMETIC.findall(text):
        if re.fullmatch(r"[\d +−×]+", expression):
            yield "arithmetic", value_of(expression) == int(value.replace("−", "-"))
    for dividend, divisor, quotient, rest in DIVISION.findall(text):
        found = divmod(int(dividend), int(divisor))
        yield "division", found == (int(quotient), int(rest or 0)) if quotient else found[1] > 0
    for value, pattern in MISFIT.findall(text):
        yield "misfit", not fits(value, pattern)
    if "nothing may be left over" in text:
        yield "left over", bool(re.search(r"with [1-9]\d* left over", text))
    for tries, winner, pattern in TRIAL.findall(text):
        fitting = [value for value in re.findall(r"= (\d+)", tries) if fits(value, pattern)]
        yield "trial", fitting == ([winner] if winner else [])


class Reasons(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        rng = random.Random(1)
        lines = [seeded_line(rng) for _ in range(PUZZLE_COUNT)]
        lines += [letter_sum(rng) for _ in range(LETTER_SUM_COUNT)]
        cls.answers = answers("explain", text="\n".join(lines))

    def test_the_stated_arithmetic_and_misfits_are_true(self):
        checked = Counter()
        for answer in self.answers:
            for step in all_steps(answer["steps"]):
                for kind, is_true in claims(step["text"]):
                    self.assertTrue(is_true, f"{answer['puzzle']}: {step['text']}")
                    checked[kind] += 1
        self.assertEqual(len(checked), 5, checked)

    def test_the_short_cuts_keep_the_solution(self):
        rules = Counter()
        for answer in filter(lambda answer: answer["solution"], self.answers):
            digits = re.findall(r"\d", answer["solution"])
            for step in answer["steps"]:
                rules[step["rule"]] += 1
                for cell in step["cells"]:
                    self.assertIn(digits[cell["cell"]], cell["digits"], answer["puzzle"])
        self.assertTrue(rules["try-each"] and rules["two-columns"], rules)
