"""Checks an explanation, as story_data prints it, with only what its reader knows at each step.

No module of this folder shares code with the library.
"""
from reasons.forms import check_form
from reasons.general import LayoutStep
from reasons.knowledge import Digits, Fault, Knowledge, require
from reasons.numbers import LessStep
from reasons.products import ProductStep
from reasons.puzzle import Less, Product, Puzzle, Same, Sum
from reasons.sums import SumStep
from reasons.wholes import WholeStep

FOLLOWERS = {Sum: SumStep, Product: ProductStep, Less: LessStep, Same: LayoutStep,
             type(None): WholeStep}


def parts_of(calculation):
    if isinstance(calculation, Sum):
        return tuple(term.part for term in calculation.terms if term.part), ()
    return (), (*calculation, range(0), range(0))[:4]


def subject_of(data, calculations):
    """The calculation that the step says it is about, which the puzzle must have."""
    addends = tuple(range(first, first + count) for first, count in data["addends"] if count)
    parts = tuple(range(data[key][0], sum(data[key])) for key in ("x", "y", "z", "rest"))
    if not addends and not any(parts):
        return None
    key = (addends, ()) if addends else ((), parts)
    require(key in calculations, "is about a calculation that the puzzle does not have")
    return calculations[key]


def split_below(steps):
    """Each step of the first one's depth, with the deeper steps that follow it."""
    groups = []
    for step in steps:
        if step["depth"] > steps[0]["depth"]:
            groups[-1][1].append(step)
        else:
            groups.append((step, []))
    return groups


class Reader:
    def __init__(self, calculations, known, grid):
        self.calculations, self.known, self.grid = calculations, known, grid
        self.is_stuck = False  # at a contradiction

    def read_all(self, steps):
        for data, below in split_below(steps):
            self.read(data, below)

    def read(self, data, below=()):
        try:
            require(not self.is_stuck, "goes on after a contradiction")
            subject = subject_of(data, self.calculations)
            step = FOLLOWERS[type(subject)](data, subject, self.known, self.grid)
            concluded = step.follow()
            if below or getattr(step, "failing", None):
                self.read_cases(step, below)
            self.is_stuck = step.is_impossible
            self.known.add(concluded)
            self.fill_in(data["cells"])
        except Fault as fault:
            fault.step = getattr(fault, "step", data)
            raise
        return step

    def read_cases(self, step, below):
        failed = set()
        for suppose, steps in split_below(below):
            reader = Reader(self.calculations, self.known.plus(), self.grid.plus())
            require(suppose["rule"] == "suppose", "a case starts without a supposition")
            cell, digits = reader.read(suppose).supposed
            reader.read_all(steps)
            require(cell == step.case_cell and reader.is_stuck, "a case does not fail")
            failed |= digits
        require(failed == step.failing, "the cases shown are not those that it rules out")

    def fill_in(self, cells):
        """The page shows these after the step, so its words must have given them."""
        for cell, mask in cells:
            claim = Digits(cell, {digit for digit in range(self.known.radix) if mask >> digit & 1})
            require(self.is_stuck or self.known.entails(claim), "never says that", claim)
            if len(claim.digits) == 1:
                self.grid.add([claim])


def check_story(story):
    """Raises a Fault, whose `step` is the first that does not hold up."""
    if check_form(story):
        return
    puzzle = Puzzle(story["puzzle"])
    calculations = {parts_of(calculation): calculation for equation in puzzle.equations
                    for calculation in equation.calculations}
    require(all(step["depth"] or step["rule"] != "suppose" for step in story["steps"]),
            "supposes outside a case")
    Reader(calculations, Knowledge(puzzle), Knowledge(puzzle)).read_all(story["steps"])
