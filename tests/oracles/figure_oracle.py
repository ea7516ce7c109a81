"""Figures by brute force over the definitions. A figure is a kind, rows of words, and rules."""
import itertools
from collections import Counter
from typing import NamedTuple

SIGNS = "+-/x"


class Figure(NamedTuple):
    kind: str
    rows: list
    most: int
    least: int = 1
    rule: str = ""  # products, left-to-right or distinct
    tiles: tuple = ()

    def words(self):
        return [word for row in self.rows for word in row]

    def with_words(self, words):
        rest = iter(words)
        return self._replace(rows=[[next(rest) for _ in row] for row in self.rows])

    def body(self):
        return f"{self.kind} [{' | '.join(map(' '.join, self.rows))}]"

    def line(self):
        rules = [self.rule] * bool(self.rule) + [f"whole={self.least}-{self.most}"]
        rules += ["tiles=" + " ".join(map(str, self.tiles))] * bool(self.tiles)
        return f"{self.body()} {{{', '.join(rules)}}}"


def crossword_runs(rows):
    """Each as the indices of its squares."""
    width, words = len(rows[0]), [word for row in rows for word in row]
    lines = [range(top, top + width) for top in range(0, len(words), width)]
    lines += [range(left, len(words), width) for left in range(width)]
    runs = [list(run) for line in lines
            for empty, run in itertools.groupby(line, lambda at: words[at] == ".") if not empty]
    return [run for run in runs if len(run) > 1]


def side_value(words, from_left):
    terms = [int(words[0])]
    for sign, number in zip(words[1::2], map(int, words[2::2])):
        terms = [sum(terms)] if from_left else terms
        if sign in "+-":
            terms.append(number if sign == "+" else -number)
        elif sign == "x":
            terms[-1] *= number
        elif number and terms[-1] % number == 0:
            terms[-1] //= number
        else:
            return None
    return sum(terms)


def tests_of(figure):
    """Pairs of the squares that an equation reads, and its test of their words."""
    count, side = len(figure.words()), len(figure.rows)

    def is_true(words):
        sides = {side_value(side.split(), figure.rule == "left-to-right")
                 for side in " ".join(words).split("=")}
        return len(sides) == 1 and None not in sides

    def combines(words):
        a, b, c = map(int, words)
        return (a * b if figure.rule == "products" else a + b) == c

    def is_level(words):
        return sum(map(int, words[:side])) == sum(map(int, words[side:]))

    if figure.kind == "crossword":
        return [(run, is_true) for run in crossword_runs(figure.rows)]
    if figure.kind == "arithmagon":
        return [([at - 1, (at + 1) % count, at], combines) for at in range(1, count, 2)]
    if figure.kind == "pyramid":
        tops = [(row, row * (row + 1) // 2 + i) for row in range(side - 1) for i in range(row + 1)]
        return [([at + row + 1, at + row + 2, at], combines) for row, at in tops]
    lines = [range(i * side, i * side + side) for i in range(side)]
    lines += [range(i, count, side) for i in range(side)]
    lines += [range(0, count, side + 1), range(side - 1, count - 1, side - 1)]
    return [([*lines[0], *line], is_level) for line in lines]


def tiled_squares(figure):
    words = figure.words()
    runs = crossword_runs(figure.rows) if figure.kind == "crossword" else []
    totals = {run[-1] for run in runs if sum(run[-1] in other for other in runs) == 1}
    return [at for at, word in enumerate(words) if word not in "+-/x@=." and at not in totals]


def obeys_rules(figure, filled):
    words = figure.words()
    letters = {(word, value) for word, value in zip(words, filled) if word.isupper()}
    boxes = [value for word, value in zip(words, filled) if word == "*"]
    boxes += [value for _, value in letters]
    used = Counter(int(filled[at]) for at in tiled_squares(figure) if figure.tiles)
    return (len(letters) == len(dict(letters)) and not used - Counter(figure.tiles)
            and (figure.rule != "distinct" or len(set(boxes)) == len(boxes)))


def solutions(figure):
    words, tests = figure.words(), tests_of(figure)
    numbers = [str(number) for number in range(figure.least, figure.most + 1)]
    due = [[test for test in tests if max(test[0]) == at] for at in range(len(words))]

    def extend(filled):
        if len(filled) == len(words):
            yield from [filled] * obeys_rules(figure, filled)
            return
        word = words[len(filled)]
        for choice in SIGNS if word == "@" else numbers if word in "*AB" else [word]:
            longer = filled + [choice]
            if all(test([longer[at] for at in read]) for read, test in due[len(filled)]):
                yield from extend(longer)

    return (figure.with_words(filled) for filled in extend([]))


def is_good(figure):
    return len(list(itertools.islice(solutions(figure), 2))) == 1


def in_order(figure):
    return [int(word) if word.isdigit() else -1 for word in figure.words()]


def changed(figure, count, choices):
    """Each figure that differs in so many numbers or boxes."""
    words = figure.words()
    squares = [at for at, word in enumerate(words) if word == "*" or word.isdigit()]
    for chosen in itertools.combinations(squares, count):
        others = [[choice for choice in choices if choice != words[at]] for at in chosen]
        for contents in itertools.product(*others):
            new = dict(zip(chosen, contents))
            yield figure.with_words(new.get(at, word) for at, word in enumerate(words))


def repairs(figure, most_changes):
    """The good figures at the fewest changes, in order. None if they take more."""
    choices = ["*", *map(str, range(max(figure.least, 1), figure.most + 1))]
    for count in range(most_changes + 1):
        if found := sorted(filter(is_good, changed(figure, count, choices)), key=in_order):
            return found
    return None


def minimized(figure):
    wanted = next(solutions(figure))
    for count in range(len(figure.words()), -1, -1):
        found = [fewer for fewer in changed(figure, count, ["*"])
                 if list(itertools.islice(solutions(fewer), 2)) == [wanted]]
        if found:
            return min(found, key=in_order)
