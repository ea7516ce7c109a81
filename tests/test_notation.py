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
        "Multiplication 2 x 1 digits\n6 x ** = 8*",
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
        "  4*\n\n+ 28\n\n----\n\n  73",
        "1) 4?\n + 28\n ----\n   73",
        "1. 4?\n + 28\n ----\n   73",
        "4* +\n28 =\n--\n73",
        "Addition\n  4*\n+ 28\n----\n  73",
        "SUMS\n  4*\n+ 28\n----\n  73",
        "# 1\n  4?\n+ 28  # hint\n----\n  73",
        "  4*\n\n+ 28\n----\n\n  73",
        "\t4*\n+\t28\n----------\n\t73",
    ],
    "** + ** = 198": ["  __\n+ __\n----\n 198"],
    "SEND + MORE = MONEY": [
        "Sums\n  SEND\n+ MORE\n------\n MONEY",
        "  s e n d\n+ m o r e\n---\nm o n e y",
    ],
    "AB + 12 + 34 = **": ["  AB\n  12\n+ 34\n----\n  **"],
    "AB x C = DE": ["ABxC=DE", "ab x c = de", "AB*C=DE", "abxc=de", "A B x C = D E"],
    "SIX x TWO = TWELVE": ["six*two=twelve", "SIX X TWO = TWELVE"],
    "2 x X x 3 = 12": ["2 * x * 3 = 12"],
    "(A + B) x C = DE": ["(a+b)*c=de", "(A+B)xC=DE"],
    "2 x 3 + 1 = *": ["2x3+1=?", "2*3+1=?"],
    "1* x 3 = 36": ["1. x 3 = 36", "1# x 3 = 36"],
    "ОДИН + ОДИН = МНОГО": ["один + один = много"],
    "12*4 + 3*50 = 4684": ["1 2?4 + 3 ?50 = 4 684", "  1,2?4\n+ 3,?50\n-------\n  4,684"],
    "A + B = C; A x B = D": ["A+B=C, A×B=D", "a+b=c; a*b=d;"],
    "1*7 / 1* = * r 7": [
        "1?7:1?=?r7",
        "1?7 / 1? = ? remainder 7",
        "1□7÷1□=□余7",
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
    "P + P = 4 {P=2, lone-zero}": ["  P\n+ P\n---\n  4\n{lone-zero; p=2}"],
}

REFUSALS = {
    "7***=8*": "1:2: ambiguous",
    "a*b*c=de": "ambiguous",
    "1x3 + 45 = 168": "ambiguous",
    "(a+b)*c=d*e": "ambiguous",
    "7 x ** 8*": "no '='",
    "send + more": "no '='",
    "12 34": "no '='",
    "7 ** = 8* + 1": "1:3: an operator is missing",
    "2(3 + ?) = 8": "1:2: an operator",
    "1,5 + ? = 3": "decimal",
    "3.5 + ? = 4": "1:2: .*decimal",
    "?² = 4": "1:2: unknown symbol",
    "③ + ? = ⑤": "unknown symbol",
    "-3 + ? = 2": "sign",
    "1 + ? = 2 = 2": "second '='",
    "7 x ?? = 8#": "# is a blank only",
    "## x 7 = 8@": "unknown symbol",
    "** = 12": "operator",
    "1: 7 x ** = 8*": "ambiguous",
    "* 7 x ** = 8*": "ambiguous",
    "1 + 1 = 2; 3?5 = 345": "operator",
    "4* -\nx 28\n- 1\n---\n7*": "one sign",
    "? + ? = 3 {od}": "unknown rule",
    "? + ? = 3 {P=1, P=2}": "no digit in common",
    "1 + ? = 3)": "closes nothing",
    "9 + 8 = ? ... 1": "decimal|dot",
    "  4*\n  28\n----\n  73": "sign",
    "  1@2\n  29?\n+ ?17\n-----\n  820": "unknown symbol|no '='",
    "  4*\n+ 28\n----": "result",
    "    **8\n*6)*8**\n**\n**8\n***": "line up",
    "**** / ** [**, ***] = **": "row is missing",
    "*" * 101 + " + 1 = 2": "limit is 100",
    "1 + " * 10000 + "1 = 2": "limit is 10000",
    "(" * 65 + "1" + ")" * 65 + " = 1": "limit is 64",
    "1" * 300000 + "=": "limit",
    "7 x ** = 8*".encode("utf-16"): "UTF-16",
    "7 × ** = 8*".encode("latin-1"): "1:3: .*UTF-8",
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

    def test_the_caret_stands_under_the_fault_and_the_rest_is_answered(self):
        status, out, err = run("count", text="1 + ? = 2\n７ @ ？ = 8\n2 + ? = 3\n")
        self.assertEqual((status, out.count("1 solution")), (2, 2))
        self.assertRegex(err, "^<stdin>:2:3: .*\n    ７ @ ？ = 8\n       \\^\n$")

    def test_a_doubtful_reading_gets_a_note(self):
        for text in ["AB*C + D = EF", "△ + □ = ○", "1.5 x 2 = 3"]:
            self.assertIn("note:", run("count", text=text)[2])

    def test_named_blanks_and_rules_from_options(self):
        self.assertEqual(canonical("6 x xx = 8X", "--blank", "x"), ["6 x ** = 8*"])
        self.assertEqual(
            canonical("@ + o = 9 {o=123}", "--blank=@", "--class=O=odd", "--distinct"),
            ["* + O = 9 {O=13, distinct}"],
        )

    def test_example_files_as_people_save_them(self):
        for name, count in [("notations.txt", 12), ("classics.txt", 12)]:
            text = (ROOT / "examples" / name).read_text()
            wanted = canonical(text)
            self.assertEqual(len(wanted), count)
            for variant in [
                "\ufeff" + text.replace("\n", "\r\n"),
                text.replace("\n", "\r"),
                text.replace("\n", "  \n"),
                text.replace("\n", "\n\n"),
                text.lower(),
                text.replace("\n", "\n   "),
                text.replace(" ", "\xa0"),
                text.rstrip(),
                "Class 4B, week 3\n\n" + text,
                text.replace("\n\n", "\n"),
            ]:
                self.assertEqual(canonical(variant), wanted, variant)
