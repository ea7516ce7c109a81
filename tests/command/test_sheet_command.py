"""The command sheet."""
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from command import ROOT, output, run

HOSTILE = "</title><script>x</script> \\input{/etc/passwd} 50% & $a_b^#~ [é] 数学"
PUZZLES = (ROOT / "examples/notations.txt").read_text()


def picture(*arguments, **settings):
    return ElementTree.fromstring(output("sheet", "--format", "svg", *arguments, **settings))


def compiled(*arguments, **settings):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sheet.tex").write_text(
            output("sheet", "--format", "latex", *arguments, **settings))
        return subprocess.run(["pdflatex", "-interaction=nonstopmode", "sheet.tex"], cwd=folder,
                              capture_output=True, errors="replace")


def words_of(svg):
    return [text.strip() for text in svg.itertext() if text.strip()]


class Sheet(unittest.TestCase):
    def test_html_has_each_puzzle_twice_and_text_stays_text(self):
        status, out, err = run("sheet", "--title", HOSTILE, "--steps", text=PUZZLES)
        self.assertEqual((status, out.count('class="card"')), (1, 38))
        self.assertNotRegex(out, "<script|https?:")
        self.assertIn("Each P is 2, 3, 5 or 7", out)
        self.assertRegex(err, "<stdin>:6: warning: .*more than one solution")

    def test_latex_compiles_with_any_title_and_letters(self):
        text = PUZZLES + "\n我爱数学 x 9 = 学数爱我\n" + "*" * 40 + " + 1 = 1" + "0" * 40
        for options in [[], ["--steps"]]:
            done = compiled("--title", HOSTILE.strip("数学"), *options, text=text, status=1)
            self.assertEqual(done.returncode, 0, done.stdout)
            self.assertNotIn("passwd", done.stdout)

    def test_a_title_that_pdflatex_cannot_print_names_the_engine(self):
        done = compiled("--title", "Задачи", "1* + 2 = 17")
        self.assertEqual(done.returncode, 1)
        self.assertIn("XeLaTeX", done.stdout.replace("\n", ""))

    def test_conditions_stand_below_the_columns_and_keep_their_letters(self):
        for line in "TWO + TWO = FOUR; O = 4", "O = 4; TWO + TWO = FOUR":
            self.assertIn("734+7341468O=4", "".join(words_of(picture("--part", "key", line))))

    def test_one_part_alone(self):
        for part, has_key in ("puzzles", False), ("key", True):
            words = words_of(picture("--part", part, "1* + 25 = 42", "3* + 10 = 41"))
            self.assertEqual(("7" in words, "Answer key" in " ".join(words)), (has_key, has_key))

    def test_an_option_for_a_missing_part_is_refused(self):
        for options in (["--steps", "--part=puzzles"], ["--instructions=Go", "--part=key"],
                        ["--paper=a4", "--format=svg"]):
            for given in options, options[::-1]:
                status, out, err = run("sheet", *given, "1* + 2 = 14")
                self.assertEqual((status, out), (2, ""))
                self.assertIn(options[0].partition("=")[0] + " can have no effect", err)

    def test_svg_is_well_formed_with_any_title(self):
        words = words_of(picture("--title", HOSTILE, text=PUZZLES, status=1))
        self.assertIn("</title><script>x</script>", " ".join(words))

    def test_placeholder_zeros(self):
        puzzle = "123 x 1*1 [123, 246, 123] = 14883"
        self.assertEqual([words_of(picture(puzzle, *zeros)).count("0")
                          for zeros in ([], ["--zeros"])], [0, 3])

    def test_more_columns_take_less_height(self):
        heights = [float(picture("--columns", columns, *["1* + 25 = 42"] * 12)
                         .get("viewBox").split()[3]) for columns in "124"]
        self.assertEqual(heights, sorted(set(heights), reverse=True))

    def test_headings_open_sections_in_both_parts(self):
        text = "## Sums & more\r\n1* + 25 = 42\n# a comment\n## Products\n\n1* x 2 = 24\n"
        self.assertEqual(re.findall(r"<h2[^>]*>(.*?)</h2>", output("sheet", text=text)),
                         ["Sums &#38; more", "Products"] * 2)

    def test_a_language_has_its_own_words_and_names_its_engine(self):
        for language, word in ("zh", "答案"), ("ja", "答え"):
            request = ["sheet", "--lang", language, "--steps", "1* + 25 = 42"]
            self.assertIn(word, output(*request))
            self.assertNotIn("column,", output(*request))
            self.assertRegex(output(*request, "--format", "latex"), r"^% !TeX program = (xe|lua)")
