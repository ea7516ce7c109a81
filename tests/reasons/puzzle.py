"""Reads a canonical puzzle, and finds the calculations that a reader can see in it.

A part is a range of cells: a number, its start, or one digit. An empty part is 0.
"""
import re
from collections import Counter, namedtuple

NOTHING = range(0)
TOKEN = re.compile(r"[0-9A-Z*.]+|[a-z]+|[<>!]=|\S")
ORDINALS = ["FIRST_NUMBER", "SECOND_NUMBER", "THIRD_NUMBER", "FOURTH_NUMBER", "FIFTH_NUMBER"]

Term = namedtuple("Term", "part sign shift")
Sum = namedtuple("Sum", "terms places")  # the terms come to 0
Product = namedtuple("Product", "x y z rest")  # x y + rest = z
Less = namedtuple("Less", "x y")
Same = namedtuple("Same", "x y")  # two digits


def without_last(part, count):
    return part[:max(len(part) - max(count, 0), 0)]


def digit_at(part, place):
    return without_last(part, place)[-1:] if place >= 0 else NOTHING


def column_sum(terms, places=0):
    """A number that stands alone is the total, under the line, and has the sign -1."""
    if sum(term.sign > 0 for term in terms) == 1 and len(terms) > 2:
        terms = [term._replace(sign=-term.sign) for term in terms]
    return Sum(tuple(terms), places)


class Equation:
    """Its tokens are signs and numbers. `line` has those outside the working."""

    def __init__(self, tokens, places, is_condition):
        self.places, self.is_condition = places, is_condition
        start, end = (tokens.index("["), tokens.index("]") + 1) if "[" in tokens else (0, 0)
        self.line = tokens[:start] + tokens[end:]
        self.working = [NOTHING if token == "-" else token for token in tokens[start:end][1::2]]
        self.numbers = [token for token in tokens if isinstance(token, range)]
        self.cells = range(self.numbers[0].start, self.numbers[-1].stop)
        self.shape = "".join("n" if isinstance(token, range) else token for token in self.line)
        self.row_digits = {}  # the digit of the multiplier or quotient that gives each row
        self.rowless = []  # its other digits
        self.calculations = [] if is_condition else list(self.find_calculations())

    def find_calculations(self):
        if re.fullmatch(r"n([-+]n)*=n([-+]n)*", self.shape):
            yield self.plain_sum()
        elif self.shape == "nxn=n":
            yield from self.multiplication(*self.line[::2])
        elif self.shape in ("n/n=n", "n/n=nrn"):
            yield from self.division(*self.line[::2])

    def plain_sum(self):
        places, terms, side = max(self.places[number] for number in self.numbers), [], 1
        for sign, number in zip(["+"] + self.line[1::2], self.line[::2]):
            side = -1 if sign == "=" else side
            terms.append(Term(number, -side if sign == "-" else side, places - self.places[number]))
        return column_sum(terms, places)

    def multiplication(self, top, multiplier, product):
        zeros = self.places[top] + self.places[multiplier] - self.places[product]
        if not zeros:
            yield Product(top, multiplier, product, NOTHING)
        if self.working:
            rows = self.working + [NOTHING] * (len(multiplier) - len(self.working))  # as in 0.8
            yield from self.rows(top, multiplier, dict(enumerate(rows)))
            yield Sum(tuple(Term(row, 1, place + max(-zeros, 0))
                            for place, row in enumerate(self.working) if row)
                      + (Term(product, -1, max(zeros, 0)),), 0)

    def rows(self, top, multiplier, by_place):
        for place, row in by_place.items():
            digit = digit_at(multiplier, place)
            yield Product(top, digit, row, NOTHING) if row else Same(digit, NOTHING)
            if row:
                self.row_digits[row] = digit
            else:
                self.rowless.append(digit)

    def division(self, dividend, divisor, quotient, remainder=NOTHING):
        zeros = self.places[divisor] + self.places[quotient] - self.places[dividend]
        if not zeros and (not remainder or self.places[remainder] == self.places[dividend]):
            yield Product(divisor, quotient, dividend, remainder)
            yield Less(remainder, divisor)
        if self.working:
            divided, products = self.division_rows(len(quotient))
            yield from self.rows(divisor, quotient, products)
            yield from self.take_aways(dividend, zeros, divisor, remainder, divided, products)

    def division_rows(self, length):
        entries = iter(self.working)
        divided, products = {}, {length - 1: next(entries)}
        for place in reversed(range(length - 1)):
            divided[place] = next(entries)
            products[place] = next(entries) if divided[place] else NOTHING
        return divided, products

    @staticmethod
    def take_aways(dividend, zeros, divisor, remainder, divided, products):
        places = [place for place in products if products[place]]
        for place, lower in zip(places, places[1:] + [None]):
            top = Term(without_last(dividend, place - zeros), -1, max(zeros - place, 0))
            if divided.get(place):
                if place == places[0]:
                    yield Sum((Term(divided[place], 1, 0), top), 0)
                top = Term(divided[place], -1, 0)
            below, lower = (remainder, 0) if lower is None else (divided[lower], lower)
            left = without_last(below, place - lower)
            yield Sum((Term(products[place], 1, 0), Term(left, 1, 0), top), 0)
            yield Less(left, divisor)
            for down in range(lower, place):
                yield Same(digit_at(dividend, down - zeros), digit_at(below, down - lower))

    def names_of(self, number):
        """The message ids that may name it, and the ordinal that goes with them."""
        if number in self.working:
            return {"ROW"}, [row for row in self.working if row].index(number) + 1
        index = self.line.index(number)
        ordinal = sum(isinstance(token, range) for token in self.line[:index + 1])
        names = {ORDINALS[ordinal - 1] if ordinal <= len(ORDINALS) else "NTH_NUMBER"}
        if self.shape == "nxn=n":
            names = [{"FIRST_FACTOR", "TOP_NUMBER"}, {"SECOND_FACTOR", "MULTIPLIER"},
                     {"PRODUCT"}][ordinal - 1]
        elif self.shape in ("n/n=n", "n/n=nrn"):
            names.add(["DIVIDEND", "DIVISOR", "QUOTIENT", "REMAINDER"][ordinal - 1])
        elif self.shape == "n-n=n":
            names.add(["MINUEND", "SUBTRAHEND", "ANSWER"][ordinal - 1])
        elif self.shape.endswith("=n") and number == self.line[-1]:
            names.add("ANSWER" if "-" in self.shape else "TOTAL")
        return names, ordinal


class Puzzle:
    def __init__(self, line):
        body, _, braces = line.rstrip("}").partition(" {")
        self.rules = dict(rule.partition("=")[::2] for rule in braces.split(", ") if rule)
        self.radix = int(self.rules.get("base", 10))
        self.cards = Counter(int(card, 16) for card in self.rules.get("cards", ""))
        self.symbols, self.number_of, self.places = "", [], {}
        self.lines = [text for text in body.split("; ") if not text.startswith("find")]
        self.question = body.split("; ")[-1]  # if it starts with "find"
        self.equations = [self.read_equation(text, index) for index, text in enumerate(self.lines)]
        self.equation_of = [equation for equation in self.equations for _ in equation.cells]
        self.has_fractions = "fractions" in self.rules or any(self.places.values())
        # All cells of a letter go by its first.
        self.variable = [self.symbols.index(symbol) if self.is_letter(cell) else cell
                         for cell, symbol in enumerate(self.symbols)]

    def read_equation(self, text, index):
        tokens = [self.read_number(token) if re.match(r"[0-9A-Z*]", token) else token
                  for token in TOKEN.findall(text)]
        is_condition = re.search(r"[<>!%]|prime|square|cube|odd|even", text) or (
            index and re.fullmatch(r"[A-Z] = \d+", text))
        return Equation(tokens, self.places, bool(is_condition))

    def read_number(self, text):
        whole, _, decimals = text.partition(".")
        number = range(len(self.symbols), len(self.symbols) + len(whole + decimals))
        self.symbols += whole + decimals
        self.number_of += [number] * len(number)
        self.places[number] = len(decimals)
        return number

    def is_letter(self, cell):
        return self.symbols[cell].isalpha() and self.symbols[cell] not in self.rules

    def is_blank(self, cell):
        return not self.is_letter(cell) and not self.symbols[cell].isdigit()

    def takes_card(self, cell):
        return bool(self.cards) and not self.equation_of[cell].is_condition

    def may_be_zero(self, cell):
        number = self.number_of[cell]
        if "leading-zeros" in self.rules:
            return True
        if cell != number[0] or len(number) > 1:
            return cell != number[0] or len(number) - self.places[number] == 1
        return (self.symbols[cell] == "0" or "lone-zero" in self.rules
                or self.equation_of[cell].is_condition or self.is_later_letter(cell))

    def is_later_letter(self, cell):
        """Whether the cell's letter follows a first digit, outside one calculation in columns."""
        stated = "; ".join(self.lines).split("; find")[0].split(" {")[0]
        calculations = {equation for equation in self.equation_of if not equation.is_condition}
        plain = re.sub(r" \[.*\]| r \S+", "", stated.replace(" x ", " / "))
        in_columns = re.sub(r"[\w*.]+", "n", plain)
        if len(calculations) == 1 and re.match(r"(n( \+ n)+|n [-/] n) = n(;|$)", in_columns):
            stated = stated.partition(";")[2]
        return self.is_letter(cell) and re.search(r"[\w*.]" + self.symbols[cell], stated)

    def must_differ(self, cell, other):
        letters = self.is_letter(cell) + self.is_letter(other)
        blanks = self.is_blank(cell) + self.is_blank(other)
        return self.variable[cell] != self.variable[other] and (
            (letters == 2 and "equal-letters" not in self.rules)
            or (blanks == 2 and "distinct" in self.rules)
            or (letters == blanks == 1 and "exclusive" in self.rules))
