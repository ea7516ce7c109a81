"""What a reader knows: the digits that cells may hold, and limits on numbers and carries."""
import copy
import itertools
import math
from collections import Counter, namedtuple

Digits = namedtuple("Digits", "cell digits")
Limit = namedtuple("Limit", "part least most", defaults=(-math.inf, math.inf))
Carry = namedtuple("Carry", "sum column least most")  # into the column


class Fault(Exception):
    """A step says something that is false, unknown to the reader, or does not follow."""


def require(condition, complaint, *details):
    if not condition:
        raise Fault(" ".join(map(str, (complaint, *details))))


def first_fit(choices, radix, least):
    """The first number from `least` on that has a digit of each choice, or infinity."""
    if not choices:
        return 0 if least <= 0 else math.inf
    unit = radix ** (len(choices) - 1)
    for digit in sorted(choices[0]):
        if (digit + 1) * unit > least:
            rest = first_fit(choices[1:], radix, least - digit * unit)
            if rest < math.inf:
                return digit * unit + rest
    return math.inf


def last_fit(choices, radix, most):
    top = radix ** len(choices) - 1
    mirrored = [{radix - 1 - digit for digit in digits} for digits in choices]
    return top - first_fit(mirrored, radix, top - most)


def spell(digits, radix):
    value = 0
    for digit in digits:
        value = value * radix + digit
    return value


def column_of(calculation, column):
    """The cells in a column of a sum, each with its sign."""
    return [(part[shift - column - 1], sign) for part, sign, shift in calculation.terms
            if 0 <= column - shift < len(part)]


def possible_carry(calculation, column, radix):
    """What the number of digits in the columns allows, whatever those digits are."""
    least = most = 0
    if column < max(len(term.part) + term.shift for term in calculation.terms):
        for lower in range(column):
            signs = [sign for _, sign in column_of(calculation, lower)]
            least = -((signs.count(-1) * (radix - 1) - least) // radix)
            most = (signs.count(1) * (radix - 1) + most) // radix
    return least, most


class Knowledge:
    def __init__(self, puzzle):
        """Only the digits shown, and that no number starts with 0."""
        self.puzzle, self.radix, self.impossible = puzzle, puzzle.radix, False
        self.limits, self.carries = {}, {}
        self.digits = {variable: frozenset(range(self.radix)) for variable in puzzle.variable}
        for cell, symbol in enumerate(puzzle.symbols):
            if symbol.isdigit():
                self.digits[cell] = frozenset([int(symbol)])
            elif not puzzle.may_be_zero(cell):
                self.digits[puzzle.variable[cell]] -= {0}

    def plus(self, claims=()):
        other = copy.copy(self)
        other.digits, other.limits = dict(self.digits), dict(self.limits)
        other.carries = dict(self.carries)
        other.add(claims)
        return other

    def of(self, cell):
        return self.digits[self.puzzle.variable[cell]]

    def digit(self, cell):
        """The digit, or None while the cell is open."""
        digits = self.of(cell)
        return min(digits) if len(digits) == 1 else None

    def value(self, part):
        digits = [self.digit(cell) for cell in part]
        require(None not in digits, "uses a number that is still open:", part)
        return spell(digits, self.radix)

    def carry(self, calculation, column):
        return (self.carries.get((calculation, column))
                or possible_carry(calculation, column, self.radix))

    def bounds(self, part):
        choices = [self.of(cell) for cell in part]
        number = self.puzzle.number_of[part[0]] if part else None
        if number not in self.limits or part[0] != number[0]:
            return spell(map(min, choices), self.radix), spell(map(max, choices), self.radix)
        choices, unit = [self.of(cell) for cell in number], self.radix ** (len(number) - len(part))
        least, most = self.limits[number]
        least, most = first_fit(choices, self.radix, least), last_fit(choices, self.radix, most)
        return (least // unit, most // unit) if least <= most else (1, 0)

    def next_value(self, part, least):
        """The first value from `least` on that the part may have, or infinity."""
        low, high = self.bounds(part)
        value = first_fit([self.of(cell) for cell in part], self.radix, max(least, low))
        return value if value <= high else math.inf

    def values(self, part):
        value = -1
        while (value := self.next_value(part, value + 1)) < math.inf:
            yield value

    def spelled(self, part, value):
        """The claims that the part has this value."""
        return [Limit(part, value, value)] + [
            Digits(cell, {value // self.radix ** place % self.radix})
            for place, cell in enumerate(reversed(part))]

    def entails(self, claim):
        if isinstance(claim, Digits):
            return self.of(claim.cell) <= claim.digits
        least, most = (self.bounds(claim.part) if isinstance(claim, Limit)
                       else self.carry(claim.sum, claim.column))
        return claim.least <= least and most <= claim.most

    def add(self, claims):
        for claim in claims:
            if isinstance(claim, Digits):
                self.keep_digits(*claim)
            elif isinstance(claim, Limit):
                self.keep_between(*claim)
            else:
                least, most = self.carry(claim.sum, claim.column)
                least, most = max(least, claim.least), min(most, claim.most)
                self.carries[claim.sum, claim.column] = least, most
                self.impossible |= least > most
        while claims and not self.impossible and any(map(self.fit_digits, self.limits)):
            pass

    def keep_digits(self, cell, digits):
        left = self.of(cell) & frozenset(digits)
        self.impossible |= not left
        self.digits[self.puzzle.variable[cell]] = left or self.of(cell)

    def keep_between(self, part, least, most):
        number = self.puzzle.number_of[part[0]] if part else None
        if not part:
            self.impossible |= not least <= 0 <= most
        elif len(part) == 1:
            self.keep_digits(part[0], [digit for digit in self.of(part[0])
                                       if least <= digit <= most])
        else:
            unit = self.radix ** (len(number) - len(part))
            low, high = self.limits.get(number, (0, math.inf))
            self.limits[number] = max(low, least * unit), min(high, (most + 1) * unit - 1)

    def fit_digits(self, number):
        """Narrows the first digits of a number to its limits. Returns whether that changed any."""
        least, most = self.bounds(number)
        self.impossible |= least > most
        before = [self.of(cell) for cell in number]
        for place, cell in zip(reversed(range(len(number))), number):
            low, high = least // self.radix ** place, most // self.radix ** place
            self.keep_digits(cell, range(low % self.radix, high % self.radix + 1))
            if low != high:
                break
        return not self.impossible and before != [self.of(cell) for cell in number]

    def is_taken(self, digit, cell):
        """Whether other cells, which are filled in, keep this digit from the cell."""
        puzzle = self.puzzle
        holders = [other for other in range(len(puzzle.symbols))
                   if other != cell and self.digit(other) == digit]
        return any(puzzle.must_differ(cell, other) for other in holders) or (
            puzzle.takes_card(cell) and self.digit(cell) is None
            and sum(map(puzzle.takes_card, holders)) >= puzzle.cards[digit])

    def fillings(self, cells):
        """Each way to fill the cells, as digits by variable."""
        variables = list(dict.fromkeys(self.puzzle.variable[cell] for cell in cells))
        for digits in itertools.product(*(self.digits[variable] for variable in variables)):
            yield dict(zip(variables, digits))

    def keeps_rules(self, way, cells, with_cards):
        """Whether the letters among the cells differ, and there are cards enough for the cells."""
        puzzle = self.puzzle
        letters = {puzzle.variable[cell] for cell in cells
                   if puzzle.is_letter(cell) and "equal-letters" not in puzzle.rules}
        if len({way[letter] for letter in letters}) < len(letters):
            return False
        return not with_cards or not Counter(
            way[puzzle.variable[cell]] for cell in cells if puzzle.takes_card(cell)) - puzzle.cards
