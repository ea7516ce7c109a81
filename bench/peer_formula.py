"""Any formula as a constraint model over whole numbers, with its fractions multiplied out."""
import ast
import itertools
import re

from peer_model import Model, Sum

LARGEST = 2**31 - 2  # what Gecode's integers hold
Fraction = tuple[Sum, Sum]
ONE: Sum = [(1, 0)]


class FormulaModel(Model):
    def add_puzzle(self, line: str, rules: str) -> None:
        self.later_letters = set(re.findall(r"(?<=[A-Z0-9*])[A-Z]", line))
        for part in line.split("; "):
            is_condition = "<" in part
            self.numbers = [
                self.word(word, is_condition) for word in re.findall(r"[A-Z0-9*]+", part)
            ]
            names = (f"n{index}" for index in itertools.count())
            source = re.sub(r"[A-Z0-9*]+", lambda _: next(names), part)
            for ours, pythons in [("x", "*"), ("^", "**"), ("=", "==")]:
                source = source.replace(ours, pythons)
            comparison = ast.parse(source, mode="eval").body
            assert isinstance(comparison, ast.Compare)
            sides = self.fraction(comparison.comparators[0]), self.fraction(comparison.left)
            (self.positive_sums if is_condition else self.zero_sums).append(self.add(*sides, -1)[0])
        self.add_rules(line, rules)
        for cards in re.findall(r"cards=(\d+)", rules):
            self.different.append(self.cells)
            for cell in self.cells:
                self.restrict(cell, list(map(int, cards)))

    def word(self, word: str, is_condition: bool) -> Sum:
        if word.isdigit():
            return [(int(word), 0)]
        may_be_zero = is_condition or word in self.later_letters
        digits = [self.cell(word)] if may_be_zero else self.number(word)
        return [(10**place, digit) for place, digit in enumerate(digits)]

    def span(self, terms: Sum) -> tuple[int, int]:
        ends = [sorted(weight * self.domains[i][end] for end in (0, -1)) for weight, i in terms]
        return sum(end[0] for end in ends), sum(end[1] for end in ends)

    def named(self, terms: Sum) -> int:
        if len(terms) == 1 and terms[0][0] == 1:
            return terms[0][1]
        least, most = self.span(terms)
        total = self.variable(range(least, most + 1))
        self.zero_sums.append([*terms, (-1, total)])
        return total

    def product(self, a: Sum, b: Sum) -> Sum:
        for constant, other in [(a, b), (b, a)]:
            if len(constant) == 1 and constant[0][1] == 0:
                return [(weight * constant[0][0], i) for weight, i in other]
        corners = [x * y for x in self.span(a) for y in self.span(b)]
        result = self.variable(range(min(corners), min(max(corners), LARGEST) + 1))
        x = self.named(a)
        self.products.append((x, x if a is b else self.named(b), result))
        return [(1, result)]

    def power(self, base: Sum, exponent: Sum) -> Sum:
        x, y = self.named(base), self.named(exponent)
        rows = [(a, b, a**b) for a in self.domains[x] for b in self.domains[y] if a**b <= LARGEST]
        if exponent == [(2, 0)]:
            named = [(1, x)]
            return self.product(named, named)
        result = self.variable(sorted({row[2] for row in rows}))
        self.tables.append(((x, y, result), rows))
        return [(1, result)]

    def add(self, a: Fraction, b: Fraction, sign: int) -> Fraction:
        second = [(sign * weight, i) for weight, i in self.product(b[0], a[1])]
        return self.product(a[0], b[1]) + second, self.product(a[1], b[1])

    def fraction(self, node: ast.expr) -> Fraction:
        if isinstance(node, ast.Name):
            return self.numbers[int(node.id[1:])], ONE
        assert isinstance(node, ast.BinOp)
        a, b = self.fraction(node.left), self.fraction(node.right)
        if isinstance(node.op, ast.Pow):
            return self.power(a[0], b[0]), ONE
        if isinstance(node.op, (ast.Add, ast.Sub)):
            return self.add(a, b, 1 if isinstance(node.op, ast.Add) else -1)
        b = (b[1], b[0]) if isinstance(node.op, ast.Div) else b
        return self.product(a[0], b[0]), self.product(a[1], b[1])
