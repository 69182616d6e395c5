"""Time each reader beside pandas or feedparser: `python -m tests.benchmarks.readers`."""

import csv
import json
import tempfile
import time
from html import escape
from pathlib import Path

from reflassi import readers
from tests.support import records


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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        speed(scratch)
