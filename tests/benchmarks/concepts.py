"""Concept hierarchies: what each setting does, and the second paper's own evaluation.

python -m tests.benchmarks.concepts [settings] [unseen] [levels] [large]
"""

import random
import sys
from collections import defaultdict
from resource import RUSAGE_SELF, getrusage
from statistics import mean
from time import process_time

from reflassi import cluster
from reflassi.evaluation import evaluate
from tests.support import records

from .quality import documents, problems, scores, tree_of

METHODS = "lassi", "context", "concepts"


def ari(problem, **settings):
    return scores(problem, tree_of(problem, **settings).labels())["ARI"]


def table(sets, rows):
    print(f"{'ARI':30}", *(f"{name:>9}" for name in sets))
    for row in rows:
        cells = (
            mean(ari(problem, **{"method": "concepts", **row}) for problem in each)
            for each in sets.values()
        )
        name = " ".join(f"{key}={value}" for key, value in row.items()) or "defaults"
        print(f"{name:30}", *(f"{score:9.3f}" for score in cells), flush=True)


def settings():
    rows = [
        {},
        *({"keywords": name} for name in ("tfidf", "df", "tf", "block")),
        *({"segmenter": name} for name in ("texttiling", "texttiling-idf")),
        *({"subsumption": share} for share in (100, 60)),
        *({"rank": rank} for rank in (5, 20, 50)),
        {"occurrence": "literal"},
        {"occurrence": "literal", "subsumption": 100},
    ]
    table({name: problems(name) for name in ("ambient", "bbcsport", "reuters")}, rows)


def unseen():
    """Draws that no constant was chosen on, though from the same sources."""
    pick, topics = random.Random(2027), defaultdict(list)
    for story in records("reuters-21578.jsonl.gz"):
        if story["text"] and len(story["topics"]) == 1:
            topics[story["topics"][0]].append({**story, "label": story["topics"][0]})
    large = [stories for stories in topics.values() if len(stories) >= 30]
    sport = list({r["text"]: r for r in records("clustering/bbcsport.jsonl")}.values())
    sets = {
        "5 topics": [
            [story for topic in pick.sample(large, 5) for story in pick.sample(topic, 30)]
            for _ in range(10)
        ],
        "150 sport": [pick.sample(sport, 150) for _ in range(10)],
    }
    table(sets, [{"method": method} for method in METHODS])


def levels():
    """The labelled results of four AMBIENT queries at a time, with the query above the sense."""
    queries = problems("ambient")
    rows = defaultdict(list)
    for first in range(0, len(queries), 4):
        mixed = [r for problem in queries[first : first + 4] for r in problem if r["label"]]
        labels = [f"{record['query']}/{record['label']}" for record in mixed]
        for method in METHODS:
            tree = cluster(documents(mixed), method)
            measured = evaluate(tree, labels).raw
            top, second = measured.depths[1:3]
            row = {
                "documents": len(mixed),
                "outliers": len(tree.outliers),
                "tree distance": measured.tree_distance,
                "tree distance, two levels": second.tree_distance,
                "dendrogram purity": measured.dendrogram_purity,
            }
            for depth in top, second:
                for name in "clusters cohesion separation precision recall".split():
                    row[f"{name}, depth {depth.depth}"] = getattr(depth, name)
                row[f"ARI, depth {depth.depth}"] = depth.adjusted_rand_index
            for name, value in row.items():
                rows[name, method].append(value)
    print(f"{'':28}", *(f"{method:>9}" for method in METHODS))
    for name in row:
        print(f"{name:28}", *(f"{mean(rows[name, method]):9.3f}" for method in METHODS))


def large():
    stories = documents([r for r in records("reuters-21578.jsonl.gz") if r["text"]][:10_000])
    for size in 100, 430, 2_000, 10_000:
        start = process_time()
        tree = cluster(stories[:size], "concepts")
        peak = getrusage(RUSAGE_SELF).ru_maxrss / 1024
        print(f"{process_time() - start:6.2f} s, process peak {peak:4.0f} MiB: {tree!r}")


if __name__ == "__main__":
    for part in settings, unseen, levels, large:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
