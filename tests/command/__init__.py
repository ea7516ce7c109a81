"""Runs the built command for the tests."""
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DPZ_BUILD", ROOT / "build")).resolve()
PROGRAM = str(BUILD / "digitpuzzle")


def run(*arguments, text="", program=PROGRAM, cwd=None):
    """The exit status, standard output and standard error."""
    data = text.encode() if isinstance(text, str) else text
    done = subprocess.run([program, *arguments], input=data, capture_output=True, cwd=cwd,
                          timeout=300)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def output(*arguments, status=0, **settings):
    """The standard output of a run that must print something and exit with `status`."""
    exited, out, err = run(*arguments, **settings)
    if exited != status or not out:
        raise AssertionError(f"{arguments} printed {len(out)} characters and exited with {exited},"
                             f" where {status} was wanted\n{err[-2000:]}")
    return out


def answers(*arguments, **settings):
    """Likewise, the objects that --json prints."""
    return [json.loads(line) for line in output(*arguments, "--json", **settings).splitlines()]
