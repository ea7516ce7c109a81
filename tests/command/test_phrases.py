"""Problems in words: each gives the canonical line that says the same, or is refused."""
import re
import unittest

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
    "In base eight, 1K + K = 26.": "1K + K = 26 {base=8}",
}

CHINESE = {
    "不同的汉字代表不同的数字。已知春风 + 风春 = 165，求春 + 风。": "春风 + 风春 = 165; find 春 + 风",
    "三位数4□5是9的倍数，□里填几？": "4*5 % 9 = 0; find blanks",
    "□÷9=6……□，被除数最大是多少？": "* / 9 = 6 r *; find largest number(1) {lone-zero, whole}",
    "K、L都是自然数，K×L=18，K+L的最小值是（ ）。": "K x L = 18; find smallest K + L {lone-zero, whole}",
    "☆+☆+☆=21，☆+○=12，求○=？": "☆ + ☆ + ☆ = 21; ☆ + ○ = 12; find ○ {lone-zero, whole}",
    "Make 24 from 1, 2, 3, 4, without dividing.":
        "1 @ 2 @ 3 @ 4 = 24 {any-order, brackets, fractions, signs=+-x}",
    "用1、5、5、5算24点。": "1 @ 5 @ 5 @ 5 = 24 {any-order, brackets, fractions}",
}

JAPANESE = {
    "3けたの整数 7□2 が 8 の倍数になるとき、□ はいくつですか。": "7*2 % 8 = 0; find blanks",
    "異なる文字には異なる数字が入ります。KL×K=MMM のとき、Mを求めなさい。": "KL x K = MMM; find M",
    "□に入る数はいくつ？ 1□+8=25": "1* + 8 = 25; find blanks",
}

# None of these says what its nearest phrase says.
REFUSED = [
    "KL + LK = 99. Find the difference between all values of K and L.",
    "KL + LK = 99, where K is not quite a multiple of L.",
    "KL + LK = 99 and K is twice L.",
    "KL + LK = 99. What is the average of K and L?",
    "Use 1, 2 and 3 twice each: □□ + □□ = □□",
    "x and y satisfy $x^2 + y = 7$. What is $y$?",
    "If $N = \\overline{ab} + 1$, what is $a$?",
    "p, q and r are positive integers with $p + q = r$. Find the smallest $r$.",
    "K and L are integers and K x L = 6. Find the smallest value of K + L.",
    "三位数4□5是9的倍数，这样的数的平均数是（ ）。",
    "KL×K=MMM のとき、Mの約数を求めなさい。",
]


class Phrases(unittest.TestCase):
    def test_each_problem_gives_its_line(self):
        for text, line in (ENGLISH | CHINESE | JAPANESE).items():
            with self.subTest(text):
                self.assertEqual([answer["puzzle"] for answer in answers("count", text)], [line])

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
