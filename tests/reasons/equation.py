"""Whether a whole equation may hold, by arithmetic on ranges. It is exact once all is filled in."""
import math
import operator
from fractions import Fraction

from reasons.puzzle import Less, Product, Same, Sum

PRECEDENCE = [("+", "-"), ("x", "/", "%"), ("^",)]
HUGE_EXPONENT = 200  # no sample has room for such a power
PROPERTIES = {
    "prime": lambda n: n > 1 and all(n % d for d in range(2, math.isqrt(n) + 1)),
    "square": lambda n: n >= 0 and math.isqrt(n) ** 2 == n,
    "cube": lambda n: round(abs(n) ** (1 / 3)) ** 3 == abs(n),
    "odd": lambda n: n % 2 == 1,
    "even": lambda n: n % 2 == 0,
}
COMPARISONS = {
    "=": lambda a, b: a[0] <= b[1] and b[0] <= a[1],
    "!=": lambda a, b: len({*a, *b}) > 1,
    "<": lambda a, b: a[0] < b[1],
    "<=": lambda a, b: a[0] <= b[1],
    ">": lambda a, b: a[1] > b[0],
    ">=": lambda a, b: a[1] >= b[0],
}


class Undefined(Exception):
    """As a division by 0 is, or one that is not exact."""


def whole(value):
    if value % 1:
        raise Undefined
    return int(value)


def parse(tokens, level=0):
    """Takes an expression from the front of the tokens. A tree is a number or (sign, *trees)."""
    if level == len(PRECEDENCE):
        token = tokens.pop(0)
        if token == "(":
            return (parse(tokens), tokens.pop(0))[0]
        return token if isinstance(token, range) else (token, parse(tokens, level))
    tree = parse(tokens, level + 1)
    while tokens and tokens[0] in PRECEDENCE[level]:
        sign = tokens.pop(0)
        tree = sign, tree, parse(tokens, level + (sign != "^"))
    return tree


def exactly(sign, values, has_fractions):
    a, b = values[0], values[-1]
    if sign in PROPERTIES:
        if not PROPERTIES[sign](whole(a)):
            raise Undefined
        return a
    if sign == "sqrt":
        root = Fraction(math.isqrt(abs(a.numerator)), math.isqrt(a.denominator))
        if root * root != a:
            raise Undefined
        return root
    if sign == "^":
        if whole(b) < 0 or (b > HUGE_EXPONENT and abs(a) not in (0, 1)):
            raise Undefined
        return a ** whole(b)
    if not b:
        raise Undefined
    if sign == "%":
        return whole(a) % whole(b)
    return Fraction(a, b) if has_fractions else whole(Fraction(a, b))


def range_of(tree, knowledge):
    """The least and the most that it can be, or None if that is not plain."""
    puzzle = knowledge.puzzle
    if isinstance(tree, range):
        least, most = knowledge.bounds(tree)
        if not puzzle.places[tree]:
            return least, most
        if not most:  # a decimal is never 0
            raise Undefined
        return tuple(Fraction(end, puzzle.radix ** puzzle.places[tree]) for end in (least, most))
    sign, ranges = tree[0], [range_of(branch, knowledge) for branch in tree[1:]]
    if None in ranges:
        return None
    operation = {"+": operator.add, "-": operator.sub, "x": operator.mul}.get(sign)
    if not operation and all(least == most for least, most in ranges):
        return (exactly(sign, [least for least, _ in ranges], puzzle.has_fractions),) * 2
    if sign == "/" and ranges[1][0] * ranges[1][1] > 0:
        operation = Fraction
    corners = [operation(a, b) for a in ranges[0] for b in ranges[1]] if operation else None
    return corners and (min(corners), max(corners))


def calculation_may_hold(calculation, knowledge):
    if isinstance(calculation, Sum):
        ends = [sorted(sign * end * knowledge.radix ** shift for end in knowledge.bounds(part))
                for part, sign, shift in calculation.terms]
        return sum(end[0] for end in ends) <= 0 <= sum(end[1] for end in ends)
    ranges = list(map(knowledge.bounds, calculation))
    if isinstance(calculation, Product):
        x, y, z, rest = ranges
        return COMPARISONS["="]([x[end] * y[end] + rest[end] for end in (0, 1)], z)
    sign = {Less: "<", Same: "="}.get(type(calculation))
    return not sign or COMPARISONS[sign](*ranges)


def sides_of(equation):
    """The trees of its sides, and the signs between them. A remainder is left to the product."""
    tokens = [] if "r" in equation.line else list(equation.line)
    sides, signs = [], []
    while tokens:
        sides.append(parse(tokens))
        signs += [tokens.pop(0)] if tokens else []
    return sides, signs


def may_hold(equation, knowledge):
    sides, signs = sides_of(equation)
    try:
        ranges = [range_of(side, knowledge) for side in sides]
    except Undefined:
        return False
    return all(None in (left, right) or COMPARISONS[sign](left, right)
               for left, sign, right in zip(ranges, signs, ranges[1:])) and all(
        calculation_may_hold(calculation, knowledge) for calculation in equation.calculations)


def solutions(equation, knowledge):
    """Each filling that makes it true. First digits go first, as they decide the most."""
    if not may_hold(equation, knowledge):
        return
    puzzle = knowledge.puzzle
    open_cells = [cell for cell in equation.cells if knowledge.digit(cell) is None]
    if not open_cells:
        yield next(knowledge.fillings(equation.cells))
        return
    variable = puzzle.variable[min(open_cells, key=lambda cell: cell - puzzle.number_of[cell][0])]
    supposed = knowledge.plus()
    for digit in knowledge.digits[variable]:
        supposed.digits[variable] = frozenset([digit])
        yield from solutions(equation, supposed)


def as_fraction(tree, value_of):
    """The numerator and denominator, not reduced, so that their last digits mean something."""
    if isinstance(tree, range):
        return value_of(tree), 1
    (a, b), (c, d) = as_fraction(tree[1], value_of), as_fraction(tree[2], value_of)
    return {"+": (a * d + c * b, b * d), "-": (a * d - c * b, b * d), "x": (a * c, b * d),
            "/": (a * d, b * c)}[tree[0]]
