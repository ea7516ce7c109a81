"""The command generate. What a puzzle is said to have is read from its text."""
import re
import unittest

from command import answers, run


def generated(request, count=20, seed=1):
    made = answers("generate", *request.split(), "--count", str(count), "--seed", str(seed))
    assert len(made) == count, request
    return made


def operands(answer):
    return [int(number) for number in re.findall(r"\d+", answer["solution"].split("=")[0])]


def carries(answer):
    """A column of a sum passes 9, or one of a difference falls below 0."""
    sign = -1 if "-" in answer["solution"] else 1
    first, *others = operands(answer)
    return any(not 0 <= first // unit % 10 + sign * sum(n // unit % 10 for n in others) <= 9
               for unit in (1, 10, 100))


def plan_of(answer):
    lengths = [len(number) for number in re.findall(r"[\d.]+", answer["solution"])[:2]]
    return re.search(r" [-+x/] ", answer["puzzle"])[0], lengths, answer["puzzle"].count("*")


class Generate(unittest.TestCase):
    def test_a_seed_gives_the_same_puzzles_on_any_threads_and_none_repeats(self):
        request = ["generate", "multiply", "--digits", "2,1", "--count", "150"]
        status, out, err = run(*request, "--threads", "1")
        seed = re.search(r"--seed (\d+)", err)[1]
        self.assertEqual(run(*request, "--threads", "4", "--seed", seed), (0, out, ""))
        self.assertEqual(len(set(out.splitlines()[1:])), 150)

    def test_a_theme_keeps_its_digits(self):
        for answer in generated("--like **x**[***,***]=2*2*", 5):
            self.assertRegex(answer["puzzle"], r"^.. x .. \[..., ...\] = 2.2.$")
            self.assertEqual(answers("check", answer["puzzle"])[0]["verdict"], "unique")

    def test_a_request_that_cannot_be_met_says_what_to_change(self):
        for request, advice in [
            ("add --level 4", "--level 1 or 2"),
            ("divide --digits 1,3", "swap"),
            ("multiply --digits 1,1 --level 5", "--digits or --level"),
            ("times", "name a kind"),
            ("multiply --digits 1,1 --level 1 --count 5000", "lower --count"),
            ("--like *+*=99", "no true equation"),
            ("add --digits 3", "first two"),
        ]:
            status, _, err = run("generate", "--seed", "1", *request.split())
            self.assertEqual(status, 2)
            self.assertIn(advice, err)

    def test_a_refusal_names_the_free_letter(self):
        status, _, err = run("generate", "--like", "ABC + *** = CBA", "--seed", "1")
        self.assertEqual(status, 2)
        self.assertRegex(err, r"\bB\b")
        self.assertNotIn("--level", err)

    def test_exclusive_puzzles_keep_no_spare_clue(self):
        for answer in generated("--like ***x**=****{exclusive}", 5):
            puzzle = answer["puzzle"]
            fewer = [puzzle[:at] + "*" + puzzle[at + 1:]
                     for at in range(puzzle.index("{")) if puzzle[at].isdigit()]
            for checked in answers("check", *fewer, status=1):
                self.assertNotEqual(checked["solutions"], [answer["solution"]], puzzle)


class Classroom(unittest.TestCase):
    def test_each_age_gives_good_puzzles_easiest_first_and_no_calculation_twice(self):
        for age in range(6, 14):
            made = generated(f"--age {age}", 30)
            explained = answers("explain", *(answer["puzzle"] for answer in made))
            self.assertEqual([answer["solution"] for answer in explained],
                             [answer["solution"] for answer in made])
            work = [len(answer["steps"]) for answer in explained]
            self.assertEqual(work, [answer["steps"] for answer in made])
            levels = [answer["level"] for answer in made]
            self.assertEqual(levels, sorted(levels))
            self.assertEqual(len({answer["solution"] for answer in made}), 30)

    def test_ages_seven_and_ten_keep_their_limits(self):
        for answer in generated("--age 7", 200):
            self.assertRegex(answer["solution"], r"^\d\d [-+] \d\d = \d\d?$")
            self.assertLessEqual(answer["puzzle"].count("*"), 2)
        made = generated("--age 10", 200)
        self.assertLessEqual(max(answer["puzzle"].count("*") for answer in made), 6)
        self.assertTrue(any("[" in answer["puzzle"] for answer in made))

    def test_blanks_are_counted_and_fall_in_varied_places(self):
        made = generated("long-divide --blanks 2", 40)
        self.assertEqual({(one["puzzle"].count("*"), one["blanks"], one["level"]) for one in made},
                         {(2, 2, 1)})
        self.assertGreater(len({one["puzzle"].index("*") for one in made}), 5)

    def test_carries(self):
        for request in "add --digits 3,3", "add --digits 2,2,2", "subtract --digits 3,2":
            self.assertFalse(any(map(carries, generated(f"{request} --carries none"))))
            self.assertTrue(all(map(carries, generated(f"{request} --carries some"))))

    def test_remainders_addends_and_decimals(self):
        for request, form in [("divide --remainder", r" r [1-9]$"),
                              ("long-divide --remainder", r"\] = \d+ r [1-9]\d?$"),
                              ("add --digits 2,2,2", r"^\d\d \+ \d\d \+ \d\d ="),
                              ("add --digits 3,3 --decimals 2,1", r"^\d\.\d\d \+ \d\d\.\d =")]:
            for answer in generated(request):
                self.assertRegex(answer["solution"], form)

    def test_another_seed_keeps_the_plan(self):
        for request in "--age 9", "add,multiply --blanks 1-3":
            a, b = generated(request, seed=1), generated(request, seed=2)
            self.assertEqual(sorted(map(plan_of, a)), sorted(map(plan_of, b)))
            self.assertNotEqual(a, b)

    def test_each_named_kind_is_made(self):
        self.assertIn("magic [", generated("add,fractions,magic", count=3)[-1]["puzzle"])

    def test_threads_change_nothing(self):
        self.assertEqual(generated("--age 11 --threads 1"), generated("--age 11 --threads 4"))
