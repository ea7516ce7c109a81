"""Runs where the package is installed. DPZ_PROGRAM is the command, whose answers it must give."""
import ctypes
import dataclasses
import doctest
import inspect
import json
import math
import os
import signal
import subprocess
import threading
import unittest
from pathlib import Path
from xml.etree import ElementTree

import digitpuzzle as dpz
from digitpuzzle._library import library

ENDLESS = "********* x ********* = 1*2*3*4*5*6*7*8*9*"


def command(*arguments, text=""):
    return subprocess.run([os.environ["DPZ_PROGRAM"], *arguments], input=text, text=True,
                          capture_output=True).stdout


def without_empty(value):
    """The command leaves out a field that a dataclass has as None or as no steps."""
    if isinstance(value, dict):
        return {name: without_empty(item) for name, item in value.items() if item not in (None, [])}
    return list(map(without_empty, value)) if isinstance(value, list) else value


class Package(unittest.TestCase):
    def assert_same(self, results, line):
        wanted = map(json.loads, command(*line.split(), "--json").splitlines())
        self.assertEqual(without_empty(list(map(dataclasses.asdict, results))),
                         without_empty(list(wanted)))

    def test_the_readme(self):
        failed, tried = doctest.testfile(str(Path(__file__).with_name("README.md")), False)
        self.assertEqual((failed, tried), (0, 12))

    def test_each_task_gives_what_the_command_gives(self):
        for task in "solve", "count", "check", "repair", "minimize", "explain":
            for puzzle in "8×□□=8□", "один+один=много", "1*+2=17":
                self.assert_same([getattr(dpz, task)(puzzle, lone_zero=True)],
                                 f"{task} {puzzle} --lone-zero")
        self.assert_same([dpz.solve("8@3@8@3=24", any_order=True, brackets=True, fractions=True)],
                         "solve 8@3@8@3=24 --any-order --brackets --fractions")
        self.assert_same([dpz.repair("8x**=8*", all=True, limit=3)], "repair 8x**=8* --limit 3")
        self.assert_same([dpz.repair("*6@*=68", signs="+-")], "repair *6@*=68 --signs=+-")
        self.assert_same(dpz.generate("signs", max=30, count=3, seed=0).puzzles,
                         "generate signs --max 30 --count 3 --seed 0")
        self.assert_same(dpz.generate(age=9, count=4, seed=0).puzzles,
                         "generate --age 9 --count 4 --seed 0")
        self.assert_same(dpz.discover("long-multiply", digits=[2, 2], clues=1).puzzles,
                         "discover long-multiply --digits 2,2 --clues 1")
        puzzles = "1* + 2 = 17", "AB + BA = 187; find A + B", "find largest ** x * {cards=123}"
        self.assertEqual(dpz.sheet(puzzles, steps=True), command("sheet", "--steps", *puzzles))
        cases = "7 ** 8*\r\n\r\n** ** ***\r\n0\r\n"
        self.assertEqual(dpz.contest(cases), command("contest", text=cases))
        self.assertEqual(f"digitpuzzle {dpz.__version__}\n", command("--version"))

    def test_the_keywords_are_the_options_of_the_library(self):
        for task in ("solve count check repair minimize explain generate compose discover "
                     "sheet").split():
            options, found = set(), [ctypes.c_char_p() for _ in range(3)]
            while library.dpz_option_at(ctypes.c_size_t(len(options)), task.encode(),
                                        *map(ctypes.byref, found)) & 1:
                options.add(found[0].value.decode())
            keywords = {name.rstrip("_").replace("_", "-")
                        for name in inspect.signature(getattr(dpz, task)).parameters}
            self.assertEqual(keywords - {"text", "puzzles", "words", "time-limit"},
                             options - {"task", "option-names"}, task)

    def test_an_option_of_another_task_is_refused(self):
        self.assertRaisesRegex(dpz.PuzzleError, "`base`", dpz.generate, kind="add", base=7)
        self.assertRaisesRegex(dpz.PuzzleError, "`title`", dpz.solve, "1 = 1", title="A")

    def test_a_sheet_warns_of_a_puzzle_that_is_not_good(self):
        self.assertWarnsRegex(UserWarning, "^2: .*more than one", dpz.sheet, ["1+1=*", "8x**=8*"])

    def test_messages_name_keywords(self):
        self.assertIn("`lone_zero` allows", dpz.solve("* + 5 = 5").note)
        self.assertRaisesRegex(dpz.PuzzleError, "^`class_` ", dpz.solve, "1 = 1", class_="")
        self.assertRaisesRegex(dpz.PuzzleError, "'lone_zeros'", dpz.solve, "1 = 1", lone_zeros=True)

    def test_cases_and_grades(self):
        self.assertEqual(dpz.cases(70, seed=2 ** 64 - 1),
                         command("cases", "--count", "70", "--seed", str(2 ** 64 - 1)))
        text = dpz.cases()
        self.assertEqual(dpz.grade(text, dpz.contest(text)),
                         dpz.Grades(right=200, wrong=0, faults=[]))
        grades = dpz.grade("7 ** 8*\n8 ** 8*\n", "Case 2: 8 ** 8*\nmore\n")
        self.assertEqual([(one.case, one.input, one.line) for one in grades.faults],
                         [(1, "7 ** 8*", None), (2, "8 ** 8*", 1), (None, None, 2)])
        self.assertIn("two solutions", grades.faults[1].why)

    def test_a_limit_lists_repairs(self):
        self.assertEqual(len(dpz.repair("34 x 7 = 273", limit=5).repairs), 2)
        self.assertIsNone(dpz.repair("34 x 7 = 273").repairs)

    def test_a_sheet_takes_results(self):
        made = dpz.generate("fractions", count=3, seed=1)
        self.assertEqual(dpz.sheet(["## A", made, dpz.repair("8 x ** = 8*")]),
                         dpz.sheet(["## A", *(one.puzzle for one in made), "6 x ** = 8*"]))

    def test_a_time_limit_leaves_a_result_that_says_so(self):
        self.assertFalse(dpz.count(ENDLESS, time_limit=0).complete)
        self.assertFalse(dpz.discover("long-divide", digits=[9, 3], clues=2, time_limit=0).complete)

    def test_another_thread_runs_meanwhile_and_ctrl_c_stops_the_task(self):
        # A background job starts with SIGINT ignored, and Python then leaves it so.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
        with self.assertRaises(KeyboardInterrupt):
            dpz.count(ENDLESS, time_limit=math.inf)

    def test_an_error_keeps_its_place(self):
        with self.assertRaises(dpz.PuzzleError) as raised:
            dpz.solve("\n7 & ** = 8*")
        self.assertEqual((raised.exception.line, raised.exception.column), (2, 3))
        self.assertRaisesRegex(dpz.PuzzleError, "nonsense", dpz.solve, "1 = 1", nonsense=1)
        self.assertEqual([one.line for one in dpz.read("1 & 1 = 2\n1 + * = 3")], [1, 2])

    def test_a_wrong_argument_is_named(self):
        for wrong in dpz.parse("1 + * = 3"), b"1 + * = 3", 3:
            for task in dpz.solve, dpz.compose:
                self.assertRaisesRegex(TypeError, f"not {type(wrong).__name__}", task, wrong)
        self.assertRaisesRegex(TypeError, "not int", dpz.sheet, ["1 + * = 3", 3])
        self.assertRaisesRegex(dpz.PuzzleError, "count", dpz.cases, -1)
        for wrong in -1, math.nan, "abc":
            self.assertRaisesRegex(dpz.PuzzleError, "seconds", dpz.solve, "*=1", time_limit=wrong)
        self.assertRaisesRegex(dpz.PuzzleError, "columns", dpz.draw, "1 + * = 3", "grid")
        self.assertRaisesRegex(dpz.PuzzleError, "3 at most", dpz.draw, "1+*=3", fill="1 + 2 = 3")

    def test_a_seed_that_was_drawn_gives_its_puzzles_again(self):
        made = dpz.generate(age=8, count=5)
        self.assertEqual(dpz.generate(age=8, count=5, seed=made.seed), made)

    def test_words_keep_their_values(self):
        words = {"six": 6, "seven": 7, "ten": 10, "twenty": 20}
        self.assertEqual([one.puzzle for one in dpz.compose(words, terms=3, repeat=True)],
                         ["SIX + SEVEN + SEVEN = TWENTY"])

    def test_a_notebook_shows_the_answer_as_text(self):
        self.assertIn("9567 + 1085 = 10652", dpz.solve("SEND + MORE = MONEY")._repr_html_())
        self.assertIn("A &lt; B", dpz.explain("A + B = 3; A < B")._repr_html_())

    def test_a_notebook_draws_the_repaired_puzzle(self):
        svg = ElementTree.fromstring(dpz.repair("8 x ** = 8*")._repr_svg_())
        self.assertIn("6", [text.strip() for text in svg.itertext()])
        self.assertEqual(dpz.draw("1* + 2 = 17", fill=" 5"), "15 + 2 = 17")


if __name__ == "__main__":
    unittest.main()
