"""Puzzles among other text: each is read whole, or refused, and what is left out is named."""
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
    "  H T O\n  3 _ 7\n+ _ 8 _\n-------\n  9 2 1": "3*7 + *8* = 921",
    "覆面算：AA + BB = CAC": "AA + BB = CAC",
    "甲乙：丙＝丁": "甲乙 / 丙 = 丁",
    "Base 7: AB + BA = 121": "AB + BA = 121 {base=7}",
    "Solve AB + BA = 121 in octal.": "AB + BA = 121 {base=8}",
    "在7进制中，AB + BA = 121": "AB + BA = 121 {base=7}",
    "BASE + HEX = GAMES": "BASE + HEX = GAMES",
    "solve send + more = money": "SEND + MORE = MONEY",
    "Can you solve 4? + ?7 = 82?": "4* + *7 = 82",
    "Can you solve 4? + ?7 = 8?": "4* + *7 = 8*",
    "Let A and B be digits such that AB + BA = 143 (A > B).": "AB + BA = 143; A > B",
    "A two-digit number AB satisfies AB x 3 = CAB.": "AB x 3 = CAB",
    "在算式我爱数学×9=学数爱我中，相同的汉字代表相同的数字。": "我爱数学 x 9 = 学数爱我",
    "1奥运会×3=奥运会1": "1奥运会 x 3 = 奥运会1",
    "TO + GO = OUT — easy": "TO + GO = OUT",
    "**Problem 1.** 3_ + 4 = 39 [3 marks]": "3* + 4 = 39",
    "See https://example.com/a?x=1 for 3_ + 4 = 39": "3* + 4 = 39",
    r"Fill in $$21\times $$\_$$=1$$\_ \_.": "21 x * = 1**",
    "1m x 3 = 4m": "1M x 3 = 4M",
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
    "   1     *\n2 --- = ---\n   2     2": "(2 + 1 / 2) = * / 2 {fractions}",
    "(1) 3□+□5=82 (2) 7□-□8=26": "3* + *5 = 82|7* - *8 = 26",
    "no,puzzle,answer\n1,3_4 + 12 = 346,334 + 12 = 346": "3*4 + 12 = 346",
}

REFUSALS = {
    "  3   7\n+ _ 8 _\n-------\n  9 2 1": "empty",
    "2□分 + 45分 = 1時間10分": "part of the problem",
    "AB plus BA = 143": "1:4: .*part of the problem",
    "The sum of AB and BA = 143.": "part of the problem",
    "If AB + BA is 143 and A + 1 = B, solve it.": "part of the problem",
    "In AB + BA = 132, A is greater than B.": "part of the problem",
    "A is greater than B.\nAB + BA = 121": "1:6: .*part of the problem",
    r"If $3\square$ tens make $3=3$, solve it.": "part of the problem",
    "AB + B, C = D": "1:1: .*part of the problem",
    "send more + a = money": "operator is missing",
    "3_ cm + 2_ mm = 61 cm": "different units",
    "3 + ? = 7\nx   +\n? + 1 = ?\n=   =\n6   5": "grid",
    " A     D   E\n--- + --- = 1\n BC    EF": "bar of a fraction",
}

NOTES = {
    "3元□角 + 2元5角 = 6元2角": "'元' is read as letters",
    "3m2□cm + 1m45cm = 4m70cm": "is read as letters",
    "Odd digits only\n__ x _ = 1_5": "'Odd digits only'",
    "3·_5 + 1·2_ = 4·61": "decimal point",
    "1.□5×4=140": "'1.' is read as the start of a number",
    "12 1_5 + 100 = 225": "one number",
    "Tricky: AB + B = BA": "'Tricky:'",
    "Each letter is a digit.\n\nAB + B = BA\n\nGood luck to you.": "'Each letter.*'Good luck",
    "3_m + 2_m = 61m": "'m' is read as a unit",
    "100 ÷ 10/5 = _": "'10/5' is read as one fraction",
    "1:3_ + 0:45 = 2:15": "times of day",
    "2x + 3 = 11": "last digit",
    "1.3_ + 12 = 45\n2.4_ + 12 = 55": "'1.' is read as the start of a number",
    "In base 7:\nAB + B = BA": "base 7, which line 1 names",
}

BEFORE = ["", "", "Solve ", "Tricky: ", "Now try this one: ", "In the puzzle ", "Puzzle 3 - ",
          "If ", "Can you finish ", "We know that ", "求解：", "已知 ", "次の式 ", "**Bonus:** ",
          "The 3-digit number fits ", "(b) Complete "]
AFTER = ["", "", ".", ", where each mark hides a digit.", " (2 marks)", " for homework", "。",
         "，每个方框里填一个数字。", " を解きなさい。", "  <- hard", ". Show your working."]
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

    def test_what_is_left_out_or_in_doubt_is_named(self):
        for text, note in NOTES.items():
            with self.subTest(text):
                self.assertRegex(answers("count", text=text)[0]["note"], note)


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
            typed = line.replace("*", rng.choice("*_□"))
            cases.append((rng.choice(BEFORE) + typed + rng.choice(AFTER), [[line]]))
        self.assert_read(cases)

    def test_every_word_that_is_left_out_is_named(self):
        texts = [f"Somebody wrote {line_for(seed)}, and nobody knows why." for seed in SEEDS[:200]]
        for answer in answers("solve", "--limit=1", *texts):
            self.assertRegex(answer["note"], "'Somebody wrote'.*nobody knows why")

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
            if "*" in line and not re.search("[x/A-Z]", line):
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
