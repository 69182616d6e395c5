"""Score the top-level clusters of any labelled file.

    python -m tests.benchmarks.quality [--set NAME=VALUE]... [FILE]...

A FILE is JSON Lines with `text` and `label`, and perhaps `title`, `query` and `group`. The records
of one group are one problem, and figures are means over the problems. A record whose label is null
is clustered but not scored. An outlier counts as a cluster of its own.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean
from time import process_time

from reflassi import cluster
from reflassi.evaluation import adjusted_rand_index, pair_precision

from ..support import DATA

SETS = "ambient", "reuters", "bbcsport", "banking", "german", "chinese"


def problems(name):
    """The problems of a file, or of one of the public sets."""
    groups = defaultdict(list)
    path = DATA / "clustering" / f"{name}.jsonl" if name in SETS else Path(name)
    with open(path, encoding="utf-8") as lines:
        for record in map(json.loads, filter(str.strip, lines)):
            groups[record.get("group")].append(record)
    return list(groups.values())


def documents(problem):
    """What a method may see."""
    return [{"title": record.get("title"), "text": record["text"]} for record in problem]


def tree_of(problem, **settings):
    return cluster(documents(problem), **{"query": problem[0].get("query"), **settings})


def scores(problem, labels):
    """Of a cluster number for each record, -1 for an outlier."""
    found = [label if label >= 0 else -1 - n for n, label in enumerate(labels)]
    scored = [(r["label"], k) for r, k in zip(problem, found) if r["label"] is not None]
    classes, clusters = zip(*scored)
    sizes = Counter(clusters)
    return {
        "ARI": adjusted_rand_index(classes, clusters),
        "precision": pair_precision(classes, clusters) or 0,
        "clustered": fmean(sizes[number] > 1 for number in clusters),
    }


def means(rows):
    rows = list(rows)
    return {name: fmean(row[name] for row in rows) for name in rows[0]}


def measured(problem, settings):
    start = process_time()
    tree = tree_of(problem, **settings)
    seconds, tops = process_time() - start, tree.clusters
    return {
        **scores(problem, tree.labels()),
        "covered": sum(len(c) * (c.coverage or 0) for c in tops) / (sum(map(len, tops)) or 1),
        "title length": sum(len(c.title) for c in tops) / (len(tops) or 1),
        "seconds": seconds,
    }


def setting(text):
    name, _, value = text.partition("=")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", default=SETS, metavar="FILE")
    parser.add_argument("--set", action="append", type=setting, default=[], metavar="NAME=VALUE")
    options = parser.parse_args()
    for name in options.files:
        row = means(measured(problem, dict(options.set)) for problem in problems(name))
        print(f"{Path(name).stem:10}", *(f" {k} {v:.3f}" for k, v in row.items()), flush=True)
