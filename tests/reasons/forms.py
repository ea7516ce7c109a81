"""Follows the stories of whole-number boxes, of missing signs, and of questions."""
import itertools
import math
import re
from fractions import Fraction

from reasons.algebra import Algebra, closed, evaluate, text_of, typeset
from reasons.knowledge import Fault, require
from reasons.values import number, numbers, walk


def read_steps(story, reader_for):
    for step in story["steps"]:
        try:
            reader = reader_for(step)
            for sentence in step["sentences"]["items"]:
                method = getattr(reader, f"on_{sentence['id']}".lower(), None)
                require(method, "unknown message", sentence["id"])
                method(*sentence["items"])
        except Fault as fault:
            fault.step = step
            raise


class BoxStep(Algebra):
    """Each box is a symbol, but for at most one that is empty. `known` lasts from step to step."""

    def __init__(self, lines, known, limits):
        super().__init__(lines, known)
        self.lines, self.limits, self.is_stuck, self.is_trusted = lines, limits, False, False
        self.box = self.side = None
        self.misses = []

    def on_look_at_equation(self, shown):
        filled = [re.sub(".", lambda mark: str(self.known.get(mark[0], mark[0])), line)
                  for line in self.lines]
        require(text_of(shown).replace("/", " ÷ ") in filled, "the puzzle has no such equation")
        super().on_look_at_equation(shown)

    on_work_back = on_look_at_equation

    def on_part_is(self, part, working):
        super().on_part_is(part, working)
        if self.settled and self.settled[1] % 1 == 0 and self.settled[1] >= 0:
            self.known[self.settled[0]] = self.settled[1]

    def on_cannot_stand(self, value, box):
        require(self.settled == (text_of(box), closed(value)) and text_of(box) not in self.known,
                "it can")
        self.is_stuck = True

    def on_grows(self, box, side):
        self.box, self.side = text_of(box), text_of(side)
        values = [evaluate(self.side, {self.box: value}) for value in range(20)]
        require(self.side in self.latest.split(" = ") and values == sorted(set(values)),
                "it does not")

    def tried(self, arithmetic):
        """The value that was put in, and how far the side then is from the other."""
        (value,) = (value for value in range(101)
                    if self.side.replace(self.box, str(value)) == text_of(arithmetic["items"][0]))
        (other,) = set(self.latest.split(" = ")) - {self.side}
        return value, closed(arithmetic) - evaluate(other)

    def on_arithmetic(self, arithmetic):
        closed(arithmetic)
        if self.box:
            self.known[self.box], excess = self.tried(arithmetic)
            require(not excess, "it does not fit")

    def on_falls_short(self, arithmetic):
        value, excess = self.tried(arithmetic)
        require(excess < 0, "it is not too little")
        self.misses.append(value)

    def on_overshoots(self, arithmetic):
        value, excess = self.tried(arithmetic)
        require(excess > 0 and value - 1 in self.misses + [-1], "a value is left")
        self.is_stuck = True

    def on_works_out(self, name, arithmetic):
        """Of a division with a remainder."""
        self.known["□" if name.get("id") == "THE_BOX" else text_of(name)] = number(arithmetic)
        for line in filter(lambda line: " r " in line, self.lines):
            c, a, b, rest = (evaluate(token, self.known) for token in line.split()[::2])
            require(c == a * b + rest, "works out the wrong thing")

    def on_box_at_least(self, least, value):
        require(closed(value) < closed(least) == self.limits[0], "it may")
        self.is_stuck = closed(value) in self.known.values()

    def on_box_at_most(self, most, value):
        require(closed(value) > closed(most) == self.limits[1], "it may")
        self.is_stuck = closed(value) in self.known.values()

    def on_search(self):
        self.is_stuck = self.is_trusted = True

    def on_so(self, clause):
        for found in (value for value in walk(clause) if value.get("id") == "NUMBER_IS"):
            name, value = text_of(found["items"][0]), closed(found["items"][1])
            require((self.known.setdefault(name, value) if self.is_trusted
                     else self.known.get(name)) == value, "concludes too much")

    def on_impossible(self):
        require(self.is_stuck, "finds a contradiction where there is none")


class SignsReader:
    """Each part that it makes is one that is still needed, and in the end only the row is left."""

    def __init__(self, line):
        row, target = line.split(" = ")
        self.digits, self.target, self.needed = sorted(re.findall(r"\d", row)), int(target), []

    def on_work_back(self, target):
        require(closed(target) == self.target, "starts from the wrong number")
        self.needed = [self.target]

    def on_made_as(self, value, working):
        require(closed(value) in self.needed, "makes what is not needed")
        self.needed.remove(closed(value))
        left, right = map(closed, working["items"])
        made = {" + ": left + right, " − ": left - right, " × ": left * right,
                " ÷ ": right and Fraction(left, right)}
        require(made[working["sign"]] == closed(value), "works back wrongly")
        self.needed += [left, right]

    def on_search(self):
        self.needed = self.digits

    def finish(self):
        require(sorted("".join(map(str, self.needed))) == self.digits, "changes the numbers")


class CardsReader:
    """Checks the best arrangement of cards against all of them."""

    def __init__(self, body, cards):
        _, rank, pattern = body.split(" ", 2)
        fills = (pattern.replace("*", "{}").format(*dealt)
                 for dealt in itertools.permutations(cards, pattern.count("*")))
        self.pick = max if rank == "largest" else min
        self.best = self.pick(evaluate(typeset(fill)) for fill in fills
                              if not re.search(r"\b0", fill))

    def on_large_cards_lead(self):
        require(self.pick is max, "the wrong cards lead")

    def on_small_cards_lead(self):
        require(self.pick is min, "the wrong cards lead")

    def on_first_digit_rule(self):
        """It claims nothing of the puzzle."""

    on_taken_away_is_opposite = on_search = on_first_digit_rule

    def on_compare_ways(self, ways):
        require(self.pick(map(closed, ways["items"])) == self.best, "leaves out the best")

    def on_arithmetic(self, working):
        self.on_compare_ways({"items": [working]})


class CarriesReader:
    """Checks what the boxes of each column make against every solution."""

    def __init__(self, line):
        *self.addends, self.total = re.split(" [+=] ", line)
        self.column, self.carry, self.parts, self.made = -1, 0, [], 0

    def marks(self):
        return [(addend[-1 - self.column], self.column == len(addend) - 1)
                for addend in self.addends if self.column < len(addend)]

    def on_column_ends_in(self, name, formula, below, is_last=False):
        self.column += 1
        *shown, carried = formula["items"] if self.carry else formula["items"] + [None]
        wanted = self.total[:len(self.total) - self.column][0 if is_last else -1:]
        require(list(map(text_of, shown)) == [mark.replace("*", "□") for mark, _ in self.marks()]
                and (not carried or numbers(carried["items"][0]) == {self.carry})
                and name["number"] == self.column and text_of(below) == wanted,
                "misreads the column")
        fixed = self.carry + sum(int(mark) for mark, _ in self.marks() if mark != "*")
        self.sums = set(map(sum, itertools.product(
            *(range(is_first, 10) for mark, is_first in self.marks() if mark == "*"))))
        fitting = [boxes for boxes in self.sums
                   if (fixed + boxes) % (math.inf if is_last else 10) == int(wanted)]
        require(len(fitting) == 1, "the column is open")
        self.parts += fitting
        self.carry = (fixed + fitting[0]) // 10

    def on_column_makes(self, *parts):
        self.on_column_ends_in(*parts, is_last=True)

    def on_boxes_make(self, *values):
        require(list(map(closed, values)) == [self.parts[-1], min(self.sums), max(self.sums)],
                "they do not")

    on_boxes_can_only_make = on_boxes_make

    def on_note_that(self, clause):
        require(numbers(clause["items"][1]) == {self.carry}
                and (clause["id"] == "NO_CARRY") == (not self.carry), "wrong carry")

    def on_all_boxes_make(self, working):
        total = closed(working)
        require(self.column < 0 or total == sum(self.parts), "adds the wrong numbers")


def check_form(story):
    """False for a story that is about digits, which is left to the other readers."""
    body, _, rules = story["puzzle"].rstrip("}").partition(" {")
    lines = [line for line in body.split("; ") if not line.startswith("find")]
    if "@" in body:
        reader = SignsReader(body)
        read_steps(story, lambda _: reader)
        reader.finish()
    elif not lines:
        read_steps(story, lambda _: CardsReader(body, re.search(r"cards=(\d+)", rules)[1]))
    elif "whole" in rules:
        known, limits = {}, list(map(int, re.findall(r"\d+", rules))) or [1, math.inf]
        read_steps(story, lambda _: BoxStep(list(map(typeset, lines)), known, limits))
    elif body.endswith("find blanks") and story["steps"][0]["rule"] == "answer":
        reader = CarriesReader(lines[0])
        read_steps(story, lambda _: reader)
    else:
        return False
    return True
