"""Problems in words: each gives the canonical line that says the same, or is refused."""
import re
import unittest
from itertools import permutations, product

from command import ROOT, answers, run

ENGLISH = {
    "K and L are digits with KL + LK = 176. Find the greatest value of K x L.":
        "KL + LK = 176; find largest K x L {equal-letters}",
    "K and L are distinct digits, and KL - LK = 72. What is K plus L?": "KL - LK = 72; find K + L",
    "K, L and M are different nonzero digits. KLM + MLK = 888. Find the least possible KLM.":
        "KLM + MLK = 888; K != 0; L != 0; M != 0; find smallest KLM",
    "Each letter stands for a different digit.\nNO + ON = TOT\nWhat is the sum of N and O?":
        "NO + ON = TOT; find N + O",
    "The number 52K4 is a multiple of 12. Which digit does K represent?": "52K4 % 12 = 0; find K",
    "K7 is a multiple of 3, and L15 is a three-digit odd number. Find the largest K + L.":
        "K7 % 3 = 0; odd(L15); find largest K + L {equal-letters}",
    "The four-digit number 1KL6 is a perfect square. Find K + L.":
        "square(1KL6); find K + L {equal-letters}",
    "If m and n are prime numbers and $5m + 2n = 39$, what is $mn$?":
        "5 x M + 2 x N = 39; prime(M); prime(N); find M x N {lone-zero, whole}",
    "Put the digits 2, 4, 5, 7 in the boxes: □□ + □□. What is the smallest possible sum?":
        "find smallest ** + ** {cards=2457}",
    "Using the digits 1 to 9, each at most once, fill in the boxes.\n□□ - □ = 8":
        "** - * = 8 {distinct, from=123456789}",
    "In □□ x 4 = 1□□, the product is a perfect square.":
        "AB x 4 = 1CD; square(1CD) {equal-letters}",
    "□□ + □□ = 188. What is the sum of the digits in the boxes?": "** + ** = 188; find blanks",
    "Each box holds the same digit. 1□ + □ = 24": "1A + A = 24",
    "Put + or x in the circles: 2 ○ 3 ○ 4 = 10": "2 @ 3 @ 4 = 10 {signs=+x}",
    "Make 10 from 1, 1, 5 and 8.": "1 @ 1 @ 5 @ 8 = 10 {any-order, brackets, fractions}",
    "Make 24 from 1, 2, 3, 4, without dividing.":
        "1 @ 2 @ 3 @ 4 = 24 {any-order, brackets, fractions, signs=+-x}",
    "In base eight, 1K + K = 26.": "1K + K = 26 {base=8}",
    "1K + K = 26\nBase: 8": "1K + K = 26 {base=8}",
    "Find the missing digits: □ × □ = 24": "* x * = 24",
    "What is x if x + 5 = 17?": "X + 5 = 17; find X {any-number}",
    "△ + △ = 10\n\n○ + ○ = 8\n\n△ + ○ = ?": "△ + △ = 10; ○ + ○ = 8; find △ + ○ {lone-zero, whole}",
    "KL + LK = 99. K is 3 more than L.": "KL + LK = 99; K = L + 3",
    "KL is 1 more than a multiple of 7.": "(KL - 1) % 7 = 0 {equal-letters}",
    "How many two-digit numbers KL satisfy K + L = 5?":
        "K + L = 5; K != 0; find count KL {equal-letters, lone-zero}",
    "3_ + 25 = 61\nAnswer: ______": "3* + 25 = 61",
    "3_ + 25 = 61\nWhat is the answer?": "3* + 25 = 61",
    "KL + LK = 88\nClues:\n1. K is odd.\n2. K > 5": "KL + LK = 88; K > 5; odd(K)",
    "△ + △ = 10\n△ + ○ = 12\nFind ○.": "△ + △ = 10; △ + ○ = 12; find ○ {lone-zero, whole}",
    "Instructions\n1. All missing digits are odd.\n\nQuestions\n1. 1_ + 1_ = 28":
        "1* + 1* = 28 {from=13579}",
    "4K6 is divisible by 2, 3 and not 9.": "4K6 % 2 = 0; 4K6 % 3 = 0; 4K6 % 9 != 0",
    "□ × □ = 12. What is the sum of the missing digits?": "* x * = 12; find blanks",
    "Puzzle,Base\n1K + K = 26,8": "1K + K = 26 {base=8}",
    "No,Puzzle (base 8)\n1,1K + K = 26": "1K + K = 26 {base=8}",
    "Puzzle,Distinct,Find\nKL + LK = 88,FALSE,K": "KL + LK = 88; find K {equal-letters}",
}

CHINESE = {
    "不同的汉字代表不同的数字。已知春风 + 风春 = 165，求春 + 风。": "春风 + 风春 = 165; find 春 + 风",
    "三位数4□5是9的倍数，□里填几？": "4*5 % 9 = 0; find blanks",
    "□÷9=6……□，被除数最大是多少？": "* / 9 = 6 r *; find largest number(1) {lone-zero, whole}",
    "K、L都是自然数，K×L=18，K+L的最小值是（ ）。": "K x L = 18; find smallest K + L {lone-zero, whole}",
    "☆+☆+☆=21，☆+○=12，求○=？": "☆ + ☆ + ☆ = 21; ☆ + ○ = 12; find ○ {lone-zero, whole}",
    "在□里填上合适的数字：□×□=24": "* x * = 24",
    "用1、5、5、5算24点。": "1 @ 5 @ 5 @ 5 = 24 {any-order, brackets, fractions}",
}

JAPANESE = {
    "3けたの整数 7□2 が 8 の倍数になるとき、□ はいくつですか。": "7*2 % 8 = 0; find blanks",
    "異なる文字には異なる数字が入ります。KL×K=MMM のとき、Mを求めなさい。": "KL x K = MMM; find M",
    "□に入る数はいくつ？ 1□+8=25": "1* + 8 = 25; find blanks",
}

# Words among several puzzles reach the right ones.
SHEETS = {
    "1. 1_ + 6 = 21\nIn base 7:\n2. 1_ + 6 = 21": ["1* + 6 = 21", "1* + 6 = 21 {base=7}"],
    "Puzzle 1\n\nKL + LK = 88\n\nK is odd.\n\nPuzzle 2\n\nKL + LK = 66":
        ["KL + LK = 88; odd(K)", "KL + LK = 66"],
    "Find the sum of the missing digits.\n\n1. 3_ + _5 = 61\n\n2. 4_ + _5 = 71":
        ["3* + *5 = 61; find blanks", "4* + *5 = 71; find blanks"],
    "Find the sum of the missing digits.\n3_ + _5 = 61\n4_ + _5 = 71":
        ["3* + *5 = 61; find blanks", "4* + *5 = 71; find blanks"],
    "Find K in each sum.\nK3 + 25 = 68\nK3 + 25 = 78":
        ["K3 + 25 = 68; find K", "K3 + 25 = 78; find K"],
}

# None of these says what its nearest phrase says.
REFUSED = [
    "KL + LK = 99. Find the difference between all values of K and L.",
    "KL + LK = 99, where K is not quite a multiple of L.",
    "KL + LK = 99 and K is half of L.",
    "KL + LK = 99. What is the average of K and L?",
    "Use 1, 2 and 3 twice each: □□ + □□ = □□",
    "x and y satisfy $x^2 + y = 7$. What is $y$?",
    "If $N = \\overline{ab} + 1$, what is $a$?",
    "p, q and r are positive integers with $p + q = r$. Find the smallest $r$.",
    "K and L are integers and K x L = 6. Find the smallest value of K + L.",
    "KL + LK = 99\nDigits: 1-5",
    "Puzzle,Digits\nKL + LK = 99,1-5",
    "Homework - □ + 3 = 15",
    "□ + 3 = 15 - thanks",
    "TO + GO = OUT...",
    "KL is not a prime.",
    "K5 + 2L = 83. Find the product KL.",
    "K and L are three-digit numbers. K - L = 5. Find the smallest K.",
    "KL + LK = 121\na) What is the largest KL?\nb) What is the smallest KL?",
    "For question 2, the missing digits are odd.\n1. 1_ + 1_ = 28\n2. 2_ + 2_ = 48",
    "Multiply:\n 4_\n  3\n---\n1_6",
    "1- 3_ + 25 = 61",
    "7K2 is divisible by 9. 3L1 is divisible by 7. What is the largest possible number?",
    "□÷5=3 あまりなし",
    "50% x □ = 20",
    "三位数4□5是9的倍数，这样的数的平均数是（ ）。",
    "KL×K=MMM のとき、Mの約数を求めなさい。",
]


class Phrases(unittest.TestCase):
    def test_each_problem_gives_its_line(self):
        for text, line in (ENGLISH | CHINESE | JAPANESE).items():
            with self.subTest(text):
                self.assertEqual([answer["puzzle"] for answer in answers("count", text)], [line])

    def test_each_sheet_gives_its_lines(self):
        for text, lines in SHEETS.items():
            with self.subTest(text):
                self.assertEqual([answer["puzzle"] for answer in answers("count", text)], lines)

    def test_canonical_lines_stay_apart_in_any_order(self):
        for lines in permutations(["CAB + AB + A = 300", "find largest *** - ** {cards=01357}",
                                   "A + D = 3; find A {whole}", "find largest KL + MN"]):
            found = answers("count", text="\n".join(lines))
            self.assertEqual(tuple(answer["puzzle"] for answer in found), lines)

    def test_idle_words_never_become_part_of_a_puzzle(self):
        words = ["Solve", "Try this", "Missing numbers", "Good luck"]
        for puzzle in ["□ + 3 = 15", "? + 3 = 15", "-3 + _ = 5", "38 + 4* = 81", "TO + GO = OUT"]:
            alone = answers("count", puzzle)[0]["puzzle"]
            for text in map("".join, product(words, [". ", ": ", "! ", "\n"], [puzzle])):
                with self.subTest(text):
                    self.assertEqual([each["puzzle"] for each in answers("count", text)], [alone])

    def test_the_lines_of_a_problem_may_come_in_any_order(self):
        lines = ["KL + LK = 88", "K - L = 2", "In base 9.", "K is odd.", "Find K."]
        wanted = {"KL + LK = 88", "K - L = 2", "odd(K)", "find K", "base=9}"}
        for text in map("\n".join, permutations(lines)):
            with self.subTest(text):
                [answer] = answers("count", text)
                self.assertEqual(set(re.split(r"; | \{", answer["puzzle"])), wanted)

    def test_a_strange_clause_on_any_line_stops_the_verdict(self):
        for text in map("\n".join, permutations(["KL + LK = 88", "K is my age.", "Find K."])):
            with self.subTest(text):
                self.assertEqual(run("solve", text)[:2], (2, ""))

    def test_a_problem_that_is_understood_in_part_gets_no_verdict(self):
        for text in REFUSED:
            with self.subTest(text):
                self.assertEqual(run("solve", text)[:2], (2, ""))

    def test_each_rule_that_a_pattern_names_is_defined(self):
        lines = [line.partition("->")[0] for path in ROOT.glob("po/*/phrases.txt")
                 for line in path.read_text().splitlines() if line and not line.startswith("#")]
        built_in = re.findall(r'\{"(\w+)", \w+\}', (ROOT / "src/read/matcher.c").read_text())
        named = re.findall(r"(?<=<)[a-z-]+(?=>)|\b[A-Z][A-Z-]*\b", "\n".join(lines))
        self.assertEqual(set(named) - {line.split()[0] for line in lines} - set(built_in), set())
