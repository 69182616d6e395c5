"""Whether boilerplate changes the clusters: `python -m tests.benchmarks.cleaning [METHOD ...]`.

Each addition is made to every AMBIENT query. "Same" counts the queries whose cleaned words are
those of the plain run. ARI compares the top-level clusters of the two runs, with each outlier as a
cluster of its own. "Shown" counts the titles, at any depth, with a word of the addition that no
document of the plain run has.
"""

import random
import re
import sys
from itertools import groupby
from statistics import mean

import reflassi
from reflassi.cleaning import clean
from reflassi.evaluation import adjusted_rand_index

from ..support import records

SITES = ["Daily Planet Online", "Acme Web Guide", "Northwind Gazette"]
FOOTER = (
    "Copyright Northwind Publishing, all rights reserved. "
    "Subscribe to our newsletter for weekly updates and exclusive offers."
)


def link(rng):
    return f"https://t.co/{rng.getrandbits(40):x}"


ADDITIONS = {
    "site names last": lambda rng, n, title, text: (
        title + rng.choice([" - ", " | "]) + rng.choice(SITES),
        text,
    ),
    "site names first": lambda rng, n, title, text: (f"{rng.choice(SITES)}: {title}", text),
    "footer on a fifth": lambda rng, n, title, text: (title, text if n % 5 else f"{text} {FOOTER}"),
    "a link in each": lambda rng, n, title, text: (title, f"{text} {link(rng)}"),
}


def words(text):
    return re.findall(r"\w+", text.lower())


def vocabulary(passages):
    return {word for passage in passages for word in words(" ".join(passage))}


def cleaned_words(passages):
    return [list(map(words, passage)) for passage in clean(sorted(passages)).passages]


def cluster(passages, method, query):
    documents = [{"title": title, "text": text} for title, text in passages]
    return reflassi.cluster(documents, method=method, query=query)


def groups(tree):
    return [label if label >= 0 else -1 - n for n, label in enumerate(tree.labels())]


def titles(node):
    if "children" in node:
        yield node["title"] or ""
        for child in node["children"]:
            yield from titles(child)


def main(methods):
    problems = [
        (query, [(record["title"], record["text"]) for record in group])
        for query, group in groupby(records("clustering/ambient.jsonl"), lambda r: r["query"])
    ]
    print(f"{'':30}same  mean ARI  least ARI  shown")
    for method in methods:
        plain = [groups(cluster(passages, method, query)) for query, passages in problems]
        for name, add in ADDITIONS.items():
            rng, same, scores, shown = random.Random(name), 0, [], 0
            for (query, passages), expected in zip(problems, plain):
                changed = [add(rng, n, *passage) for n, passage in enumerate(passages)]
                same += cleaned_words(changed) == cleaned_words(passages)
                tree = cluster(changed, method, query)
                scores.append(adjusted_rand_index(expected, groups(tree)))
                added = vocabulary(changed) - vocabulary(passages)
                shown += sum(not added.isdisjoint(words(t)) for t in titles(tree.to_dict()["root"]))
            print(f"{method:10}{name:20}{same:4}{mean(scores):10.3f}{min(scores):11.3f}{shown:7}")


if __name__ == "__main__":
    main(sys.argv[1:] or ["lassi", "context"])
