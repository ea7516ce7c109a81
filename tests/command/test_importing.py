"""Puzzles among other text: each is read whole, or refused."""
import random
import re
import unittest

from command import answers, run, typist
from command.test_reading import SEEDS, read_all

# A text, and the canonical lines of its puzzles.
READINGS = {
    "## Base 5\n\n2_ + 14 = 42\n## More\n2_ + 14 = 42": "2* + 14 = 42 {base=5}|2* + 14 = 42",
    "**2_ + 15 = 42**": "2* + 15 = 42",
    "Q1 - 2_ + 15 = 42": "2* + 15 = 42",
    "2_ + 15 = 42 - easy": "2* + 15 = 42",
    "ア　３□＋２５＝６２": "3* + 25 = 62",
    "8進法で 3□ + 15 = 54": "3* + 15 = 54 {base=8}",
    "覆面算：AA + BB = CAC": "AA + BB = CAC",
    "甲乙：丙＝丁": "甲乙 / 丙 = 丁",
    "Base 7: AB + BA = 121": "AB + BA = 121 {base=7}",
    "Solve AB + BA = 121 in octal.": "AB + BA = 121 {base=8}",
    "在7进制中，AB + BA = 121": "AB + BA = 121 {base=7}",
    "BASE + HEX = GAMES": "BASE + HEX = GAMES",
    "solve send + more = money": "SEND + MORE = MONEY",
    "Can you solve 4_ + _7 = 82?": "4* + *7 = 82",
    "Let A and B be digits such that AB + BA = 143 (A > B).":
        "AB + BA = 143; A > B {equal-letters}",
    "A two-digit number AB satisfies AB x 3 = CAB.": "AB x 3 = CAB {equal-letters}",
    "在算式我爱数学×9=学数爱我中，相同的汉字代表相同的数字。": "我爱数学 x 9 = 学数爱我",
    "1奥运会×3=奥运会1": "1奥运会 x 3 = 奥运会1",
    "TO + GO = OUT — easy": "TO + GO = OUT",
    "**Problem 1.** 3_ + 4 = 39 [3 marks]": "3* + 4 = 39",
    r"Fill in $$21\times $$\_$$=1$$\_ \_.": "21 x * = 1**",
    "£3.5_ + £1.25 = £4.75": "3.5* + 1.25 = 4.75",
    "  3_ cm\n+ 4_ cm\n-----\n  81 cm": "3* + 4* = 81",
    "A*B + C == DE": "A x B + C = DE",
    "SO + MANY + MEN +\nSEEM + TO = TESTS": "SO + MANY + MEN + SEEM + TO = TESTS",
    "If A > B, solve:\n  AB\n+ BA\n----\n 121": "AB + BA = 121; A > B",
    "AB + B = BA\nwhere A is even": "AB + B = BA; even(A)",
    "AB + BA = 121\nA > B\nCD + D = DC": "AB + BA = 121; A > B|CD + D = DC",
    "Base 7\n\nA + A = 11\nA + A = 13\n\nHarder\nA + A = 12":
        "A + A = 11 {base=7}|A + A = 13 {base=7}|A + A = 12",
    " A     D\n--- + --- = 1\n BC    EF": "A / BC + D / EF = 1 {fractions}",
    "   1     *\n2 --- = ---\n   2     2": "2 + 1 / 2 = * / 2 {fractions}",
    "(1) 3□+□5=82 (2) 7□-□8=26": "3* + *5 = 82|7* - *8 = 26",
    "no,puzzle,answer\n1,3_4 + 12 = 346,334 + 12 = 346": "3*4 + 12 = 346",
    "#,Puzzle\n1,4_ + 5 = 52": "4* + 5 = 52",
    'id,note,puzzle\n1,"two\nlines",4_ + 5 = 52': "4* + 5 = 52",
    'id;puzzle\n1;"A + B = 9\nA - B = 1"': "A + B = 9; A - B = 1",
    "| no | sum |\n|---|:-:|\n| 1 | 4\\_ + 5 = 52 |": "4* + 5 = 52",
    r"$4\square + 5 = 52$ % Q7": "4* + 5 = 52",
    r"\[4\square + \hspace*{2em} 5 = 52\]": "4* + 5 = 52",
    r"\begin{dcases} A + B = 9 \\ A - B = 1 \end{dcases}": "A + B = 9; A - B = 1",
    r"$\text{TO} + \text{GO} = \text{OUT}$": "TO + GO = OUT",
    r"$1A_6 + 4_6 = 23_6$": "1A + 4 = 23 {base=6}",
    "४_ + ५ = ५२": "4* + 5 = 52",
    "A + A = 12\nNow in base 7:\nA + A = 11": "A + A = 12|A + A = 11 {base=7}",
    "A + A = 11\nin base 7\nA + A = 13\nin base 5": "A + A = 11 {base=7}|A + A = 13 {base=5}",
    "Find the largest A.\n1. AB + B = 50\n2. AB - B = 50":
        "AB + B = 50; find largest A|AB - B = 50; find largest A",
}

REFUSALS = {
    "  3   7\n+ _ 8 _\n-------\n  9 2 1": "empty",
    "2□分 + 45分 = 1時間10分": "not understood",
    "AB plus BA = 143": "'AB plus BA = 143' is not understood",
    "AB + BA = 132, where A is my age": "'where A is my age'.*this: AB . BA = 132",
    "Odd digits only\n\n__ x _ = 1_5": "1:1: 'Odd digits only'",
    r"If $3\square$ tens make $3=3$, solve it.": "not understood",
    "AB + B, C = D": "1:1: ",
    "3_ cm + 2_ mm = 61 cm": "different units",
    " A     D   E\n--- + --- = 1\n BC    EF": "bar of a fraction",
    "  4*\n\n+ 28\n\n----\n\n  73": "3:1: .*an empty line ends",
    "1.3_ + 12 = 45\n2.4_ + 12 = 55": "ambiguous",
    "How many of these hold?\n1. 2 > 1\n2. 1 = 2": "'How many of these hold'",
    "AB + B = 90. Find A. Find B.": "only one",
}

BEFORE = ["", "", "Solve ", "Tricky: ", "Now try this one: ", "In the puzzle ", "Puzzle 3 - ",
          "If ", "Finish ", "We know that ", "求解：", "已知 ", "次の式 ", "**Bonus:** ",
          "(b) Complete "]
AFTER = ["", "", ".", " (2 marks)", ", for homework", "。", " を解きなさい。", "  <- hard",
         ". Show your working."]
# Each of these changes what the puzzle means.
MATHEMATICS_BEFORE = ["Twice ", "3* plus ", "Half of ", "1* and also ", "12 + the rest of ",
                      "If 4 times ", "2* 加上 "]
MATHEMATICS_AFTER = [" squared", " minus 1", ", and 4* is too", " divided by 2", " + the rest 4*",
                     ", 7 +", " thousand"]
UNITS = ["{} cm", "{}kg", "£{}", "{}元", "{} €", "{} apples"]


def line_for(seed):
    return typist.new_puzzle(random.Random(seed)).line


def beside_each_other(texts, gap):
    blocks = [text.split("\n") for text in texts]
    widths = [max(map(len, block)) + gap for block in blocks]
    return "\n".join(
        "".join("".join(block[row:row + 1]).ljust(width) for block, width in zip(blocks, widths))
        for row in range(max(map(len, blocks))))


class Examples(unittest.TestCase):
    def test_each_text_gives_its_puzzles(self):
        for text, lines in READINGS.items():
            with self.subTest(text):
                found = [answer["puzzle"] for answer in answers("count", text=text)]
                self.assertEqual(found, lines.split("|"))

    def test_no_verdict_is_given_on_part_of_a_problem(self):
        for text, cause in REFUSALS.items():
            with self.subTest(text):
                status, out, err = run("count", text=text)
                self.assertEqual((status, out), (2, ""))
                self.assertRegex(err, cause)

    def test_a_clause_that_is_an_error_costs_only_the_puzzles_that_it_could_govern(self):
        status, out, _ = run("count", text="1_ + 1 = 15\n\nOnly odd ones:\n\n2_ + 1 = 24\n"
                                           "## More\n3_ + 1 = 36")
        self.assertEqual((status, re.findall(r".\*", out)), (2, ["1*", "3*"]))

    def test_skip_text_and_a_hash_leave_a_clause_out(self):
        text = "AB + BA = 132, where A is my age"
        (answer,) = answers("count", "--skip-text", text)
        self.assertEqual(answer["puzzle"], "AB + BA = 132")
        self.assertIn("'where A is my age'", answer["note"])
        self.assertEqual(run("count", text.replace(",", "  #"))[::2], (0, ""))

    def test_words_govern_a_paragraph_of_any_length(self):
        found = answers("count", text="In base 7:\n" + "A + A = 11\n" * 2500)
        self.assertEqual([answer["puzzle"] for answer in found], ["A + A = 11 {base=7}"] * 2500)


class Properties(unittest.TestCase):
    def assert_read(self, cases):
        """Each case is a text and the lists of canonical lines that it may give."""
        results = read_all([text for text, _ in cases])
        wrong = [f"{text}\nwanted one of {allowed}\ngot {lines} {errors}"
                 for (text, allowed), (lines, errors) in zip(cases, results, strict=True)
                 if lines not in allowed or bool(errors) == bool(lines)]
        self.assertFalse(len(wrong), "\n" + "\n\n".join(sorted(wrong, key=len)[:8]))

    def test_prose_and_labels_leave_the_puzzle_as_it_is(self):
        cases = []
        for seed in SEEDS:
            rng, line = random.Random(f"prose {seed}"), line_for(seed)
            typed = line.replace("*", rng.choice("*_□" if re.search(r"\d\*", line) else "*"))
            cases.append((rng.choice(BEFORE) + typed + rng.choice(AFTER), [[line]]))
        self.assert_read(cases)

    def test_mathematics_beside_a_puzzle_is_never_left_out(self):
        cases = []
        for seed in SEEDS:
            rng, line = random.Random(f"mathematics {seed}"), line_for(seed)
            before, after = rng.choice([(MATHEMATICS_BEFORE, AFTER), (BEFORE, MATHEMATICS_AFTER)])
            cases.append((rng.choice(before) + line + rng.choice(after), [[]]))
        self.assert_read(cases)

    def test_a_unit_gives_the_puzzle_or_a_refusal(self):
        cases = []
        for seed in SEEDS:
            rng, line = random.Random(f"unit {seed}"), line_for(seed)
            if re.search(r"\d\*|\*\d", line) and not re.search("[x/A-Z]", line):
                unit = rng.choice(UNITS)
                text = re.sub(r"[\d*]+", lambda number: unit.format(number[0]), line)
                cases.append((rng.choice(BEFORE) + text.replace("*", "_"), [[line], []]))
        self.assertGreater(len(cases), len(SEEDS) / 10)
        self.assert_read(cases)

    def test_tables_give_their_column_of_puzzles(self):
        cases = []
        for seed in SEEDS[:500]:
            rng = random.Random(f"table {seed}")
            lines = [line_for(f"{seed} {row}") for row in range(3)]
            edge, joint, quote = rng.choice(
                [("", ",", '"'), ("", ";", ""), ("", "\t", ""), ("|", " | ", "`")])
            order = rng.choice([(0, 1), (1, 2), (0, 1, 2), (2, 1)])
            rows = [("no", "puzzle", "level")] + [
                (str(row), quote + line + quote, "easy") for row, line in enumerate(lines, 1)]
            text = "\n".join(edge + joint.join(row[i] for i in order) + edge for row in rows)
            cases.append((text, [lines]))
        self.assert_read(cases)

    def test_puzzles_side_by_side_read_from_left_to_right(self):
        cases = []
        for seed in SEEDS[:500]:
            rng = random.Random(f"sides {seed}")
            puzzles = [typist.new_puzzle(rng) for _ in range(rng.randint(2, 4))]
            layout = rng.choice([typist.plain, typist.spaced, typist.one_line])
            text = beside_each_other([layout(puzzle, rng) for puzzle in puzzles], rng.randint(3, 8))
            cases.append((text, [[puzzle.line for puzzle in puzzles]]))
        self.assert_read(cases)
