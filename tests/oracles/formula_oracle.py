"""Seeded puzzles in every form, and their solutions by brute force over Python's fractions.

It shares no code with the library: a puzzle is a template, and a function of its numbers' values.
"""
import itertools
import math
import random
import re
from dataclasses import dataclass, field
from fractions import Fraction

from oracles.school import DIGITS


class Invalid(Exception):
    pass


def whole(value):
    if Fraction(value).denominator != 1:
        raise Invalid
    return int(value)


def exact(a, b):
    return whole(Fraction(a) / b)


def power(a, b):
    if whole(b) < 0 or (b > 300 and abs(a) not in (0, 1)):  # the second could fit no sample
        raise Invalid
    return Fraction(a) ** whole(b)


def root(a):
    a = Fraction(a)
    result = Fraction(math.isqrt(abs(a.numerator)), math.isqrt(a.denominator))
    if result * result != a:
        raise Invalid
    return result


def factorial(a):
    if not 0 <= whole(a) <= 300:  # a larger one could fit no sample
        raise Invalid
    return math.factorial(whole(a))


def is_prime(n):
    return n > 1 and all(n % d for d in range(2, whole(n)))


# The last number of each follows from the others. `d` divides, exactly or not.
FORMS = [
    ("{} + {} = {}", lambda d, a, b: a + b),
    ("{} - {} = {}", lambda d, a, b: a - b),
    ("{} x {} = {}", lambda d, a, b: a * b),
    ("{} / {} = {}", lambda d, a, b: d(a, b)),
    ("{} ^ {} = {}", lambda d, a, b: power(a, b)),
    ("{} ^ {} ^ {} = {}", lambda d, a, b, c: power(a, power(b, c))),
    ("({} - {}) ^ {} = {}", lambda d, a, b, c: power(a - b, c)),
    ("{} ^ ({} - {}) = {}", lambda d, a, b, c: power(a, b - c)),
    ("{} ^ {} - {} = {}", lambda d, a, b, c: power(a, b) - c),
    ("sqrt({}) + {} = {}", lambda d, a, b: root(a) + b),
    ("sqrt({} / {}) x {} = {}", lambda d, a, b, c: root(d(a, b)) * c),
    ("{}! + {} = {}", lambda d, a, b: factorial(a) + b),
    ("({} - {})! / {}! = {}", lambda d, a, b, c: d(factorial(a - b), factorial(c))),
    ("{} ^ {}! = {}", lambda d, a, b: power(a, factorial(b))),
    ("-{} + {} = {}", lambda d, a, b: b - a),
    ("-{} ^ {} + {} = -{}", lambda d, a, b, c: power(a, b) - c),
    ("(-{}) x {} / (-{}) = {}", lambda d, a, b, c: d(a * b, c)),
    ("{} x {} + {} = {}", lambda d, a, b, c: a * b + c),
    ("{} x {} x {} = {}", lambda d, a, b, c: a * b * c),
    ("({} + {}) x {} = {}", lambda d, a, b, c: (a + b) * c),
    ("{} - {} / {} = {}", lambda d, a, b, c: a - d(b, c)),
    ("{} / ({} - {}) + {} = {}", lambda d, a, b, c, e: d(a, b - c) + e),
    ("{} x {} / {} = {}", lambda d, a, b, c: d(a * b, c)),
    ("{} x {} = {} x {}", lambda d, a, b, c: Fraction(a * b) / c),
    ("({} - {}) x ({} - {}) = {}", lambda d, a, b, c, e: (a - b) * (c - e)),
    ("{} x {} = {} + {} = {}", lambda d, a, b, c, e: a * b if a * b == c + e else -1),
]
CONDITIONS = [
    ("A < B", lambda a, b: a < b),
    ("A >= B", lambda a, b: a >= b),
    ("A + 1 != B", lambda a, b: a + 1 != b),
    ("1 < A <= B", lambda a, b: 1 < a <= b),
    ("A = 1; B > 0", lambda a, b: a == 1 and b > 0),
    ("(A - B) % 11 = 1", None),
    ("prime(A + B)", lambda a, b: is_prime(a + b)),
    ("square(A x B)", lambda a, b: math.isqrt(a * b) ** 2 == a * b),
    ("cube(A); odd(A + B)", lambda a, b: a in (0, 1, 8) and (a + b) % 2),
    ("even(A x B)", lambda a, b: a * b % 2 == 0),
]


@dataclass
class Sample:
    template: str
    function: object
    radix: int
    fractions: bool
    shapes: list = field(default_factory=list)  # for each number: cells, and decimal places
    equations: list = field(default_factory=list)  # each a string of all its cells
    pattern: str = ""
    cards: str = ""
    blank_digits: str = ""
    condition: tuple = ("", None)

    def least(self, length, places):
        """A lone 0 is listed, and `obeys` says where it may stand."""
        return min(places, 1) if length - places == 1 else self.radix ** (length - 1)

    def spell(self, value, length, places):
        """The cells of a value, or None if it has not this shape."""
        scaled = Fraction(value) * self.radix**places
        least = self.least(length, places)
        if scaled.denominator != 1 or not least <= scaled < self.radix**length:
            return None
        units = (self.radix**place for place in reversed(range(length)))
        return "".join(DIGITS[int(scaled) // unit % self.radix] for unit in units)

    def values(self, length, places):
        least = self.least(length, places)
        return [Fraction(n, self.radix**places) for n in range(least, self.radix**length)]

    def outcome(self, values):
        loose = self.fractions or any(places for _, places in self.shapes)
        try:
            return self.function((lambda a, b: Fraction(a) / b) if loose else exact, *values)
        except (Invalid, ZeroDivisionError):
            return -1

    def list_equations(self):
        spelt = [[(v, self.spell(v, *s)) for v in self.values(*s)] for s in self.shapes[:-1]]
        for numbers in itertools.product(*spelt):
            last = self.spell(self.outcome([value for value, _ in numbers]), *self.shapes[-1])
            if last:
                self.equations.append("".join(cells for _, cells in numbers) + last)

    def line(self, cells):
        numbers = []
        for length, places in self.shapes:
            number, cells = cells[:length], cells[length:]
            numbers.append(number[:-places] + "." + number[-places:] if places else number)
        return self.template.format(*numbers)

    def text(self, cells):
        rules = [f"*={self.blank_digits}"] * bool(self.blank_digits)
        rules += [f"base={self.radix}"] * (self.radix != 10)
        rules += [f"cards={self.cards}"] * bool(self.cards) + ["fractions"] * self.fractions
        condition = self.condition[0] and "; " + self.condition[0]
        return self.line(cells) + condition + (" {%s}" % ", ".join(rules) if rules else "")

    def lone_zeros(self, equation):
        """What the pattern has where a number is just 0, and its letters that are later digits."""
        starts = [0, *itertools.accumulate(length for length, _ in self.shapes)]
        zeros = {self.pattern[at] for at, (length, _) in zip(starts, self.shapes)
                 if length == 1 and equation[at] == "0"}
        return zeros, {cell for at, cell in enumerate(self.pattern) if at not in starts} & set("AB")

    def obeys(self, equation):
        """The rules that do not depend on which digits are shown."""
        zeros, later = self.lone_zeros(equation)
        if zeros - (set() if re.fullmatch("{} [-+x/] {} = {}", self.template) else later):
            return False
        letters = {(p, e) for p, e in zip(self.pattern, equation) if p in "AB"}
        if not len(letters) == len(dict(letters)) == len({digit for _, digit in letters}):
            return False
        if self.cards and any(equation.count(d) > self.cards.count(d) for d in equation):
            return False
        if not self.condition[0]:
            return True
        a, b = (int(dict(letters)[letter], 16) for letter in "AB")
        test = self.condition[1] or (lambda a, b: (a - b) % (self.radix + 1) == 1)
        return test(a, b)

    def solutions(self, pattern):
        blank = f"[{self.blank_digits or DIGITS}]"
        fits = re.compile(re.sub("[AB]", ".", pattern).replace("*", blank)).match
        return [equation for equation in self.equations if fits(equation)]


def without_zeros(sample):
    return [cells for cells in sample.equations
            if not re.search(r"(?<![\w.])0(?![\w.])", sample.line(cells))]


def draw_layout(rng, most_equations):
    while True:
        sample = Sample(
            *rng.choice(FORMS), rng.choice([10, 10, 10, 2, 3, 7, 12, 16]), rng.random() < 0.25
        )
        longest, has_points = 5 if sample.radix < 4 else 2, rng.random() < 0.3
        # 1.0 to a huge power cannot be checked.
        has_points &= not re.search(r"\^.*[!^]", sample.template)
        for _ in range(sample.template.count("{}")):
            length = rng.randint(1, longest)
            sample.shapes.append((length, rng.randrange(length) * has_points))
        length = rng.randint(1, 2 * longest + 1)
        sample.shapes[-1] = (length, rng.randrange(min(length, 3)) * has_points)
        if sample.radix ** sum(length for length, _ in sample.shapes[:-1]) <= most_equations:
            sample.list_equations()
            if without_zeros(sample):
                return sample


def new_sample(seed, most_equations=10000):
    rng = random.Random(seed)
    sample = draw_layout(rng, most_equations)
    equation = rng.choice(without_zeros(sample))
    letters = dict(zip(rng.sample(sorted(set(equation)), len(set(equation))), "AB"))
    letters = letters if len(letters) == 2 and rng.random() < 0.35 else {}
    hiding = rng.choice([0.3, 0.6, 1])
    cells = [
        letters.get(digit) or ("*" if digit > "9" or rng.random() < hiding else digit)
        for digit in equation
    ]
    if not set(cells) & set("*AB"):  # or its points would be blanks, once it is damaged
        cells[0] = "*"
    if rng.random() < 0.15:
        sample.blank_digits = "".join(d for d in DIGITS[: sample.radix] if d != equation[-1])
    shown = [i for i, cell in enumerate(cells) if cell.isdigit()]
    if shown and rng.random() < 0.3:
        cells[rng.choice(shown)] = str(rng.randrange(1, min(sample.radix, 10)))
    sample.pattern = "".join(cells)
    if rng.random() < 0.2:
        sample.cards = "".join(sorted(equation + "".join(rng.choices(DIGITS[: sample.radix], k=3))))
    if letters and rng.random() < 0.7:
        sample.condition = rng.choice(CONDITIONS)
    sample.equations = [equation for equation in sample.equations if sample.obeys(equation)]
    return sample
