"""Equations in two or more whole-number boxes, which have too many values to try."""
import itertools
import random
import unittest

from command import answers

MONOMIALS = ["A x A", "A x B", "B ^ 2", "A", "B", "1"]


def seeded_conics(count, most):
    """Each with its solutions by brute force. Most have a square discriminant, or are linear."""
    rng = random.Random(1)
    for _ in range(count):
        p, q, r, s = (rng.choice([0, 0, 1, 1, -1, 2, -3]) for _ in range(4))
        factors = [p * r, p * s + q * r, q * s + (rng.random() < 0.1), rng.randint(-9, 9),
                   rng.randint(-9, 9)]

        def value(a, b):
            return sum(map(int.__mul__, factors, [a * a, a * b, b * b, a, b]))

        total = value(rng.randint(1, most), rng.randint(1, most)) + (rng.random() < 0.2)
        terms = [f"{'-+'[factor > 0]} {abs(factor)} x {name}"
                 for factor, name in zip([*factors, -total], MONOMIALS) if factor or len(name) == 1]
        condition = rng.choice(["", "", "; A < B"])
        pairs = [(a, b) for a, b in itertools.product(range(1, most + 1), repeat=2)
                 if value(a, b) == total and (a < b or not condition)]
        yield f"0 {' '.join(terms)} = 0{condition} {{whole=1-{most}}}", pairs


class Boxes(unittest.TestCase):
    def test_two_agree_with_brute_force(self):
        lines, wanted = zip(*seeded_conics(400, 45))
        listed = answers("solve", "--all", text="\n".join(lines), status=1)
        counted = answers("count", text="\n".join(lines))
        for line, pairs, found, count in zip(lines, wanted, listed, counted, strict=True):
            self.assertCountEqual([(one["A"], one["B"]) for one in found["letters"]], pairs, line)
            self.assertEqual(count["count"], len(pairs), line)

    def test_no_range_is_needed(self):
        for line, count in [("A + B = A x B", 1), ("1 / A + 1 / B = 1 / 12 {fractions}", 15),
                            ("A ^ 2 - B ^ 2 = 105", 4), ("10 x A - 4 x B = 7", 0),
                            ("A + B = 900000000", 899999999)]:
            found = answers("count", "--whole", line)[0]
            self.assertEqual((found["count"], found["complete"]), (count, True), line)

    def test_the_limit_of_a_box_is_no_answer(self):
        found = answers("count", "3 x A = 1000 x B + 1 {whole}", status=3)[0]
        self.assertEqual((found["count"], found["complete"]), (1000000, False))
        for question, status in [("count", 3), ("largest A", 3), ("smallest A", 0)]:
            found = answers("solve", f"A - B = 3; find {question} {{whole}}", status=status)[0]
            self.assertEqual(found["answers_complete"], status == 0, question)

    def test_a_ratio_along_a_line(self):
        found = answers("solve", "3 x A = 5 x B; find (A + B) / B {whole}")[0]
        self.assertEqual((found["answers"], found["answers_complete"]), (["8/3"], True))

    def test_small_values_come_first(self):
        found = answers("solve", "--limit", "5", "A + B + C = A x B x C {whole}")[0]
        self.assertEqual([sorted(one.values()) for one in found["letters"]], [[1, 2, 3]] * 5)

    def test_a_known_product_past_64_bits(self):
        line = f"{'*' * 11} x {'*' * 11} = {10000000019 * 30000000001}"
        self.assertIn("10000000019 x 30000000001", answers("solve", line)[0]["solutions"][0])
