"""explain and repair agree with check, under every rule and form in combination."""
import itertools
import os
import re
import unittest

from command import answers
from command.mixtures import CELL, CONDITIONS, FORMS, RULES, mixtures

MIXTURES = mixtures(int(os.environ.get("DPZ_SEEDS", 4000)))
MOST_CELLS = 12  # of a puzzle that is quick to repair


def cells_of(solution, puzzle):
    """A solution leaves out the hints, which have cells too."""
    parts = solution.split("; ")
    for index, statement in enumerate(puzzle.split(" {")[0].split("; ")):
        if index and re.fullmatch(r"[^\d*] = \d", statement):
            parts.insert(index, statement[-1] * 2)
    return CELL.findall(" ".join(parts))


class Agreement(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        text = "\n".join(mixture.text for mixture in MIXTURES)
        checked, explained = (answers(command, "--time-limit", "inf", text=text, status=1)
                              for command in ("check", "explain"))
        cls.cases = list(zip(MIXTURES, checked, explained, strict=True))

    def assert_all(self, agree):
        wrong = [mixture.text for mixture, *both in self.cases if not agree(*both)]
        self.assertEqual(sorted(wrong, key=len)[:10], [])

    def test_the_verdicts_are_the_same(self):
        self.assert_all(lambda checked, explained: checked["verdict"] == explained["verdict"])

    def test_a_good_puzzle_has_the_same_solution(self):
        self.assert_all(lambda checked, explained: checked["verdict"] != "unique"
                        or checked["solutions"] == [explained["solution"]])

    def test_no_step_rules_out_a_digit_of_a_solution(self):
        self.assert_all(lambda checked, explained: all(
            digits[change["cell"]] in change["digits"]
            for digits in (cells_of(line, checked["puzzle"]) for line in checked["solutions"])
            for step in explained["steps"] for change in step["cells"]))

    def test_a_repaired_puzzle_is_good(self):
        small = [mixture.text for mixture in MIXTURES if len(mixture.digits) <= MOST_CELLS]
        repairs = [repair for repair in answers("repair", "--time-limit", "inf", status=2,
                                                text="\n".join(small)) if repair["repaired"]]
        self.assertGreater(len(repairs), len(small) // 10)
        checked = answers("check", text="\n".join(repair["repaired"] for repair in repairs))
        self.assertEqual([one["solutions"] for one in checked],
                         [[repair["solution"]] for repair in repairs])

    def test_each_rule_meets_each_other_entry_in_a_puzzle_with_a_solution(self):
        met = {pair for mixture, checked, _ in self.cases if checked["solutions"]
               for pair in itertools.product(mixture.entries, repeat=2)}
        self.assertEqual(set(itertools.product(RULES, [*RULES, *FORMS, *CONDITIONS])) - met, set())

    def test_each_entry_gets_each_verdict(self):
        seen = {(entry, checked["verdict"]) for mixture, checked, _ in self.cases
                for entry in mixture.entries}
        self.assertEqual(seen, set(itertools.product([*RULES, *FORMS, *CONDITIONS],
                                                     ["none", "unique", "many"])))
