"""The steps of explain give true and complete reasons, in sentences that a child can read."""
import functools
import json
import re
import unittest

from command import BUILD, ROOT, answers, output
from reasons import samples
from reasons.knowledge import Fault
from reasons.story import check_story
from reasons.values import leaves, walk

MESSAGES = set(re.findall(r'^msgid "(\w+)"', (ROOT / "po/en/steps.po").read_text("utf-8"), re.M))
# The steps under any-number are no story, and test_any_number.py checks them.
CLOSING_MESSAGES = {name for name in MESSAGES if name.startswith(("ENDS_", "UNDONE_"))} | {
    "CELLS_STAY_OPEN"}
MOST_WORDS = 25


@functools.cache
def all_puzzles():
    return (samples.RARITIES + samples.ARGUMENTS + samples.CLASSICS + samples.generated(25)
            + samples.other_forms(40) + samples.seeded(1))


def stories(lines):
    printed = output(text="\n".join(lines), program=BUILD / "tests/story_data")
    return [json.loads(story) for story, _ in zip(printed.splitlines(), lines, strict=True)]


def values_in(story, *kinds):
    return [value for step in story["steps"] for value in walk(step["sentences"])
            if not kinds or value.get("id", value.get("sign")) in kinds]


def fault_in(story):
    try:
        check_story(story)
    except Fault as fault:
        return f"{story['puzzle']}, step {story['steps'].index(fault.step) + 1}: {fault}"
    return None


def all_steps(steps):
    for step in steps:
        yield step
        yield from all_steps(step.get("steps", []))


def texts_of(lines, *options, status=0):
    explained = answers("explain", *options, text="\n".join(lines), status=status)
    return [step["text"] for answer in explained for step in all_steps(answer["steps"])]


class Reasons(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.stories = stories(all_puzzles())

    def test_each_step_follows_from_what_it_states(self):
        self.assertGreater(len(self.stories), 3000)
        self.assertEqual(list(filter(None, map(fault_in, self.stories)))[:5], [])

    def test_the_puzzles_bring_out_each_message(self):
        used = {value.get("id") for story in self.stories for value in values_in(story)}
        self.assertEqual(MESSAGES - CLOSING_MESSAGES - used, set())


class Tampering(unittest.TestCase):
    """Each test spoils good stories in one place at a time."""

    @classmethod
    def setUpClass(cls):
        cls.stories = stories(["SEND + MORE = MONEY", "ABCDE x 4 = EDCBA", "576 / * = *4*",
                               "*48 x 4 = *1**", "5** x 56 = 2**64", "5*2 - *7* = 164",
                               "** x ** = 361", "3.*5 + *.2* = 7.61", "AB + B = BA {base=7}",
                               "728 / 9 = 8*", "TO + GO = OUT", samples.LONESOME_8])

    def assert_rejected(self, story, value, complaint="", **changes):
        original = dict(value)
        value.update(changes)
        fault = fault_in(story)
        value.update(original)
        self.assertIsNotNone(fault, (story["puzzle"], original, changes))
        self.assertIn(complaint, fault)

    def each(self, *kinds):
        found = [(story, value) for story in self.stories for value in values_in(story, *kinds)]
        self.assertTrue(found, kinds)
        return found

    def test_the_stories_are_good_to_begin_with(self):
        self.assertEqual(list(map(fault_in, self.stories)), [None] * 12)

    def test_a_changed_number(self):
        for story, equation in self.each(" = ", "CARRIED"):
            for leaf in leaves(equation):
                if "text" not in leaf:
                    self.assert_rejected(story, leaf, number=leaf["number"] + 2)
                elif leaf["text"].isdigit():
                    self.assert_rejected(story, leaf, text=str(int(leaf["text"]) + 1))

    def test_a_dropped_premise(self):
        for story, premise in self.each("WE_KNOW", "TAKEN"):
            (sentences,) = (step["sentences"] for step in story["steps"]
                            if any(item is premise for item in step["sentences"]["items"]))
            self.assert_rejected(story, sentences, items=[
                item for item in sentences["items"] if item is not premise])

    def test_a_premise_that_no_step_gave(self):
        (story,) = stories(["SEND + MORE = MONEY"])
        first = next(i for i, step in enumerate(story["steps"]) if "WE_KNOW" in str(step))
        steps = story["steps"]
        self.assert_rejected(story, story, steps=steps[:first - 1] + steps[first:])

    def test_a_changed_number_in_an_argument_from_books(self):
        changed = 0
        for story in stories(samples.ARGUMENTS):
            for equation in values_in(story, " = "):
                last = leaves(equation)[-1]
                if last.get("text", "0").isdigit() and "cells" not in last:
                    key = "text" if "text" in last else "number"
                    self.assert_rejected(story, last, **{key: type(last[key])(int(last[key]) + 1)})
                    changed += 1
        self.assertGreater(changed, 80)

    def test_a_dropped_way(self):
        for story, sentence in self.each("ONLY_WAYS"):
            listed = sentence["items"][-1]
            self.assert_rejected(story, listed, "leaves out", items=listed["items"][1:])

    def test_a_conclusion_that_is_too_strong(self):
        for story, sentence in self.each("SO"):
            for value in walk(sentence):
                if value.get("list") == "OR" and len(value["items"]) > 1:
                    self.assert_rejected(story, value, "too much", items=value["items"][1:])
                elif value.get("id") in ("DIGIT_RANGE", "AT_MOST"):
                    most = leaves(value["items"][1])[-1]
                    self.assert_rejected(story, most, number=most["number"] - 1)

    def test_a_size_that_does_not_give_the_carry(self):
        (story,) = stories(["ABC + AB + A = 300"])
        (sentence,) = values_in(story, "DISTINCT_SUM_LIES_BETWEEN")
        least, most = sentence["items"]
        self.assert_rejected(story, sentence, "too much", id="SUM_LIES_BETWEEN",
                             items=[least, {**most, "number": 20}])

    def test_a_contradiction_where_there_is_none(self):
        for story, sentence in self.each("SO"):
            self.assert_rejected(story, sentence, id="IMPOSSIBLE", items=[])

    def test_a_case_that_does_not_fail(self):
        (story,) = stories(["DONALD + GERALD = ROBERT"])
        steps = story["steps"]
        last = next(i for i, step in enumerate(steps) if step["depth"] > steps[i + 1]["depth"])
        self.assert_rejected(story, story, "does not fail", steps=steps[:last] + steps[last + 1:])

    def test_an_unknown_message(self):
        for story, value in self.each(*MESSAGES):
            self.assert_rejected(story, value, id="NEW")


class Wording(unittest.TestCase):
    def test_classroom_sentences_are_short(self):
        texts = texts_of(samples.generated(25, most_level=3))
        lengths = [len(sentence.split()) for text in texts for sentence in text.split(". ")]
        self.assertGreater(len(lengths), 3000)
        self.assertLessEqual(sum(length > MOST_WORDS for length in lengths), len(lengths) / 100)

    def test_textbook_puzzles_take_few_steps_and_no_cases(self):
        for puzzle, most_steps in ("576 / * = *4*", 3), ("SEND + MORE = MONEY", 10):
            (answer,) = answers("explain", puzzle)
            self.assertIn(len(answer["steps"]), range(1, most_steps + 1))
            self.assertFalse({step["rule"] for step in answer["steps"]} & {"cases", "search"})

    def test_arguments_from_books_take_as_few_steps_as_in_books(self):
        for puzzle, most_steps, words in [
            ("*5* x * = 2624", 1, "328 × 8 = 2624. The only way is 656 × 4"),
            ("*311 x *4 [*3**4, 1986*] = *11904", 6, "3311 times what is 1986□?"),
            ("*08 x 6 = 424*", 2, "6 × 700 = 4200"), ("** / 2 = 8", 1, "is 2 × 8 = 16."),
            ("57 - 5 = **", 1, "57 − 5 = 52"),
            ("ABA x CD = CDCD; C + D = 17; C < D", 8, "is CD × 101"),
            ("KAN - GA = ROO; find largest KAN", 26, "take the largest digit that is left for A"),
            ("make 24 from 3, 3, 8, 8", 1, "24 is 8 ÷ 1/3. 1/3 is 3 − 8/3."),
            ("find largest *** x ** {cards=12345}", 1, "largest cards go in front"),
            ("AB ^ 2 = CAB", 4, "B ^ 2 must end like B"),
            ("* / 8 + 1 / 4 = 5 / 8 {fractions}", 1, "5/8 − 2/8 = 3/8"),
            ("AB + BA = 143; A - B = 5", 2, "A + B = 13"),
            ("** x *** = 4396 {cards=123456789}", 1, "left are 1, 2, 5, 7 and 8"),
            ("5*95 / 2 = *897 r 1", 2, "2 × 897 + 1 = 1795"),
            ("** + ** = 149; find blanks", 3, "9 + 14 = 23"), ("**** x 9 = 5*432", 5, "its digits"),
            ("38 + * = 91 {whole}", 1, "91 − 38 = 53"),
            ("9 @ 3 @ 2 = 5", 2, "5 is 3 + 2. 3 is 9 ÷ 3."),
        ]:
            texts = texts_of([puzzle])
            self.assertLessEqual(len(texts), most_steps, puzzle)
            self.assertIn(words, " ".join(texts))

    def test_adding_two_columns_keeps_a_classic_short(self):
        (answer,) = answers("explain", "BASE + BALL = GAMES")
        self.assertLessEqual(len(answer["steps"]), 12)
        self.assertLess(len(" ".join(texts_of(["BASE + BALL = GAMES"])).split()), 750)

    def test_no_column_must_equal_an_empty_box(self):
        texts = texts_of(samples.generated(25, most_level=2))
        self.assertEqual([text for text in texts
                          if re.search(r"must (equal|make|leave|end in) (10 \+ )?□\.", text)], [])

    def test_a_solution_does_not_echo_its_hint(self):
        (answer,) = answers("solve", "AB + BA = CAC; A = 2")
        self.assertEqual(answer["solutions"], ["29 + 92 = 121"])

    def test_a_step_does_not_repeat_the_one_before(self):
        texts = texts_of(samples.generated(10, most_level=3))
        repeats = [(one, two) for one, two in zip(texts, texts[1:])
                   for found in re.findall(r"So ([^.]+)\.$", one)
                   if f"We know that {found}." in two]
        self.assertIn("We know that", str(texts))
        self.assertEqual(repeats, [])

    def test_the_remainder_gets_the_blame(self):
        (text,) = texts_of(["728 / 9 = 8*"], status=1)
        self.assertIn("80 with 8 left over. But nothing may be left over.", text)
        self.assertNotIn("fit", text)

    def test_translations_leave_no_placeholder_and_no_english(self):
        lines = samples.RARITIES + samples.ARGUMENTS + all_puzzles()[::5]
        for language in "zh", "ja":
            texts = texts_of(lines, "--lang", language, status=1)
            self.assertGreater(len(texts), 1000)
            self.assertEqual([text for text in texts if re.search(r"%|\bthe\b", text)], [])
