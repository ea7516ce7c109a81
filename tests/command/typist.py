"""Seeded puzzles of every kind, typed in every layout and glyph style.

It shares no code with the library's drawing: each puzzle knows its canonical line by construction.
"""
import random
import re
from dataclasses import dataclass

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


@dataclass
class Puzzle:
    line: str  # canonical
    rows: list  # of (sign, cells, places from the right); a ruled line has the cells "-"


def hider(rng):
    """A function that hides digits. It never makes a number all zeros or all one letter."""
    letters = dict(zip(rng.sample("123456789", rng.choice([0, 0, 2, 9])), "ABCDEFGHK"))
    share = rng.choice([0.2, 0.5, 0.9])
    return lambda number: "".join(
        letters.get(digit) or ("*" if rng.random() < share else digit) for digit in str(number)
    )


def draw(rng, least=1, most=4):
    length = rng.randint(least, most)
    return rng.randint(10 ** (length - 1) + 1, 10**length - 1)


def operation(rng, hide):
    sign = rng.choice("++-x")
    numbers = [draw(rng) for _ in range(rng.choice([2, 2, 3, 4]) if sign == "+" else 2)]
    numbers = numbers if sign != "-" else [sum(numbers), numbers[0]]
    first, second = numbers[:2]
    result = hide({"+": sum(numbers), "-": first - second, "x": first * second}[sign])
    shown = [hide(number) for number in numbers]
    every = rng.random() < 0.5
    signs = [sign if i and (every or i == len(shown) - 1) else "" for i in range(len(shown))]
    rows = [*zip(signs, shown, [0] * len(shown)), ("", "-", 0), ("", result, 0)]
    return Puzzle(f" {sign} ".join(shown) + f" = {result}", rows)


def long_multiplication(rng, hide):
    a, b = draw(rng, 2), draw(rng, 2)
    top, bottom, result = hide(a), hide(b), hide(a * b)
    partials = [hide(a * int(digit)) if digit != "0" else "-" for digit in reversed(str(b))]
    working = [("", cells, place) for place, cells in enumerate(partials) if cells != "-"]
    working = working[:: rng.choice([1, 1, -1])]
    rule = ("", "-", 0)
    rows = [("", top, 0), ("x", bottom, 0), rule, *working, rule, ("", result, 0)]
    return Puzzle(f"{top} x {bottom} [{', '.join(partials)}] = {result}", rows)


def division(rng, hide):
    a, b = draw(rng, 1, 2), draw(rng, 2, 3)
    left = rng.choice([0, rng.randrange(a)])
    divisor, dividend, quotient, rest = hide(a), hide(a * b + left), hide(b), hide(left)
    end = f" = {quotient}" + (f" r {rest}" if left else "")
    bracket, rule = ("", f"{divisor}){dividend}", 0), ("", "-", 0)
    if not left and rng.random() < 0.4:
        rows = [("", quotient, 0), rule, bracket][:: rng.choice([1, -1])]
        return Puzzle(f"{dividend} / {divisor}{end}", rows)
    entries, rows, minus = [], [("", quotient, 0), rule, bracket], rng.choice(["", "-"])
    for place in reversed(range(len(quotient))):
        held = (a * b + left) % (a * 10 ** (place + 1)) // 10**place
        step = [hide(held)] * bool(entries) + [hide(held // a * a)]
        entries += step if held >= a else ["-"]
        if held >= a:
            rows += [("", cells, place) for cells in step[:-1]] + [(minus, step[-1], place), rule]
    rows.append(("", rest if left else "0", 0))
    return Puzzle(f"{dividend} / {divisor} [{', '.join(entries)}]{end}", rows)


def new_puzzle(rng):
    return rng.choice([operation, operation, long_multiplication, division])(rng, hider(rng))


def grid(puzzle):
    """Rows of single characters, all equally long."""
    width = max(len(cells) + place for _, cells, place in puzzle.rows) + 2
    return [
        list("-" * width if cells == "-" else sign.ljust(1) + f"{cells + ' ' * place:>{width - 1}}")
        for sign, cells, place in puzzle.rows
    ]


def plain(puzzle, rng):
    return "\n".join("".join(row).rstrip() for row in grid(puzzle))


def spaced(puzzle, rng):
    rows = ["-".join(row) if set(row) == {"-"} else " ".join(row) for row in grid(puzzle)]
    return "\n".join(row.rstrip() for row in rows)


def unruled(puzzle, rng):
    return "\n".join(row for row in plain(puzzle, rng).split("\n") if row.strip("-"))


def spreadsheet(puzzle, rng):
    return "\n".join("\t".join(row).replace(" ", "") for row in grid(puzzle) if set(row) != {"-"})


def one_line(puzzle, rng):
    return puzzle.line


def latex(text):
    return text.replace("*", r"\square ").replace("x", r"\times ").replace("/", r"\div ")


def latex_line(puzzle, rng):
    before, after = rng.choice([("$", "$"), ("$$", "$$"), (r"\(", r"\)"), ("\\[\n", "\n\\]")])
    return before + latex(puzzle.line).strip() + after


def latex_array(puzzle, rng):
    rows, by_cell = grid(puzzle), rng.random() < 0.5
    joint, space = ("&", " ") if by_cell else ("", r"\phantom{0}")
    lines = [
        r"\hline" if set(row) == {"-"} else latex(joint.join(row).replace(" ", space)) + r"\\"
        for row in rows
    ]
    begin = r"\begin{array}{%s}" % ("c" * len(rows[0]) if by_cell else "r")
    return rng.choice([" ", "\n"]).join([begin, *lines, r"\end{array}"])


TEXT_LAYOUTS = [plain, plain, spaced, unruled, spreadsheet, one_line, one_line]
LAYOUTS = [*TEXT_LAYOUTS, latex_line, latex_array]


def restyled(text, layout, rng):
    if layout in (latex_line, latex_array):
        return text
    style = rng.randrange(5)
    if style == 1 and not re.fullmatch(r"[^*]*\*", text):  # one last ? may end a question
        return text.replace("*", "?").lower()
    if style == 2:
        text = re.sub("--+", lambda run: "─" * len(run[0]), text)
        return text.replace("*", "□").replace("x", "×")
    if style == 3 and layout is not spreadsheet:
        return text.replace("*", "□").replace("x", "×").translate(FULL_WIDTH)
    if style == 4 and layout not in (unruled, spreadsheet):
        return text.replace("*", "_")
    return text


def with_rules(line, text):
    """Lone blanks on one line are boxes, unless they are written as stars."""
    unknowns = [number for number in re.findall(r"[\dA-Z*]+", line) if not number.isdigit()]
    is_one_line = "=" in text or "＝" in text
    are_blanks = set(unknowns) == {"*"} and "*" not in text
    is_small_letter = len(set(unknowns)) == 1 and unknowns[0].lower() in re.findall("[a-z]", text)
    if is_one_line and (are_blanks or (is_small_letter and "\\" not in text)):
        is_a_side = len(unknowns) == 1 and re.search(r"^\D = |= \D$", line) and "[" not in line
        return line + (" {any-number}" if is_a_side else " {lone-zero, whole}")
    return line


def typed(seed, layouts=LAYOUTS):
    """A canonical line, and a text for it."""
    rng = random.Random(seed)
    puzzle, layout = new_puzzle(rng), rng.choice(layouts)
    text = restyled(layout(puzzle, rng), layout, rng)
    return with_rules(puzzle.line, text), text
