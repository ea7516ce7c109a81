"""Crosswords, pyramids, arithmagons and magic squares."""
import json
import random
import re
import unittest
from collections import Counter

from command import answers, output, run
from oracles import figure_oracle as oracle

SHAPES = [
    ("pyramid", "* | * * | * * *", 9, ["", "products", "distinct"]),
    ("arithmagon", "* * * * * *", 8, ["", "products", "distinct"]),
    ("arithmagon", "* * * * * * * *", 5, [""]),
    ("magic", "* * * | * * * | * * *", 4, [""]),
    ("crossword", "* @ * = * | @ . . . @ | * . . . * | = . . . = | * @ * = *", 5, [""]),
    ("crossword", "* @ * @ * = * | @ . . . . . . | * . . . . . . | = . . . . . . | * . . . . . .",
     5, ["", "left-to-right"]),
]
GRID = "crossword [5 + * = 12 | + . + . + | 9 + * = * | = . = . = | * + * = 25] {lone-zero}"


def seeded_figures(seed, count, plain=False):
    """Solved figures with squares hidden, and now and then a slip, a letter or tiles."""
    rng = random.Random(seed)
    while count:
        kind, text, most, rules = rng.choice(SHAPES)
        rows = [[rng.choice(oracle.SIGNS) if word == "@" else word for word in row.split()]
                for row in text.split("|")]
        figure = oracle.Figure(kind, rows, most, rng.choice([0, 1, 1]), rng.choice(rules))
        solved = list(oracle.solutions(figure))
        if not solved or (plain and figure.rule == "distinct"):
            continue
        words = rng.choice(solved).words()
        if rng.random() < 0.25:
            used = [int(words[at]) for at in oracle.tiled_squares(figure)]
            figure = figure._replace(tiles=tuple(sorted(used + [rng.randint(1, most)])))
        for at, word in enumerate(words):
            if word.isdigit():
                slip = str(rng.randint(1, most + 1))
                words[at] = rng.choices([word, "*", slip, "A"], [10, 10, 1, 1])[0]
            elif word in oracle.SIGNS and rng.random() < 0.15:
                words[at] = "@"
        count -= 1
        yield figure.with_words(words)


def results(command, lines, *options):
    out = run(command, "--json", *options, text="\n".join(lines))[1]
    return list(map(json.loads, out.splitlines()))


def body(line):
    return line.partition(" {")[0]


def read(text):
    return [answer["puzzle"] for answer in results("count", [text], "--time-limit", "0.2")]


class AgreesWithBruteForce(unittest.TestCase):
    def compare(self, command, figures, *options):
        found = results(command, [figure.line() for figure in figures], *options)
        self.assertEqual(len(found), len(figures))
        return zip(figures, found)

    def test_solutions(self):
        for figure, found in self.compare("solve", list(seeded_figures(1, 300)), "--all"):
            wanted = [solution.body() for solution in oracle.solutions(figure)]
            self.assertCountEqual(found["solutions"], wanted, figure.line())

    def test_repairs(self):
        costs = Counter()
        for figure, found in self.compare("repair", list(seeded_figures(2, 70, True)), "--all"):
            wanted = oracle.repairs(figure, 2)
            costs[found["changes"]] += 1
            if wanted is None:
                self.assertNotIn(found["changes"], [0, 1, 2], figure.line())
            else:
                self.assertEqual(list(map(body, found["repairs"])),
                                 [repair.body() for repair in wanted], figure.line())
        self.assertGreater(min(costs[0], costs[1], costs[2]), 3)

    def test_fewest_clues(self):
        good = list(filter(oracle.is_good, seeded_figures(3, 80, True)))
        for figure, found in self.compare("minimize", good):
            self.assertEqual(body(found["minimized"]), oracle.minimized(figure).body())

    def test_steps_are_true_of_every_solution(self):
        figures = list(seeded_figures(4, 200))
        for figure, found in self.compare("explain", figures):
            solved = list(oracle.solutions(figure))
            self.assertEqual(found["verdict"], ["none", "unique", "many"][min(len(solved), 2)])
            fills = ["".join(word.zfill(9) if word.isdigit() else word * (old == "@")
                             for word, old in zip(solution.words(), figure.words()))
                     for solution in solved]
            for step in found["steps"]:
                self.assertFalse(solved and step["rule"] == "contradiction", figure.line())
                for cell in step["cells"] * bool(solved):
                    self.assertEqual({fill[cell["cell"]] for fill in fills}, {cell["digits"]})

    def test_the_arithmetic_of_each_step_is_true(self):
        steps = [step for _, found in self.compare("explain", list(seeded_figures(6, 200)))
                 for step in found["steps"] if step["rule"] == "one-left"]
        workings = re.findall(r" is ([\d +−×÷]+) = (\d+)\.", " ".join(s["text"] for s in steps))
        for working, value in workings:
            words = working.translate(str.maketrans("−×÷", "-x/")).split()
            self.assertEqual(oracle.side_value(words, True), int(value), working)
        self.assertGreater(len(workings), 100)

    def test_questions_and_conditions(self):
        figures = [figure for figure in seeded_figures(5, 300) if "A" in figure.words()]
        for question, pick in [("largest", lambda values: values[-1:]), ("", list)]:
            lines = [figure.line().replace(" {", f"; A != 2; A < 7; find {question} A x A - 3 {{")
                     for figure in figures]
            for figure, found in zip(figures, results("solve", lines), strict=True):
                at = figure.words().index("A")
                letters = {int(solution.words()[at]) for solution in oracle.solutions(figure)}
                values = sorted(a * a - 3 for a in letters if a != 2 and a < 7)
                self.assertEqual(found["answers"], list(map(str, pick(values))), figure.line())


class Solving(unittest.TestCase):
    def test_the_magic_squares_of_side_4(self):
        line = "magic [" + " | ".join(["* * * *"] * 4) + "] {tiles=1-16}"
        self.assertEqual(answers("count", line)[0]["count"], 7040)

    def test_no_range_is_needed(self):
        for line, count in [
            ("arithmagon [* 1000001 * 2000003 * 1500000]", 1),
            ("arithmagon [* 10 * 11 * 12 * 14]", 0),
            ("arithmagon [* 11 * 16 * 14]", 0),
            ("arithmagon [* 999983 * 999983 * 1] {products}", 1),
            ("crossword [A x * = * | . . . . + | . . . . 1 | . . . . = | . . . . A]", 0),
        ]:
            found = results("count", [line])[0]
            self.assertEqual((found["count"], found["complete"]), (count, True), line)

    def test_a_question_with_endless_solutions(self):
        for line, answer in [("pyramid [A | B * | * * 5]; find smallest A", "8"),
                             ("pyramid [A | * B | * 2 *]; A = B + 9; find A - B", "9")]:
            self.assertEqual(answers("solve", line)[0]["answers"], [answer])

    def test_repair_aims_at_one_answer(self):
        line = "pyramid [20 | A B | * * *]; find A + B {whole=1-20}"
        self.assertEqual(answers("repair", line)[0]["changes"], 0)
        self.assertEqual(answers("repair", line.replace("+", "-"))[0]["changes"], 1)

    def test_left_to_right_is_for_any_puzzle(self):
        for line, solution in [("1 + 2 x * = 9", "1 + 2 x 3 = 9"),
                               ("2 @ 3 @ 4 = 20", "2 + 3 x 4 = 20"),
                               ("2 + 1 ^ 2 ^ * = 81", "2 + 1 ^ 2 ^ 2 = 81")]:
            self.assertEqual(answers("solve", "--left-to-right", line)[0]["solutions"], [solution])

    def test_no_solution_names_the_other_order(self):
        self.assertIn("left-to-right", output("solve", "crossword [1 + 2 x * = 12]", status=1))

    def test_it_is_drawn_as_a_figure(self):
        self.assertIn("        28\n      13  15\n     6   7   8\n",
                      output("solve", "pyramid [* | 13 * | 6 * 8]"))


class Reading(unittest.TestCase):
    def test_ways_to_type_a_crossword(self):
        rows = [row.split() for row in GRID[11:GRID.index("]")].replace(".", "~").split("|")]
        for between, end, box in [(" ", "\n", "?"), ("\t", "\r\n", "□"), (",", "\n", "_"),
                                  (";", "\n", "*"), ("  ", "\n\n", "[ ]"), (" | ", "\n", "")]:
            edge = "|" * ("|" in between)
            text = end.join(edge + between.join(row) + edge for row in rows)
            text = text.replace("~", " " * (between.isspace() and between != "\t"))
            self.assertEqual(read("Crossword\n" + text.replace("*", box)), [GRID], text)

    def test_titles(self):
        for text, wanted in [
            ("## Multiplication pyramids\n1.\n ?\n2 3\n\n2.\n 8\n? 4\n\n## Sums\n1* + 3 = 15",
             ["pyramid [* | 2 3] {lone-zero, products}", "pyramid [8 | * 4] {lone-zero, products}",
              "1* + 3 = 15"]),
            ("Arithmagon\n   ?\n 11 13\n?  16  ?", ["arithmagon [* 13 * 16 * 11] {lone-zero}"]),
            ("Magic square. The total is 15.\n8,,\n,5,\n,9,2",
             ["magic [8 * * | * 5 * | * 9 2] = 15 {lone-zero}"]),
            ("Complete the magic square. Use the numbers 1, 3, 7 and 9.\n2 ? 6\n? 5 ?\n4 ? 8",
             ["magic [2 * 6 | * 5 * | 4 * 8] {lone-zero, tiles=1-9}"]),
            ("Pyramids\nMultiply.\n [?]\n[2] [3]\n\nNow add.\n x\n2 x",
             ["pyramid [* | 2 3] {lone-zero, products}", "pyramid [* | 2 *] {lone-zero}"]),
            ("Magic square. Use the numbers 1 to 9.\n8,1,\n,,\n4,9,",
             ["magic [8 1 * | * * * | 4 9 *] {lone-zero, tiles=1-9}"]),
            ("Magic square A\nTarget: 15\n8,,\n,5,\n,9,2",
             ["magic [8 * * | * 5 * | * 9 2] = 15 {lone-zero}"]),
            ("Pyramid (×)\n ○\n2 ○", ["pyramid [* | 2 *] {lone-zero, products}"]),
            ("Magic sums\n  12\n  3*\n+  4\n----\n  47", ["12 + 3* + 4 = 47"]),
            ("Math square\n? + ? 7\n+   x\n? - 2 1\n6   8",
             ["crossword [* + * = 7 | + . x . . | * - 2 = 1 | = . = . . | 6 . 8 . .] {lone-zero}"]),
            ("数のピラミッド\n　□\n３　４", ["pyramid [* | 3 4] {lone-zero}"]),
            ("Pyramid\n A\n3 4\nFind A + 1.", ["pyramid [A | 3 4]; find A + 1 {lone-zero}"]),
            ("? - ? = -3\n+   +\n2 + ? = 9\n=   =\n3   11",
             ["crossword [* - * = -3 | + . + . . | 2 + * = 9 | = . = . . | 3 . 11 . .]"
              " {lone-zero}"]),
        ]:
            self.assertEqual(read(text), wanted)

    def test_a_fault_leaves_no_verdict_on_a_part(self):
        for text, place, cause in [
            ("pyramid [* | 13 * | 6 *]", "1:23", "row 3"),
            ("crossword [5 + + = 12]", "1:16", "a number or a box on each side"),
            ("crossword [5 + 3 | . . .]", "1:12", "no '='"),
            ("magic [1 2 3 | 4 5 6]", "1:8", "as many rows as columns"),
            ("Pyramid\n  ?\n 3 ?\n1 ? 8\n1 ? 2.5 3", "5:5", "one whole number"),
            ("Magic square\n,A,B,C\n1,8,,\n2,,5,\n3,,9,", "2:2", "labels"),
            ("Magic square\n8,,,15\n,5,,15\n,9,,15\n15,15,15,", "2:1", "totals"),
            ("Magic square\n,,,\n,8,,6\n,,5,\n,4,,", "3:2", "empty fields"),
            ("Pyramid\n,13,,,\n6,,,,8", "2:2", "empty fields"),
            ("Pyramid\n,,,,\n,,,,\n1,,2,,3", "4:4", "row 1"),
            ("Take-away pyramid\n ?\n5 3", "2:2", "adds or multiplies"),
            ("Subtraction pyramid\n ?\n5 3", "2:2", "adds or multiplies"),
            ("Multiplication pyramid\nAdd the bricks.\n ?\n5 3", "3:2", "adds or multiplies"),
            ("Pyramid\n ?\n5 3\nMultiply the bricks.", "2:2", "adds or multiplies"),
            ("Pyramid\n ?\n-5 3", "3:2", "from 0 up"),
            ("pyramid [* | 1 2] {cards=123}", "1:10", "'cards'"),
            ("1 + 2 = * {tiles=1-3}", "1:1", "only for figures"),
            ("arithmagon [" + "* " * 52 + "]", "1:113", "at most 50"),
        ]:
            status, out, err = run("solve", text=text)
            self.assertEqual((status, out), (2, ""), text)
            self.assertRegex(err, f"^<stdin>:{place}: .*{re.escape(cause)}")


class Generating(unittest.TestCase):
    def test_each_kind_and_level_is_good_and_reads_back(self):
        for kind in ["crossword", "pyramid", "arithmagon", "magic"]:
            made = answers("generate", kind, "--level", "1-2", "--count", "6", "--seed", "1")
            explained = results("explain", [one["puzzle"] for one in made])
            self.assertEqual([(one["puzzle"], one["solution"], one["level"]) for one in made],
                             [(one["puzzle"], one["solution"], one["level"]) for one in explained])
            self.assertEqual({step["rule"] for step in explained[0]["steps"]}, {"one-left"})
            for one in made:
                drawn = re.sub(r"^\S.*", "", output("solve", one["puzzle"]), flags=re.M)
                self.assertEqual(list(map(body, read(kind + drawn))), [one["solution"]])

    def test_a_crossword_is_connected_and_varied(self):
        for one in answers("generate", "crossword", "--size", "20", "--count", "10", "--seed", "2"):
            rows = [row.split() for row in one["solution"][11:-1].split("|")]
            words, runs = sum(rows, []), oracle.crossword_runs(rows)
            reached = set(runs[0])
            for _ in runs:
                reached |= {at for run in runs if reached & set(run) for at in run}
            self.assertEqual((len(runs), len(reached)), (20, len(words) - words.count(".")))
            self.assertGreater(len(reached), len(words) / 3)
            self.assertLessEqual(set(oracle.SIGNS), set(words))
            for run_words in ([words[at] for at in run] for run in runs):
                self.assertFalse(run_words[1] in "x/" and "1" in run_words, run_words)

    def test_options(self):
        for kind, boxes in [("pyramid", 15), ("arithmagon", 10), ("magic", 26)]:
            one = answers("generate", kind, "--size", "5", "--max", "70", "--blanks", "3")[0]
            numbers = list(map(int, re.findall(r"\d+", one["solution"])))
            self.assertEqual((len(numbers), one["puzzle"].count("*")), (boxes, 3))
            self.assertLessEqual(max(numbers), 70)
        self.assertIn("{products}", output("generate", "arithmagon", "--signs", "x"))
        young = output("generate", "crossword", "--curriculum", "england", "--year", "1")
        self.assertNotRegex(young.splitlines()[-1], r" [x/] |[3-9]\d")
        self.assertIn("3 to 6", run("generate", "magic", "--size", "9")[2])

    def test_a_sheet_states_each_rule(self):
        puzzles = output("generate", "crossword,pyramid,arithmagon,magic", "--count", "4")
        for form in ["html", "svg", "latex"]:
            sheet = output("sheet", "--format", form, text=puzzles)
            for word in ["across", "brick", "circles", "diagonals"]:
                self.assertIn(word, sheet)
