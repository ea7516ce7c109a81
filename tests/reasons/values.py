"""Reads the values in a step's sentences: numbers, arithmetic, names and clauses."""
import functools
import operator
import re
from fractions import Fraction

from reasons.knowledge import Carry, Digits, Fault, Limit, require
from reasons.puzzle import NOTHING

PLACES = dict(zip("THOUSANDTHS HUNDREDTHS TENTHS UNITS TENS HUNDREDS THOUSANDS TEN_THOUSANDS "
                  "HUNDRED_THOUSANDS MILLIONS".split(), range(-3, 7)))
OPERATIONS = {" + ": operator.add, " − ": operator.sub, " × ": operator.mul, " ÷ ": Fraction}


def walk(value):
    yield value
    for item in value["items"]:
        yield from walk(item)


def cells_of(value):
    first, count = value.get("cells", (0, 0))
    return range(first, first + count)


def leaves(value):
    """The numbers in a piece of arithmetic, in order."""
    return [item for item in walk(value) if not {"id", "sign", "list"} & item.keys()]


def number(value):
    """What a number or a piece of arithmetic comes to. An equation in it must be true."""
    items, sign = value["items"], value.get("sign")
    if sign == " = ":
        return equation_value(*items)
    if sign:
        return functools.reduce(OPERATIONS[sign], map(number, items))
    if "id" in value:
        require(value["id"] in ("NEGATIVE", "BRACKETS"), "unknown message", value["id"])
        return -number(items[0]) if value["id"] == "NEGATIVE" else number(items[0])
    if "text" not in value:
        return value["number"]
    require(re.fullmatch(r"[\d.]+", value["text"]), "calculates with", value["text"])
    return Fraction(value["text"]) if "." in value["text"] else int(value["text"])


def equation_value(left, right):
    if right.get("id") == "WITH_LEFT_OVER":
        require(left.get("sign") == " ÷ " and divmod(*map(number, left["items"]))
                == tuple(map(number, right["items"])), "false division")
    else:
        require(right.get("id") is None or right["id"] == "NEGATIVE", "unknown message")
        require(left.get("id") == "THE_OTHERS" or number(left) == number(right), "false arithmetic")
        return number(right)
    return number(left)


def without_zeros(values):
    return tuple(filter(None, values))


def written_numbers(equation):
    """Those of a true equation. A 0 may go unwritten, so none counts."""
    number(equation)
    return without_zeros(map(number, leaves(equation)))


def numbers(value):
    """Those of a list or a range."""
    if value.get("id") in ("RANGE", "DIGIT_RANGE"):
        least, most = map(number, value["items"])
        return set(range(least, most + 1))
    require("list" in value, "unknown message", value.get("id"))
    return set(map(number, value["items"]))


def run_of(values):
    """The ends of some numbers that have no gap."""
    require(len(values) == max(values) - min(values) + 1, "skips a carry")
    return min(values), max(values)


class Wording:
    """Reads names and clauses as they are meant in one step."""

    def __init__(self, puzzle, calculation):
        self.puzzle, self.calculation, self.has_points = puzzle, calculation, True

    def places(self, part):
        return self.puzzle.places[self.puzzle.number_of[part[0]]] if self.has_points else 0

    def part(self, name):
        """The cells that a name stands for, which must be those that it is marked with."""
        part, kind, items = cells_of(name), name.get("id"), name["items"]
        if kind is None:
            require(part and name["text"] == self.puzzle.symbols[part.start:part.stop],
                    "wrong letter")
        elif kind in ("DIGIT_OF", "NTH_DIGIT_OF"):
            whole = self.part(items[1])
            place = (self.place(items[0]) + self.puzzle.places[whole] if kind == "DIGIT_OF"
                     else number(items[0]) - 1)
            require(list(part) == [whole[-1] - place], "wrong place")
        elif kind == "START_OF":
            require(self.part(items[0])[:len(part)] == part, "wrong start")
        elif kind == "LEFT_AFTER":
            require(self.is_left_after(part, self.part(items[0])), "wrong row")
        else:
            self.check_number_name(name, part)
        return part

    def is_left_after(self, part, row):
        return any([term.part for term in getattr(calculation, "terms", ())][:2] == [row, part]
                   for calculation in self.puzzle.equation_of[row[0]].calculations)

    def check_number_name(self, name, part):
        require(part in self.puzzle.places, "unknown message", name["id"])
        equation = self.puzzle.equation_of[part[0]]
        if any(other is not equation and (equation.is_condition or not other.is_condition)
               for other in self.puzzle.equations):
            require(name["id"] == "OF_EQUATION", "does not say which equation")
            name, which = name["items"]
            require(self.equation(which) is equation, "wrong equation")
        names, ordinal = equation.names_of(part)
        require(name["id"] in names, "wrong name or unknown message", name["id"])
        require(name["id"] not in ("ROW", "NTH_NUMBER") or number(name["items"][0]) == ordinal,
                "wrong ordinal")

    def equation(self, name):
        if name.get("id") == "NTH_EQUATION":
            return self.puzzle.equations[number(name["items"][0]) - 1]
        require("text" in name or name.get("id") == "HAS_PROPERTY", "unknown message",
                name.get("id"))
        return self.puzzle.equation_of[cells_of(name)[0]]

    def cell(self, name):
        part = self.part(name)
        require(len(part) == 1, "speaks of a number as of a digit")
        return part[0]

    def place(self, name):
        require(name.get("id") in PLACES, "unknown message", name.get("id"))
        require(self.puzzle.radix == 10, "names a place of base 10")
        return PLACES[name["id"]]

    def column(self, name):
        if name.get("id") == "NTH_COLUMN":
            return number(name["items"][0]) - 1
        require(name.get("id") == "COLUMN", "unknown message", name.get("id"))
        return self.place(name["items"][0]) + getattr(self.calculation, "places", 0)

    def pattern(self, text, part):
        """The claims that a pattern like 4□A makes. Zeros may follow it, for its place."""
        marks = re.findall(r"\(\d+\)|[^.]", text)
        if len(part) == 1 and self.puzzle.radix > 10:
            marks = [text]
        require(len(marks) >= len(part) and set(marks[len(part):]) <= {"0"}, "wrong length", text)
        require("." not in text or len(re.findall(r"\(\d+\)|.", text.partition(".")[2]))
                == self.puzzle.places[self.puzzle.number_of[part[0]]], "wrong point", text)
        claims = []
        for cell, mark in zip(part, marks):
            if mark.strip("()").isdigit():
                claims.append(Digits(cell, {int(mark.strip("()"))}))
            else:
                require(mark == self.puzzle.symbols[cell].replace("*", "□"), "wrong cell", text)
        return claims

    def shown(self, value):
        """Likewise for a part or a whole equation."""
        part = cells_of(value)
        equation = self.puzzle.equation_of[part[0]] if part else None
        if not equation or part != equation.cells:
            return self.pattern(value["text"], part)
        if value.get("id") == "THE_EQUATION":
            return []
        value = value["items"][0] if value.get("id") == "HAS_PROPERTY" else value
        big_digit = r"\(\d\d\)|" if self.puzzle.radix > 10 else ""
        texts = re.findall(rf"(?:{big_digit}[\dA-Z□.])+", value["text"])
        require(len(texts) == len(equation.numbers), "wrong equation")
        require(all(len(re.findall(rf"{big_digit}[^.]", text)) == len(whole)
                    for text, whole in zip(texts, equation.numbers)), "a digit reads as two")
        return [claim for pair in zip(texts, equation.numbers) for claim in self.pattern(*pair)]

    def limited(self, name):
        """A limit is on the digits alone, which a step that keeps the points must say."""
        if name.get("id") == "WITHOUT_POINT":
            return self.part(name["items"][0])
        part = self.part(name)
        require(len(part) < 2 or not self.places(part), "a limit ignores the point")
        return part

    def claims(self, clause):
        kind, items = clause.get("id"), clause["items"]
        if kind in ("TWO_CLAUSES", "THREE_CLAUSES"):
            return [claim for item in items for claim in self.claims(item)]
        if kind in ("IS", "IS_NOT", "STARTS_WITH", "ENDS_IN"):
            return [self.digits_claim(kind, *items)]
        if kind == "NUMBER_IS":
            require(self.part(items[0]) == cells_of(items[1]) != NOTHING, "shows another number")
            return self.shown(items[1])
        if kind in ("AT_LEAST", "AT_MOST", "SHOWN_AT_LEAST", "SHOWN_AT_MOST"):
            end = "least" if kind.endswith("LEAST") else "most"
            return [Limit(self.limited(items[0]), **{end: number(items[1])})]
        if kind in ("NO_CARRY", "CARRY_IS", "BORROWS", "DOES_NOT_BORROW"):
            carries = numbers(items[1]) if kind == "CARRY_IS" else {int(kind == "BORROWS")}
            column = self.column(items[0]) + ("BORROW" in kind)
            return [Carry(self.calculation, column, *run_of(carries))]
        raise Fault(f"unknown message {kind}")

    def digits_claim(self, kind, name, digits):
        if kind == "IS_NOT":
            return Digits(self.cell(name), set(range(self.puzzle.radix)) - numbers(digits))
        cell = self.cell(name) if kind == "IS" else self.part(name)[-(kind == "ENDS_IN")]
        return Digits(cell, numbers(digits))
