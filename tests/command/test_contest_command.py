import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from command import PROGRAM, ROOT, output, run
from command.terminal import Terminal

ANSWERS = "Case 1: 7 ** 8*\nCase 2: ** ** 1*1\n"


class Contest(unittest.TestCase):
    program = PROGRAM

    def solve(self, text):
        return run(text=text, program=self.program)

    def test_files_as_people_save_them(self):
        for text in [
            "7 ** 8*\n** ** ***\n0\n",
            "7 ** 8*\r\n** ** ***\r\n0\r\n",
            "7 ** 8*\r** ** ***\r0\r",
            "7 ** 8*\n** ** ***",
            "7 ** 8*\n** ** ***\n\x1a",
            "\ufeff\n\t7\xa0**   8* \n\n** ** ***\n 0 \nnot read",
        ]:
            self.assertEqual(self.solve(text), (0, ANSWERS, ""), text)

    def test_a_bad_line_keeps_its_number_and_loses_nothing_else(self):
        for line, cause in [
            ("1 1 1111", "shape"),
            ("11 11 11", "shape"),
            ("123 4 492", "wide"),
            ("7 **", "missing"),
            ("7 x 8", "only digits"),
            ("05 3 15", "with 0"),
            ("1 2 3 4", "more than three"),
            (" " * 70000 + "1 1 1", "limit"),
            ("7\0 \0*\0", "UTF-16"),
        ]:
            status, out, err = self.solve(f"7 ** 8*\n\n{line}\n** ** ***\n0\n")
            self.assertEqual((status, out), (2, ANSWERS.replace("Case 2", "Case 3")))
            self.assertRegex(err, f"^<stdin>:3: .*{cause}.*\n$")

    def test_bad_lines_past_the_first_hundred_are_only_counted(self):
        err = self.solve("7 x 8\n" * 130)[2].splitlines()
        self.assertEqual((len(err), err[-1]), (101, "<stdin>: 30 more lines are bad"))

    def test_large_input_is_answered_in_order_whatever_the_threads(self):
        text = output("cases", "--count", "1001", "--seed", "4")[:-2] * 100
        wanted = run("contest", "--threads", "1", text=text)
        self.assertEqual(
            [line.split(":")[0] for line in wanted[1].splitlines()],
            [f"Case {n}" for n in range(1, 100101)],
        )
        self.assertEqual(self.solve(text.replace("\n", "\r\n")), wanted)
        self.assertEqual(run("contest", "--threads", "5", text=text), wanted)


class Submission(Contest):
    compiler = ["cc", "-std=c99", "-xc"]

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        source, cls.program = f"{folder.name}/submission.c", f"{folder.name}/submission"
        subprocess.run([sys.executable, ROOT / "tools/amalgamate.py", source], check=True)
        subprocess.run([*cls.compiler, "-Wall", "-Werror", source, "-o", cls.program], check=True)


class SubmissionAsCpp(Submission):
    compiler = ["c++", "-std=c++11", "-xc++"]


class Streams(unittest.TestCase):
    def test_each_typed_line_is_answered_at_once(self):
        with Terminal("contest") as terminal:
            terminal.type("5 05 **\r")
            terminal.wait_for("Case 1: 5 *5 **")
            terminal.type("0\r")
        self.assertEqual(terminal.status, 0)

    def test_a_pipe_that_does_not_block_is_waited_for(self):
        reading, writing = os.pipe()
        os.set_blocking(reading, False)
        with subprocess.Popen([PROGRAM], stdin=reading, stdout=subprocess.PIPE) as job:
            for number in range(1, 20):
                os.write(writing, b"1 1 1\n")
                self.assertEqual(job.stdout.readline(), b"Case %d: 1 1 1\n" % number)
            os.close(writing)
        self.assertEqual((job.returncode, os.get_blocking(reading)), (0, False))
        os.close(reading)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_output_that_cannot_be_written_is_an_error(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run([PROGRAM], input=b"1 1 1\n", stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"cannot write", done.stderr)


class Grade(unittest.TestCase):
    def grade(self, handed_in, cases="7 ** 8*\n** ** ***\n0\n"):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "input.txt")
            path.write_text(cases)
            return run("grade", str(path), "-", text=handed_in)[:2]

    def test_right_answers_pass_with_any_line_ends(self):
        for handed_in in [ANSWERS, "\ufeff" + ANSWERS.replace("\n", "\r\n"), ANSWERS + "\n\n",
                          ANSWERS.replace("\n", "\r")]:
            self.assertEqual(self.grade(handed_in), (0, "2 right, 0 wrong\n"))

    def test_faults_that_cannot_be_seen_are_named(self):
        for handed_in, cause in [(ANSWERS.replace("\n", " \n"), "space or tab at its end"),
                                 (ANSWERS.replace("\n", "\t\n"), "space or tab at its end"),
                                 (ANSWERS.encode("utf-16"), "is UTF-16")]:
            status, out = self.grade(handed_in)
            self.assertEqual((status, out.count(cause)), (1, 1 if "UTF" in cause else 2), out)

    def test_an_output_that_stops_early_is_reported_once(self):
        out = self.grade("Case 1: 7 ** 8*\n", "7 ** 8*\n" * 300)[1]
        self.assertRegex(out, "^Case 2, .*\n.*ends before this case.*\n1 right, 299 wrong\n$")

    def test_the_input_and_the_answer_are_labelled(self):
        out = self.grade("Case 1: 8 ** 80\n", "8 ** 8*\n")[1]
        self.assertIn("with the input 8 ** 8*\n    your output: Case 1: 8 ** 80\n", out)

    def test_a_skipped_case_is_the_only_one_blamed(self):
        status, out = self.grade("Case 2: ** ** 1*1\n")
        self.assertEqual(status, 1)
        self.assertRegex(out, "^Case 1, .*\n.*no line.*\n1 right, 1 wrong\n$")

    def test_one_fault_on_every_line_is_summed_up_and_hides_no_other(self):
        out = self.grade("7 ** 8*\n" * 299 + "Case 300: 8 ** 8*\n", "7 ** 8*\n" * 300)[1]
        self.assertEqual((out.count("heading"), out.count("two solutions")), (100, 1))
        self.assertIn("199 more like those: wrong format", out)

    def test_a_quoted_line_keeps_its_characters_whole(self):
        self.assertIn("□'", self.grade("a" + "□" * 90)[1])

    def test_stray_lines_are_wrong(self):
        for handed_in in [ANSWERS + "Case 3: 1 1 1\n", ANSWERS.replace("\n", "\n\n")]:
            status, out = self.grade(handed_in)
            self.assertEqual(status, 1)
            self.assertIn("wrong format", out)
