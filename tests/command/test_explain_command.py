"""The command explain. test_reasons.py checks what its steps say."""
import unittest

from command import answers


class Explain(unittest.TestCase):
    def test_cases_are_nested_inside_their_step(self):
        (answer,) = answers("explain", "FORTY + TEN + TEN = SIXTY")
        cases = [step for step in answer["steps"] if step["rule"] == "cases"][-1]
        self.assertIn({"cell": 2, "digits": "7"}, cases["cells"])
        self.assertEqual({step["rule"] for step in cases["steps"]}, {"suppose"})
        self.assertIn("impossible", cases["steps"][0]["steps"][-1]["text"])

    def test_a_hint_is_just_stated_and_is_no_second_equation(self):
        hinted, two = answers("explain", "TWO + TWO = FOUR; O = 4", "1* + 3 = 17; 2* + 5 = 31")
        self.assertEqual(hinted["steps"][0]["text"], "The puzzle tells us that O = 4.")
        self.assertNotIn("TWO + TWO", str(hinted["steps"]))
        self.assertIn("1□ + 3 = 17", str(two["steps"]))

    def test_the_digits_of_a_condition_are_not_taken_under_exclusive(self):
        (answer,) = answers("explain", "A + 2 = 5; A = 3 {exclusive}")
        self.assertEqual((answer["solution"], answer["level"]), ("3 + 2 = 5", 1))

    def test_rows_that_differ_leave_the_digits_above_nine(self):
        (answer,) = answers("explain", "* x ** [14, 16] = *** {base=16}")
        self.assertEqual(answer["solution"], "2 x BA [14, 16] = 174")

    def test_a_remainder_that_is_too_large_is_named(self):
        said = ["less than the divisor" in answer.get("note", "") for answer in
                answers("explain", "** / 7 = 5 r 8", "** / 7 = 5 r 1*", "1* / 7 = 5 r 6", status=1)]
        self.assertEqual(said, [True, True, False])

    def test_a_puzzle_that_is_not_good_shows_what_stays_open(self):
        (answer,) = answers("explain", "8 x ** = 8*", status=1)
        self.assertEqual(
            (answer["open"], answer["level"], answer["solution"]), ([2, 4], None, None)
        )
