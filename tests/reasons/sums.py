"""Follows steps about a sum or a difference: whole numbers, sizes and columns."""
import math
from collections import Counter
from fractions import Fraction

from reasons.knowledge import Carry, Limit, column_of, require
from reasons.numbers import NumberStep
from reasons.puzzle import NOTHING
from reasons.values import cells_of, leaves, number, numbers, run_of, walk

ONE, CARRY_IN, CARRY_OUT = "one", "in", "out"  # keys beside the variables


def combined(form, other, factor):
    """Of two linear forms, which have a weight for each key."""
    weights = {key: form.get(key, 0) + factor * other.get(key, 0) for key in {*form, *other}}
    return {key: weight for key, weight in weights.items() if weight}


class SumStep(NumberStep):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.terms = self.calculation.terms
        self.equation = self.puzzle.equation_of[self.terms[0].part[0]]
        self.column = self.earlier_column = self.form = self.total = None
        self.added = None  # the cells of two columns, with their signs

    def term_of(self, name):
        part = self.words.part(name)
        found = [term for term in self.terms if term.part == part]
        require(found, "names a number outside the sum")
        return found[0]

    def side(self, sign):
        return [term.part for term in self.terms if term.sign == sign]

    def on_take_from(self, taken, top):
        require(self.side(-1) == [self.words.part(top)] and self.term_of(taken).sign > 0
                and len(self.terms) == 3, "takes away the wrong number")

    def on_written_again(self, *names):
        self.require_named(names, [term.part for term in self.terms])

    def on_add_the_rows(self):
        require(self.equation.working and "x" in self.equation.shape, "these are not the rows")

    def on_look_at_equation(self, name):
        require(self.words.equation(name) is self.equation, "wrong equation")

    def on_move_the_minus(self):
        require("-" in self.equation.shape, "nothing is taken away")

    def on_nothing_left_after(self, name):
        require(self.side(1) == [self.words.part(name), NOTHING], "that is not taken away whole")

    def on_by_place(self, clauses):
        for clause in clauses["items"] if clauses["id"].endswith("_CLAUSES") else [clauses]:
            require(clause["id"] == "COUNTS_TIMES", "unknown message", clause["id"])
            name, worth = clause["items"]
            require(10 ** self.term_of(name).shift == number(worth), "wrong place value")

    # Whole numbers

    def reach(self, target):
        """The least and the most that the other terms leave for this one, with its zeros."""
        ends = [sorted(-target.sign * term.sign * end * 10 ** term.shift
                       for end in self.stated.bounds(term.part))
                for term in self.terms if term != target]
        return sum(end[0] for end in ends), sum(end[1] for end in ends)

    def on_counts_as(self, name, arithmetic):
        target = self.term_of(name)
        others = {term.part for term in self.terms if term != target and term.part}
        shown = {cells_of(value) for value in leaves(arithmetic) if "cells" in value}
        require(shown == others or any(value.get("id") == "THE_OTHERS"
                                       for value in walk(arithmetic)), "uses the wrong numbers")
        require(all(part in self.puzzle.places or part[0] in {claim[0] for claim in self.noted}
                    for part in shown), "uses a piece of a number without saying which")
        self.total = number(arithmetic) * 10 ** self.calculation.places
        require(self.reach(target) == (self.total, self.total), "works out the wrong thing")
        value = Fraction(self.total, 10 ** target.shift)
        if value.denominator == 1 and value >= 0:
            self.work_out(target.part, int(value))
        else:
            self.implied.append(Limit(target.part, 1, 0))

    def on_works_out(self, name, arithmetic):
        require(self.calculation.places or not self.term_of(name).shift, "forgets the place")
        self.on_counts_as(name, arithmetic)

    def on_below_zero(self):
        require(self.total < 0, "it is not below 0")

    def on_does_not_fit(self, value, pattern):
        if self.outcomes:
            return super().on_does_not_fit(value, pattern)
        require(number(value) * 10 ** self.calculation.places == self.total >= 0, "false blame")

    # Sizes

    def ends(self):
        return {end * 10 ** term.shift for term in self.terms for end in self.ends_of(term.part)}

    def size_limits(self):
        return [Limit(term.part, *(rounded(Fraction(end, 10 ** term.shift)) for rounded, end
                                   in zip((math.ceil, math.floor), self.reach(term))))
                for term in self.terms]

    def on_counts_at_least(self, name, total):
        self.check_ends(total)
        require(number(total) <= self.reach(self.term_of(name))[0], "wrong limit")

    def on_counts_at_most(self, name, total):
        self.check_ends(total)
        require(number(total) >= self.reach(self.term_of(name))[1], "wrong limit")

    def on_others_allow_no_more(self):
        """Only advice, which claims nothing."""

    on_others_allow_no_less = on_try_the_digits = on_try_the_cards = on_others_allow_no_more

    # Columns

    def cell_form(self, cell):
        digit = self.stated.digit(cell)
        return {self.puzzle.variable[cell]: 1} if digit is None else {ONE: digit}

    def digits_form(self, signs=(1, -1)):
        form = {}
        for cell, sign in column_of(self.calculation, self.column):
            form = combined(form, self.cell_form(cell), sign * (sign in signs))
        return form

    def linear(self, value):
        """The linear form of one side of a column, without its carry."""
        kind, sign = value.get("id"), value.get("sign")
        if kind in ("CARRIED", "LENT"):
            return {}
        if kind == "ALL_THE_DIGITS":
            return self.digits_form([1])
        if not sign:
            return self.cell_form(value["cells"][0]) if "cells" in value else {ONE: number(value)}
        require(sign in (" + ", " − ", " = "), "a column has", sign)
        form = {}
        for index, item in enumerate(value["items"]):
            form = combined(form, self.linear(item), -1 if index and sign != " + " else 1)
        return form

    def carry(self, offset):
        return self.stated.carry(self.calculation, self.column + offset)

    def stated_carry(self, value):
        carried = [numbers(item["items"][0]) if item["id"] == "CARRIED" else {1}
                   for item in walk(value) if item.get("id") in ("CARRIED", "LENT")]
        return run_of(carried[0]) if carried else (0, 0)

    def open_column(self, name, carry):
        self.earlier_column, self.column = self.column, self.words.column(name)
        self.recall([Carry(self.calculation, self.column, *carry)])
        self.form = self.digits_form()
        self.consider(self.column_ways, self.written_addition)

    def column_ways(self, heeds_rules=True):
        cells = [cell for cell, _ in column_of(self.calculation, self.column)
                 if self.grid.digit(cell) is None]
        (least_in, most_in), (least_out, most_out) = self.carry(0), self.carry(1)
        for way in self.stated.fillings(cells):
            total = self.evaluate(self.form, way)
            for carry in range(least_in + (-total - least_in) % self.radix, most_in + 1,
                               self.radix):
                out = (total + carry) // self.radix
                if least_out <= out <= most_out and (
                        not heeds_rules or self.stated.keeps_rules(way, cells, self.with_cards)):
                    yield {**way, CARRY_IN: carry, CARRY_OUT: out}

    @staticmethod
    def evaluate(form, way):
        return sum(weight * way.get(key, 1) for key, weight in form.items())

    def claims_of_ways(self, ways):
        if self.added is not None:
            carries, (least, most) = [way[CARRY_IN] for way in ways], self.both_carries()[1]
            return super().claims_of_ways(ways) + [
                Carry(self.calculation, self.column, min(carries) - most, max(carries) - least)]
        return super().claims_of_ways(ways) + [
            Carry(self.calculation, self.column + offset, min(way[key] for way in ways),
                  max(way[key] for way in ways))
            for offset, key in enumerate((CARRY_IN, CARRY_OUT))]

    def digits_in(self, way, sign):
        return [way.get(self.puzzle.variable[cell], self.stated.digit(cell))
                for cell, its_sign in column_of(self.calculation, self.column) if its_sign == sign]

    def written_addition(self, way):
        added = self.digits_in(way, 1) + [way[CARRY_IN]]
        return added + [sum(added)]

    def written_subtraction(self, way):
        top = sum(self.digits_in(way, -1)) + self.radix * way[CARRY_OUT]
        return [top, way[CARRY_IN]] + self.digits_in(way, 1)

    def tens_beyond(self, form, expected):
        """How many tens a stated column is short of the digits on the paper."""
        extra = combined(expected, form, -1)
        require(set(extra) <= {ONE} and not extra.get(ONE, 0) % self.radix, "misreads the column")
        return extra.get(ONE, 0) // self.radix

    def confirm_carry_out(self, carry):
        self.confirm([Carry(self.calculation, self.column + 1, carry, carry)])

    def on_column_ends_in(self, name, top, bottom):
        self.open_column(name, self.stated_carry(top))
        stated = combined(self.linear(top), self.linear(bottom), -1)
        require(not self.tens_beyond(stated, self.form), "misreads the column")

    on_column_ends_like = on_column_ends_in

    def on_column_makes(self, name, top, bottom):
        self.open_column(name, self.stated_carry(top))
        stated = combined(self.linear(top), self.linear(bottom), -1)
        self.confirm_carry_out(self.tens_beyond(stated, self.form))

    on_column_has_only = on_column_makes

    def on_column_leaves(self, name, difference, left):
        may_have_lent = self.take_next("MAY_HAVE_LENT")
        self.open_column(name, (0, 1) if may_have_lent else self.stated_carry(difference))
        self.write_way = self.written_subtraction
        stated = combined(self.linear(left), self.linear(difference), -1)
        if borrowed := self.tens_beyond(stated, self.form):
            self.confirm_carry_out(borrowed)

    def on_column_has_lent(self, name, difference, left):
        top, lent, *taken = difference["items"]
        require(number(lent) == 1, "lends more than 1")
        self.on_column_leaves(name, {**difference, "items": [top, {**lent, "id": "LENT"}, *taken]},
                              left)

    def on_column_has(self, name, formula, has_lent=False):
        """The digit below the line is an empty box. The formula may be worked out."""
        working = formula["items"][0] if formula.get("id") == "BORROWING" else formula
        is_worked = working.get("sign") == " = "
        top = working["items"][0] if is_worked else formula
        column = self.words.column(name)
        subtracts = set("-/") & set(self.equation.shape) and len(self.terms) == 3
        term = self.side(1)[-1] if subtracts else self.side(-1)[0]
        (box,) = (cell for cell, _ in column_of(self.calculation, column) if cell in term)
        below = {"cells": [box]}
        if not subtracts:
            self.on_column_ends_in(name, top, below)
        elif is_worked:
            self.open_column(name, (int(has_lent),) * 2)
            self.write_way = self.written_subtraction
            self.check_ways([formula])
        else:
            (self.on_column_has_lent if has_lent else self.on_column_leaves)(name, top, below)
        if is_worked and not subtracts:
            require((number(working["items"][1]),) * 2 == self.column_reach(), "adds wrongly")

    def on_lent_and_has(self, name, formula):
        self.on_column_has(name, formula, has_lent=True)

    def on_add_columns(self, names):
        own, other = self.column, self.earlier_column
        cells = column_of(self.calculation, own) + column_of(self.calculation, other)
        self.form = {}
        for cell, sign in cells:
            self.form = combined(self.form, self.cell_form(cell), sign)
        dropped = {self.puzzle.variable[self.words.cell(name)] for name in names["items"]}
        require(own != other and not dropped & set(self.form), "they do not drop out")
        self.added = [(cell, sign) for cell, sign in cells
                      if self.puzzle.variable[cell] not in dropped]
        self.consider(self.ways_of_two_columns, self.written_pair)

    def both_carries(self):
        return self.carry(0), self.stated.carry(self.calculation, self.earlier_column)

    def ways_of_two_columns(self):
        cells = [cell for cell, _ in self.added if self.grid.digit(cell) is None]
        own, other = self.both_carries()
        for way in self.stated.fillings(cells):
            for carry in range(own[0] + other[0], own[1] + other[1] + 1):
                if (not (self.evaluate(self.form, way) + carry) % self.radix
                        and self.stated.keeps_rules(way, cells, self.with_cards)):
                    yield {**way, CARRY_IN: carry}

    def written_pair(self, way):
        added = [way.get(self.puzzle.variable[cell], self.stated.digit(cell))
                 for cell, sign in self.added if sign > 0] + [way[CARRY_IN]]
        return added + [sum(added)]

    def on_that_leaves(self, top, bottom):
        require(self.stated_carry(top) == tuple(map(sum, zip(*self.both_carries()))),
                "adds the wrong carries")
        stated = combined(self.linear(top), self.linear(bottom), -1)
        require(stated == self.form, "misreads the columns")

    def column_reach(self):
        digits = [self.stated.of(cell) for cell, sign in column_of(self.calculation, self.column)
                  if sign > 0]
        return sum(map(min, digits)) + self.carry(0)[0], sum(map(max, digits)) + self.carry(0)[1]

    def on_sum_lies_between(self, least, most):
        low, high = self.column_reach()
        require(number(least) <= low and high <= number(most), "the sum may lie outside")
        self.consider(lambda: self.ways_by_size(number(least), number(most)))

    def on_distinct_sum_lies_between(self, least, most):
        cells = [cell for cell, sign in column_of(self.calculation, self.column)
                 if sign > 0 and self.grid.digit(cell) is None]
        sums = [sum(self.digits_in(way, 1)) for way in self.stated.fillings(cells)
                if self.stated.keeps_rules(way, cells, False)]
        require(number(least) <= min(sums) + self.carry(0)[0]
                and max(sums) + self.carry(0)[1] <= number(most), "the sum may lie outside")
        self.consider(lambda: self.ways_by_size(number(least), number(most)))

    def ways_by_size(self, least, most):
        """A step that gives only the size of the sum may not use that letters differ."""
        return (way for way in self.column_ways(heeds_rules=False)
                if least <= sum(self.digits_in(way, 1)) + way[CARRY_IN] <= most)

    def on_but_it_makes(self, total):
        require(self.column_reach() == (number(total),) * 2, "it makes something else")
        self.on_no_way()

    def on_top_too_small(self, radix, borrows=1):
        require(number(radix) == self.radix, "wrong base")
        require({way[CARRY_OUT] for way in self.ways()} <= {borrows}, "the borrow is still open")

    def on_borrowing_too_much(self, radix):
        self.on_top_too_small(radix, borrows=0)

    def on_carry_is_worth(self, radix):
        require(number(radix) == self.radix, "wrong base")

    def signs_of(self, name):
        variable = self.puzzle.variable
        return Counter(sign for cell, sign in column_of(self.calculation, self.column)
                       if variable[cell] == variable[self.words.cell(name)])

    def on_try_every_digit(self):
        """Only advice, which claims nothing."""

    def on_zero_would_repeat(self, *names):
        require([self.signs_of(name) for name in names] == [{1: 1}, {1: 1}, {-1: 1}]
                and self.carry(0) == (0, 0), "they need not be")

    def on_on_both_sides(self, name):
        signs = self.signs_of(name)
        require(signs[1] == signs[-1] > 0, "it does not drop out")

    def on_double_is_even(self, name):
        require(self.signs_of(name)[1] >= 2, "it is not doubled")

    def on_different_digits(self, *names):
        require(self.puzzle.must_differ(*map(self.words.cell, names)), "they may be the same")

    def on_not_zero(self, name):
        require(0 not in self.stated.of(self.words.cell(name)), "it may be 0")
