"""Time the tree edit distance beside `apted` and, with --zss, `zss`; and alone on larger trees.

    python -m tests.benchmarks.tree_distance [--zss] [--sizes 2000 5000]

The peers get the trees already ordered and in their own form. Our time includes the ordering.
"""

import argparse
from time import process_time

from reflassi import cluster
from reflassi.evaluation import ordered_alike, reference_tree, tree_distance
from reflassi.evaluation.ordering import ordered

from ..support import records


def timed(job, runs=1):
    """The result, and the least processor time of some runs."""
    seconds = []
    for _ in range(runs):
        start = process_time()
        result = job()
        seconds.append(process_time() - start)
    return result, min(seconds)


def rebuilt(tree, node):
    return node(tree[0], [rebuilt(child, node) for child in tree[1]])


def apted_job(a, b):
    from apted import APTED
    from apted.helpers import Tree

    trees = [rebuilt(tree, lambda label, children: Tree(label, *children)) for tree in (a, b)]
    return lambda: APTED(*trees).compute_edit_distance()


def zss_job(a, b):
    from zss import Node, distance

    trees = [rebuilt(tree, Node) for tree in (a, b)]
    costs = (lambda _: 1), (lambda _: 1), (lambda x, y: int(x.label != y.label))
    return lambda: distance(*trees, Node.get_children, *costs)


def pairs_of_trees(stories):
    tree = cluster(stories)
    yield "affinities, topics", tree, reference_tree({s["id"]: s["label"] for s in stories})
    yield "affinities, words", tree, cluster(stories, units="words")
    yield "10 levels, 100 levels", tree, cluster(stories, levels=100)
    yield "lassi, context", tree, cluster(stories, method="context")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--zss", action="store_true", help="takes about a minute more")
    parser.add_argument("--sizes", type=int, nargs="*", default=[2000], metavar="N")
    options = parser.parse_args()
    peers = {"apted": apted_job, **({"zss": zss_job} if options.zss else {})}

    for name, a, b in pairs_of_trees(records("reuters-430.jsonl")):
        distance, ours = timed(lambda a=a, b=b: tree_distance(a, b), runs=5)
        apart = tree_distance(ordered(a), ordered(b))
        line = f"430 documents, {name}: {distance} ({apart} if sorted apart) in {ours:.3f} s"
        for peer, job in peers.items():
            expected, theirs = timed(job(*ordered_alike(a, b)), runs=1 if peer == "zss" else 5)
            assert distance == expected, f"{peer} gives {expected}, not {distance}"
            line += f"; {peer} {theirs:.2f} s, {theirs / ours:.1f}×"
        print(line, flush=True)

    stories = [story for story in records("reuters-21578.jsonl.gz") if story["text"]]
    for size in options.sizes:
        a, b = cluster(stories[:size]), cluster(stories[:size], weights="counts")
        distance, ours = timed(lambda a=a, b=b: tree_distance(a, b))
        print(f"{size} documents, idf, counts: {distance} in {ours:.1f} s", flush=True)


if __name__ == "__main__":
    main()
