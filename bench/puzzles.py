"""The classics, and seeded puzzles of each kind."""
import random
from pathlib import Path


def classics() -> dict[str, str]:
    lines = (Path(__file__).parent.parent / "examples/classics.txt").read_text().splitlines()
    return {title.split(": ")[1]: puzzle for title, puzzle in zip(lines[::3], lines[1::3])}


def division_rows(divisor: int, quotient: int) -> list[str]:
    rows = []
    for place, digit in reversed(list(enumerate(map(int, str(quotient)[::-1])))):
        divided = divisor * (quotient % 10 ** (place + 1)) // 10**place
        rows += [str(divided), str(divisor * digit)] if digit else ["-"]
    return rows[1:]


def equation(kind: str, first: int, second: int, rng: random.Random) -> str:
    """A true equation whose first two numbers have these lengths."""
    a, b = (rng.randrange(10 ** (length - 1), 10**length) for length in (first, second))
    if kind == "sum":
        return f"{a} + {b} = {a + b}"
    if kind == "product":
        return f"{a} x {b} = {a * b}"
    if kind == "long multiplication":
        rows = [str(a * int(digit)) if digit != "0" else "-" for digit in str(b)[::-1]]
        return f"{a} x {b} [{', '.join(rows)}] = {a * b}"
    quotient = -(-a // b)
    return f"{b * quotient} / {b} [{', '.join(division_rows(b, quotient))}] = {quotient}"


def blur(text: str, hidden: float, wrong: float, rng: random.Random) -> str:
    """Hides each digit, or else redraws it, with these chances."""
    return "".join(
        cell
        if not cell.isdigit()
        else "*"
        if rng.random() < hidden
        else str(rng.randrange(10))
        if rng.random() < wrong
        else cell
        for cell in text
    )
