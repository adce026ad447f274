#!/usr/bin/env python3
"""Has another compiler check every file of a build, with warnings as errors. It makes no code, which is quick."""
import argparse
import json
import pathlib
import shlex
import subprocess
import sys

GCC_ONLY = {"-Wno-restrict"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler")
    parser.add_argument("build", type=pathlib.Path)
    options = parser.parse_args()
    failures = 0
    entries = json.loads((options.build / "compile_commands.json").read_text())
    for entry in entries:
        flags = [flag for flag in shlex.split(entry["command"])[1:] if flag not in GCC_ONLY]
        command = [options.compiler, *flags, "-fsyntax-only", "-Werror"]
        failures += subprocess.run(command, cwd=entry["directory"], check=False).returncode != 0
    sys.exit(f"{failures} of {len(entries)} files don't compile" if failures or not entries else 0)


if __name__ == "__main__":
    main()
