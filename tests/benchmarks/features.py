"""Time every feature, through the library and through the command, on fresh draws of data.

    python -m tests.benchmarks.features [--seed N] [--only PATTERN] [KIND ...]

Sizes are a small input, a usual one and ten times that. Figures are milliseconds of processor
time, the best of three (one for the largest), and "growth" is the last over the one before it.
"""

import argparse
import csv
import gzip
import json
import random
import re
import resource
import tempfile
import time
from functools import partial
from html import escape
from pathlib import Path

import numpy
from scipy.cluster.hierarchy import linkage

import reflassi
from reflassi import concepts, evaluation, readers, render
from reflassi.text import split_sentences

from ..support import DATA, command, records

SIZES = {"snippets": (10, 100, 1000), "stories": (20, 200, 2000), "articles": (20, 200, 2000)}
PAGES = 8, 88, 880


def draw(kind, size, chance):
    if kind == "snippets":
        pool = records("clustering/ambient.jsonl")
        start = 100 * chance.randrange(34)
        drawn = [(r["title"], r["text"], r["label"]) for r in pool[start : start + size]]
    else:
        pool = [r for r in records("reuters-21578.jsonl.gz") if r["text"]]
        if kind == "articles":  # three times as long as the average story
            pool = [r for r in pool if len(r["text"]) > 1400]
        drawn = [
            (r["title"], r["text"], (r["topics"] or [None])[0]) for r in chance.sample(pool, size)
        ]
    return [
        {"id": str(n), "title": title, "text": text, "label": label or "none"}
        for n, (title, text, label) in enumerate(drawn)
    ]


def files(documents, folder):
    """The same documents in each format."""
    lines = "".join(json.dumps(d) + "\n" for d in documents)
    (folder / "a.jsonl").write_text(lines)
    (folder / "a.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    (folder / "a.json").write_text(json.dumps(documents))
    hits = [{"_id": d["id"], "_score": 1, "_source": d} for d in documents]
    (folder / "elasticsearch.json").write_text(json.dumps({"hits": {"hits": hits}}))
    with open(folder / "a.csv", "w", newline="", encoding="utf-8") as table:
        csv.writer(table).writerows([documents[0], *(d.values() for d in documents)])
    items = "".join(
        f"<item><title>{_xml(d['title'])}</title><description>{_xml(d['text'])}</description></item>"
        for d in documents
    )
    (folder / "rss.xml").write_text(f"<rss><channel>{items}</channel></rss>", "utf-8")
    (folder / "folder").mkdir()
    for d in documents:
        (folder / "folder" / f"{d['id']}.txt").write_text(d["text"], "utf-8")
    return sorted(folder.iterdir())


def _xml(text):
    return escape("".join(filter(str.isprintable, " ".join(text.split()))))


def jobs(documents, folder):
    """Each feature's name, its library call, and its command line if it has one."""
    for path in files(documents, folder):
        yield f"read {path.name}", lambda path=path: readers.read(path), ["cluster", path]
    source, saved, text = folder / "a.jsonl", folder / "tree.json", folder / "long.txt"

    for method in "lassi", "context", "concepts":
        arguments = ["cluster", source, "--method", method, "--format", "json"]
        yield f"method {method}", lambda m=method: reflassi.cluster(documents, m), arguments

    tree = reflassi.cluster(documents)
    saved.write_text(json.dumps(tree.to_dict()))
    for form, write in {
        "text": render.to_text,
        "json": lambda tree: json.dumps(tree.to_dict()),
        "html": render.to_html,
        "carrot2": render.to_carrot2,
        "csv": lambda tree: render.to_csv(tree.to_rows()),
    }.items():
        yield f"output {form}", lambda w=write: w(tree), ["cluster", saved, "--format", form]
    yield "output linkage", tree.to_linkage, None
    arguments = ["cluster", saved, "--top", 10]
    yield "output top", lambda: render.to_text(tree, depth=1, top=10), arguments
    yield from own_jobs(documents, source, folder)
    for name, ids in ("document", "0"), ("pair", "01"), ("run", ""):
        arguments = ["explain", source, *(f"--document={name}" for name in ids)]
        yield f"explain {name}", lambda ids=ids: reflassi.explain(documents, *ids), arguments
    arguments = ["verify", saved, "--documents", source]
    yield "verify", lambda: reflassi.verify(tree, documents=documents), arguments
    labels, arguments = [d["label"] for d in documents], ["evaluate", saved, "--labels", source]
    yield "evaluate", lambda: evaluation.evaluate(tree, labels), arguments
    text.write_text("\n\n".join(d["text"] for d in documents), "utf-8")
    sentences = split_sentences(text.read_text("utf-8"))
    for method in "c99", "texttiling":
        arguments = ["segment", text, "--method", method]
        yield f"segment {method}", lambda m=method: concepts.segment(sentences, m), arguments


def own_jobs(documents, source, folder):
    """What starts from a tree of subjects, or from the caller's own numbers."""
    tree, saved = reflassi.cluster(documents, "context"), folder / "subjects.json"
    saved.write_text(json.dumps(tree.to_dict()))
    new = [{**d, "text": d["text"] + " today"} for d in documents]
    (folder / "new.json").write_text(json.dumps(new))
    yield "assign", lambda: tree.assign(new), ["assign", saved, folder / "new.json"]
    if tree.clusters:
        yield "gather", lambda: tree.gather(0), ["cluster", saved, "--only", 0]
    yield "describe labels", lambda: reflassi.describe(documents, tree.labels()), None

    # Like sentence embeddings: 384 numbers, with cosines of about .3 within a subject.
    chance = numpy.random.default_rng(0)
    centres = chance.normal(0, 0.7, (len(tree.clusters) + 1, 384))
    vectors = centres[tree.labels()] + chance.normal(0, 1, (len(documents), 384))
    numpy.save(folder / "v.npy", numpy.float32(vectors))
    merges = linkage(vectors, "ward")
    yield "describe linkage", lambda: reflassi.describe(documents, merges), None
    for method in "lassi", "context":
        arguments = ["cluster", source, "--method", method, "--vectors", folder / "v.npy"]
        call = partial(reflassi.cluster, documents, method, vectors=vectors)
        yield f"vectors {method}", call, arguments


def page_jobs(size, folder, chance):
    pages = sorted((DATA / "pages").iterdir())
    chance.shuffle(pages)
    for n in range(size):
        (folder / f"{n}.html").write_bytes(gzip.decompress(pages[n % len(pages)].read_bytes()))
    yield "read pages", lambda: readers.read(folder), ["cluster", folder]


def in_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def milliseconds(work, clock, runs):
    times = []
    for _ in range(runs):
        start = clock()
        work()
        times.append(clock() - start)
    return 1000 * min(times)


def measure(kind, seed, only):
    chance, table = random.Random(seed), {}
    sizes = SIZES.get(kind, PAGES)
    for size, runs in zip(sizes, (3, 3, 1)):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            if kind == "pages":
                todo = page_jobs(size, folder, chance)
            else:
                todo = jobs(draw(kind, size, chance), folder)
            for feature, call, arguments in todo:
                if re.search(only, feature):
                    library, process = table.setdefault(feature, ([], []))
                    library.append(milliseconds(call, time.process_time, runs))
                    if arguments:
                        run = lambda a=arguments: command(*a, check=True)  # noqa: E731
                        process.append(milliseconds(run, in_children, runs))
    print(f"{kind:24}", *(f"{size:8}" for size in sizes), "  growth   and as a command")
    for feature, (library, process) in table.items():
        growth = f"{library[2] / library[1]:7.0f}x"
        print(
            f"{feature:24}",
            *(f"{t:8.1f}" for t in library),
            growth,
            *(f"{t:8.0f}" for t in process),
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=[*SIZES, "pages"], metavar="KIND")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--only", default="", metavar="PATTERN")
    options = parser.parse_args()
    print("seed", options.seed)
    for kind in options.kinds:
        measure(kind, options.seed, options.only)
