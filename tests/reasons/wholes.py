"""Follows the steps that rearrange an equation of digits, or show their trials on all of it."""
import math
import re
from collections import Counter
from fractions import Fraction

from reasons.algebra import NUMBER, Algebra, closed, evaluate, operands, text_of, typeset
from reasons.equation import sides_of, solutions
from reasons.general import GeneralStep
from reasons.knowledge import Digits, Limit, require, spell
from reasons.values import cells_of, number


def leaves_of(tree, is_exponent=False):
    if isinstance(tree, range):
        return [(tree, is_exponent)]
    return [leaf for index, branch in enumerate(tree[1:])
            for leaf in leaves_of(branch, tree[0] == "^" and index == 1)]


def worked_out(tree, value_of, is_exponent=False):
    if isinstance(tree, range):
        return value_of(tree, is_exponent)
    a, b = worked_out(tree[1], value_of), worked_out(tree[2], value_of, tree[0] == "^")
    return a + b if tree[0] == "+" else a * b if tree[0] == "x" else a ** b


class WholeStep(GeneralStep):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        symbols = self.puzzle.symbols
        self.algebra = Algebra(map(typeset, self.puzzle.lines), {
            symbols[cell]: self.grid.digit(cell) for cell in range(len(symbols))
            if self.puzzle.is_letter(cell) and self.grid.digit(cell) is not None})
        self.multiple = self.modulus = self.ending_places = None

    def __getattr__(self, name):
        if not name.startswith("on_"):
            raise AttributeError(name)
        return getattr(self.algebra, name)

    def on_look_at_equation(self, shown):
        self.look_at(shown)
        self.algebra.on_look_at_equation(shown)

    on_work_back = on_look_at_equation

    def cells_named(self, name):
        if len(name) == 1 and name in self.puzzle.symbols and name.isalpha():
            cell = self.puzzle.symbols.index(name)
            return range(cell, cell + 1)
        (part,) = filter(self.open_cells, self.equation.numbers)
        return part

    def on_part_is(self, part, working):
        self.algebra.on_part_is(part, working)
        if self.algebra.settled and self.data["rule"] != "answer":
            name, value = self.algebra.settled
            cells = self.cells_named(name)
            value *= 10 ** len(name.partition(".")[2])
            fits = value % 1 == 0 and 0 <= value < 10 ** len(cells)
            self.implied = self.stated.spelled(cells, int(value)) if fits else [Limit(cells, 1, 0)]
            if not self.derived().impossible:
                self.conclude(self.implied)

    def on_cannot_stand(self, value, _):
        require(closed(value) == self.algebra.settled[1] and self.derived().impossible, "it can")

    def on_all_boxes_make(self, working):
        blanks = filter(self.puzzle.is_blank, range(len(self.puzzle.symbols)))
        require(operands(working) == tuple(map(self.grid.digit, blanks)), "adds the wrong digits")

    # The largest and the smallest

    def on_take_largest(self, name, pick=max):
        cell = self.words.cell(name)
        rank, word = self.puzzle.question.split()[1:3]
        cells = [self.puzzle.symbols.index(letter) for letter in word]
        first = next(cell for cell in cells if self.grid.digit(cell) is None)
        require(self.puzzle.variable[first] == self.puzzle.variable[cell]
                and (rank == "largest") == (pick is max), "takes the wrong digit first")
        self.implied.append(Digits(cell, {pick(self.stated.of(cell))}))

    def on_take_smallest(self, name):
        self.on_take_largest(name, min)

    def on_can_be_done(self, equation):
        left, right = text_of(equation).split(" = ")
        require(evaluate(left) == evaluate(right), "it is no solution")
        digits = re.sub(r"\D", "", left + right)
        require(all(int(digit) in self.known.of(cell) for cell, digit in enumerate(digits)),
                "it goes against the steps")

    def shows_outcome(self, kind):
        return kind == "CAN_BE_DONE" or super().shows_outcome(kind)

    # Lists of ways

    def on_only_way(self, ways):
        return self.check_ways(ways["items"]) if self.write_way else super().on_only_way(ways)

    def on_rule_out(self, misfits):
        require(not set(map(self.write_way, self.ways())) & set(map(operands, misfits["items"])),
                "rules out a way that fits")

    def check_ways(self, listed):
        found = Counter(map(self.write_way, self.ways())) if self.ways() else Counter()
        written = Counter(map(operands, listed))
        require(not found - written, "leaves out the ways", list(found - written))
        require(not written - found, "lists ways that do not fit:", list(written - found))

    def allowed(self, ways, cells):
        return (way for way in ways if self.stated.keeps_rules(way, cells, self.with_cards))

    def value_in(self, way, part):
        return spell((way[self.puzzle.variable[cell]] for cell in part), 10)

    def on_try_digits_for(self, *names):
        cells, row = list(map(self.words.cell, names)), self.algebra.latest
        left, right = row.split(" = ")

        def filled(way):
            return re.sub("[A-Z]", lambda letter: str(way[self.puzzle.symbols.index(letter[0])]),
                          left)
        self.consider(
            lambda: (way for way in self.allowed(self.stated.fillings(cells), cells)
                     if evaluate(filled(way)) == evaluate(right)),
            lambda way: tuple(map(int, re.findall(NUMBER, filled(way)))))

    def worked_leaves(self):
        """Those of the sides that are more than one number."""
        return [leaf for side in sides_of(self.equation)[0] if not isinstance(side, range)
                for leaf in leaves_of(side)]

    def on_try_what_is_left(self, shown):
        self.look_at(shown)
        self.consider(
            lambda: self.allowed(solutions(self.equation, self.stated), self.equation.cells),
            lambda way: tuple(Fraction(self.value_in(way, part), 10 ** self.puzzle.places[part])
                              for part, _ in self.worked_leaves()))

    def on_sides_end_alike(self, shown, places):
        super().on_sides_end_alike(shown, places)
        self.ending_places = number(places)

    def on_must_end_like(self, *shown_sides):
        sides = sides_of(self.equation)[0]

        def ending(part, is_exponent):
            return part if is_exponent else part[-self.ending_places:]
        leaves = [leaf for side in sides for leaf in leaves_of(side)]
        tokens = [token for side in shown_sides for token in re.findall(NUMBER, text_of(side))]
        for token, leaf in zip(tokens, leaves, strict=True):
            self.confirm(self.words.pattern(token, ending(*leaf)))

        def ends_alike(way):
            left, right = (worked_out(side, lambda *leaf: self.value_in(way, ending(*leaf)))
                           for side in sides)
            return (left - right) % 10 ** self.ending_places == 0
        ways = self.stated.fillings([cell for leaf in leaves for cell in ending(*leaf)])
        cells = [cell for leaf in leaves if not leaf[1] for cell in ending(*leaf)]
        self.consider(lambda: filter(ends_alike, self.allowed(ways, cells)),
                      lambda way: tuple(self.value_in(way, ending(*leaf))
                                        for leaf in self.worked_leaves()))

    # Sizes

    def compare_sizes(self, name, digits, larger, smaller):
        def end(value, kind):
            require(value.get("id", kind) == kind, "the limit is the wrong way round")
            return closed(value["items"][1] if "id" in value else value)
        require(end(larger, "SIDE_AT_LEAST") > end(smaller, "SIDE_AT_MOST"), "it is not larger")
        earlier = self.implied
        self.on_wrong_size(name, digits)
        self.implied += earlier

    on_would_be_more = on_would_differ = compare_sizes

    def on_would_be_less(self, name, digits, smaller, larger):
        self.compare_sizes(name, digits, larger, smaller)

    # Digit sums

    def on_is_multiple(self, shown, factor, modulus):
        self.multiple, self.modulus = cells_of(shown), number(modulus)
        equation = self.puzzle.equation_of[self.multiple[0]]
        a, b, c = equation.line[:5:2]
        multiple, factors = {"nxn=n": (c, [a, b]), "n/n=n": (a, [b, c]), "n%n=n": (a, [b])}[
            equation.shape]
        require(multiple == self.multiple and number(factor) % self.modulus == 0
                and (number(factor),) * 2 in map(self.stated.bounds, factors)
                and ("%" not in equation.shape or not self.stated.value(c)), "it need not be")

    on_is_multiple_by_factor = on_is_multiple

    def test_digits(self, formula, modulus, cells):
        require(number(modulus) == self.modulus, "tests for another number")
        for token, cell in zip(re.findall(NUMBER, text_of(formula)), cells, strict=True):
            self.confirm(self.words.pattern(token, range(cell, cell + 1)))
        self.consider(lambda: (way for way in self.allowed(self.stated.fillings(cells), cells)
                               if self.value_in(way, self.multiple) % self.modulus == 0),
                      lambda way: tuple(way[self.puzzle.variable[cell]] for cell in cells))

    def on_test_by_digit_sum(self, formula, modulus):
        require(math.gcd(9, self.modulus) == self.modulus, "that is no test for it")
        self.test_digits(formula, modulus, self.multiple)

    def on_test_for_eleven(self, formula, modulus):
        require(self.modulus == 11, "that is no test for it")
        backwards = self.multiple[::-1]
        self.test_digits(formula, modulus, sorted(backwards[::2]) + sorted(backwards[1::2]))
