"""The worked keys of a school year use only the arithmetic and the words of that year."""
import re
import unittest

from command import answers, output

YEARS = [(country, year) for country in ("england", "us", "japan", "china") for year in range(1, 7)]
NUMBER = r"[\d*.]+"


def explained(country, year, count=60):
    sheet = output("generate", "--curriculum", country, "--year", str(year), "--seed", "7",
                   "--count", str(count))
    return [(answer["puzzle"], " ".join(step["text"] for step in answer["steps"]))
            for answer in answers("explain", text=sheet)]


def size(number):
    """Zeros at either end take no working."""
    return len(number.replace(".", "").strip("0"))


def harder_operations(puzzle, text):
    """Those that are neither a fact of the times tables nor within the puzzle's own."""
    numbers = re.findall(NUMBER, re.sub(r"\[.*\]|{.*}", "", puzzle))
    own = sorted(map(len, numbers[1:3] if " / " in puzzle else numbers[:2]))
    harder = []
    for left, sign, right in re.findall(r"(\d[\d.]*) ([×÷]) (?=(\d+(?:\.\d+)?))", text):
        is_fact = float(right) <= 12 and float(left) <= (12 if sign == "×" else 12 * float(right))
        if sign == "÷":
            is_own = " / " in puzzle and size(right) <= len(numbers[1])
        else:
            is_own = all(map(int.__le__, sorted(map(size, (left, right))), own))
        if not (re.search(" [x/] ", puzzle) and (is_fact or is_own)):
            harder.append(f"{puzzle}: {left} {sign} {right}")
    return harder


class SchoolSteps(unittest.TestCase):
    def test_no_step_needs_a_harder_operation_than_its_puzzle(self):
        for country, year in YEARS:
            harder = [operation for puzzle, text in explained(country, year)
                      if "fractions" not in puzzle for operation in harder_operations(puzzle, text)]
            self.assertEqual(harder, [], (country, year))

    def test_the_check_can_fail(self):
        self.assertTrue(harder_operations("*08 x 6 = 424*", "The factor is 4248 ÷ 6 = 708."))
        self.assertTrue(harder_operations("576 / * = 144", "The divisor is 576 ÷ 144 = 4."))

    def test_each_country_has_its_own_words(self):
        for country, word in ("england", "exchang"), ("us", "regroup"), ("japan", "borrow"):
            text = " ".join(text for _, text in explained(country, 3))
            self.assertEqual(set(re.findall("exchang|regroup|borrow", text.lower())), {word})
            self.assertEqual(set(re.findall(r"\b(?:ones|units)\b", text)),
                             {"units" if country == "japan" else "ones"})
