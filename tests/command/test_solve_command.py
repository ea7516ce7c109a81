import itertools
import random
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from command import PROGRAM, answers, output, run
from command.terminal import Terminal

HOPELESS = "************* x ************* = 10000000000000000000000013"


def fillings(pattern):
    choices = ["0123456789" if cell == "*" else cell for cell in pattern]
    return [int("".join(digits)) for digits in itertools.product(*choices) if digits[0] != "0"]


def hide(text, count, rng):
    hidden = rng.sample([i for i, cell in enumerate(text) if cell.isdigit()], count)
    return "".join("*" if i in hidden else cell for i, cell in enumerate(text))


def rows_of(a, b):
    return ", ".join(str(a * int(digit)) if digit != "0" else "-" for digit in str(b)[::-1])


FORMS = [
    lambda a, b, r: f"{a} x {b} = {a * b}",
    lambda a, b, r: f"{a} x {b} [{rows_of(a, b)}] = {a * b}",
    lambda a, b, r: f"{a * b + r} / {a} = {b} r {r}" if r < a else "",
    lambda a, b, r: f"{a} + {b} - {r} = {a + b - r}",
]


class Wide(unittest.TestCase):
    def test_numbers_past_64_bits_agree_with_python(self):
        rng = random.Random(3)
        for form in FORMS * 25:
            lengths = rng.randint(10, 50), rng.randint(2, 50)
            a, b = (rng.randrange(10 ** (n - 1), 10**n) for n in lengths)
            r = rng.randrange(10 ** (lengths[0] - 2), a // 2)
            patterns = [hide(str(n), 1, rng) for n in (a, b, r)]
            shown = dict(zip(map(str, (a, b, r)), patterns))
            puzzle = " ".join(
                shown.get(word) or hide(word, sum(map(str.isdigit, word)) - 1, rng)
                if any(map(str.isdigit, word))
                else word
                for word in form(a, b, r).split(" ")
            )
            lines = {form(*numbers) for numbers in itertools.product(*map(fillings, patterns))}
            wanted = sorted(
                line
                for line in lines
                if len(line) == len(puzzle)
                and all(x == y or (x == "*" and y.isdigit()) for x, y in zip(puzzle, line))
            )
            self.assertEqual(answers("solve", "--all", puzzle)[0]["solutions"], wanted)

    def test_whole_unknown_numbers_of_100_digits(self):
        a, b, r = 7**59, 3**103, 11**40
        for line, unknowns in [
            (FORMS[2](a, b, r), (b, r)),
            (FORMS[0](a, b, r), (a,)),
            (f"{a} x {b} - {r} = {a * b - r}", (r,)),
            (f"{a * b} / {a} + 1 = {b + 1}", (a * b,)),
        ]:
            puzzle = line
            for number in unknowns:
                puzzle = puzzle.replace(str(number), "*" * len(str(number)))
            self.assertEqual(answers("solve", puzzle)[0]["solutions"], [line])


class Commands(unittest.TestCase):
    def test_a_list_is_complete_only_when_nothing_is_left(self):
        for limit, complete in [(9, True), (8, False)]:
            (answer,) = answers("solve", "--limit", str(limit), "* + * = 10")
            self.assertEqual((answer["count"], answer["complete"]), (limit, complete))

    def test_a_list_of_repairs_says_whether_it_is_complete(self):
        for limit, complete in [(6, False), (7, True)]:
            (answer,) = answers("repair", "--limit", str(limit), "8 x ** = 8*")
            self.assertEqual((len(answer["repairs"]), answer["complete"]), (limit, complete))
        self.assertIn("More than 2 good puzzles", output("repair", "--limit", "2", "8 x ** = 8*"))

    def test_exit_statuses(self):
        for arguments, status in [
            (["solve", "1 + 1 = *"], 0),
            (["solve", "1 + 1 = **"], 1),
            (["solv"], 2),
            (["count", "1 + 1 = **"], 0),
            (["check", "* + * = 3"], 1),
            (["count", "--all"], 2),
            (["check", "* + * = 3", "1 +", "1 + 1 = 2"], 2),
            (["solve", "-f", "missing"], 2),
            (["solve", "--limit", "x", "1 = 1"], 2),
            (["solve", "--class", "P", "1 = 1"], 2),
            (["check", "--time-limit", "0", HOPELESS, "1 + 1 = *"], 3),
        ]:
            self.assertEqual(run(*arguments)[0], status, arguments)

    def test_a_bad_option_is_quoted_as_it_was_given(self):
        self.assertIn("unknown option '-x'", run("solve", "-xy")[2])
        self.assertIn("no value can be given in '--all=3'", run("solve", "--all=3")[2])
        self.assertIn("□'", run("solve", "--limit", "□" * 30)[2])

    def test_the_zero_rule_is_named_when_it_is_all_that_is_wrong(self):
        self.assertIn("--lone-zero", output("solve", "A + B = A", status=1))
        self.assertNotIn("--lone-zero", output("solve", "A + A = 7", status=1))

    def test_ctrl_c_prints_what_is_known(self):
        command = [PROGRAM, "count", "--time-limit", "inf", "--threads", "1", "1 + 1 = *", HOPELESS]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as job:
            job.stdout.readline()  # the first answer shows that the work has begun
            job.send_signal(signal.SIGINT)
            self.assertIn(b"interrupted", job.stdout.read())
        self.assertEqual(job.returncode, 3)

    def test_a_terminal_reads_and_shows_any_script(self):
        with Terminal("solve", "--lang", "ja") as terminal:
            terminal.wait_for("Ctrl-D")
            terminal.type("□□ × ７ = ９１\r\x04")
            terminal.wait_for("解は 1 通りです。")
        self.assertEqual(terminal.status, 0)

    def test_a_file_may_be_named_in_any_script(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "虫食い算 é🧩.txt").write_text("один + один = много\n7 & 1 = 2", "utf-8")
            status, out, err = run("solve", "-f", "虫食い算 é🧩.txt", cwd=folder)
            self.assertIn("is a file", run("solve", "虫食い算 é🧩.txt", cwd=folder)[2])
        self.assertEqual(status, 2)
        self.assertIn("ОДИН + ОДИН = МНОГО\n1 solution.\n", out)
        self.assertIn("虫食い算 é🧩.txt:2:3: ", err)

    def test_batches_do_not_depend_on_threads(self):
        text = "".join(f"** x ** = {n}*\n" for n in range(100, 500))
        alone, shared = (answers("solve", "--threads", n, text=text, status=1) for n in "17")
        self.assertEqual(len(alone), 400)
        self.assertEqual(alone, shared)

    def test_every_command_has_an_example_and_a_slip_gets_a_suggestion(self):
        overview = output("--help").split("Commands:\n")[1].split("\n\n")[0]
        for name in (line.split()[0] for line in overview.splitlines()):
            self.assertRegex(output(name, "--help"), f"Example:\n.*digitpuzzle {name}")
            self.assertIn(f"did you mean '{name}'", run(name[:2] + name[1:])[2])


class Threads(unittest.TestCase):
    def test_they_share_one_hard_puzzle_and_change_no_answer(self):
        for request in (["count", "***** x **** = 1*2*3*4*5"], ["count", "*** x *** = *** x ***"],
                        ["count", "AB x ** + ** = ***C"], ["count", "****** x ***** = ***********"],
                        ["repair", "**** x **** = ********"], ["repair", "9*** x 2*** = *3******"]):
            alone, shared = (output(*request, "--time-limit", "inf", "--threads", n) for n in "13")
            self.assertEqual(alone, shared)
