import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from command import ROOT, answers, run

HOSTILE = "</title><script>x</script> \\input{/etc/passwd} 50% & $a_b^#~ [é] 数学"
PUZZLES = (ROOT / "examples/notations.txt").read_text()


class Explain(unittest.TestCase):
    def test_cases_are_nested_inside_their_step(self):
        (answer,) = answers("explain", "FORTY + TEN + TEN = SIXTY")
        cases = [step for step in answer["steps"] if step["rule"] == "cases"][-1]
        self.assertIn({"cell": 2, "digits": "7"}, cases["cells"])
        self.assertEqual({step["rule"] for step in cases["steps"]}, {"suppose"})
        self.assertIn("impossible", cases["steps"][0]["steps"][-1]["text"])

    def test_a_puzzle_that_is_not_good_shows_what_stays_open(self):
        (answer,) = answers("explain", "8 x ** = 8*")
        self.assertEqual(
            (answer["open"], answer["level"], answer["solution"]), ([2, 4], None, None)
        )
        self.assertEqual(run("explain", "8 x ** = 8*")[0], 1)


class Generate(unittest.TestCase):
    def test_a_seed_gives_the_same_puzzles_on_any_threads_and_none_repeats(self):
        request = ["generate", "multiply", "--digits", "2,1", "--count", "150"]
        status, out, err = run(*request, "--threads", "1")
        seed = re.search(r"--seed (\d+)", err)[1]
        self.assertEqual(run(*request, "--threads", "4", "--seed", seed), (0, out, ""))
        self.assertEqual(len(set(out.splitlines())), 150)

    def test_a_theme_keeps_its_digits(self):
        for answer in answers("generate", "--like", "** x ** [***, ***] = 2*2*", "--count", "5"):
            self.assertRegex(answer["puzzle"], r"^.. x .. \[..., ...\] = 2.2.$")
            self.assertEqual(run("check", answer["puzzle"])[0], 0)

    def test_a_request_that_cannot_be_met_says_what_to_change(self):
        for request, advice in [
            ("add --level 4", "--level 1 or 2"),
            ("divide --digits 1,3", "swap"),
            ("multiply --digits 1,1 --level 5", "another --level"),
            ("times", "name a kind"),
            ("multiply --digits 1,1 --level 1 --count 5000", "lower --count"),
            ("--like *+*=99", "no true equation"),
            ("add --digits 3", "first two"),
        ]:
            status, _, err = run("generate", "--seed", "1", *request.split())
            self.assertEqual(status, 2)
            self.assertIn(advice, err)


class Sheet(unittest.TestCase):
    def test_html_has_each_puzzle_twice_and_text_stays_text(self):
        status, out, err = run("sheet", "--title", HOSTILE, "--steps", text=PUZZLES)
        self.assertEqual((status, out.count('class="card"')), (0, 38))
        self.assertNotRegex(out, "<script|https?:")
        self.assertIn("Each P is 2, 3, 5 or 7", out)
        self.assertRegex(err, "<stdin>:6: warning: .*more than one solution")

    def test_latex_compiles_with_any_title_and_letters(self):
        text = PUZZLES + "\n我爱数学 x 9 = 学数爱我\n" + "*" * 40 + " + 1 = 1" + "0" * 40
        for options in [[], ["--steps"]]:
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "sheet.tex").write_text(
                    run("sheet", "--format", "latex", "--title", HOSTILE, *options, text=text)[1]
                )
                done = subprocess.run(
                    ["pdflatex", "-interaction=nonstopmode", "sheet.tex"],
                    cwd=folder,
                    capture_output=True,
                    errors="replace",
                )
                self.assertEqual(done.returncode, 0, done.stdout)
                self.assertNotIn("passwd", done.stdout)
