import unittest

from command import ROOT, answers, run

READINGS = {
    "6 x ** = 8*": [
        "6 ** 8*",
        "6×□□=8□",
        "6*??=8?",
        "6 * ** = 8*",
        "6X__=8_",
        "6 x * * = 8 *",
        "６×＊＊＝８＊",
        "6x##=8#",
        "6*..=8.",
        "6 ⋅ ■■ == 8■",
        "6 x ( )( ) = 8[ ]",
        "(2) 6 x ** = 8*",
        "6 х ?? = 8?",
        "Puzzle 4: 6 x ** = 8*",
        "① 6 x ** = 8*",
        '"6 x ** = 8*",,',
        "6 x ** = 8*  # easy = yes",
        "6 x ## = 8#  # easy",
        "6 x ?? = 8?.",
        "٦ x ** = ٨*",
        "• 6 x ** = 8*",
        "6 ** 8*\n0\n",
        "# 1 + 1 = *\n6 x ** = 8*",
        "=== Week 3 ===\nName: ______\n2024-05-01\n6 x ** = 8*",
        "What is missing?\n----------------\n\n6 x ** = 8*",
        "**Sheet 2**\nNAME: ____\n6 x ** = 8*",
        "虫食い算 その1\n6 x ** = 8*",
        " 6\nx**\n---\n8*",
    ],
    "** x 6 = 8*": [
        "  **\nx  6\n----\n  8*",
        "  ??\n*  6\n----\n  8?",
        "Easy\n  **\nx  6\n--\n  8*",
    ],
    "4* + 28 = 73": [
        "  4_\n+ 28\n____\n  73",
        "  4*\n+ 28\n────\n  73\n════",
        "1) 4?\n + 28\n ----\n   73",
        "1. 4?\n + 28\n ----\n   73",
        "4* +\n28 =\n--\n73",
        "Addition\n  4*\n+ 28\n----\n  73",
        "SUMS\n  4*\n+ 28\n----\n  73",
        "# 1\n  4?\n+ 28  # hint\n----\n  73",
        "\t4*\n+\t28\n----------\n\t73",
    ],
    "** + ** = 198": ["  __\n+ __\n----\n 198"],
    "SEND + MORE = MONEY": [
        "Sums\n  SEND\n+ MORE\n------\n MONEY",
        "  s e n d\n+ m o r e\n---\nm o n e y",
    ],
    "AB + 12 + 34 = **": ["  AB\n+ 12\n+ 34\n----\n  **"],
    "AB x C = DE": ["ABxC=DE", "ab x c = de", "AB*C=DE", "abxc=de", "A B x C = D E"],
    "SIX x TWO = TWELVE": ["six*two=twelve", "SIX X TWO = TWELVE"],
    "2 x X x 3 = 12 {lone-zero, whole}": ["2 * x * 3 = 12"],
    "(A + B) x C = DE": ["(a+b)*c=de", "(A+B)xC=DE"],
    "2 x 3 + 1 = * {any-number}": ["2x3+1=?", "2*3+1=?"],
    "1* x 3 = 36": ["1. x 3 = 36", "1# x 3 = 36"],
    "ОДИН + ОДИН = МНОГО": ["один + один = много"],
    "12*4 + 3*50 = 4684": ["1 2?4 + 3 ?50 = 4 684", "  1,2?4\n+ 3,?50\n-------\n  4,684"],
    "A + B = C; A x B = D": ["A+B=C, A×B=D", "a+b=c; a*b=d;"],
    "1*7 / 1* = * r 7": [
        "1?7:1?=?r7",
        "1?7 / 1? = ? remainder 7",
        "1□7÷1□=□余7",
        "1□7÷1□=□（余7）",
        "1?7 / 1? = ? (remainder 7)",
        "1□7÷1□=□あまり7",
        "1*7 / 1* = * ... 7",
        "1*7 / 1* = * R7",
        "1□7÷1□=□・・・7",
        "     * r 7\n  ----\n1*)1*7",
    ],
    "AB / C = DRE": ["AB / C = DRE", "A B / C = D R E"],
    "*1* x *** [**8, -, *2*] = ***48": [
        "*1* x *** [**8, 000, *2*] = ***48",
        "  *1*\nx ***\n-----\n  **8\n*2*00\n-----\n***48",
        "  *1*\nx ***\n-----\n  **8\n 0000\n*2*00\n-----\n***48",
        "    * 1 *\n  x * * *\n---------\n    * * 8\n* 2 *\n---------\n* * * 4 8",
    ],
    "6*3 x *7 [4**1, *5**] = 3***1": [
        "6*3\nx *7\n---\n4**1\n*5**\n---\n3***1",
        "  6*3\nx  *7\n-----\n 4**1\n*5**0\n-----\n3***1",
        "  6_3\nx  _7\n_____\n 4__1\n_5__\n_____\n3___1",
    ],
    "*4 x 20 [-, *8] = *80": [
        "  *4\nx 20\n----\n *8\n----\n *80",
        "  *4\nx 20\n----\n *80\n----\n *80",
    ],
    "*8** / *6 [**, -, **8, ***] = **8": [
        "*6)*8**(**8\n   **\n    **8\n    ***",
        "    **8\n*6)*8**\n   **\n   --\n    **\n    00\n    --\n"
        "    **8\n    ***\n    ---\n      0",
        "    __8\n   ____\n_6)_8__\n   __\n   --\n    __8\n    ___\n    ---\n      0",
    ],
    "28*5 / 2* [**, -, -] = 1** r 5": ["    1**\n   ----\n2*)28*5\n   **\n   --\n     05"],
    "1* / 5 = 3 r 2; 1* / 3 = 5 r 2": ["1?:5=3r2, 1?:3=5r2", "1□÷5=3余2，1□÷3=5余2"],
    "A + B = 5; A x B = 6": [
        "a + b = 5 && a * b = 6",
        "A + B = 5, and A x B = 6",
        r"If $A+B=5$ and $A\times B=6$, solve it.",
        r"\begin{cases} A+B=5, \\ A\cdot B=6 \end{cases}",
    ],
    "AB ^ 2 = CAB": [
        "AB²=CAB",
        "AB**2 == CAB",
        "AB^{2}=CAB",
        "ab ** 2 = cab",
        "$AB^{2}=CAB$",
        "$AB^2=CAB$",
    ],
    "2 ^ (A + 1) = B*": [r"$2^{A+1} = B\square$"],
    "sqrt(ABC) + 1 = BD": ["√ABC + 1 = BD", "√(abc)+1=bd", r"$\sqrt{ABC}+1=BD$"],
    "(A + 1) / (B x C) = 1 / 2 {fractions}": [r"$\frac{A+1}{B\cdot C} = \frac12$"],
    "6 / (A / 2) = 4 {fractions}": [r"$6 \div \dfrac{A}{2} = 4$"],
    "(2 + 1 / 2) x * = 5 {any-number, fractions}": [
        "2 1/2 x ? = 5", "2½ × □ = 5", r"$2\frac{1}{2}\times\Box=5$"],
    "3.*5 + *.2 = 7.65": ["3.?5+?.2=7.65.", " 3.*5\n+*.2\n-----\n 7.65", "３．□５＋□．２＝７．６５"],
    "7余 + *8* = 0.921": ["7余+?8?=0.921"],
    "6 x □*□ = △○": ["6 x □?□ = △○"],
    "188 / 25 = 7 r 1*": ["  188\n÷  25\n-----\n7余1*", "    7余1*\n   ---\n25)188", "25)188(7あまり1*"],
    "3* x R1 = 6**": ["  3*\nx R1\n----\n 6**"],
    "**** / *** = * r EM6": ["????/???=? rem EM6"],
    "1.5 x 2 = 3.0": ["1.5*2=3.0", " 1.5\nx  2\n----\n 3.0"],
    "3 / 4 [-, 2*, 20, 20] = 0.*5": ["  0.*5\n ----\n4)3\n  2 *\n    20\n    20\n     0"],
    "2.*5 x 1.* [70*, 2*5] = 3.055": [
        "  2.*5\nx  1.*\n------\n   70*\n  2*50\n------\n 3.055",
        "  2.*5\nx  1.*\n------\n 0.70*\n 2.*5\n------\n 3.055",
    ],
    "3 / 4 / (* / 8) = 2 {any-number, fractions}": ["3/4 ÷ □/8 = 2"],
    "12*4.5 + 1 = 1235.5": ["1,2*4.5 + 1 = 1,235.5"],
    "TWO + TWO = FOUR; O = 7": ["two + two = four, where O = 7"],
    "1.* x 0.4 [4*, -] = 0.4*": ["  1.*\nx 0.4\n-----\n   4*\n-----\n 0.4*"],
    "AB + B = BA {base=7}": ["AB+B=BA (base 7)", "ab + b = ba in base 7", "AB+B=BA {base 7}"],
    "* + * = * {cards=1233}": ["?+?=? {cards=1-3,3}", "?+?=? {cards: 3 2 1 3}"],
    "AB + B = C*; A <= B; A != 1; prime(AB); AB % 3 = 0": [
        "AB + B = C?, A ≤ B, A <> 1, AB is prime and AB is divisible by 3",
        "AB+B=C?; A ≦ B; A≠1; prime(AB); AB mod 3 = 0",
    ],
    "A! + B! + C! = ABC": ["a!+b!+c!=abc", "A！＋B！＋C！＝ABC", "Wow! Solve A! + B! + C! = ABC."],
    "** x ***** = 10!": [r"$?? \times ????? = 10!$"],
    "A != B; A + B = 4": ["A!=B; A+B=4"],
    "-3 + * = 2 {any-number}": ["−3+□=2", "Solve -3 + ? = 2", "1. -3 + ? = 2"],
    "CATS + AND + DOGS = PETS": ["cats + and + dogs = pets."],
    "Iİ + İ = İI": ["ıi + i = iı", "Iİ + i = İı"],
    "3*7 + *8* = 921": [
        "「3□7 + □8□ = 921」の□は？",
        "Find the digits: 3?7 + ?8? = 921",
        "3?7 + ?8? = 921   <- easy",
        "1\t3?7 + ?8? = 921",
        "(c) 3?7 + ?8? = 921!",
        "iv. 3?7 + ?8? = 921",
        "#2: 3?7 + ?8? = 921",
        "No. 6 3?7 + ?8? = 921",
        "Solve 3?7 + ?8? = 921.",
        "1.   3*7\n   + *8*\n   -----\n     921",
        "在方框里填上合适的数字。\n　３□７\n十□８□\n————\n　９２１",
        r"\begin{array}{cccc} & 3 & * & 7 \\ + & * & 8 & * \\ \hline & 9 & 2 & 1 \end{array}",
        "  3*7\n+ *8*\n= 921",
        "  3*7\n  *8*\n-----\n  921",
        "  3*7   first row\n+ *8* (second)\n-----\n  921",
        ",3,?,7\n+,?,8,?\n,9,2,1\n,,,",
        "|   | 3 | ? | 7 |\n|---|---|---|---|\n| + | ? | 8 | ? |\n|   | 9 | 2 | 1 |",
        r"$$\begin{array}{r} 3\boxed{\phantom{0}}7 \\ \underline{+\,\Box 8\_} \\ 921\end{array}$$",
    ],
    "148 / 4 [12, 28, 28] = 3*": [
        "   3? R 0\n  ---\n4)148\n  12\n   28\n   28\n    0",
        r"\begin{array}{r} 3\Box \\ 4\overline{)148} \\ 12\phantom{0} \\ 28 \\ 28 \end{array}",
    ],
    "34 x 12 [68, 3*] = ***": ["  34\nx 12\n----\n 3*0\n  68\n----\n ***"],
    "P + P = 4 {P=2, lone-zero}": ["  P\n+ P\n---\n  4\n{lone-zero; p=2}"],
}

REFUSALS = {
    "7***=8*": "1:2: ambiguous",
    "a*b*c=de": "ambiguous",
    "1x3 + 45 = 168": "ambiguous",
    "(a+b)*c=d*e": "ambiguous",
    "7 x ** 8*": "1:8: an operator is missing",
    "send + more": "not understood",
    "12 34": "not understood",
    "7 ** = 8* + 1": "1:3: an operator is missing",
    "2(3 + ?) = 8": "1:2: an operator",
    "1,5 + ? = 3": "decimal",
    "3 + ? = ⑤": "1:9: ",
    "3 x -? = 2": "1:5: a minus sign",
    "7 x ?? = 8#": "# is a blank only",
    "** = 12": "operator",
    "1: 7 x ** = 8*": "1:1: ",
    "* 7 x ** = 8*": "1:3: an operator",
    "1 + 1 = 2; 34? = 345": "operator",
    "4*\n× 28\n- 1\n---\n7*": "one sign",
    "? + ? = 3 {od}": "unknown rule",
    "A + B = C {lone-zero": "must be closed",
    "? + ? = 3 {P=1, P=2}": "no digit in common",
    "1 + ? = 3)": "closes nothing",
    "9 + 8 = ? ... 1": "decimal|dot",
    "  1@2\n  29?\n+ ?17\n-----\n  820": "1:4: '@' cannot",
    "  4*\n+ 28\n----": "result",
    "  4*\n+ 28\n----\n  7,3": "4:4: ',' cannot",
    "  4*\n- 68\n----\n -23": "4:2: .*sign",
    "  4*\n+ 28\n----\n  73\n  11": "5:3: this row fits nowhere",
    "\t3\t\t7\n+\t1\t8\t?\n\t9\t2\t1": "1:5: .*empty",
    "   ?? R 3\n4)148\n  12\n   28\n   28\n    0": "remainder differs",
    "3*7 | 12\n24  |---\n117 | 29": "division",
    "\t4\t5\t\n+\t\t8\t6\n\t7\t4\t3": "1:4: .*empty",
    "   6*3\nx   *7\n------\n  4**1\n *5**\n------": "result is missing",
    "   6*3\n+   *7\n------\n  4**1\n *5**\n------\n 3***1": "2:1: only a multiplication",
    "1$ + 2 = 3": "1:2: unknown symbol",
    "2⁵9² = 259_": "1:3: .*times",
    "18 + ? = 2? {base=8}": "1:2: base 8",
    "1 + ? = 2 {base=27}": "from 2 to 26",
    "1 + ? = 2 {base=7, cards=19}": "digit 9",
    "1.2.3 + ? = 4": "decimal point",
    "2" + " ^ 2" * 70 + " = ?": "limit is 64",
    "1? / 3 = 4 r 1 = 2": "ends its equation",
    r"$0.\overline{3} \times 3 = \Box$": "LaTeX",
    "9'1 + ? = 93": "1:2: unknown symbol",
    r"$A_1 + 1 = 4$": "subscript",
    r"$13_7 + 1\square_8 = 24_7$": "different bases",
    r"$3 \oplus 1 = 4$": "1:4: .*LaTeX",
    "\\begin{array}{r} 1 \\\\ +2": "1:1: .*no .end",
    "1\n" * 20000 + "+ 1\n---\n2": "limit of 10,000 lines",
    "    **8\n*6)*8**\n**\n**8\n***": "line up",
    "**** / ** [**, ***] = **": "row is missing",
    "*" * 101 + " + 1 = 2": "limit is 100",
    "1 + " * 10000 + "1 = 2": "limit is 10000",
    "(" * 65 + "1" + ")" * 65 + " = 1": "limit is 64",
    "1" * 300000 + "=": "limit",
    "  11\n  3*7\n+ *8*\n-----\n  921": "1:3: .*carries",
    "  H T O\n  3 _ 7\n+ _ 8 _\n-------\n  9 2 1": "1:3: .*title",
    "- 3?7 + ?8? = 921": "1:1: ambiguous",
    "AB + B = BA?": "1:12: ambiguous",
    "?? x ????? = 10!": "1:16: ambiguous",
    "1:3_ + 0:45 = 2:15": "time",
    "2x + 3 = 11": "algebra",
    "𝟏□ + 𝟐 = ൰": "unknown symbol",
    "7 x ** = 8*".encode("utf-16"): "UTF-16",
    "7 × ** = 8*".encode("latin-1"): "1:3: .*UTF-8",
}

NOTES = {
    "* / 4 + * / 4 = 1": "--fractions",
    "4 ^ 0.5 = *": "An exponent",
    "x7 + 2x = 61": "--blank x",
    "Aa + A = 20": "upper and lower case",
    "TWO + TWO = FOUR {O=7}": "; O = 7",
    "7 ** = 8*": "a star is read as times",
    "ABCDEF + GHIJK = FEDCBA": "11 different letters",
    "* + 17 = 45": "Only digits were tried",
    "AB\nB\n--\nBA": "read as a sum",
    "3口+口5=82": "--blank 口",
}


def canonical(text, *options):
    return [answer["puzzle"] for answer in answers("count", *options, text=text)]


class Notation(unittest.TestCase):
    def test_each_form_reads_as_its_canonical_line(self):
        for line, forms in READINGS.items():
            for form in [line, *forms]:
                with self.subTest(form):
                    self.assertEqual(canonical(form), [line])
                    self.assertEqual(run("count", text=form)[0], 0)

    def test_bad_text_is_refused_with_its_cause(self):
        for text, cause in REFUSALS.items():
            with self.subTest(text[:40]):
                status, out, err = run("count", text=text)
                self.assertEqual((status, out), (2, ""))
                self.assertRegex(err, cause)
                self.assertEqual(err.count("<stdin>"), 1, err)

    def test_the_caret_stands_under_the_fault_and_the_rest_is_answered(self):
        status, out, err = run("count", text="1 + ? = 2\n７ & ？ = 8\n2 + ? = 3\n")
        self.assertEqual((status, out.count("1 solution")), (2, 2))
        self.assertRegex(err, "^<stdin>:2:3: .*\n    ７ & ？ = 8\n       \\^\n$")

    def test_a_doubtful_reading_gets_a_note(self):
        for text, note in NOTES.items():
            with self.subTest(text):
                self.assertIn(note, answers("count", text=text)[0]["note"])
        for text in ["Week 3\n1.\n  4*\n+ 28\n----\n  73\n2.\nsend + more = money # easy"]:
            self.assertEqual(run("count", text=text)[2], "")

    def test_errors_past_the_first_hundred_are_only_counted(self):
        status, out, err = run("count", text="1 + = 2\n" * 250 + "1 + 1 = *")
        self.assertEqual((status, out), (2, "1 + 1 = *\n1 solution.\n"))
        self.assertEqual(err.count("<stdin>"), 100)
        self.assertIn("150 more", err)

    def test_an_argument_may_start_with_a_minus(self):
        (answer,) = answers("repair", "-* + * = 8", "--answer", "-1 + 9 = 8")
        self.assertEqual(answer["solution"], "-1 + 9 = 8")

    def test_named_blanks_and_rules_from_options(self):
        self.assertEqual(canonical("6 x xx = 8X", "--blank", "x"), ["6 x ** = 8*"])
        self.assertEqual(
            canonical("@ + o = 9 {o=123}", "--blank=@", "--class=O=odd", "--distinct"),
            ["* + O = 9 {O=13, distinct}"],
        )

    def test_example_files_as_people_save_them(self):
        for name, count in [("notations.txt", 19), ("classics.txt", 12)]:
            text = (ROOT / "examples" / name).read_text()
            wanted = canonical(text)
            self.assertEqual(len(wanted), count)
            for variant in [
                "\ufeff" + text.replace("\n", "\r\n"),
                text.replace("\n", "\r"),
                text.replace("\n", "  \n"),
                text.replace("\n\n", "\n\n\n"),
                text.lower(),
                text.replace("\n", "\n   "),
                text.replace(" ", "\xa0"),
                text.rstrip(),
                "Class 4B, week 3\n\n" + text,
            ]:
                self.assertEqual(canonical(variant), wanted, variant)
