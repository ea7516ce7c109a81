"""Follows steps about a product or a quotient."""
import itertools
import math
from collections import Counter

from fractions import Fraction

from reasons.knowledge import Limit, require, spell
from reasons.numbers import NumberStep
from reasons.puzzle import digit_at
from reasons.values import cells_of, leaves, number, numbers, without_zeros, written_numbers


class ProductStep(NumberStep):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.x, self.y, self.z, self.rest = self.calculation
        self.left_over = self.places = self.top = self.factor = self.unit = None

    def other_factor(self, part):
        require(part in (self.x, self.y), "that is no factor")
        return self.y if part == self.x else self.x

    def value_in(self, way, part):
        return spell((way[self.puzzle.variable[cell]] for cell in part), self.radix)

    def written_product(self, way):
        x, y, rest = (self.value_in(way, part[-(self.places or len(part)):])
                      for part in (self.x, self.y, self.rest))
        return x, y, rest, x * y + rest

    def completed(self, way, values):
        """The way with these values in their parts, or None if the cells do not allow it."""
        way, variable = dict(way), self.puzzle.variable
        for part, value in values:
            for cell, (digit,) in self.stated.spelled(part, value)[1:]:
                if digit not in self.stated.of(cell) or way.setdefault(variable[cell],
                                                                       digit) != digit:
                    return None
        cells = [cell for part in self.calculation for cell in part[-(self.places or len(part)):]]
        cells = [cell for cell in cells if variable[cell] in way]
        return way if self.stated.keeps_rules(way, cells, self.with_cards) else None

    def on_is_product(self, *names):
        self.require_named(names, filter(None, (self.z, self.x, self.y, self.rest)))

    on_is_product_plus = on_is_product

    # Whole numbers

    def on_times_one(self, name):
        self.unit = self.words.part(name)
        self.other_factor(self.unit)
        require(self.stated.value(self.unit) == 1, "it is not 1")

    def on_works_out(self, name, arithmetic):
        target, value = self.words.part(name), self.stated.value
        shown = {cells_of(leaf) for leaf in leaves(arithmetic)} | {target, self.unit}
        require(shown >= {self.x, self.y, self.z}, "uses the wrong numbers")
        if target == self.z:
            outcome = value(self.x) * value(self.y) + value(self.rest)
        else:
            # Dividing by the divisor finds the remainder too. Any other is taken away first.
            rest = 0 if target == self.y else value(self.rest)
            outcome = Fraction(value(self.z) - rest, value(self.other_factor(target)))
            self.left_over = int(outcome % 1 * value(self.other_factor(target)))
        require(number(arithmetic) == outcome, "works out the wrong thing")
        if target == self.y and self.rest:
            self.outcomes[self.rest] = self.left_over
            self.implied += self.stated.spelled(self.rest, self.left_over)
        elif self.left_over:
            self.implied.append(Limit(target, 1, 0))
        self.work_out(target, math.floor(outcome))

    def on_none_may_be_left(self):
        require(self.left_over and self.rest not in self.outcomes, "false blame")

    # Sizes

    def ends(self):
        return {end for part in self.calculation for end in self.ends_of(part)}

    def size_limits(self):
        x, y, z, rest = map(self.stated.bounds, self.calculation)
        limits = [Limit(self.z, x[0] * y[0] + rest[0], x[1] * y[1] + rest[1]),
                  Limit(self.rest, z[0] - x[1] * y[1], z[1] - x[0] * y[0])]
        for factor, (least, most) in (self.x, y), (self.y, x):
            limits.append(Limit(factor, -((rest[1] - z[0]) // most) if most else -math.inf,
                                (z[1] - rest[0]) // least if least else math.inf))
        return limits

    def on_too_much(self, arithmetic):
        require(number(arithmetic) > self.stated.bounds(self.z)[1], "it is not too much")
        self.rule_out(arithmetic, "least", "most", -1)

    def on_too_little(self, arithmetic):
        require(number(arithmetic) < self.stated.bounds(self.z)[0], "it is not too little")
        self.rule_out(arithmetic, "most", "least", 1)

    def rule_out(self, arithmetic, best, limited, past):
        """A factor is out if it fails although the other numbers do the best that they can."""
        x, y, rest = [*map(number, leaves(arithmetic["items"][0])), 0][:3]
        for factor, value, other in (self.x, x, y), (self.y, y, x):
            if all(end in self.ends_of(part) and self.stated.entails(Limit(part, **{best: end}))
                   for part, end in ((self.other_factor(factor), other), (self.rest, rest))):
                self.implied.append(Limit(factor, **{limited: value + past}))
        require(self.implied, "that does not show a limit")

    # A missing factor

    def on_times_what(self, factor, product):
        self.other_factor(cells_of(factor))
        self.require_shown([product], [self.z])

    def open_factor(self, arithmetic):
        """The factor that is not known, and the value that the arithmetic puts for it."""
        by, value, rest = [*map(number, leaves(arithmetic["items"][0])), 0][:3]
        (factor,) = (part for part in (self.x, self.y) if None in map(self.stated.digit, part))
        require((by, rest) == tuple(map(self.stated.value, (self.other_factor(factor), self.rest))),
                "multiplies the wrong numbers")
        return factor, by, value

    def on_right_size(self, arithmetic):
        factor, by, value = self.open_factor(arithmetic)
        product, (least, most) = number(arithmetic), self.stated.bounds(self.z)
        require(product - by < least <= product <= most < product + by, "another size would do")
        self.outcomes[factor] = value
        self.implied += self.stated.spelled(factor, value)
        if self.fits(self.z, product):
            self.implied += self.stated.spelled(self.z, product)

    def on_product_lies_between(self, product, lower, upper):
        self.require_shown([product], [self.z])
        least, most = self.stated.bounds(self.z)
        require(number(lower) <= least and most < number(upper), "it may lie outside")
        (factor, _, low), (_, _, high) = map(self.open_factor, (lower, upper))
        self.outcomes[factor] = low
        known = len(factor) - len(str(high - low)) + 1
        self.implied += self.stated.spelled(factor, low)[1:][-known:]

    def on_repeats(self, product, multiple):
        other, times = cells_of(multiple["items"][0]), number(multiple["items"][1])
        self.require_shown([product], [self.z])
        weights = Counter()
        for part, factor in (self.z, 1), (other, -times):
            for place, cell in enumerate(reversed(part)):
                weights[self.puzzle.variable[cell]] += factor * 10 ** place
        require(not any(weights.values()) and self.stated.bounds(other)[0], "it need not be")
        self.outcomes[self.other_factor(other)] = times
        self.implied += self.stated.spelled(self.other_factor(other), times)

    # Last digits

    def look_at(self, places, write_way=None):
        self.places = places
        self.consider(self.ending_ways, write_way or self.written_product)

    def ending_ways(self):
        x, y, z, rest = (part[-self.places:] for part in self.calculation)
        for way in self.stated.fillings([*x, *y, *rest]):
            total = self.value_in(way, x) * self.value_in(way, y) + self.value_in(way, rest)
            if way := self.completed(way, [(z, total)]):
                yield way

    def on_last_digits(self, places):
        self.look_at(number(places))

    def on_last_digit(self, _):
        self.look_at(1)

    def on_must_end_in(self, product, ending):
        parts = filter(None, (self.x, self.y, self.rest, self.z))
        self.require_shown(leaves(product) + [ending], [part[-self.places:] for part in parts])

    def on_worked_in_base_ten(self, radix):
        require(number(radix) == self.radix, "wrong base")

    def on_use_times_tables(self):
        """Only advice, which claims nothing."""

    def on_but_working(self, arithmetic):
        (way,) = self.stated.fillings([cell for part in (self.x, self.y, self.rest)
                                       for cell in part[-self.places:]])
        require(written_numbers(arithmetic) == without_zeros(self.written_product(way)),
                "works out the wrong thing")
        self.on_no_way()

    # Short multiplication

    def on_multiply_by(self, top, digit):
        self.top, self.factor = cells_of(top), number(digit)
        self.require_shown([digit], [self.other_factor(self.top)])
        require(not self.rest, "forgets the remainder")

    def carry_into(self, column):
        return self.stated.value(self.top[-column:]) * self.factor // 10 ** column if column else 0

    def written_column(self, digit, column):
        carry = self.carry_into(column)
        return digit, self.factor, carry, digit * self.factor + carry

    def on_carries_into(self, ending, factor, carry, name):
        column = self.words.column(name)
        self.require_shown([ending], [self.top[-column:]])
        require((number(factor), number(carry)) == (self.factor, self.carry_into(column)),
                "wrong carry")

    def on_column_gives(self, name, arithmetic, *_):
        column = self.words.column(name)
        written = self.written_column(self.stated.value(digit_at(self.top, column)), column)
        require(written_numbers(arithmetic) == without_zeros(written), "misreads the column")
        self.look_at(column + 1)

    def on_write_and_carry(self, name, arithmetic, digit, carry):
        self.on_column_gives(name, arithmetic)
        require(divmod(number(arithmetic), 10) == (number(carry), number(digit)), "wrong carry")

    def on_column_ends_in(self, name, product, ending):
        column = self.words.column(name)
        above, *others = leaves(product)
        self.require_shown([above, ending], [digit_at(self.top, column), digit_at(self.z, column)])
        require([*map(number, others), 0][:2] == [self.factor, self.carry_into(column)],
                "misreads the column")
        self.look_at(column + 1, lambda way: self.written_column(
            self.value_in(way, cells_of(above)), column))

    on_column_has = on_column_ends_in

    # Multiples and factors

    def on_we_need(self, equation):
        rest = [self.rest] if self.stated.value(self.rest) else []
        self.require_shown(leaves(equation), [self.x, self.y, *rest, self.z])

    def on_try_multiples(self, values, varied, least, most):
        self.other_factor(cells_of(varied))
        self.confirm([Limit(self.z, number(least), number(most))])
        listed = numbers(values)
        complete = [part for part in (self.x, self.y)
                    if set(itertools.islice(self.stated.values(part), len(listed) + 1)) <= listed]
        require(complete, "leaves out a value of the factor")
        self.consider(lambda: self.multiples_of(complete[0]), self.written_product)

    def on_prime_factors(self, equation):
        number(equation)
        require(all(factor > 1 and all(factor % d for d in range(2, math.isqrt(factor) + 1))
                    for factor in map(number, equation["items"][1]["items"])), "one is not prime")

    def on_cards_left(self, cards):
        used = Counter(map(self.grid.digit, range(len(self.puzzle.symbols))))
        require(Counter(map(number, cards["items"])) == self.puzzle.cards - used, "wrong cards")
        self.with_cards = True

    def on_try_factors(self, product, shown):
        self.other_factor(cells_of(shown))
        require(number(product) == self.stated.value(self.z) - self.stated.value(self.rest),
                "factors the wrong number")
        smaller = min(self.x, self.y, key=lambda part: self.stated.bounds(part)[1])
        self.consider(lambda: self.multiples_of(smaller), self.written_product)

    def multiples_of(self, part):
        stated, other, rest = self.stated, self.other_factor(part), self.stated.value(self.rest)
        for factor in filter(None, stated.values(part)):
            times = stated.next_value(other, 0)
            while times < math.inf:
                total = stated.next_value(self.z, factor * times + rest)
                if total == math.inf:
                    break
                if total == factor * times + rest and (way := self.completed(
                        {}, [(part, factor), (other, times), (self.z, total)])):
                    yield {**way, **next(stated.fillings(self.rest))}
                times = stated.next_value(other, max(times + 1, (total - rest) // factor))
