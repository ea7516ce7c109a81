"""Seeded puzzles that mix every form with every rule. A new one is an entry in one of the tables.

Each starts as a true line, and its rules are fitted to that line, so that many are good. Some are
then spoiled.
"""
import random
import re
from math import factorial

from oracles.school import (DIGITS, in_base, long_product, long_quotient, partial_products,
                            with_point)

CELL = re.compile("[0-9A-P]")
LETTERS = "QSTUVW"


class Pen:
    """Writes a number in a base, with so many of its digits after the point."""

    def __init__(self, radix):
        self.radix = radix

    def __call__(self, value, places=0):
        return with_point(in_base(value, self.radix), places)


# A true line, from a pen and three numbers: a has up to three digits, b up to two and c one.
FORMS = {
    "sum": lambda w, a, b, c: f"{w(a)} + {w(b)} = {w(a + b)}",
    "difference": lambda w, a, b, c: f"{w(a + b)} - {w(b)} = {w(a)}",
    "mixed sum": lambda w, a, b, c: f"{w(a + c)} + {w(b)} - {w(c)} = {w(a + b)}",
    "zero": lambda w, a, b, c: f"{w(b)} + 0 = {w(b)}",
    "product": lambda w, a, b, c: f"{w(a)} x {w(b)} = {w(a * b)}",
    "product of zero": lambda w, a, b, c: f"{w(b)} x 0 = 0",
    "quotient": lambda w, a, b, c: f"{w(a * c)} / {w(c)} = {w(a)}",
    "remainder": lambda w, a, b, c: f"{w(b * c + a % c)} / {w(c)} = {w(b)} r {w(a % c)}",
    "long product": lambda w, a, b, c: long_product(b, a + w.radix, w.radix),
    "long quotient": lambda w, a, b, c: long_quotient((a + w.radix) * b + c - 1, b, w.radix),
    "brackets": lambda w, a, b, c: f"({w(a)} + {w(b)}) x {w(c)} = {w((a + b) * c)}",
    "inner quotient": lambda w, a, b, c: f"{w(b * c)} / {w(c)} + {w(a)} = {w(a + b)}",
    "fractions": lambda w, a, b, c: f"{w(b)} / {w(c)} = {w(2 * b)} / {w(2 * c)}",
    "decimal sum": lambda w, a, b, c: f"{w(a, 2)} + {w(b, 1)} = {w(a + b * w.radix, 2)}",
    "decimal product": lambda w, a, b, c: f"{w(b, 1)} x {w(c, 1)} = {w(b * c, 2)}",
    "decimal quotient": lambda w, a, b, c: f"{w(b * c, 1)} / {w(c)} = {w(b, 1)}",
    "decimal working": lambda w, a, b, c: (
        f"{w(c, 1)} x {w(b + w.radix)} [{partial_products(c, b + w.radix, w.radix)}]"
        f" = {w(c * (b + w.radix), 1)}"),
    "power": lambda w, a, b, c: f"{w(b)} ^ {w(2 + a % 2)} = {w(b ** (2 + a % 2))}",
    "root": lambda w, a, b, c: f"sqrt({w(b * b)}) + {w(c)} = {w(b + c)}",
    "factorial": lambda w, a, b, c: f"{w(c % 7 + 1)}! + {w(b)} = {w(factorial(c % 7 + 1) + b)}",
    "negative": lambda w, a, b, c: f"-{w(b)} - {w(a)} = -{w(a + b)}",
    "negative factor": lambda w, a, b, c: f"(-{w(b)}) x {w(c)} = -{w(b * c)}",
    "chain": lambda w, a, b, c: f"{w(b)} x {w(c)} = {w(b * c + a)} - {w(a)} = {w(b * c)}",
    "two equations": lambda w, a, b, c: (
        f"{w(b)} + {w(c)} = {w(b + c)}; {w(b)} x {w(c)} = {w(b * c)}"),
}

# A true condition, from a pen, a letter and its value, and another letter (or the same) and its.
CONDITIONS = {
    "value": lambda w, p, a, q, b: f"{p} = {w(a)}",
    "less": lambda w, p, a, q, b: f"{p} < {w(a + 1)}",
    "unequal": lambda w, p, a, q, b: f"{p} != {w(a + 1)}",
    "order": lambda w, p, a, q, b: f"{p} <= {q}" if a <= b else f"{p} >= {q}",
    "modulus": lambda w, p, a, q, b: f"({p} + {q}) % {w(3)} = {w((a + b) % 3)}",
    "parity": lambda w, p, a, q, b: f"{'odd' if a % 2 else 'even'}({p})",
    "prime": lambda w, p, a, q, b: f"prime({p} + {w(29 - a)})",
    "square": lambda w, p, a, q, b: f"square({p} + {w(36 - a)})",
    "cube": lambda w, p, a, q, b: f"cube({p} + {w(27 - a)})",
}


class Mixture:
    """`digits` has the cells of the true line, and `shown` what the puzzle has in their place."""

    def __init__(self, rng):
        self.rng = rng
        self.rules = [name for name in RULES if rng.random() < 0.3]
        self.pen = Pen(rng.choice([2, 3, 5, 7, 12, 16, 17, 26]) if "base" in self.rules else 10)
        self.form = rng.choice(list(FORMS))
        numbers = [rng.randrange(1, self.pen.radix ** rng.randint(1, most)) for most in (3, 2, 1)]
        self.line = FORMS[self.form](self.pen, *numbers)
        self.digits = CELL.findall(self.line)
        self.hide()
        self.conditions = rng.sample(list(CONDITIONS), rng.randint(0, 2) if self.letters else 0)
        tail = "".join("; " + self.condition(name) for name in self.conditions)
        braces = ", ".join(RULES[name](self) for name in self.rules)
        self.spoil()
        shown = iter(self.shown)
        self.text = CELL.sub(lambda _: next(shown), self.line) + tail
        self.text += f" {{{braces}}}" * bool(braces)
        self.entries = {self.form, *self.rules, *self.conditions}

    def hide(self):
        """A digit above 9 cannot be typed, and a point is a blank unless something is hidden."""
        rng, used = self.rng, sorted(set(self.digits))
        lettered = rng.sample(used, min(len(used), rng.choice([0, 1, 2, 4])))
        self.letters = dict(zip(lettered, LETTERS))
        share = rng.uniform(0.1, 0.5)
        self.shown = [self.letters.get(digit) or ("*" if digit > "9" or rng.random() < share
                                                  else digit) for digit in self.digits]
        if "".join(self.shown).isdigit():
            self.shown[rng.randrange(len(self.shown))] = "*"

    def condition(self, name):
        """A digit above 9 is typed as 9, which may make it false."""
        first, second = self.rng.choices(list(self.letters), k=2)
        text = CONDITIONS[name](self.pen, self.letters[first], int(first, 36),
                                self.letters[second], int(second, 36))
        return CELL.sub(lambda digit: min(digit[0], "9"), text)

    def spoil(self):
        clues = [cell for cell, glyph in enumerate(self.shown) if glyph.isdigit()]
        if clues and self.rng.random() < 0.15:
            self.shown[self.rng.choice(clues)] = str(self.rng.randrange(1, min(self.pen.radix, 10)))

    def blanks(self):
        return [cell for cell, glyph in enumerate(self.shown) if glyph == "*"]

    def with_spares(self, cells):
        """The digits of these cells, and a few more."""
        spares = self.rng.choices(DIGITS[:self.pen.radix], k=self.rng.randint(1, 3))
        return "".join(sorted([self.digits[cell] for cell in cells] + spares))


def exclusive(mixture):
    hidden = {mixture.digits[cell] for cell in mixture.blanks()}
    mixture.shown = ["*" if digit in hidden and glyph.isdigit() else glyph
                     for digit, glyph in zip(mixture.digits, mixture.shown)]
    return "exclusive"


def distinct(mixture):
    seen = set()
    for cell in mixture.blanks():
        digit = mixture.digits[cell]
        mixture.shown[cell] = digit if digit in seen and digit <= "9" else "*"
        seen.add(digit)
    return "distinct"


def leading_zeros(mixture):
    if CELL.match(mixture.line) and "[" not in mixture.line:
        mixture.line = "0" + mixture.line
        mixture.digits.insert(0, "0")
        mixture.shown.insert(0, "*")
    return "leading-zeros"


def equal_letters(mixture):
    for cell in mixture.blanks()[:2]:
        mixture.shown[cell] = "YZ"[cell % 2]
    return "equal-letters"


def named_class(mixture):
    cells = mixture.blanks()[::2]
    for cell in cells:
        mixture.shown[cell] = "P"
    return "P=" + mixture.with_spares(cells)


# What goes in the braces. A rule may change what is shown, to keep the true line a solution.
RULES = {
    "base": lambda mixture: f"base={mixture.pen.radix}",
    "exclusive": exclusive,
    "distinct": distinct,
    "lone-zero": lambda mixture: "lone-zero",
    "leading-zeros": leading_zeros,
    "equal-letters": equal_letters,
    "from": lambda mixture: "from=" + mixture.with_spares(
        cell for cell, glyph in enumerate(mixture.shown) if not glyph.isdigit()),
    "inexact division": lambda mixture: "fractions",
    "class": named_class,
    "class on blanks": lambda mixture: "*=" + mixture.with_spares(mixture.blanks()),
    "cards": lambda mixture: "cards=" + mixture.with_spares(range(len(mixture.digits))),
}


def mixtures(count):
    return [Mixture(random.Random(seed)) for seed in range(count)]
