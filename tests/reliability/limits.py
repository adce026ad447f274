#!/usr/bin/env python3
"""Gives the program a file just past each limit, under a 1 GB cap on memory, and fails unless it names the limit.

With --growth it also prints the time and memory of files at a tenth of each limit, and at the limit."""
import argparse
import os
import pathlib
import resource
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib

MEMORY_CAP = 10**9
MEBIBYTE = 1 << 20
SIDE = 1024


def level(folder, inside="", width=4, height=4):
    rows = ("." * width + "\n") * height
    (folder / "map.xml").write_text(
        f'<level format="1" name="Big"><grid>\n{rows}</grid><start x="0" y="0" facing="east"/>{inside}</level>')
    return ["info", folder / "map.xml"]


def things(element):
    def make(folder, count):
        cells = (f'<{element} x="{index % 400}" y="{1 + index // 400}"/>\n' for index in range(count))
        return level(folder, "".join(cells), 400, 2 + count // 400)
    return make


def long_file(folder, size):
    arguments = level(folder)
    with open(arguments[1], "a") as file:
        file.write(" " * (size - file.tell()))
    return arguments


def battle_map(folder, inside):
    (folder / "map.xml").write_text(
        f"<map><gridSize>50</gridSize><width>20000</width><height>20000</height>{inside}</map>")
    return ["info", folder / "map.xml"]


def elements(folder, count):
    return battle_map(folder, "<a/>" * (count - 4))


def nesting(folder, depth):
    return battle_map(folder, "<a>" * (depth - 1) + "</a>" * (depth - 1))


def segments(folder, count):
    starts = ((index % 390 * 50, index // 390 * 50) for index in range(count))
    return battle_map(folder, "".join(f"<wall><data>{x},{y},{x + 20},{y}</data></wall>" for x, y in starts))


def png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    rows = zlib.compress((b"\0" + b"\x80" * width) * height, 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def picture(folder, width, height):
    (folder / "gfx/3DView/monsters").mkdir(parents=True)
    (folder / "gfx/3DView/monsters/big.png").write_bytes(png(width, height))
    (folder / "databases").mkdir()
    (folder / "databases/big.xml").write_text(
        '<monsters><monster name="big"><img_front>big.png</img_front></monster></monsters>')
    map_file = level(folder, '<group monster="big" x="2" y="0"/>')[1]
    return ["render", map_file, "--mod", folder, "--size", "160x90", "-o", folder / "view.png"]


def frame(folder, width, height):
    return ["render", level(folder)[1], "--size", f"{width}x{height}", "-o", folder / "view.png"]


def archive(folder, size):
    arguments = battle_map(folder, "<image>floor.png</image>")
    with zipfile.ZipFile(folder / "map.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr("module.xml", f"<module>{arguments[1].read_text()}</module>")
        packed.writestr("floor.png", png(8, 8).ljust(size, b"\0"))
    return ["info", folder / "map.zip"]


def packed_mod(folder, total):
    """Pictures of at most 128 MiB, padded with zeros, and the database that names them."""
    count = 1 + total // (128 * MEBIBYTE)
    monsters = "".join(f'<monster name="m{index}"><img_front>{index}.png</img_front></monster>'
                       for index in range(count))
    database = f"<monsters>{monsters}</monsters>"
    share, rest = divmod(total - len(database), count)
    with zipfile.ZipFile(folder / "mod.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr("databases/big.xml", database)
        for index in range(count):
            size = share + (rest if index == 0 else 0)
            packed.writestr(f"gfx/3DView/monsters/{index}.png", png(8, 8).ljust(size, b"\0"))
    return ["monster", "list", "--mod", folder / "mod.zip"]


# Each has what it limits, the limit, and what makes a command for a given amount.
LIMITS = [
    ("bytes of XML", 64 * MEBIBYTE, long_file),
    ("elements", 2_000_000, elements),
    ("depth", 100, nesting),
    ("rows of a level", SIDE, lambda folder, rows: level(folder, "", SIDE, rows)),
    ("columns of a level", SIDE, lambda folder, columns: level(folder, "", columns, SIDE)),
    ("groups", 100_000, things('group monster="rat"')),
    ("items", 100_000, things('item ref="torch"')),
    ("lights", 100_000, things("light")),
    ("wall segments", 100_000, segments),
    ("side of an image", 16384, lambda folder, side: picture(folder, side, 64)),
    ("rows of an image 8000 wide", 8000, lambda folder, rows: picture(folder, 8000, rows)),
    ("side of a frame", 16384, lambda folder, side: frame(folder, side, 64)),
    ("rows of a frame 8000 wide", 8000, lambda folder, rows: frame(folder, 8000, rows)),
    ("bytes of an archive's member", 256 * MEBIBYTE, archive),
    ("bytes of a whole archive", 2048 * MEBIBYTE, packed_mod),
]


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def attempt(program, make, amount, is_capped):
    """Gives the exit status, what was complained of, and the cost in words."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as errors:
        command = [program, *make(pathlib.Path(folder), amount)]
        start = time.monotonic()
        # With no function to call, Python would not fork, and its own peak of memory would count as the child's.
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors,
                                   preexec_fn=cap_memory if is_capped else lambda: None)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - start
        errors.seek(0)
        return os.waitstatus_to_exitcode(status), errors.read(2000), f"{seconds:.2f} s, {usage.ru_maxrss // 1024} MiB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--growth", action="store_true")
    options = parser.parse_args()
    faults = []
    for name, limit, make in LIMITS:
        costs = []
        for amount in [limit // 10, limit, limit + 1] if options.growth else [limit + 1]:
            status, complaint, cost = attempt(options.program, make, amount, amount > limit)
            costs.append(cost)
            if not (status == 0 if amount <= limit else status in (1, 2) and "limit" in complaint):
                faults.append(f"{amount} {name}: status {status}: {complaint[:400]}")
        print("|", " | ".join([name, f"{limit:,}", *costs]), "|", flush=True)
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
