"""Follows sentences that rearrange equations, by reading their text as a pupil would see it.

Two expressions count as the same if they agree at a few arbitrary points.
"""
import math
import random
import re
from fractions import Fraction

from reasons.knowledge import require

NUMBER = r"[\dA-Z□△○☆.]+"
POINTS = [{name: Fraction(random.Random(f"{name}{seed}").randrange(1, 10 ** 6), 997)
           for name in "ABCDEFGHIJKLMNOPQRSTUVWXYZ□△○☆"} for seed in range(12)]


def text_of(value):
    if "sign" in value:
        return value["sign"].join(map(text_of, value["items"]))
    if value.get("id") == "BRACKETS":
        return f"({text_of(value['items'][0])})"
    require(not {"id", "list"} & value.keys(), "unknown message", value.get("id"))
    return value.get("text", str(value["number"]))


def number_value(token, values):
    whole, _, decimals = token.partition(".")
    total = Fraction(0)
    for mark in whole + decimals:
        total = 10 * total + (int(mark) if mark.isdigit() else values[mark])
    return total / 10 ** len(decimals)


def root(value):
    whole = Fraction(math.isqrt(abs(value.numerator)), math.isqrt(value.denominator))
    return whole if whole * whole == value else Fraction(math.sqrt(abs(value)))


def evaluate(text, values=None):
    code = re.sub(rf"(?<![/\d.])(?<!\^ )({NUMBER}/{NUMBER})(?![\d.]| \^)", r"(\1)", text)
    code = re.sub(NUMBER, lambda token: f"number('{token[0]}')", code)
    for sign, spelt in zip("−×÷^√", ["-", "*", "/", "**", "root"]):
        code = code.replace(sign, spelt)
    try:
        return eval(code, {"number": lambda token: number_value(token, values or {}), "root": root})
    except KeyError:
        return require(False, "calculates with an unknown:", text)
    except ZeroDivisionError:
        return math.inf


def closed(value):
    """What a piece of arithmetic comes to. All of its sides must agree."""
    if value.get("id") == "AGAINST":
        return tuple(map(closed, value["items"]))
    results = set(map(evaluate, text_of(value).split(" = ")))
    require(len(results) == 1, "false arithmetic:", text_of(value))
    return results.pop()


def operands(value):
    """The numbers that a trial starts from."""
    closed(value)
    parts = value["items"] if value.get("id") == "AGAINST" else [value]
    return tuple(Fraction(token) for part in parts
                 for token in re.findall(NUMBER, text_of(part).split(" = ")[0]))


def typeset(line):
    for plain, sign in zip(["-", "x", " / ", "*", "sqrt"], ["−", "×", " ÷ ", "□", "√"]):
        line = line.replace(plain, sign)
    return line


class Algebra:
    """The equations of one step. `known` has the letters that are filled in."""

    def __init__(self, equations, known):
        self.known, self.latest, self.settled = known, None, None
        self.given = [line for line in equations if re.fullmatch(r"[^=<>!%a-z[]+ = [^=a-z]+", line)]
        self.shown = []

    def sample(self, text):
        left, right = (text.split(" = ") + ["0"])[:2]
        return [evaluate(left, values) - evaluate(right, values)
                for values in ({**point, **self.known} for point in POINTS)]

    def ratio(self, text, other):
        """What the other must be multiplied by to give this one, or None."""
        pairs = list(zip(self.sample(text), self.sample(other)))
        ratios = {one / two if two else None for one, two in pairs if one or two}
        return ratios.pop() if len(ratios) == 1 else None

    def recall(self, row):
        linear = [line for line in self.given if not re.search(r"\^|√", line)]
        require(any(self.ratio(text_of(row), line) in (1, -1) for line in self.shown + linear),
                "uses an equation that is not known:", text_of(row))
        return self.sample(text_of(row))

    def derive(self, row, wanted):
        self.latest = text_of(row)
        require(self.sample(self.latest) in (wanted, [-value for value in wanted]),
                "does not follow:", self.latest)
        self.shown.append(self.latest)

    def on_look_at_equation(self, shown):
        self.latest = text_of(shown)

    on_work_back = on_look_at_equation

    def on_arithmetic(self, arithmetic):
        closed(arithmetic)

    def on_minus_of_minus(self):
        """Only advice, which claims nothing."""

    def on_place_value(self, whole, parts):
        require(self.sample(text_of(whole)) == self.sample(text_of(parts)), "false place value")

    def on_collect(self, row):
        self.derive(row, self.sample(self.latest))

    def on_divide_both(self, by, row):
        self.derive(row, [value / closed(by) for value in self.sample(self.latest)])

    def on_multiply_both(self, row, by, product):
        self.derive(product, [value * closed(by) for value in self.recall(row)])

    def on_add_equations(self, one, other, total):
        self.derive(total, [a + b for a, b in zip(self.recall(one), self.recall(other))])

    def on_subtract_equations(self, one, other, left):
        self.derive(left, [a - b for a, b in zip(self.recall(one), self.recall(other))])

    def on_add_all_equations(self, total):
        rows = [next((row for row in reversed(self.shown) if self.ratio(row, line)), line)
                for line in self.given]
        self.derive(total, list(map(sum, zip(*map(self.sample, rows)))))

    def holds_with(self, part, value):
        """Whether the latest equation is true with the value in place of the part."""
        filled = re.sub(rf"(?<![\dA-Z□.]){re.escape(part)}(?![\dA-Z□.])",
                        f"(({value.numerator}) ÷ {value.denominator})", self.latest)
        return not any(self.sample(filled))

    def on_part_is(self, part, working):
        part, sides = text_of(part), text_of(working).split(" = ")
        value = evaluate(sides[-1])
        for side in sides[:-1]:
            require(not any(self.sample(f"{side} = {sides[-1]}"))
                    or self.sample(side) == self.sample(part) and re.search("[A-Z△○☆]", side),
                    "false arithmetic:", text_of(working))
        found = f"{part} = {sides[-1]}"
        require(not any(self.sample(found)) or self.latest and (
            self.holds_with(part, value) and not self.holds_with(part, value + 1)
            or self.ratio(found, self.latest)), "does not follow:", found)
        self.latest = found
        self.settled = (part, value) if re.fullmatch(NUMBER, part) else None
