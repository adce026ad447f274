"""Runs clang-tidy for scripts/lint. Usage: CLANG_TIDY=PROGRAM tidy.py BUILD-FOLDER JOBS FILE...

clang-tidy spends most of its time in the standard library's headers, again for each file. So the files of one target
are joined and checked as one, and the findings are traced back to their files.
"""

import bisect
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLACE = re.compile(r"^(/[^:\n]+):(\d+):", re.MULTILINE)
COMPILE_ERROR = re.compile(PLACE.pattern + r".*\[clang-diagnostic-error\]$", re.MULTILINE)
# The ones that the build uses, and not those that a packaged clang would bring.
SYSTEM_HEADERS = ["--no-default-config", "--sysroot=/", "--gcc-toolchain=/usr"]
CHEAPER = [
    "-DHWY_COMPILE_ONLY_STATIC",  # A kernel has the same text for each of Highway's targets.
    # The analyser follows only small calls, for fewer steps: at its full depth it alone would take most of CI's time.
    *"-Xclang -analyzer-config -Xclang mode=shallow,max-nodes=10000,c++-stdlib-inlining=false".split(),
]


def flags_by_source(build):
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags[Path(entry["file"]).resolve()] = tuple(words[1 : words.index("-o")])
    return flags


def nearest_source(header, sources):
    def nearness(source):
        return len(Path(os.path.commonpath([source, header])).parts), -len(source.parts)

    return max(sources, key=nearness)


def batches_of(files, flags):
    """Pairs of flags and the files to check with them, the longest job first."""
    batches = {}
    for file in files:
        is_source = file.suffix == ".cpp"
        if is_source and file not in flags:
            sys.exit(f"{file}: error: no CMake target builds this file")
        # Its macros would leak into the other files, and a Highway kernel includes itself.
        stands_alone = is_source and re.search(r"^#(define |include <X11/)", file.read_text(), re.MULTILINE)
        key = flags[file if is_source else nearest_source(file, flags)], file if stands_alone else None
        batches.setdefault(key, []).append(file)
    pairs = [(key[0], members) for key, members in batches.items()]
    return sorted(pairs, key=lambda pair: -sum(file.stat().st_size for file in pair[1]))


class Joined:
    """One file that holds the text of the sources, as some checks skip what is only included."""

    def __init__(self, files, folder):
        self.files = sorted(files, key=lambda file: file.suffix == ".cpp")
        self.starts = []
        lines = []
        for file in self.files:
            self.starts.append(len(lines))
            lines += file.read_text().split("\n") if file.suffix == ".cpp" else [f'#include "{file}"']
        self.path = Path(folder).resolve() / "joined.cpp"
        self.path.write_text("\n".join(lines) + "\n")

    def origin(self, place):
        """The real file and line for a match of PLACE."""
        path, line = Path(place[1]).resolve(), int(place[2])
        if path != self.path:
            return path, line
        index = bisect.bisect_left(self.starts, line) - 1
        return self.files[index], line - self.starts[index]


def clang_tidy(path, flags, is_test):
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
    if is_test:
        options.append("--checks=-clang-analyzer-*")  # Each assertion doubles the paths that it would follow.
    command = [os.environ["CLANG_TIDY"], *options, path, "--", *flags, *SYSTEM_HEADERS, *CHEAPER]
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)


def check(flags, files):
    """What clang-tidy has to say against the files; empty if they pass."""
    with tempfile.TemporaryDirectory() as folder:
        joined = Joined(files, folder)
        is_one_source = len(files) == 1 and files[0].suffix == ".cpp"
        # The joined file is elsewhere, and must still find the headers beside its sources.
        beside = [f"-iquote{parent}" for parent in sorted({file.parent for file in files})]
        checked = files[0] if is_one_source else joined.path
        result = clang_tidy(checked, [*flags, *beside], ROOT / "tests" in files[0].parents)
    if result.returncode == 0:
        return ""
    # Two files may each have a private function of one name. Those that fail to compile are then checked apart.
    broken = {joined.origin(place)[0] for place in COMPILE_ERROR.finditer(result.stdout)}
    if broken and len(files) > 1:
        apart = [file for file in files if file in broken]
        rest = [file for file in files if file not in broken]
        parts = (apart, rest) if apart and rest else (files[::2], files[1::2])
        return "".join(check(flags, part) for part in parts)
    findings = PLACE.sub(lambda place: "{}:{}:".format(*joined.origin(place)), result.stdout)
    return findings or f"clang-tidy ended with status {result.returncode} on {files[0]}:\n{result.stderr}"


def main(build, jobs, *names):
    batches = batches_of(sorted({Path(name).resolve() for name in names}), flags_by_source(Path(build)))
    status = 0
    with ThreadPoolExecutor(int(jobs)) as pool:
        for findings in pool.map(lambda batch: check(*batch), batches):
            if findings:
                print(findings, end="", flush=True)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
