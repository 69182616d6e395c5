"""Large and hostile inputs through the command, under a 2 GiB cap on its address space.

    python -m tests.benchmarks.limits [--method M] [CASE ...]

Each must end with a result (status 0) or a refusal (2); the hostile ones within 30 seconds.
"""

import argparse
import gzip
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ..support import DATA, ROOT

CAP = 2 * 2**30


def story():
    stories = (DATA / "reuters-430.jsonl").read_text("utf-8").splitlines()
    return next(text for line in stories if len(text := json.loads(line)["text"]) > 1500)


def lines(path, texts):
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return path


def raw(path, content):
    path.write_bytes(content)
    return path


def laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    feed = "<rss><channel><item><title>&e10;</title></item></channel></rss>"
    return f'<?xml version="1.0"?><!DOCTYPE rss [<!ENTITY e0 "ha">{entities}]>{feed}'.encode()


def loop(folder):
    (folder / "a.txt").write_text("black bean salsa")
    (folder / "again").symlink_to(folder)
    (folder / "self").symlink_to("self")
    return folder


def distinct_words(count):
    return " ".join(f"w{n:x}" for n in range(count))


CASES = {
    "reuters-all": lambda d: DATA / "reuters-21578.jsonl.gz",
    "identical-9000": lambda d: lines(d / "a.jsonl", [story()] * 9000),
    "near-9000": lambda d: lines(d / "a.jsonl", map((story() + " w{}").format, range(9000))),
    "pairs-at-limit": lambda d: lines(d / "a.jsonl", map((story() + " w{}").format, range(3162))),
    "compared-at-limit": lambda d: lines(
        d / "a.jsonl", (f"w{n} x{n // 5} y" for n in range(50_000))
    ),
    "bytes-at-limit": lambda d: lines(d / "a.jsonl", [distinct_words(1_380_000), "w1 w2 w3"]),
    "three-million": lambda d: raw(d / "a.jsonl", b'{"text": "salsa"}\n' * 3_000_000),
    "three-million-reply": lambda d: raw(
        d / "a.json", b'{"results": [%s]}' % b",".join([b'{"title": "a", "text": "b"}'] * 3_000_000)
    ),
    "three-million-csv": lambda d: raw(d / "a.csv", b"title,text\n" + b"a,b\n" * 3_000_000),
    "line-100mb-csv": lambda d: raw(d / "a.csv", b"text\n" + b"bean " * 20_000_000),
    "line-100mb": lambda d: lines(d / "a.jsonl", ["bean salsa" * 10_000_000]),
    "nested": lambda d: raw(d / "a.json", b"[" * 200_000 + b"]" * 200_000),
    "entities": lambda d: raw(d / "a.xml", laughs()),
    "gzip-bomb": lambda d: raw(d / "a.jsonl.gz", gzip.compress(b" " * 10**8) * 100),
    "symlink-loop": loop,
}


def measure(path, method):
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "reflassi", "cluster", path, "--method", method, "--format", "json"],
        cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
    ) as process:  # fmt: skip
        said = process.stderr.read().strip().rpartition("\n")[2]
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, time.perf_counter() - start, usage.ru_maxrss / 1024, said


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=CASES, help=", ".join(CASES))
    parser.add_argument("--method", default="lassi")
    options = parser.parse_args()
    for case in options.cases:
        with tempfile.TemporaryDirectory() as folder:
            status, seconds, peak, said = measure(CASES[case](Path(folder)), options.method)
        said = said.replace(folder, "")[:110] * bool(status)
        print(f"{case:19} status {status} {seconds:6.1f} s {peak:6.0f} MiB  {said}", flush=True)
