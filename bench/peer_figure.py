"""A magic square with tiles, or a crossword with no division in a long run, as a model."""
import itertools
import re

from peer_model import Model, Sum

LARGEST = 10000  # for a box with no range, which is kind to the peers


class FigureModel(Model):
    def add_puzzle(self, line: str, rules: str) -> None:
        rows = [row.split() for row in line[line.index("[") + 1:-1].split("|")]
        tiles = re.search(r"tiles=1-(\d+)", rules)
        boxes = range(1, (int(tiles[1]) if tiles else LARGEST) + 1)
        grid = [[self.square(word, boxes) for word in row] for row in rows]
        lines = grid + [list(column) for column in zip(*grid)]
        if tiles:
            self.different.append(self.cells)
        if line.startswith("magic"):
            lines += [[row[i * way - (way < 0)] for i, row in enumerate(grid)] for way in (1, -1)]
            self.zero_sums += [[(-sum(boxes) // len(grid), 0), *((1, int(i)) for i in squares)]
                               for squares in lines]
            return
        for squares in lines:
            for _, group in itertools.groupby(squares, ".".__eq__):
                if "=" in (run := list(group)) and len(run) > 1:
                    self.equation(run)

    def square(self, word: str, boxes: range) -> str:
        """A sign, or the index of a variable."""
        if word == "*":
            self.cells.append(self.variable(boxes))
            return str(self.cells[-1])
        return str(self.variable([int(word)])) if word[-1].isdigit() else word

    def equation(self, run: list[str]) -> None:
        if run[1] == "/":
            run = [run[4], "x", run[2], "=", run[0]]
        terms: Sum = [(1, int(run[0]))]
        for sign, square in zip(run[1::2], map(int, run[2::2])):
            if sign == "x":
                product = self.variable(range(1, LARGEST + 1))
                self.products.append((terms[-1][1], square, product))
                terms[-1] = (terms[-1][0], product)
            else:
                terms.append((1 if sign == "+" else -1, square))
        self.zero_sums.append(terms)
