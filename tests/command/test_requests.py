"""Each option of generate is honoured by every puzzle made, or the request is refused."""
import os
import random
import re
import shlex
import unittest
from fractions import Fraction

from command import answers, output, run

KINDS = ["add", "subtract", "multiply", "divide", "long-multiply", "long-divide", "signs", "shapes",
         "letters", "fractions"]


def calculation(made):
    return made["solution"].split(";")[0]


def operands(made):
    return re.findall(r"[\d.]+", re.split(r"[\[=]", calculation(made))[0])


def has_carry(made):
    """Of a sum, a difference, a product, or the product that checks a division."""
    line, sign = calculation(made), calculation(made).split()[1]
    if sign in "+-":
        places = max(len(number.partition(".")[2]) for number in operands(made))
        first, *others = (int(Fraction(number) * 10 ** places) for number in operands(made))
        return any(not 0 <= first // 10 ** at % 10
                   + sum(int(f"{sign}{other // 10 ** at % 10}") for other in others) <= 9
                   for at in range(9))
    results = re.findall(r"\d+", line.replace(".", "").split("=")[1]) + ["0"]
    a, b = (number.replace(".", "") for number in operands(made))
    a, whole, rest = (results[0], a, results[1]) if sign == "/" else (a, results[0], "0")
    total, left, right, extra = (sum(map(int, number)) for number in (whole, a, b, rest))
    return total != left * right + extra


def kind_of(made):
    for mark, kind in [("@", "signs"), ("△", "shapes"), ("A", "letters"), ("{frac", "fractions")]:
        if mark in made["puzzle"]:
            return kind
    name = KINDS["+-x/".index(made["puzzle"].split()[1])]
    return "long-" * ("[" in made["puzzle"]) + name


def hides_one_number(made):
    hidden = re.findall(r"\S*\*\S*", made["puzzle"])
    return len(hidden) == 1 and not hidden[0].strip("*")


def in_table(made, tables):
    return int(operands(made)[1]) in tables and hides_one_number(made)


def signs_of(made):
    line = re.sub(r"\[.*\]", "", made["solution"])
    return set(re.findall(r" ([-+x/]) ", re.sub(r"\d+ / \d+", "1", line)
                          if kind_of(made) == "fractions" else line))


OPTIONS = {
    "--max 60": lambda made: max(map(Fraction, re.findall(r"[\d.]+", made["solution"]))) <= 60,
    "--max 5000": lambda made: max(map(Fraction, re.findall(r"[\d.]+", made["solution"]))) <= 5000,
    "--digits 3,2": lambda made: [len(n.replace(".", "")) for n in operands(made)] == [3, 2],
    "--digits 2,1": lambda made: [len(n.replace(".", "")) for n in operands(made)] == [2, 1],
    "--decimals 1,0": lambda made: [len(n.partition(".")[2]) for n in operands(made)[:2]] == [1, 0],
    "--level 1": lambda made: made["level"] == 1,
    "--level 2-3": lambda made: made["level"] in (2, 3),
    "--blanks 2": lambda made: made["puzzle"].count("*") == 2,
    "--blanks 3-4": lambda made: made["puzzle"].count("*") in (3, 4),
    "--carries none": lambda made: not has_carry(made),
    "--carries some": has_carry,
    "--remainder": lambda made: "divide" not in kind_of(made) or " r " in made["puzzle"],
    "--signs +x": lambda made: signs_of(made) <= set("+x"),
    "--table 6-8": lambda made: in_table(made, (6, 7, 8)),
}
SCHOOLS = ["", "", "--curriculum england --year 3", "--curriculum japan --year 6", "--age 9"]


def draw_request(rng):
    school = rng.choice(SCHOOLS)
    kinds = rng.sample(KINDS, rng.choice([0, 1, 2] if school else [1, 1, 2]))
    options = {option.split()[0]: option for option in rng.sample(list(OPTIONS), rng.randint(1, 3))}
    return kinds, school, list(options.values())


def generated(request):
    return answers("generate", *request.split(), "--seed", "1")


class Options(unittest.TestCase):
    def test_each_is_honoured_or_refused(self):
        honoured = set()
        for seed in range(int(os.environ.get("DPZ_SEEDS", 300))):
            kinds, school, options = draw_request(random.Random(seed))
            request = " ".join([",".join(kinds), school, *options, "--count 6 --time-limit inf"])
            status, _, errors = run("generate", *request.split(), "--seed", "1")
            if status:
                self.assertEqual((status, "--" in errors), (2, True), request + errors)
                continue
            for made in generated(request):
                self.assertIn(kind_of(made), kinds or KINDS, request)
                self.assertEqual([one for one in options if not OPTIONS[one](made)], [],
                                 f"{request}: {made['solution']}")
                honoured |= {kind_of(made), *options}
        self.assertEqual(honoured, {*KINDS, *OPTIONS})

    def test_a_default_that_is_given_changes_nothing(self):
        plain = [made["puzzle"] for made in generated("multiply --count 5")]
        for option in "--carries any", "--blanks all", "--level 2", "--digits 3,1", "--sheets 1":
            self.assertEqual([made["puzzle"] for made in generated(f"multiply --count 5 {option}")],
                             plain)

    def test_a_range_of_levels_rises_through_them_all(self):
        levels = [made["level"] for made in generated("multiply --level 1-3 --max 9999 --count 6")]
        self.assertEqual(levels, [1, 1, 2, 2, 3, 3])

    def test_few_of_a_year_hide_only_the_result(self):
        for year in "england --year 4", "japan --year 6", "china --year 3":
            lines = [made["puzzle"] for made in generated(f"--curriculum {year} --count 100")]
            self.assertLess(sum("*" not in line.split("=")[0] for line in lines), 25)


class Week(unittest.TestCase):
    REQUEST = "generate --curriculum us --year 4 --count 14 --sheets 5 --seed 3".split()

    def test_the_sheets_are_alike_and_share_no_calculation(self):
        made = answers(*self.REQUEST)
        plans = [[(kind_of(one), one["blanks"]) for one in made[at:at + 14]
                  if kind_of(one) != "fractions"] for at in range(0, 70, 14)]
        self.assertEqual(plans, plans[:1] * 5)
        self.assertEqual(len({one["solution"] for one in made}), 70)

    def test_a_small_table_is_used_up_before_anything_comes_again(self):
        solutions = [one["solution"] for one in generated("--table 7 --count 11 --sheets 5")]
        self.assertEqual(len(set(solutions[:22])), 22)
        self.assertEqual([len(set(solutions[at:at + 11])) for at in range(0, 55, 11)], [11] * 5)

    def test_the_comment_gives_the_same_file_again(self):
        for request in self.REQUEST, ["generate", "--like", "?? x ? = 2??", "--blanks", "2-3"], [
                "generate", "add, subtract", "--signs", "+-", "--blanks", "all", "--digits", "4,2"]:
            text = output(*request)
            self.assertEqual(output(*shlex.split(text.splitlines()[0])[2:]), text)

    def test_sheet_prints_each_with_its_key(self):
        text = output("sheet", "--title", "Week", text=output(*self.REQUEST))
        names = [f"Week ({number})" for number in range(1, 6)]
        self.assertEqual(re.findall("<h1>(.*?)</h1>", text),
                         names + [f"Answer key: {name}" for name in names])
        self.assertNotIn("15.", re.findall(r">(\d+\.)<", text))

    def test_the_country_picks_the_zeros_and_the_paper(self):
        def printed(country, *options):
            request = f"generate long-multiply --curriculum {country} --year 5 --seed 1".split()
            first_line = output(*request).splitlines()[0]
            return output("sheet", "--format", "latex", *options,
                          text=first_line + "\n2* x 12 [4*, 2*] = 252")

        self.assertEqual(printed("us"), printed("japan", "--zeros", "--paper", "letter"))
        self.assertEqual(printed("japan"), printed("england", "--no-zeros"))
        self.assertNotEqual(printed("japan"), printed("england"))

    def test_the_top_of_a_sheet_can_be_changed(self):
        for form in "html", "latex":
            text = output("sheet", "--format", form, "--no-name", "--instructions", "Use <a> pen.",
                          "A + A = 4")
            self.assertNotRegex(text, r"\bName\b|<a>")
            self.assertRegex(text, r"pen\. .*same digit")
