"""compose, discover and repair --hints, against plain enumeration."""
import functools
import itertools
import json
import operator
import random
import re
import unittest
from collections import Counter, defaultdict

from command import answers, output, run
from oracles.school import long_product, long_quotient


def listed(*arguments, text=""):
    status, out, err = run(*arguments, text=text)
    assert status == (0 if out else 1), err
    return out.splitlines()


def letter_solutions(addends, total, base=10):
    words = [*addends, total]
    letters = sorted(set("".join(words)))
    weights = Counter()
    for word, sign in zip(words, [1] * len(addends) + [-1]):
        for place, letter in enumerate(reversed(word)):
            weights[letter] += sign * base ** place
    in_order = [weights[letter] for letter in letters]
    found = [dict(zip(letters, digits))
             for digits in itertools.permutations(range(base), len(letters))
             if not sum(map(operator.mul, in_order, digits))]
    return [values for values in found if all(values[word[0]] for word in words)]


def random_words(rng, letters, count):
    return list({"".join(rng.choices(letters, k=rng.randint(1, 4))): 0 for _ in range(count)})


class Compose(unittest.TestCase):
    def test_a_table_keeps_its_values_in_any_order_of_columns(self):
        rows = [("word", "value", "id"), ("six", "6.0", "1"), ("seven", "7", "2"),
                ("twenty", "20", "3"), ("to", "1", "4"), ("go", "1", "5"), ("out", "9", "6")]
        for order in itertools.permutations(range(3)):
            text = "\n".join(",".join(row[column] for column in order) for row in rows)
            self.assertEqual(output("compose", "--repeat", "--terms", "2-3", text=text),
                             "SIX + SEVEN + SEVEN = TWENTY\n", text)

    def test_the_sums_are_those_of_plain_enumeration(self):
        found = 0
        for seed, (base, letters) in enumerate([(10, "ABX"), (5, "ABCDEF"), (6, "数学好玩Я"),
                                                (16, "ABR"), (2, "AB"), (7, "ORDAN")]):
            words, repeats = random_words(random.Random(seed), letters, 9), seed % 2
            choose = itertools.combinations_with_replacement if repeats else itertools.combinations
            wanted = [f"{' + '.join(addends)} = {total}" + f" {{base={base}}}" * (base != 10)
                      for total in words for terms in (2, 3)
                      for addends in choose([word for word in words if word != total], terms)
                      if len(letter_solutions(addends, total, base)) == 1]
            self.assertCountEqual(listed("compose", "--terms", "2-3", "--base", str(base),
                                         *["--repeat"] * repeats, text=",".join(words)), wanted)
            found += len(wanted)
        self.assertGreater(found, 50)

    def test_a_list_reads_the_same_however_it_is_pasted(self):
        for text in ["send more money", "Send, More, Money.", "\ufeffsend\r\n\r\nmore\r\nMONEY\r\n",
                     "1. send\n2) more\n(3) money", "- send\n• more\n* money", "send\tmore\tmoney",
                     '["send", "more", "money"]', "Words: send; more; money # three",
                     "My own words\nsend\nmore\nmoney\nSend", "ｓｅｎｄ、ｍｏｒｅ，ｍｏｎｅｙ",
                     "send more\nmoney", "Send, more and money", "send, more, & money",
                     "a) send\nb) more\nc) money", "**send**\n_more_\nmoney",
                     "Week 3\nsend more money"]:
            self.assertEqual(listed("compose", text=text), ["SEND + MORE = MONEY"], text)

    def test_words_that_are_left_out_are_named_with_the_reason(self):
        err = run("compose", text="Title: send, more, ice cream, R2D2, MORE, lumberjacks")[2]
        for reason in "headings: Title", "letters: ice cream, R2D2", "before: MORE", "digits: lumb":
            self.assertIn(reason, err)

    def test_values_must_add_up_too(self):
        for text in ["six 6\nseven 7\ntwenty 20\nten 10", "six,6\nseven,7\ntwenty,20\nten,10",
                     "Numbers\nsix = 6\nseven: 7\ntwenty (20)", "six 6 seven 7 twenty 20",
                     "six\t6\nseven\t7\ntwenty\t20\ntwenty-one\t21"]:
            request = ["compose", "--repeat", "--terms", "2-4"]
            for total in [], ["--total", "Twenty"]:
                self.assertEqual(listed(*request, *total, text=text),
                                 ["SIX + SEVEN + SEVEN = TWENTY"], text)
        self.assertIn("needs one too", run("compose", "--total", "ten", text="six 6")[2])

    def test_grading_stops_with_the_time_limit(self):
        _, out, _ = run("compose", "--json", "--time-limit", "0", "to", "go", "out")
        self.assertEqual([json.loads(line)["level"] for line in out.splitlines()], [None])

    def test_json_has_the_solution_and_the_level_that_explain_gives(self):
        made = answers("compose", "--repeat", "--terms", "2-3", text="and, odd, mod, x, r, rem, to")
        explained = answers("explain", *(answer["puzzle"] for answer in made))
        self.assertGreater(len(made), 3)
        for field in "puzzle", "solution", "level":
            self.assertEqual([one[field] for one in made], [one[field] for one in explained])


def equations(kind, first, second):
    for a, b in itertools.product(*(range(10 ** n // 10, 10 ** n) for n in (first, second))):
        if kind == "add" or (kind == "subtract" and a > b):
            yield f"{a} + {b} = {a + b}" if kind == "add" else f"{a} - {b} = {a - b}"
        elif "multiply" in kind:
            yield long_product(a, b) if "long" in kind else f"{a} x {b} = {a * b}"
        elif "divide" in kind and a % b == 0:
            yield long_quotient(a, b) if "long" in kind else f"{a} / {b} = {a // b}"


ALL_HIDDEN = str.maketrans("0123456789", "*" * 10)


def showing(line, places):
    glyphs = list(line.translate(ALL_HIDDEN))
    for at in places:
        glyphs[at] = line[at]
    return "".join(glyphs)


@functools.cache
def patterns(size, clues):
    """Each pattern with so many clues, and the places and the line of each equation that fits."""
    found = defaultdict(list)
    for line in equations(*size):
        for places in itertools.combinations([m.start() for m in re.finditer(r"\d", line)], clues):
            found[showing(line, places)].append((places, line))
    return found


class Discover(unittest.TestCase):
    SIZES = [("add", 2, 1), ("subtract", 2, 2), ("multiply", 2, 1), ("divide", 3, 1),
             ("long-multiply", 1, 2), ("long-divide", 3, 1), ("long-divide", 3, 2)]

    def assert_lists(self, kind, first, second, *request, wanted):
        found = listed("discover", kind, "--digits", f"{first},{second}", *request)
        self.assertEqual(sorted(found), sorted(wanted), (kind, request))

    def test_so_many_clues_each_needed(self):
        for size in self.SIZES:
            by_clues = [patterns(size, clues) for clues in range(4)]
            for clues, found in enumerate(by_clues):
                wanted = [pattern for pattern, [(places, line), *others] in found.items()
                          if not others and all(
                              len(by_clues[clues - 1][showing(line, set(places) - {place})]) > 1
                              for place in places)]
                self.assert_lists(*size, "--clues", str(clues), wanted=wanted)

    def test_a_theme(self):
        for size in self.SIZES:
            for theme in "9", "10", "202":
                found = patterns(size, len(theme))
                self.assert_lists(*size, "--theme", theme, wanted=[
                    pattern for pattern, fits in found.items()
                    if len(fits) == 1 and re.sub(r"\D", "", pattern) == theme])

    def test_only_one_digit(self):
        for size, digit in itertools.product(self.SIZES + [("long-multiply", 2, 2)], "017"):
            found = Counter(re.sub(rf"(?!{digit})\d", "*", line) for line in equations(*size))
            rule = f" {{*={'0123456789'.replace(digit, '')}}}"
            self.assert_lists(*size, "--only", digit,
                              wanted=[line + rule for line, count in found.items() if count == 1])

    def test_threads_keep_the_order_and_filters_keep_a_part_of_it(self):
        request = "discover long-multiply --digits 2,2 --theme 202".split()
        whole = answers(*request, "--threads", "1")
        self.assertGreater(len(whole), 7)
        self.assertEqual(answers(*request, "--threads", "5"), whole)
        self.assertEqual(answers(*request, "--level", "2-3", "--count", "7", "--threads", "3"),
                         [answer for answer in whole if answer["level"] in (2, 3)][:7])

    def test_a_list_that_is_stopped_says_so(self):
        status, _, err = run(*"discover long-divide --digits 9,3 --clues 2 --time-limit 0".split())
        self.assertEqual(status, 3)
        self.assertIn("not complete", err)

    def test_bad_requests_name_their_cause(self):
        for request, cause in [("add", "just one of"), ("add --clues 1 --only 2", "just one of"),
                               ("sum --only 2", "name a kind"), ("add --theme 2x", "--theme takes"),
                               ("multiply --digits 30,30 --clues 1", "far past"),
                               ("divide --digits 1,3 --clues 1", "swap")]:
            status, _, err = run("discover", *request.split())
            self.assertEqual(status, 2)
            self.assertIn(cause, err)


class Hints(unittest.TestCase):
    def test_the_hints_are_the_first_of_the_fewest(self):
        rng, costs = random.Random(1), set()
        for _ in range(60):
            *addends, total = ["".join(rng.choices("ABCDE", k=length)) for length in (2, 2, 2)]
            line = f"{' + '.join(addends)} = {total}"
            solutions = [sorted(values.items()) for values in letter_solutions(addends, total, 7)]
            counts = Counter(hints for values in solutions for size in range(6)
                             for hints in itertools.combinations(values, size))
            good = sorted((len(hints), hints) for hints, count in counts.items() if count == 1)
            wanted = good and line + "".join(f"; {a} = {b}" for a, b in good[0][1]) + " {base=7}"
            (answer,) = answers("repair", "--hints", "--base", "7", line, status=0 if good else 1)
            self.assertEqual((answer["repaired"], answer["proven"]), (wanted or None, True))
            costs.add(answer["changes"])
        self.assertLessEqual({None, 1, 2}, costs)

    def test_a_plain_repair_points_to_hints(self):
        self.assertIn("--hints", output("repair", "TWO + TWO = FOUR", status=1))

    def test_blanks_that_stay_open_are_named(self):
        self.assertIn("every letter given",
                      output("repair", "--hints", "A + ** = ** + A", status=1))
