"""Properties of the reader, over seeded puzzles of every kind, layout and glyph style."""
import json
import os
import random
import re
import tempfile
import unittest
from pathlib import Path

from command import run, typist

SEEDS = range(int(os.environ.get("DPZ_SEEDS", 1500)))
HEADINGS = [
    "",
    "{n}.",
    "({n})",
    "（{n}）★",
    "Q{n}",
    "問{n}",
    "Problem {n}",
    "Harder",
    "Now try these!",
    "## Part {n}",
    "# from the book",
    "Extra\n=====",
    "虫食い算 その{n}",
]


def read_all(texts):
    """For each text, read as a file of its own: its canonical lines, and its errors' places."""
    with tempfile.TemporaryDirectory() as folder:
        arguments = []
        for index, text in enumerate(texts):
            Path(folder, str(index)).write_text(text)
            arguments += ["-f", f"{folder}/{index}", "-f", f"{folder}/end"]
        Path(folder, "end").write_text("END = END")
        results = []
        # Few enough files a run that every error is shown.
        for first in range(0, len(texts), 10):
            some = arguments[4 * first:4 * first + 40]
            _, out, err = run("solve", "--json", "--limit=1", "--time-limit=0", *some)
            lines = "".join(json.loads(line)["puzzle"] + "\n" for line in out.splitlines())
            for index, part in enumerate(lines.split("END = END\n")[:-1], first):
                errors = re.findall(rf"^{folder}/{index}:((?:\d+:\d+)?):? (?!note)", err, re.M)
                results.append((part.splitlines(), errors))
    return results


class Properties(unittest.TestCase):
    def assert_read(self, cases):
        """Each case is a text, its canonical lines and the places of its errors."""
        results = read_all([case[0] for case in cases])
        self.assertEqual(len(results), len(cases))
        wrong = [
            f"{text}\nwanted {wanted}\ngot {got}"
            for (text, *wanted), got in zip(cases, results)
            if list(got) != wanted
        ]
        self.assertFalse(len(wrong), "\n" + "\n\n".join(sorted(wrong, key=len)[:8]))

    def test_a_puzzle_reads_the_same_in_every_layout_and_style(self):
        self.assert_read([(text, [line], []) for line, text in map(typist.typed, SEEDS)])

    def test_joined_puzzles_read_as_they_do_alone(self):
        cases = []
        for seed in SEEDS:
            rng = random.Random(seed)
            lines, texts = zip(*(typist.typed(f"{seed} {n}") for n in range(3)))
            gap = "\n" * rng.randint(2, 3)
            heading = rng.choice(HEADINGS)
            below = rng.choice(["\n", gap])
            parts = [heading.format(n=n) + below + text for n, text in enumerate(texts, 1)]
            cases.append((gap.join(parts), list(lines), []))
        self.assert_read(cases)

    def test_canonical_lines_of_several_equations_read_back(self):
        lines = []
        for seed in SEEDS:
            rng = random.Random(seed)
            line = "; ".join(typist.new_puzzle(rng).line for _ in range(rng.randint(2, 4)))
            lines.append(line.translate(str.maketrans("ABCD", "".join(rng.sample("ADNQRX", 4)))))
        self.assert_read([(line, [line], []) for line in lines])

    def test_canonical_lines_read_back_in_letters_of_any_script(self):
        scripts = ["ΑΒΓΔΘΞΠΣΩ", "БГДЖХЮЯЁЇ", "天几何求则若是的余", "一十口之中为且和比", "あいうアイウロ口々", "가나다라마바사아자",
                   "אבגדהוזחט", "ابتثجحخدر", "कखगघचछजझट", "กขคงจฉชซญ", "ÄÖÜÉÑİŁŠÞ", "△○◇☆★●▲♡□",
                   "XRIVQNOLM"]
        lines = []
        for seed in SEEDS:
            rng = random.Random(seed)
            letters = rng.sample(rng.choice(scripts), 9)
            line = typist.new_puzzle(rng).line
            lines.append(line.translate(str.maketrans("ABCDEFGHK", "".join(letters))))
        printed = ["|".join(found) for found, _ in read_all(lines)]
        self.assertEqual([line.partition(" {")[0] for line in printed], lines)
        self.assert_read([(line, [line], []) for line in printed])

    def test_empty_lines_inside_columns_give_an_error_and_no_puzzle(self):
        texts = [typist.typed(seed, [typist.plain])[1].replace("\n", "\n\n") for seed in SEEDS]
        for text, (lines, errors) in zip(texts, read_all(texts), strict=True):
            self.assertTrue(errors and not lines, text)

    def test_a_foreign_character_costs_its_own_puzzle_and_no_other(self):
        texts, wanted = [], []
        for seed in SEEDS:
            rng = random.Random(seed)
            _, text = typist.typed(seed, [typist.plain, typist.spaced])
            (before, above), (after, below) = (
                typist.typed(f"{seed} {n}", [typist.plain]) for n in range(2)
            )
            at = rng.choice([i for i, character in enumerate(text) if character not in "\n\t"])
            start = above + "\n\n" + text[:at]
            place = f"{start.count(chr(10)) + 1}:{len(start) - start.rfind(chr(10))}"
            texts.append(start + rng.choice("¶&§") + text[at + 1:] + "\n\n" + below)
            wanted.append(([before, after], [place]))
        self.assert_read([(text, *result) for text, result in zip(texts, wanted)])
