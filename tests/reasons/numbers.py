"""What steps about a sum and steps about a product share: working out a number, and its size."""
import math

from reasons.knowledge import Limit, require
from reasons.step import Step
from reasons.values import cells_of, leaves, number, walk


class NumberStep(Step):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.outcomes = {}  # the value that each part was worked out to have
        self.noted = []  # the claims that it has read off the grid

    def on_note_that(self, clause):
        super().on_note_that(clause)
        self.noted += self.words.claims(clause)

    def ends_of(self, part):
        """The least and the most that a part can be, or is said to be."""
        return {*self.stated.bounds(part)} | {
            end for claim in self.noted if isinstance(claim, Limit) and claim.part == part
            for end in claim[1:]}

    def work_out(self, part, value):
        self.outcomes[part] = value
        claims = self.stated.spelled(part, value)
        self.implied += claims
        if not self.derived().impossible:
            self.concluded += claims[1:]

    def fits(self, part, value):
        """By what the grid shows: its digits, its length, and no 0 in front."""
        digits = [int(digit) for digit in str(value).zfill(len(part))]
        return len(digits) == max(len(part), 1) and (bool(part) or not value) and all(
            digit in self.stated.of(cell) for cell, digit in zip(part, digits)
            if self.stated.digit(cell) is not None or part.stop - cell > len(str(value)))

    def outcome(self, part):
        require(part in self.outcomes, "blames a number that was not worked out")
        return self.outcomes[part]

    def digits_given_to(self, cell):
        variable = self.puzzle.variable
        return {min(claim.digits) for part, value in self.outcomes.items()
                for claim in self.stated.spelled(part, value)[1:]
                if variable[claim.cell] == variable[cell]}

    def on_has_to_be(self, name, pattern):
        part = self.words.part(name)
        self.require_shown([pattern], [part])
        require(self.outcome(part) != self.stated.value(part), "blames a number that is right")

    def on_does_not_fit(self, value, pattern):
        part = cells_of(pattern)
        require(number(value) * 10 ** (self.words.places(part) if part else 0)
                == self.outcome(part), "blames a value from nowhere")
        require(not self.fits(part, self.outcome(part)), "blames a value that fits")

    def on_cannot_be(self, name, digit):
        cell = self.words.cell(name)
        require(number(digit) in self.digits_given_to(cell) - self.stated.of(cell), "false blame")

    def on_cannot_be_both(self, name, *digits):
        both = set(map(number, digits))
        require(len(both) == 2 and both <= self.digits_given_to(self.words.cell(name)),
                "false blame")

    def on_so(self, clause):
        if self.data["rule"] == "size" and not self.concluded:
            self.implied = self.implied or self.size_limits()
            self.check_ends(clause)
        super().on_so(clause)

    def on_impossible(self):
        require(self.data["rule"] != "size" or self.concluded, "does not say which limit fails")
        if self.data["rule"] == "size":
            self.implied = self.concluded
        super().on_impossible()

    def check_ends(self, clause):
        """Arithmetic about a size starts from the least or the most that the numbers can be."""
        for equation in (value for value in walk(clause) if value.get("sign") == " = "):
            require(set(map(number, leaves(equation["items"][0]))) <= self.ends() | {0},
                    "calculates with a number from nowhere")


class LessStep(NumberStep):
    def on_less_than_divisor(self, name):
        self.require_named([name], [self.calculation.x])

    def size_limits(self):
        left, divisor = self.calculation
        return [Limit(left, -math.inf, self.stated.bounds(divisor)[1] - 1),
                Limit(divisor, self.stated.bounds(left)[0] + 1)]
