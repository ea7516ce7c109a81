"""Runs the built command for the tests in this folder."""
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("DPZ_BUILD", ROOT / "build")).resolve()
PROGRAM = str(BUILD / "digitpuzzle")


def run(*arguments, text="", program=PROGRAM, cwd=None):
    """The exit status, standard output and standard error."""
    data = text.encode() if isinstance(text, str) else text
    done = subprocess.run([program, *arguments], input=data, capture_output=True, cwd=cwd,
                          timeout=300)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def answers(*arguments, text=""):
    """The objects that --json prints."""
    return [json.loads(line) for line in run(*arguments, "--json", text=text)[1].splitlines()]
