"""Missing signs, against brute force, and as people write them."""
import itertools
import os
import random
import re
import unittest

from command import answers, output, run
from oracles import signs

SEEDS = int(os.environ.get("DPZ_SEEDS", 250))
SHAPES = ["n @ n @ n = T", "n @ n @ n @ n @ n = T", "(n @ n) @ n @ n = T", "n @ (n @ n) x n = T",
          "n @ n - n @ n = T", "T = n / (n @ (n @ n))", "-n @ n @ n = T", "n @ n ^ 2 = T",
          "n @ n @ n < 9", "n @ n = n @ n", "n @ n = T; n @ n = n @ n", "n @ n @ n = T = T",
          "0.5 @ n @ 1.5 = n"]


def braces(rules):
    return " {%s}" % ", ".join(sorted(rules)) * bool(rules)


def some_signs(rng):
    chosen = rng.sample("+-x/", rng.randint(1, 3))
    return ["signs=" + "".join(sign for sign in "+-x/" if sign in chosen)] * (rng.random() < 0.4)


def draw_numbers(rng, text):
    return re.sub("n", lambda _: str(rng.choice([0, 1, 1, 2, 2, 3, 4, 6, 8, 9, 10, 12])), text)


def draw_line(rng, shapes=SHAPES, marks="**AB"):
    line = draw_numbers(rng, rng.choice(shapes)).replace("T", str(rng.randint(0, 14)))
    for _ in range(rng.randint(0, 2 if line.count("@") < 3 else 1)):
        at = rng.choice([d.start() for d in re.finditer(r"(?<!\^ )(?<!\.)\d(?!\.)", line)])
        line = line[:at] + rng.choice(marks) + line[at + 1:]
    rules = [rule for rule in ("distinct", "fractions", "lone-zero") if rng.random() < 0.25]
    joins = rng.random() < 0.4 and "." not in line and "^" not in line
    return line + braces(rules + some_signs(rng) + ["join"] * joins)


def draw_row(rng):
    rules = [rule for rule in ("any-order", "fractions", "join") if rng.random() < 0.45]
    count = rng.randint(2, 4 if "any-order" in rules else 5)
    numbers = [int(draw_numbers(rng, "n")) for _ in range(count)]
    row = " @ ".join(map(str, sorted(numbers) if "any-order" in rules else numbers))
    return f"{row} = {rng.randint(-3, 12)}" + braces(rules + some_signs(rng) + ["brackets"])


def answered(task, lines, *options):
    return zip(lines, answers(task, *options, text="\n\n".join(lines), status=int(task != "count")),
               strict=True)


def edits(body, choices, cost):
    for cells in itertools.combinations([c.start() for c in re.finditer(r"[\d*@]", body)], cost):
        for symbols in itertools.product(*(choices if body[c] == "@" else "*0123456789"
                                           for c in cells)):
            changed = list(body)
            for cell, symbol in zip(cells, symbols):
                changed[cell] = symbol
            if not any(body[c] == s or (s == "0" and body[c - 1:c] in " (") for c,
                       s in zip(cells, symbols)):
                yield "".join(changed)


class BruteForce(unittest.TestCase):
    def test_signs_among_blanks_letters_and_rules(self):
        lines = [draw_line(random.Random(seed)) for seed in range(SEEDS)]
        wanted = {line: signs.solutions(line) for line in lines}
        self.assertGreater(sum(map(bool, wanted.values())), SEEDS // 4)
        for line, answer in answered("solve", lines, "--all"):
            self.assertEqual((answer["puzzle"], answer["solutions"]), (line, wanted[line]))
        for line, answer in answered("count", lines):
            self.assertEqual((answer["count"], answer["complete"]), (len(wanted[line]), True), line)
        for line, answer in answered("check", lines):
            self.assertEqual(answer["verdict"],
                             ["none", "unique", "many"][min(len(wanted[line]), 2)], line)

    def test_each_function_is_listed_once_with_the_fewest_parentheses(self):
        lines = [draw_row(random.Random(seed)) for seed in range(SEEDS)]
        wanted = {line: signs.bracketings(line) for line in lines}
        self.assertGreater(sum(map(bool, wanted.values())), SEEDS // 5)
        for line, answer in answered("solve", lines, "--all"):
            listed = answer["solutions"]
            self.assertEqual((len(listed), listed), (len(wanted[line]), sorted(listed)), line)
            for forms in wanted[line]:
                (shown,) = forms & set(listed)
                self.assertEqual(shown.count("("), min(form.count("(") for form in forms), line)
        for line, answer in answered("count", lines):
            self.assertEqual((answer["count"], answer["complete"]), (len(wanted[line]), True), line)

    def test_repairs(self):
        shapes = ["n @ n = T", "n @ n @ n = T", "(n @ n) x n = T"]
        lines = [draw_line(random.Random(seed), shapes, "**A") for seed in range(SEEDS // 4)]
        lines = [line for line in lines if not re.search(r"distinct|lone-zero|\b0", line)]
        results = run("repair", "--json", text="\n\n".join(lines))[1].splitlines()
        self.assertEqual(len(results), len(lines))
        for line in lines:
            body, rules = signs.split_rules(line)
            tail = line[len(body):]
            for cost in range(3):
                good = [text for text in edits(body, rules.get("signs", "+-x/"), cost)
                        if len(signs.solutions(text + tail)) == 1]
                if good:
                    (answer,) = answers("repair", line)
                    self.assertEqual((answer["repaired"], answer["changes"]),
                                     (min(good) + tail, cost), line)
                    break

    def test_questions(self):
        for row, rules in [("9 @ 1 @ 8 @ 2", "join"), ("* @ 3 @ (4 @ 0)", "signs=+x/"),
                           ("A @ A @ 2", "join")]:
            given = signs.split_rules(" {%s}" % rules)[1]
            values = set()
            for digits in signs.with_digits(row, {"lone-zero": ""} if "A" in row else given):
                for text in signs.with_signs(digits, given):
                    if signs.is_true(f"{text} = {text}", False):
                        values.add(signs.value_of(text, False))
            for rank, wanted in [("", sorted(values)), ("largest ", [max(values)]),
                                 ("smallest ", [min(values)])]:
                (answer,) = answers("solve", f"find {rank}{row} {{{rules}}}")
                self.assertEqual(answer["answers"], list(map(str, wanted)), row)


class KnownCounts(unittest.TestCase):
    def count(self, line):
        (answer,) = answers("count", line)
        self.assertTrue(answer["complete"])
        return answer["count"]

    def test_long_rows(self):
        def row(last):
            return " @ ".join(map(str, range(1, last + 1)))

        self.assertEqual(self.count(row(9) + " = 100 {fractions, join}"), 101)
        ways = {1: 1}
        for number in range(2, 61):
            ways = {total: ways.get(total - number, 0) + ways.get(total + number, 0)
                    for total in range(-2000, 2001)}
        self.assertEqual(self.count(row(60) + " = 100 {signs=+-}"), ways[100])

    def test_the_hands_of_the_24_game(self):
        hands = itertools.combinations_with_replacement(range(1, 14), 4)
        text = "\n".join("make 24 from %d, %d, %d, %d" % hand for hand in hands)
        self.assertEqual(sum(answer["count"] > 0 for answer in answers("count", text=text)), 1362)

    def test_numbers_too_large_for_64_bits(self):
        big = 10**15 + 1
        self.assertEqual(self.count(f"{big} @ {big} @ {big} = {big}"), 4)
        (answer,) = answers("count", f"{big} @ {big} @ {big} @ {big} = 1 {{brackets, fractions}}",
                            status=3)
        self.assertFalse(answer["complete"])


class Reading(unittest.TestCase):
    def test_as_people_write_it(self):
        hand = "3 @ 3 @ 7 @ 7 = 24 {any-order, brackets, fractions}"
        for text, line in [
            ("9□4□2=17", "9 @ 4 @ 2 = 17"), ("9 ___ 4 = 13", "9 @ 4 = 13"),
            ("□○□=81", "* @ * = 81"),
            ("(8+7)□6□2=11", "(8 + 7) @ 6 @ 2 = 11"), ("12 □ 4 + 3 = 6", "12 @ 4 + 3 = 6"),
            ("0.5□0.5=1", "0.5 @ 0.5 = 1"), ("$6\\bigcirc 2=3$", "6 @ 2 = 3"),
            ("Put + or - in each box: 7 □ 3 □ 2 = 6", "7 @ 3 @ 2 = 6 {signs=+-}"),
            ("在○里填上“+”或“-”：9○3○2=8", "9 @ 3 @ 2 = 8 {signs=+-}"),
            ("□に＋、－、×、÷を入れなさい。 8□4□2=4", "8 @ 4 @ 2 = 4"),
            ("4 4 4 4 = 7 {brackets}", "4 @ 4 @ 4 @ 4 = 7 {brackets}"),
            ("1234=46 {join, signs=×＋}", "1 @ 2 @ 3 @ 4 = 46 {join, signs=+x}"),
            ("Use the numbers 7, 3, 3 and 7 to make 24.", hand), ("用3、3、7、7算24点。", hand),
            ("3、3、7、7を使って24をつくる", hand),
            ("By bob@school.org\nQuiz @ home\n9@4=13", "9 @ 4 = 13"), ("3! @ 2 = 3", "3! @ 2 = 3"),
            ("练习：9○3○2＝8", "9 @ 3 @ 2 = 8"), ("6○3=2  6○3=18", "6 @ 3 = 2"),
            ("8 ○ 2 > 9", "8 @ 2 > 9"),
            ("(1) 6□3=2  (2) 6□3=18", "6 @ 3 = 2"), ("8 ○ 2 + 1 = 5", "8 @ 2 + 1 = 5"),
            ("3 @ 4 = 1_", "3 @ 4 = 1*"), ("1/2 ○ 1/4 = 2", "1 / 2 @ (1 / 4) = 2 {fractions}"),
            ("$\\frac{1}{2} \\bigcirc \\frac{1}{4} = 2$", "1 / 2 @ (1 / 4) = 2 {fractions}"),
            ("9 @ 4 = 13\n\nfind largest 9 @ 1", "9 @ 4 = 13"),
            ("1○3=123", "1○3 = 123"), ("1□3 < 200", "1*3 < 200"),
            ("4 □ 3 + 2 = 405", "4*3 + 2 = 405"),
        ]:
            with self.subTest(text):
                self.assertEqual(answers("count", text=text)[0]["puzzle"], line)

    def test_advice_shows_a_near_reading(self):
        for line, advice in [("4 □ 3 + 2 = 14", "4 x 3 + 2 = 14"),
                             ("4 @ 4 @ 4 @ 4 = 3", "--brackets"),
                             ("1 @ 2 @ 4 = 2", "--fractions"), ("1 @ 2 @ 3 = 15", "12 + 3 = 15")]:
            self.assertIn(advice, answers("solve", line, status=1)[0]["note"])

    def test_what_cannot_be_done_is_refused_with_the_reason(self):
        for task, line, reason in [
            ("solve", "1 @ 2 + 3 = 6 {brackets}", "one side"),
            ("solve", "1 @ 2 = 3 {any-order}", "--brackets"),
            ("solve", "1 @ " * 101 + "1 = 2", "at most 100"),
            ("solve", "1 @ " * 20 + "1 = 2 {brackets}", "20"),
            ("solve", "1 @ " * 10 + "1 = 2 {any-order, brackets}", "10"),
            ("solve", "1 @ 2 = 3 {signs=%}", "some of"),
            ("solve", "10 10 4 4 = 24", "--any-order"),
            ("repair", "1 @ 2 = 3 {any-order, brackets}", "reorder"),
        ]:
            status, _, errors = run(task, line)
            self.assertEqual(status, 2, line)
            self.assertIn(reason, errors)

    def test_a_sheet_has_circles_and_names_the_signs(self):
        sheet = output("sheet", "9 @ 4 @ 2 = 11 {signs=+-}")
        self.assertEqual(sheet.count("<circle"), 4)
        self.assertIn("+ or −", sheet)


class ListsOfSigns(unittest.TestCase):
    def test_signs_after_a_letter_are_never_cells_of_a_row(self):
        for row in "c---", "c+-/":
            status, out, err = run("check", text=f"{row}\n+ 1_\n---\n 84\n")
            self.assertEqual((status, out), (2, ""), err)


class Generating(unittest.TestCase):
    def test_each_is_good_within_its_limits_and_not_trivial(self):
        for options, lengths, most in [((), None, 100), (("--max", "20", "--signs=+x"), None, 20),
                                       (("--digits", "2,1,1,1", "--max", "60"), [2, 1, 1, 1], 60)]:
            made = answers("generate", "signs", "--count", "40", "--seed", "1", *options)
            self.assertEqual(len({answer["puzzle"] for answer in made}), 40)
            for answer in made:
                numbers = re.findall(r"\d+", answer["solution"])
                self.assertEqual(signs.solutions(answer["puzzle"]), [answer["solution"]])
                self.assertNotRegex(answer["solution"], r"[x/] 1 |\b1 [x/]")
                self.assertLessEqual(max(map(int, numbers)), most)
                self.assertEqual(lengths, lengths and list(map(len, numbers[:-1])))

    def test_a_request_that_cannot_be_met(self):
        for options in [("--digits", "2,2", "--max", "9"), ("--digits", "3"), ("--level", "2")]:
            status, _, errors = run("generate", "signs", *options)
            self.assertEqual(status, 2)
            self.assertIn(options[0], errors)
