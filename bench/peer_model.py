"""A puzzle as a constraint model that any solver can take."""
import re

Sum = list[tuple[int, int]]  # of (coefficient, variable); variable 0 is the constant 1
Number = list[int]  # its digits' variables, units first
Triple = tuple[int, int, int]


class Model:
    """With `whole`, products are of whole numbers. Without, all goes by digits and carries."""

    def __init__(self, puzzle: str, whole: bool) -> None:
        self.whole = whole
        self.domains: list[list[int] | range] = [[1]]
        self.zero_sums: list[Sum] = []
        self.positive_sums: list[Sum] = []
        self.products: list[Triple] = []
        self.different: list[list[int]] = []
        self.cells: list[int] = []
        self.letters: dict[str, int] = {}
        line, _, rules = puzzle.partition(" {")
        self.classes = dict(re.findall(r"(\w)=(\d+)", rules))
        self.blanks: list[int] = []
        self.tables: list[tuple[Triple, list[Triple]]] = []
        self.add_puzzle(line, rules)

    def add_puzzle(self, line: str, rules: str) -> None:
        numbers = [
            self.number(word) for word in re.findall(r"[\w*]+|-(?=[,\]])", line) if word != "x"
        ]
        self.add_rules(line, rules)
        if " x " in line:
            self.multiplication(numbers[0], numbers[1], numbers[2:-1], numbers[-1])
        elif " / " in line:
            self.division(numbers[0], numbers[1], numbers[2:-1], numbers[-1])
        else:
            self.columns([(1, 0, n) for n in numbers[:-1]] + [(-1, 0, numbers[-1])])

    def variable(self, domain: list[int] | range) -> int:
        self.domains.append(domain)
        return len(self.domains) - 1

    def cell(self, symbol: str) -> int:
        if symbol not in self.letters:
            digits = symbol if symbol.isdigit() else self.classes.get(symbol, "0123456789")
            self.cells.append(self.variable(list(map(int, digits))))
            if symbol == "*" or symbol in self.classes:
                self.blanks.append(self.cells[-1])
            elif symbol.isalpha():
                self.letters[symbol] = self.cells[-1]
        return self.letters.get(symbol, self.cells[-1])

    def number(self, word: str) -> Number:
        digits = [self.cell(symbol) for symbol in word.strip("-")[::-1]]
        if digits:
            self.restrict(digits[-1], range(1, 10))
        return digits

    def restrict(self, variable: int, allowed: list[int] | range) -> None:
        self.domains[variable] = [value for value in self.domains[variable] if value in allowed]

    def add_rules(self, line: str, rules: str) -> None:
        self.different.append(list(self.letters.values()))
        for blank in self.blanks if "exclusive" in rules else []:
            self.restrict(blank, [digit for digit in range(10) if str(digit) not in line])
            self.different += [[blank, letter] for letter in self.letters.values()]

    def value(self, number: Number) -> int:
        total = self.variable(range(10 ** len(number)))
        self.zero_sums.append([(10**i, digit) for i, digit in enumerate(number)] + [(-1, total)])
        return total

    def columns(self, terms: list[tuple[int, int, Number]]) -> None:
        """The numbers, each with its sign and shift, add up to 0."""
        if self.whole:
            self.zero_sums.append(
                [
                    (sign * 10 ** (shift + i), digit)
                    for sign, shift, number in terms
                    for i, digit in enumerate(number)
                ]
            )
            return
        width = max(shift + len(number) for _, shift, number in terms)
        most = sum(max(self.domains[digit]) for _, _, number in terms for digit in number) // 9
        carry: Sum = []
        for place in range(width):
            out = self.variable(range(-1, most + 1) if place < width - 1 else [0])
            self.zero_sums.append(
                carry
                + [(-10, out)]
                + [
                    (sign, number[place - shift])
                    for sign, shift, number in terms
                    if 0 <= place - shift < len(number)
                ]
            )
            carry = [(1, out)]

    def times(self, a: Number, b: Number, c: Number) -> None:
        if self.whole:
            self.products.append((self.value(a), self.value(b), self.value(c)))
            return
        rows = [[self.variable(range(82)) for _ in a] for _ in b]
        self.products += [(x, y, rows[j][i]) for i, x in enumerate(a) for j, y in enumerate(b)]
        self.columns([(1, shift, row) for shift, row in enumerate(rows)] + [(-1, 0, c)])

    def working(self, a: Number, digit: int, row: Number) -> None:
        self.restrict(digit, range(1, 10) if row else [0])
        if row:
            self.times(a, [digit], row)

    def multiplication(self, a: Number, b: Number, rows: list[Number], c: Number) -> None:
        if not rows:
            return self.times(a, b, c)
        for digit, row in zip(b, rows):
            self.working(a, digit, row)
        self.columns([(1, shift, row) for shift, row in enumerate(rows)] + [(-1, 0, c)])

    def division(self, c: Number, a: Number, rows: list[Number], b: Number) -> None:
        """Each row leaves the start of the next number divided. The last one leaves nothing."""
        entries = iter([c[len(b) - 1 :], *rows])
        steps = []
        for place in reversed(range(len(b))):
            divided = next(entries)
            row = next(entries) if divided else []
            self.working(a, b[place], row)
            steps += [(place, divided, row)] if row else []
        for (place, divided, row), (lower, later, _) in zip(steps, steps[1:] + [(0, [], [])]):
            self.columns(
                [
                    (1, place - lower, divided),
                    (-1, place - lower, row),
                    (1, 0, c[lower:place]),
                    (-1, 0, later),
                ]
            )
            left = later[place - lower :]
            self.positive_sums.append(
                [(10**i, digit) for i, digit in enumerate(a)]
                + [(-(10**i), digit) for i, digit in enumerate(left)]
            )
