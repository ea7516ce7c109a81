"""Builds the wheel, for pip and for `make python`. It needs CMake and a C compiler, and no more."""
import base64
import hashlib
import io
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
VERSION = re.findall(r"digitpuzzle VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
NAME = f"digitpuzzle-{VERSION}"
TAG = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
METADATA = f"""Metadata-Version: 2.1
Name: digitpuzzle
Version: {VERSION}
Summary: Solve, check, repair, generate and explain missing-digit puzzles
Requires-Python: >=3.10
Description-Content-Type: text/markdown

{(HERE / "README.md").read_text("utf-8")}""".encode()
SOURCES = ["CMakeLists.txt", "README.md", "pyproject.toml", "bindings/python", "cmake", "docs",
           "examples", "include", "packaging", "po", "src", "tools"]


def compiled_library() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        for step in (["-S", str(ROOT), "-B", folder, "-DDPZ_COMMAND=OFF"],
                     ["--build", folder, "--target", "dpz_shared", "-j", str(os.cpu_count() or 1)]):
            subprocess.run(["cmake", *step], check=True, stdout=subprocess.DEVNULL)
        return next(Path(folder).glob("libdigitpuzzle.*")).read_bytes()


def record_of(path: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{path},sha256={digest},{len(content)}\n"


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    files = {f"digitpuzzle/{file.name}": file.read_bytes()
             for file in sorted((HERE / "digitpuzzle").iterdir()) if file.is_file()}
    files["digitpuzzle/libdigitpuzzle.so"] = compiled_library()
    files[f"{NAME}.dist-info/METADATA"] = METADATA
    files[f"{NAME}.dist-info/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: {NAME}\nRoot-Is-Purelib: false\nTag: {TAG}\n".encode())
    record = f"{NAME}.dist-info/RECORD"
    files[record] = "".join([*map(record_of, files, files.values()), f"{record},,\n"]).encode()
    path = Path(wheel_directory, f"{NAME}-{TAG}.whl")
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return path.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    path = Path(sdist_directory, f"{NAME}.tar.gz")
    with tarfile.open(path, "w:gz") as archive:
        for source in SOURCES:
            archive.add(ROOT / source, f"{NAME}/{source}")
        entry = tarfile.TarInfo(f"{NAME}/PKG-INFO")
        entry.size = len(METADATA)
        archive.addfile(entry, io.BytesIO(METADATA))
    return path.name


if __name__ == "__main__":
    print(Path(sys.argv[1], build_wheel(sys.argv[1])))
