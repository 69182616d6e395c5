"""Time each reader beside a peer, or with `limits` run the command on inputs that are too much.

python -m tests.benchmarks.readers [limits]        the peers are pandas and feedparser
"""

import csv
import gzip
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from html import escape
from pathlib import Path

from reflassi import readers
from tests.support import ROOT, records


def best_of(runs, function, *arguments):
    times = []
    for _ in range(runs):
        start = time.process_time()
        function(*arguments)
        times.append(time.process_time() - start)
    return min(times)


def write_in_every_format(folder, stories):
    Path(folder, "a.jsonl").write_text("\n".join(map(json.dumps, stories)))
    Path(folder, "a.json").write_text(json.dumps(stories))
    hits = [{"_id": story["id"], "_source": story} for story in stories]
    Path(folder, "reply.json").write_text(json.dumps({"hits": {"hits": hits}}))
    with open(Path(folder, "a.csv"), "w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([stories[0], *map(dict.values, stories)])
    item = "<item><guid>{}</guid><title>{}</title><description>{}</description></item>"
    items = "".join(item.format(*map(escape, story.values())) for story in stories)
    Path(folder, "a.rss").write_text(f"<rss><channel>{items}</channel></rss>", "utf-8")


def speed(folder):
    import feedparser
    import pandas

    peers = {
        "a.jsonl": lambda path: pandas.read_json(path, lines=True).to_dict("records"),
        "a.json": lambda path: pandas.read_json(path).to_dict("records"),
        "reply.json": lambda path: pandas.json_normalize(
            json.loads(path.read_bytes())["hits"]["hits"]
        ).to_dict("records"),
        "a.csv": lambda path: pandas.read_csv(path).to_dict("records"),
        "a.rss": lambda path: feedparser.parse(path.read_bytes()),
    }
    stories = [
        {
            name: " ".join(story[name].replace("\x03", "").split())
            for name in ("id", "title", "text")
        }
        for story in records("reuters-21578.jsonl.gz")[:10_000]
    ]
    print("file        stories  ours, ms  peer, ms")
    for count in 100, 1000, 10_000:
        write_in_every_format(folder, stories[:count])
        for name, peer in peers.items():
            ours, theirs = (best_of(3, read, Path(folder, name)) for read in (readers.read, peer))
            print(f"{name:11} {count:7} {1000 * ours:9.1f} {1000 * theirs:9.1f}", flush=True)


def limits(folder):
    record = b'{"title": "Salsa", "text": "Black bean salsa"}'
    entities = b"".join(b'<!ENTITY a%d "%s">' % (n + 1, b"&a%d;" % n * 10) for n in range(10))
    inputs = {
        "3-million.jsonl": lambda: (record + b"\n") * 3_000_000,
        "3-million.json": lambda: b"[%s]" % b",".join([record] * 3_000_000),
        "3-million-reply.json": lambda: b'{"results": [%s]}' % b",".join([record] * 3_000_000),
        "3-million.csv": lambda: b"title,text\n" + b"Salsa,Black bean salsa\n" * 3_000_000,
        "100-mb-line.jsonl": lambda: b'{"text": "%s"}' % (b"bean " * 20_000_000),
        "100-mb-line.csv": lambda: b"text\n" + b"bean " * 20_000_000,
        "deep.json": lambda: b"[" * 200_000 + b"]" * 200_000,
        "entities.xml": lambda: b'<!DOCTYPE rss [<!ENTITY a0 "a">%s]><rss>&a10;</rss>' % entities,
        "5-gb.jsonl.gz": lambda: gzip.compress(b"\n" * 10_000_000) * 500,
    }
    for name, content in inputs.items():
        Path(folder, name).write_bytes(content())
        run_capped(Path(folder, name))
        Path(folder, name).unlink()
    os.symlink(".", Path(folder, "loop"))
    run_capped(folder)


def run_capped(path):
    process = subprocess.Popen(
        [sys.executable, "-m", "reflassi", "cluster", path, "--format", "json"],
        cwd=ROOT,
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31)),
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds, status = usage.ru_utime + usage.ru_stime, os.waitstatus_to_exitcode(status)
    print(f"  status {status}, {seconds:.1f} s, {usage.ru_maxrss // 1024} MiB", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        (limits if sys.argv[1:] == ["limits"] else speed)(scratch)
