"""School years, the kinds that are no calculations, and how sheets print them."""
import re
import unittest
from fractions import Fraction
from itertools import product

from command import ROOT, answers, output, run
from command.test_sheet_command import picture, words_of

CURRICULA = "england", "us", "japan", "china"


def generated(request, count=60):
    text = output("generate", *request.split(), "--count", str(count), "--seed", "5")
    return text.splitlines()[1:]


def solutions(lines):
    """The one solution of each, as a line."""
    solved = answers("solve", text="\n".join(lines))
    assert [len(one["solutions"]) for one in solved] == [1] * len(lines)
    return [one["solutions"][0] for one in solved]


def numbers_in(line):
    return [Fraction(number) for number in re.findall(r"[\d.]+", line)]


def printed(*arguments):
    return " ".join(words_of(picture(*arguments)))


def heights(puzzle, *options):
    """For each word or digit of a picture, how far down it last stands."""
    texts = picture(puzzle, *options).iter("{http://www.w3.org/2000/svg}text")
    return {text.text: float(text.get("y")) for text in texts if text.get("y")}


class Years(unittest.TestCase):
    def test_every_row_of_the_table_gives_good_puzzles(self):
        table = (ROOT / "src/tasks/generate/curricula.txt").read_text()
        for curriculum, year in product(CURRICULA, range(1, 7)):
            with self.subTest(curriculum=curriculum, year=year):
                kinds = re.findall(rf"^{curriculum} {year} (\S+)", table, re.M)
                lines = generated(f"--curriculum {curriculum} --year {year}", len(kinds))
                self.assertEqual(list(map(self.kind_of, solutions(lines))), kinds)

    def kind_of(self, line):
        if line.count("/") >= 3:
            return "fractions"
        kind = {"+": "add", "-": "subtract", "x": "multiply", "/": "divide"}[line.split()[1]]
        return "long-" * ("[" in line) + kind

    def test_limits_hold(self):
        for request, most in [("--curriculum england --year 1", 20), ("add,subtract --max 20", 20),
                              ("--curriculum us --year 2 --max 100", 100), ("--age 6 --max 20", 20),
                              ("multiply,divide --max 500", 500), ("shapes,signs --max 30", 30),
                              ("--curriculum china --year 3 --max 100", 100),
                              ("letters --curriculum us --year 2", 100),
                              ("letters --max 200", 200), ("fractions --max 12", 12)]:
            with self.subTest(request):
                largest = max(max(numbers_in(line)) for line in solutions(generated(request)))
                self.assertTrue(most / 2 < largest <= most, largest)

    def test_blanks_take_every_place_above_the_line(self):
        lines = generated("add --curriculum england --year 2 --digits 2,2 --blanks 1")
        self.assertEqual({line.index("*") for line in lines}, {0, 1, 5, 6})

    def test_a_sheet_has_no_calculation_twice_and_few_equal_terms(self):
        lines = solutions(generated("--curriculum japan --year 1"))
        self.assertEqual(len(set(lines)), len(lines))
        self.assertLess(sum(line.split()[0] == line.split()[2] for line in lines), len(lines) / 8)

    def test_a_thousand_of_the_smallest_year(self):
        self.assertEqual(len(set(generated("--curriculum us --year 1", 1000))), 1000)

    def test_a_kind_that_comes_later_gets_a_note(self):
        request = "generate long-divide --curriculum japan --seed 1 --year".split()
        self.assertIn("year 2 has not met the kind long-divide", run(*request, "2")[2])
        self.assertEqual(run(*request, "5")[2], "")

    def test_a_refusal_names_only_what_was_given(self):
        status, _, err = run(*"generate long-multiply --max 20 --seed 1".split())
        self.assertEqual((status, re.findall(r"--\w+", err)), (2, ["--max"]))
        self.assertEqual(run(*"generate --year 2".split())[0], 2)

    def test_unequal_decimals_need_no_digits(self):
        self.assertRegex(solutions(generated("subtract --decimals 2,1", 3))[0],
                         r"\.\d\d - \d+\.\d ")


class OtherKinds(unittest.TestCase):
    def test_each_is_good_and_of_its_kind(self):
        for kind, form in [("shapes", "△.*; .*○.*{whole}"), ("letters", "A.*B"),
                           ("fractions", r"^\S+ / \S+ [-+] \S+ / \S+ = \S+ / \S+ {fractions}")]:
            lines = generated(kind)
            self.assertEqual(len(solutions(lines)), 60)
            for line in lines:
                self.assertRegex(line, form)


class Looks(unittest.TestCase):
    def test_number_facts_are_on_a_line(self):
        def is_on_a_line(puzzle, *options):
            return heights(puzzle, *options)["7"] == heights(puzzle, *options)["0"]

        self.assertTrue(is_on_a_line("7 + * = 10"))
        self.assertFalse(is_on_a_line("7 + * = 10", "--layout", "columns"))
        self.assertFalse(is_on_a_line("47 + 3* = 80"))
        self.assertTrue(is_on_a_line("47 + 3* = 80", "--layout", "line"))

    def test_fractions_are_stacked(self):
        puzzle = "*/8 + 1/4 = 5/8 {fractions}"
        self.assertLess(heights(puzzle)["5"], heights(puzzle)["8"])
        self.assertNotIn("÷", printed(puzzle))

    def test_each_equation_has_a_line(self):
        places = heights("A + B = 9; A - B = 5")
        self.assertLess(places["9"], places["5"])

    def test_words_of_school_books(self):
        for language, wanted in ("en", ["r", "is prime"]), ("ja", ["あまり", "は素数"]):
            words = words_of(picture("--lang", language, "4* / 6 = 7 r 3", "A + 1 = 4; prime(A)"))
            self.assertEqual([word for word in wanted if word in words], wanted)
            self.assertEqual("r" in words, language == "en")

    def test_a_shared_rule_is_said_once(self):
        sheet = output("sheet", "A + A = 4", "A + A = 6", "1.* + 1.2 = 2.5", "1.* + 1.2 = 2.6")
        self.assertEqual((sheet.count("same digit"), sheet.count("before a point")), (2, 1))
        self.assertEqual(output("sheet", "A + A = 4", "A + A = 6").count("same digit"), 1)

    def test_paper(self):
        self.assertIn("a4paper", output("sheet", "--format", "latex", "1 + * = 2"))
        self.assertIn("letterpaper", output("sheet", "--format=latex", "--paper=letter", "1+*=2"))

    def test_a_title_that_xml_forbids(self):
        status, out, err = run("sheet", "--format", "svg", "--title", "a\x01b", "1 + * = 2")
        self.assertEqual((status, out), (2, ""))
        self.assertIn("--title", err)
