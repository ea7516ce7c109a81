"""Follows one step, sentence by sentence. The method `on_x` reads the message X.

A step may use only the grid and what it states. Its reason leaves `implied` claims, or a small
calculation whose ways are tried by brute force, and its conclusion must follow from those.
"""
from collections import Counter

from reasons.knowledge import Digits, Limit, require
from reasons.values import Wording, cells_of, number, numbers, walk, without_zeros, written_numbers

CONCLUDING = ("SO", "THAT_MEANS")


def class_claims(known):
    """Once a step has said what a class means, its letter shows that in each cell."""
    rules = known.puzzle.rules
    claims = [Digits(cell, set(map(int, rules[symbol])))
              for cell, symbol in enumerate(known.puzzle.symbols)
              if symbol.isalpha() and symbol in rules]
    return list(filter(known.entails, claims))


class Step:
    def __init__(self, data, calculation, known, grid):
        self.data, self.calculation, self.puzzle = data, calculation, known.puzzle
        self.known, self.grid, self.stated = known, grid, grid.plus()
        self.stated.add(class_claims(known))
        self.radix, self.words = known.radix, Wording(known.puzzle, calculation)
        self.implied, self.concluded, self.is_impossible = [], [], False
        self.find_ways = self.write_way = self.cached_ways = None
        self.with_cards, self.opener, self.unread = False, None, []

    def follow(self):
        """Returns the claims that the step concludes."""
        self.unread = list(self.data["sentences"]["items"])
        while self.unread:
            sentence = self.unread.pop(0)
            kind = self.opener if sentence["id"] == "ALSO" else sentence["id"]
            reader = getattr(self, f"on_{kind}".lower(), None)
            require(reader, "unknown message", kind)
            if kind not in CONCLUDING and not self.shows_outcome(kind):
                self.check_patterns(sentence)
            self.opener = kind
            reader(*sentence["items"])
        require(self.words.has_points != self.ignores_points(), "is unclear about the points")
        return self.concluded

    def ignores_points(self):
        """The calculations of a product or a quotient are about the digits alone."""
        return any(self.calculation in equation.calculations and set("x/") & set(equation.shape)
                   and any(map(self.puzzle.places.get, equation.numbers))
                   for equation in self.puzzle.equations)

    def shows_outcome(self, kind):
        return False

    def check_patterns(self, sentence):
        for value in walk(sentence):
            if "text" in value and "cells" in value:
                self.confirm(self.words.shown(value), "shows a digit that is not on the grid:")

    def take_next(self, kind):
        return self.unread.pop(0) if self.unread and self.unread[0]["id"] == kind else None

    def confirm(self, claims, complaint="does not follow from what is stated:"):
        for claim in claims:
            require(self.stated.entails(claim), complaint, claim)

    def recall(self, claims):
        for claim in claims:
            require(self.known.entails(claim), "recalls what is not known:", claim)
        self.state(claims)

    def state(self, claims):
        self.stated.add(claims)
        self.cached_ways = None

    def consider(self, find_ways, write_way=None):
        """Sets the calculation in hand. A way has digits by variable."""
        self.find_ways, self.write_way, self.cached_ways = find_ways, write_way, None

    def ways(self):
        require(self.find_ways, "speaks of ways without a calculation")
        if self.cached_ways is None:
            self.cached_ways = list(self.find_ways())
        return self.cached_ways

    def claims_of_ways(self, ways):
        return [Digits(variable, {way[variable] for way in ways})
                for variable in ways[0] if isinstance(variable, int)]

    def derived(self):
        knowledge = self.stated.plus(self.implied)
        if self.find_ways and not self.ways():
            knowledge.impossible = True
        elif self.find_ways:
            knowledge.add(self.claims_of_ways(self.ways()))
        return knowledge

    def conclude(self, claims):
        """Anything would follow from a contradiction, so only the limit that causes one counts."""
        derived = self.derived()
        for claim in claims:
            require(self.is_implied(claim) or (not derived.impossible and derived.entails(claim)),
                    "concludes too much:", claim)
        self.concluded += claims

    def is_implied(self, claim):
        return isinstance(claim, Limit) and any(
            isinstance(limit, Limit) and limit.part == claim.part
            and claim.least <= limit.least and limit.most <= claim.most for limit in self.implied)

    def on_we_know(self, clause):
        self.recall(self.words.claims(clause))

    def on_note_that(self, clause):
        self.confirm(self.words.claims(clause))

    on_but = on_note_that

    def on_so(self, clause):
        self.conclude(self.words.claims(clause))

    def on_that_means(self, clause):
        self.implied = list(self.concluded)
        self.on_so(clause)

    def on_impossible(self):
        require(self.derived().impossible, "finds a contradiction where there is none")
        self.is_impossible = True

    def on_taken(self, digits):
        for digit in numbers(digits):
            cells = [cell for cell in self.grid.digits if self.may_lose(cell, digit)]
            require(cells, "calls a free digit taken:", digit)
            # Two filled cells that clash are only noticed by a step that is about just that.
            clashing = self.data["reads"] if self.data["rule"] == "taken" else []
            self.state([Digits(cell, set(range(self.radix)) - {digit}) for cell in cells
                        if self.grid.digit(cell) is None or cell in clashing])

    def on_taken_from(self, name, digits):
        cell = self.words.cell(name)
        require(all(self.may_lose(cell, digit) for digit in numbers(digits)), "a digit is free")
        self.state([Digits(cell, set(range(self.radix)) - numbers(digits))])

    def may_lose(self, cell, digit):
        return not self.puzzle.symbols[cell].isdigit() and self.grid.is_taken(digit, cell)

    def on_card_rule(self, cards):
        require(Counter(map(number, cards["items"])) == self.puzzle.cards, "wrong cards")
        self.with_cards = True

    def on_leave_out_points(self):
        self.words.has_points = False

    def on_only_ways(self, ways):
        self.check_ways(ways["items"])

    on_only_way = on_only_ways

    def on_counted_ways(self, count):
        ways = [way["items"][0] for way in iter(lambda: self.take_next("WAY"), None)]
        require(len(ways) == number(count), "miscounts the ways")
        self.check_ways(ways)

    def on_rule_out(self, misfits):
        found = {without_zeros(self.write_way(way)) for way in self.ways()}
        require(found.isdisjoint(map(written_numbers, misfits["items"])), "rules out what fits")

    def on_no_way(self):
        self.check_ways([])

    def on_working(self, way):
        self.check_ways([way])

    def check_ways(self, listed):
        written = Counter()
        for way in listed:
            if way.get("id") == "BORROWING":
                require(number(way["items"][1]) == self.radix, "borrows the wrong amount")
                way = way["items"][0]
            written[written_numbers(way)] += 1
        found = Counter(without_zeros(self.write_way(way)) for way in self.ways())
        require(not found - written, "leaves out the ways", list(found - written))
        require(not written - found, "lists ways that do not fit:", list(written - found))

    def require_shown(self, values, parts):
        require([cells_of(value) for value in values] == list(parts), "shows the wrong numbers")

    def require_named(self, names, parts):
        require([self.words.part(name) for name in names] == list(parts), "names the wrong numbers")
