"""Questions, boxes, conditions with blanks and the rules of books, mixed, against brute force."""
import itertools
import os
import random
import re
import unittest

from command import answers, output, run
from oracles.plain import NUMBER, Puzzle, is_condition

FORMS = [
    lambda a, b, c: f"{a} + {b} = {a + b}",
    lambda a, b, c: f"{a + b} - {c} = {a + b - c}",
    lambda a, b, c: f"{a} x {c} = {a * c}",
    lambda a, b, c: f"{a * c + b % c} / {c} = {a} r {b % c}",
    lambda a, b, c: f"({b} + {c}) x {c} = {(b + c) * c}",
    lambda a, b, c: f"{b * c} / {c} + {a} = {a + b}",
    lambda a, b, c: f"{b} + {b} = {2 * b}; {b} + {c} = {b + c}",
    lambda a, b, c: f"{a} x {c} < {a * c + b}",
    lambda a, b, c: f"{a} / {c} < {a // c + 1}",
    lambda a, b, c: f"{a} - {a % 10} - {c} = {a - a % 10 - c}",
    lambda a, b, c: f"square({(b + c) ** 2})",
    lambda a, b, c: f"{a} + {c} = {a + c}; {b} + {c} >= {c + 3}",
]
QUESTIONS = ["A", "A + B", "BA", "A / B", "A x B - AB", "blanks", "number(1)", "** - A", "* x *",
             "number(1) / (A - 2)", "blanks + A", "digits(number(1) x 37)", "digits(A - 25)"]
RULES = ["distinct", "equal-letters", "fractions", "leading-zeros", "lone-zero", "from=0123456",
         "cards=0011223344556789", "whole=1-13", "whole=0-20"]
MOST_TRIED = 3000


def draw_line(rng):
    numbers = rng.randint(10, 60), rng.randint(1, 14), rng.randint(1, 9)
    line = rng.choice(FORMS)(*numbers)
    digits = sorted(set(re.findall(r"\d", line)))
    letters = dict(zip(rng.sample(digits, min(len(digits), rng.randint(0, 2))), "AB"))
    line = re.sub(r"\d", lambda d: letters.get(d[0]) or rng.choice([d[0], d[0], "*"]), line)
    suits = [q for q in QUESTIONS if set(q) & set("AB") <= set(letters.values())
             and ("blanks" not in q or "*" in line)]
    rank = rng.choice(["", "", "", "largest ", "smallest ", "count ", "total "])
    if rng.random() < 0.08:
        line = f"find {rank}" + rng.choice(["** x *", "A / B + *", "AB - C", "** - *"])
    elif rng.random() < 0.05:
        line += "; find count"
    elif rng.random() < 0.7:
        line += f"; find {rank}{rng.choice(suits)}"
    rules = {rule.split("=")[0]: rule for rule in RULES if rng.random() < 0.22}
    if "whole" in rules:
        rules = {name: rules[name] for name in rules.keys() - {"from", "cards"}}
    return line + " {%s}" % ", ".join(sorted(rules.values())) * bool(rules)


def new_case(seed):
    rng = random.Random(seed)
    while True:
        puzzle = Puzzle(line := draw_line(rng))
        words = "".join(re.findall("[A-Z]{2,}", puzzle.question))
        if 1 < puzzle.size() <= MOST_TRIED and not puzzle.boxes & set(words):
            return line, puzzle, list(puzzle.solutions())


CASES = [new_case(seed) for seed in range(int(os.environ.get("DPZ_SEEDS", 600)))]


def answered(cases, *arguments, status=1):
    found = answers(*arguments, text="\n\n".join(case[0] for case in cases), status=status)
    return [(*case, answer) for case, answer in zip(cases, found, strict=True)]


def verdict_of(items):
    return ["none", "unique", "many"][min(len(items), 2)]


def edits(line, cost):
    """The lines so many changes away, in order. A box stays, and a change makes none."""
    rules, cells, start = Puzzle(line).rules, {}, 0
    for statement in line.split(" {")[0].split("; "):
        for number in NUMBER.finditer(statement * (not statement.startswith("find "))):
            is_lone = len(number[0]) == 1
            symbols = set("*0123456789")
            if is_lone and "whole" in rules:
                symbols = set() if number[0] == "*" else symbols - {"*"}
            if is_lone and not {"lone-zero", "leading-zeros"} & rules.keys():
                symbols -= {"0"}
            for at in range(start + number.start(), start + number.end()):
                cells[at] = symbols - {line[at]} if not line[at].isalpha() else set()
        start += len(statement) + 2
    return sorted("".join(dict(zip(places, written)).get(at, old) for at, old in enumerate(line))
                  for places in itertools.combinations(cells, cost)
                  for written in itertools.product(*(cells[at] for at in places)))


def is_good(line):
    """A question for the blanks needs some, if there are letters."""
    return not re.match(r"(?=.*[A-Z])[^*]*blanks", line) and Puzzle(line).is_good()


def small_cases():
    return [case for case in CASES if case[1].size() <= 100
            and not {"distinct", "from"} & case[1].rules.keys()
            and not any(map(is_condition, case[1].statements))]


class BruteForce(unittest.TestCase):
    def test_counts(self):
        for line, _, solutions, answer in answered(CASES, "count", status=0):
            self.assertEqual((answer["puzzle"], answer["count"]), (line, len(solutions)))

    def test_solutions_letters_and_answers(self):
        for line, puzzle, solutions, answer in answered(CASES, "solve", "--all"):
            wanted = puzzle.question and puzzle.answers(solutions)
            self.assertEqual(answer.get("answers", ""), wanted and list(map(str, wanted)), line)
            if re.search("largest|smallest", line):
                solutions = [one for one in solutions if [puzzle.answer_in(*one)] == wanted]
            self.assertCountEqual(
                zip(map(NUMBER.findall, answer["solutions"]), answer["letters"], strict=True),
                [(NUMBER.findall("; ".join(lines)),
                  {cell: int(values[cell]) for cell in values if isinstance(cell, str)})
                 for values, lines in solutions], line)

    def test_verdicts(self):
        for line, puzzle, solutions, answer in answered(CASES, "check"):
            self.assertEqual(answer["verdict"], verdict_of(solutions), line)
            if puzzle.question:
                wanted = list(map(str, puzzle.answers(solutions)))
                self.assertEqual(len(answer["answers"]), min(len(wanted), 2), line)
                self.assertLessEqual(set(answer["answers"]), set(wanted), line)
                if solutions:
                    self.assertEqual(answer["answer_verdict"] == "unique", puzzle.is_good(), line)

    def test_explanations(self):
        plain = [case for case in CASES
                 if not case[1].boxes and case[1].question not in case[1].statements]
        for line, _, solutions, answer in answered(plain, "explain"):
            self.assertEqual(answer["verdict"], verdict_of(solutions), line)
            proven = itertools.takewhile(lambda step: step["rule"] != "best-digit", answer["steps"])
            for change in (change for step in proven for change in step["cells"]):
                held = {re.sub(r"\D", "", "".join(lines))[change["cell"]] for _, lines in solutions}
                self.assertLessEqual(held, set(change["digits"]), line)

    def test_repairs(self):
        for line, *_, answer in answered(small_cases(), "repair"):
            good = (edit for cost in (0, 1) for edit in edits(line, cost)
                    if is_good(edit))
            self.assertTrue(answer["proven"], line)
            self.assertEqual(answer["repaired"] if answer["changes"] in (0, 1) else None,
                             next(good, None), line)

    def test_a_good_problem_has_a_good_minimum(self):
        for line, _, _, answer in answered(small_cases(), "minimize"):
            self.assertEqual(bool(answer["minimized"]), is_good(line), line)
            least = Puzzle(answer["minimized"] or line)
            if answer["minimized"] and least.size() <= MOST_TRIED:
                self.assertTrue(is_good(answer["minimized"]), line)

    def test_hints_are_the_fewest(self):
        cases = [case for case in small_cases() if "A" in case[0] and "blanks" not in case[0]]
        for line, puzzle, _, answer in answered(cases, "repair", "--hints"):
            tails = [""] + [f"; {letter} = {value}" for letter in "AB"
                            for value in puzzle.domains.get(letter, [])]
            end = len("; ".join(puzzle.statements))
            hinted = (line[:end] + tail + line[end:] for tail in tails)
            self.assertEqual(answer["repaired"] if answer["changes"] in (0, 1) else None,
                             next(filter(is_good, hinted), None), line)


class ManySolutions(unittest.TestCase):
    """Past some thousands, a search with a goal takes over from the listing."""

    def test_answers(self):
        products = [(a, b) for a in range(100, 1000) for b in range(10, 100) if a * b > 9999]
        sums = [(a, 123456 - a) for a in range(23457, 100000)]
        for line, wanted in [
            ("*** x ** = *****; find largest number(1) - number(2)",
             [max(a - b for a, b in products)]),
            ("*** x ** = *****; find smallest number(1) + number(2)",
             [min(a + b for a, b in products)]),
            ("*** x ** = *****; find number(2)", {b for _, b in products}),
            ("*** x ** = *****; find largest blanks",
             [max(sum(map(int, f"{a}{b}{a * b}")) for a, b in products)]),
            ("***** + ***** = 123456; find blanks", {sum(map(int, f"{a}{b}")) for a, b in sums}),
            ("find largest ***** x ***** {cards=0-9}", [96420 * 87531]),
            ("A - B = 5; B - C = 3; find A - C {whole}", [8]),
            ("A + B = 1000000; find largest A x B {whole}", [500000 ** 2]),
        ]:
            (answer,) = answers("solve", line)
            self.assertEqual((answer["answers"], answer["answers_complete"]),
                             (list(map(str, sorted(wanted))), True), line)

    def test_a_best_that_is_not_proven_is_not_called_the_largest(self):
        line = "******** x ******** = 1*2*3*4*5*6*7*8*; find largest blanks"
        self.assertNotIn("Answer:", output("solve", "--time-limit", "0", line, status=3))
        (answer,) = answers("solve", "--time-limit", "0", line, status=3)
        self.assertFalse(answer["answers_complete"])


class Phrases(unittest.TestCase):
    def test_the_usual_ones(self):
        for text, question in [
            ("AB + BA = 132; A + B = ?", "A + B"),
            ("If AB + BA = 132, what is A + B?", "A + B"),
            ("AB + BA = 132. Find the largest possible value of A x B.", "largest A x B"),
            ("AB + BA = 132\nWhat is the sum of A and B?", "A + B"),
            ("** + ** = 157. What is the sum of the missing digits?", "blanks"),
            ("4* x * = 3*2. Find the smallest product.", "smallest number(3)"),
            ("已知 AB + BA = 132，求 A + B 的最大值。", "largest A + B"),
            ("AB + BA = 132，那么 A + B =（  ）", "A + B"),
            ("AB + BA = 132\n则 A+B=___", "A + B"),
            ("□□ + □□ = 157，方框中的数字之和是多少？", "blanks"),
            ("AB + BA = 132 のとき、A + B はいくつですか。", "A + B"),
            ("4□7+□8□=921　□に入る数字の和はいくつですか。", "blanks"),
            ("4□7+□8□=921 の□に入る数字の和はいくつですか。", "blanks"),
            ("1□×□=9□ のとき、かけられる数はいくつですか。", "number(1)"),
            ("AB + BA = 132. How many solutions are there?", "count"),
            ("AB + BA = 132. How many values can A take?", "count A"),
            ("AB + BA = 132. Find the sum of all possible values of A.", "total A"),
            ("4* x 7 = 3*2. What is the sum of the digits of the product?", "digits(number(3))"),
            ("AB + BA = 132，求 A 的所有可能值之和。", "total A"),
            ("□□ + □□ = 197，共有多少种不同的填法？", "count"),
            ("4□×7=3□2，积的各位数字之和是多少？", "digits(number(3))"),
            ("AB + BA = 132 のとき、A は何通りありますか。", "count A"),
            ("AB + BA = 132 のとき、A として考えられる数の和を求めなさい。", "total A"),
            ("4□×7=3□2 のとき、積の各位の数の和はいくつですか。", "digits(number(3))"),
            ("The five-digit number 2018U is divisible by 9. Find U.", "U"),
            ("$\\overline{AB} + \\overline{BA} = 132$, find $A + B$.", "A + B"),
        ]:
            with self.subTest(text):
                (answer,) = answers("count", text=text)
                self.assertEqual(answer["puzzle"].split("; ")[1:], ["find " + question])

    def test_an_unknown_one_leaves_the_puzzle_without_a_verdict(self):
        for question in ["What is the average of A and B?", "What is A + C?", "求 A 与 B 的平均数是多少？"]:
            self.assertEqual(run("count", text="AB + BA = 132\n" + question)[:2], (2, ""))

    def test_a_bad_question_or_rule_has_its_place(self):
        for line, column in [("AB + BA = 132; find A + C", 25), ("* + 1 = 3; find number(4)", 17),
                             ("A + 1 = 3; find A; find A", 20), ("A + 1 = 3; find blanks", 17),
                             ("* + 1 = 3 {whole=5-2}", 18), ("* + 1 = 3 {from=x}", 17)]:
            status, _, errors = run("solve", line)
            self.assertEqual((status, errors.split(" ")[0]), (2, f"<argument>:1:{column}:"), line)

    def test_a_base_in_words(self):
        for words, base in [("二十六进制中，", 26), ("十八进制中，", 18), ("二十進法で ", 20), ("四进制中，", 4),
                            ("In base eighteen, ", 18), ("In base twenty-six, ", 26),
                            ("In base twenty three, ", 23), ("In base six, ", 6)]:
            (answer,) = answers("solve", text=words + "AB + BA = 110; find A + B")
            self.assertEqual(answer["answers"], [str(base)], words)

    def test_the_option_adds_one(self):
        self.assertEqual(output("solve", "--find", "A + B", "AB + BA = 132").splitlines()[:2],
                         ["AB + BA = 132; find A + B", "Answer: 12."])


class Tasks(unittest.TestCase):
    def test_one_answer_is_a_good_problem(self):
        self.assertIn("Good", output("check", "AB + BA = 132; find A + B"))
        self.assertIn("Not good", output("check", "AB + BA = 132; find A", status=1))

    def test_a_sheet_asks_and_its_key_answers(self):
        for form in ("html", "latex", "svg"):
            puzzles, key = (output("sheet", "--format", form, "--part", part,
                                   "AB + BA = 132; find 100 x (A + B)")
                            for part in ("puzzles", "key"))
            self.assertEqual(("1200" in puzzles, "1200" in key), (False, True), form)

    def test_advice_shows_the_solution_of_a_near_reading(self):
        for line, option, solution in [
            ("38 + * = 91", "--whole", "38 + 53 = 91"),
            ("√16 + 9 = *", "--whole", "sqrt(16) + 9 = 13"),
            ("A x B = 49", "--equal-letters", "7 x 7 = 49"),
            ("7 x ? = 57", "--any-number", "7 x 57/7 = 57"),
            ("*5 + 3 = 8", "--leading-zeros", "05 + 3 = 8"),
        ]:
            note = answers("solve", line, status=1)[0]["note"]
            self.assertRegex(note, f"{option}.*{re.escape(solution)}")

    def test_a_task_that_cannot_follow_a_rule_says_why(self):
        for arguments in [("solve", "* + 1 = 3 {whole, from=12}"),
                          ("generate", "--like", "38 + ? = 91 {whole}")]:
            status, _, errors = run(*arguments)
            self.assertEqual(status, 2)
            self.assertRegex(errors, "whole")

    def test_a_result_that_is_cut_short_has_status_3(self):
        for line in ["find largest sqrt(**)", "****** + 1 = ******; find number(1)"]:
            self.assertEqual(run("solve", line)[0], 3, line)

    def test_a_limit_names_its_own_cause(self):
        large = " @ ".join(["9999999999"] * 6)
        self.assertIn("partial result", output("count", large + " = 5 {brackets}", status=3))
        array = "\\begin{array}{r}\n" + "1 \\\\\n" * 60000 + "\\end{array}"
        self.assertIn("256 KB", run("solve", text=array)[2])
