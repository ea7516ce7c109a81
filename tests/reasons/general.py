"""Follows steps about the rules, the layout, cases, and equations that are taken as a whole."""
from reasons.equation import as_fraction, sides_of, solutions
from reasons.knowledge import Digits, require, spell
from reasons.step import Step
from reasons.values import cells_of, number, numbers


class LayoutStep(Step):
    """Two digits are the same. One that is not there is 0."""

    def equate(self, *names):
        self.require_named(names, filter(None, self.calculation))
        above, below = (self.stated.of(part[0]) if part else {0} for part in self.calculation)
        self.implied = [Digits(part[0], above & below) for part in self.calculation if part]

    def on_no_row(self, name):
        part = self.words.part(name)
        require(part in self.puzzle.equation_of[part[0]].rowless, "that digit need not be 0")
        self.equate(name)
        if not self.derived().impossible:
            self.conclude(self.implied)

    on_brought_down = on_brought_down_unseen = on_zero_brought_down = equate


class GeneralStep(Step):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.equation = self.case_cell = self.supposed = None
        self.failing, self.is_trusted, self.is_multiplied_out = set(), False, False

    # Rules

    def on_by_the_rules(self):
        """Only a heading."""

    def apply_rule(self, applies, digits):
        """What a rule leaves to a cell needs no sentence of its own."""
        claims = [Digits(cell, digits) for cell in range(len(self.puzzle.symbols)) if applies(cell)]
        self.implied += claims
        self.concluded += claims

    def on_class_rule(self, symbol, digits):
        allowed = self.puzzle.rules.get(symbol["text"], "")
        require(numbers(digits) == {int(digit, 16) for digit in allowed}, "misquotes the rule")
        self.apply_rule(lambda cell: self.puzzle.symbols[cell] == symbol["text"], numbers(digits))

    def on_box_rule(self, digits):
        self.on_class_rule({"text": "*"}, digits)

    def on_from_rule(self, digits):
        require(numbers(digits) == {int(digit, 16) for digit in self.puzzle.rules.get("from", "")},
                "misquotes the rule")
        self.apply_rule(lambda cell: not self.puzzle.symbols[cell].isdigit(), numbers(digits))

    def on_exclusive_rule(self):
        require("exclusive" in self.puzzle.rules, "there is no such rule")
        shown = {int(symbol) for cell, symbol in enumerate(self.puzzle.symbols)
                 if symbol.isdigit() and not self.puzzle.equation_of[cell].is_condition}
        self.apply_rule(self.puzzle.is_blank, set(range(self.radix)) - shown)

    on_exclusive_rule_with_letters = on_exclusive_rule

    def on_row_rule(self):
        cells = {digit[0] for equation in self.puzzle.equations
                 for digit in equation.row_digits.values()}
        require(cells, "there are no rows")
        self.apply_rule(cells.__contains__, set(range(1, self.radix)))

    def on_no_row(self, name):
        part = self.words.part(name)
        require(part in self.puzzle.equation_of[part[0]].rowless, "that digit need not be 0")
        self.apply_rule(part.__contains__, {0})

    def on_first_digit_rule(self):
        self.apply_rule(lambda cell: not self.puzzle.may_be_zero(cell), set(range(1, self.radix)))

    def on_divisor_rule(self):
        cells = {equation.line[2][0] for equation in self.puzzle.equations
                 if equation.shape.startswith("n/n=") and len(equation.line[2]) == 1}
        self.apply_rule(cells.__contains__, set(range(1, self.radix)))

    def on_nothing_left(self, name):
        self.words.cell(name)
        require(self.stated.impossible, "a digit is left")

    # Cases, which the story checks, and the search, which is taken on trust

    def on_cases(self, name):
        self.case_cell = self.words.cell(name)

    def on_cases_fail(self, digits):
        self.failing = numbers(digits)
        self.implied = [Digits(self.case_cell, set(range(self.radix)) - self.failing)]

    def on_suppose(self, name, digit):
        self.supposed = Digits(self.words.cell(name), {number(digit)})
        self.implied, self.concluded = [self.supposed], [self.supposed]

    def on_search(self):
        self.is_trusted = True

    def on_so(self, clause):
        self.implied += self.words.claims(clause) if self.is_trusted else []
        super().on_so(clause)

    def on_impossible(self):
        self.stated.impossible |= self.is_trusted
        super().on_impossible()

    # Whole equations

    def look_at(self, shown):
        self.equation = self.puzzle.equation_of[cells_of(shown)[0]]
        self.require_shown([shown], [self.equation.cells])

    def open_cells(self, cells):
        return [cell for cell in cells if self.grid.digit(cell) is None]

    def on_solve_whole(self, shown, open_numbers=1):
        self.look_at(shown)
        cells = self.open_cells(self.equation.cells)
        require(len({self.puzzle.number_of[cell] for cell in cells}) == open_numbers,
                "miscounts the open numbers")
        self.consider(lambda: (way for way in solutions(self.equation, self.stated)
                               if self.stated.keeps_rules(way, cells, self.with_cards)
                               and not self.stated.plus(self.claims_of_ways([way])).impossible))

    def on_given_letter(self, shown):
        self.on_solve_whole(shown)
        require(self.equation.shape == "n=n" and len(self.ways()) == 1, "that gives no value")
        self.conclude(self.claims_of_ways(self.ways()))

    def on_check_whole(self, shown):
        self.on_solve_whole(shown, open_numbers=0)

    def shows_outcome(self, kind):
        return kind == "ONLY_WAY"

    def on_only_way(self, shown):
        require(len(self.ways()) == 1, "there are other ways")
        self.conclude(self.words.shown(shown))

    def on_multiply_out(self):
        self.is_multiplied_out = True

    def on_sides_end_alike(self, shown, places):
        self.look_at(shown)
        require(self.is_multiplied_out == ("/" in self.equation.shape),
                "the last digits of a quotient do not follow from the last digits alone")
        self.consider(lambda: self.ending_ways(number(places)))

    def on_sides_end_in_one_digit(self, shown, _):
        self.on_sides_end_alike(shown, {"number": 1, "items": []})

    def ending_ways(self, places):
        cells = [cell for whole in self.equation.numbers for cell in whole[-places:]]
        difference, variable = ("-", *sides_of(self.equation)[0]), self.puzzle.variable
        for way in self.stated.fillings(cells):
            numerator, _ = as_fraction(difference, lambda whole: spell(
                (way[variable[cell]] for cell in whole[-places:]), 10))
            if numerator % 10 ** places == 0 and self.stated.keeps_rules(
                    way, self.open_cells(cells), self.with_cards):
                yield way

    on_weigh_whole = on_look_at_condition = look_at

    def on_wrong_size(self, name, digits):
        cell = self.words.cell(name)
        supposed = self.stated.plus([Digits(cell, numbers(digits))])
        require(supposed.impossible or not any(solutions(self.equation, supposed)),
                "rules out a digit that works")
        self.implied = [Digits(cell, set(range(self.radix)) - numbers(digits))]

    on_breaks_condition = on_wrong_size
