"""Solves a canonical line by trying every value of every unknown, with the rules as the docs state
them. It shares no code with the library. It knows base 10, and no points or working."""
import ast
import itertools
import math
import operator
import re
from collections import Counter
from fractions import Fraction
from functools import cache

NUMBER = re.compile(r"[0-9*A-Z]+")
IN_COLUMNS = r"(n( \+ n)+|n [-x/] n) = n( r n)?"
RELATIONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "<=": operator.le,
             ">=": operator.ge, "!=": operator.ne}
PROPERTIES = {"odd": lambda n: n % 2, "even": lambda n: not n % 2,
              "square": lambda n: n >= 0 and math.isqrt(int(n)) ** 2 == n,
              "prime": lambda n: n > 1 and all(n % d for d in range(2, int(n)))}
OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
             ast.Div: operator.truediv}


def value_of(node, divides_exactly):
    if isinstance(node, ast.Constant):
        return Fraction(node.value)
    value = OPERATORS[type(node.op)](value_of(node.left, divides_exactly),
                                     value_of(node.right, divides_exactly))
    if divides_exactly and value.denominator != 1:
        raise ZeroDivisionError
    return value


@cache
def evaluate(text, divides_exactly):
    """None if it has no value."""
    python = NUMBER.sub(lambda number: str(int(number[0])), text).replace("x", "*")
    try:
        return value_of(ast.parse(python, mode="eval").body, divides_exactly)
    except ZeroDivisionError:
        return None


def holds(statement, divides_exactly):
    if found := re.fullmatch(r"(\d+) / (\d+) = (\d+) r (\d+)", statement):
        dividend, divisor, *result = map(int, found.groups())
        return divisor and list(divmod(dividend, divisor)) == result
    if found := re.fullmatch(r"([a-z]+)\((.*)\)", statement):
        value = evaluate(found[2], divides_exactly)
        return value is not None and PROPERTIES[found[1]](value)
    parts = re.split(r" ([<>!]?=|[<>]) ", statement)
    divides_exactly &= set(parts[1::2]) == {"="}
    values = [evaluate(side, divides_exactly) for side in parts[::2]]
    return None not in values and all(
        RELATIONS[sign](*pair) for sign, *pair in zip(parts[1::2], values, values[1:]))


def digit_sum(call):
    return str(sum(map(int, str(abs(evaluate(call[1], False))))))


def is_condition(statement):
    return bool(re.search(r"[<>!]|[a-z]\(|^find |^[A-Z] = \d+$", statement))


class Puzzle:
    def __init__(self, line):
        body, _, braces = line.rstrip("}").partition(" {")
        self.rules = dict(rule.partition("=")[::2] for rule in braces.split(", "))
        self.statements = body.split("; ")
        self.question = self.statements[-1] if self.statements[-1].startswith("find ") else ""
        if self.question and len(self.statements) > 1 and "*" not in self.question:
            self.statements.pop()
        self.numbers = [(number, statement) for statement in self.statements
                        for number in NUMBER.findall(statement)]
        in_words = {cell for number, statement in self.numbers for cell in number
                    if len(number) > 1 and cell != "*"
                    and (statement != self.question or self.statements == [statement])}
        self.boxes = {number for number, _ in self.numbers if "whole" in self.rules
                      and len(number) == 1 and not number.isdigit() and number not in in_words}
        self.later = self.later_letters()
        blanks = itertools.count()
        # A cell is a digit, a letter or the index of a blank.
        self.cells = [[next(blanks) if cell == "*" else cell for cell in number]
                      for number, _ in self.numbers]
        self.domains = {cell: self.domain(number) for cells, (number, _) in
                        zip(self.cells, self.numbers) for cell in cells
                        if isinstance(cell, int) or cell.isalpha()}

    def later_letters(self):
        """Those that follow a first digit, unless that is in the one calculation in columns."""
        stated = [statement for statement in self.statements if statement != self.question]
        calculations = [statement for statement in stated if not is_condition(statement)]
        if len(calculations) == 1 and re.fullmatch(IN_COLUMNS, NUMBER.sub("n", calculations[0])):
            stated.remove(calculations[0])
        return set(re.findall(r"(?<=[0-9*A-Z])[A-Z]", " ".join(stated)))

    def is_box(self, number):
        return number in self.boxes

    def domain(self, number):
        if self.is_box(number):
            least, most = map(int, self.rules["whole"].split("-"))
            return [str(value) for value in range(least, most + 1)]
        return self.rules.get("from", "0123456789")

    def size(self):
        return math.prod(map(len, self.domains.values()))

    def may_start_with_zero(self, number, statement):
        return ("leading-zeros" in self.rules or self.is_box(number)
                or (statement == self.question and number[0] != "*" and len(self.statements) > 1)
                or (len(number) == 1 and (number == "0" or "lone-zero" in self.rules
                                          or is_condition(statement) or number in self.later)))

    def must_differ(self, values):
        """Groups of values."""
        boxes = {cells[0] for cells, (number, _) in zip(self.cells, self.numbers)
                 if self.is_box(number)}
        digits = [cell for cell in values if cell not in boxes]
        if "equal-letters" not in self.rules:
            yield [values[cell] for cell in digits if isinstance(cell, str)]
        if "distinct" in self.rules:
            yield [values[cell] for cell in digits if isinstance(cell, int)]
            yield [values[cell] for cell in boxes]

    def cards_used(self, values):
        return Counter(values.get(cell, cell)
                       for cells, (_, statement) in zip(self.cells, self.numbers) for cell in cells
                       if not is_condition(statement) or isinstance(cell, int)
                       or (cell.isalpha() and self.statements == [self.question]))

    def filled(self, values):
        """The statements with these values, or None if that breaks a rule."""
        numbers = ["".join(values.get(cell, cell) for cell in cells) for cells in self.cells]
        if (any(len(set(group)) < len(group) for group in self.must_differ(values))
                or any(digits[0] == "0" and not self.may_start_with_zero(*number)
                       for digits, number in zip(numbers, self.numbers))
                or ("cards" in self.rules
                    and self.cards_used(values) - Counter(self.rules["cards"]))):
            return None
        spelt = iter(numbers)
        return [NUMBER.sub(lambda _: next(spelt), statement) for statement in self.statements]

    def solutions(self):
        """Each is the unknowns' values, and the statements with them filled in."""
        for chosen in itertools.product(*self.domains.values()):
            values = dict(zip(self.domains, chosen))
            lines = self.filled(values)
            if lines and all(line.startswith("find ") or holds(line, "fractions" not in self.rules)
                             for line in lines):
                yield values, lines

    def answer_in(self, values, lines):
        numbers = NUMBER.findall("; ".join(lines))
        text = lines[-1] if self.question in self.statements else self.question
        text = re.sub(r"^find (largest |smallest |count |total )?", "", text)
        text = re.sub(r"[A-Z]", lambda letter: values[letter[0]], text)
        text = re.sub(r"number\((\d)\)", lambda n: numbers[int(n[1]) - 1], text)
        total = sum(int(value) for cell, value in values.items() if isinstance(cell, int))
        text = text.replace("blanks", str(total))
        return evaluate(re.sub(r"digits\(([^()]*)\)", digit_sum, text), False)

    def answers(self, solutions):
        if self.question == "find count":
            return [len(solutions)]
        found = sorted({self.answer_in(*solution) for solution in solutions} - {None})
        return {"largest": found[-1:], "smallest": found[:1], "count": [len(found)],
                "total": [sum(found)] * bool(found)}.get(self.question.split()[1], found)

    def is_good(self):
        solutions = list(self.solutions())
        if not self.question or not solutions:
            return len(solutions) == 1
        is_plain = not re.match("find (largest|smallest|count|total)", self.question)
        return len(self.answers(solutions)) == 1 and not (
            is_plain and any(self.answer_in(*solution) is None for solution in solutions))
