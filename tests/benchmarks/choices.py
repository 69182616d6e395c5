"""What the open choices of the paper are worth: `python -m tests.benchmarks.choices`.

Pair precision / share clustered of the top-level clusters, over the labelled documents.
"""

from collections import Counter
from itertools import groupby
from statistics import mean

from reflassi import Document, Settings
from reflassi.collection import Collection
from reflassi.evaluation import pair_precision
from reflassi.linkage import link
from reflassi.pipeline import document_levels
from reflassi.text.terms import STOPPED

from ..support import records

CHOICES = {
    "as specified": (Settings(), False),
    "stop words take no place": (Settings(), True),
    "plain counts": (Settings(weights="counts"), False),
    "single words": (Settings(units="words"), False),
}


def scores(problem, settings, close_gaps):
    documents = [Document(r["text"], str(n), r["title"]) for n, r in enumerate(problem)]
    collection = Collection(documents, settings)
    if close_gaps:
        for text in collection.texts:
            text.terms[:] = [term for term in text.terms if term != STOPPED]
    root = link(document_levels(collection), settings.levels)
    rows = [
        (label, number)
        for number, top in enumerate([root] if root.level else root.children)
        for member in top.members
        if (label := problem[collection.ranks[member]]["label"]) is not None
    ]
    classes, clusters = zip(*rows)
    sizes = Counter(clusters)
    return pair_precision(classes, clusters), mean(sizes[number] > 1 for number in clusters)


if __name__ == "__main__":
    for name, choice in CHOICES.items():
        print(f"{name:26}", end="")
        for data in "ambient", "reuters", "bbcsport":
            problems = groupby(records(f"clustering/{data}.jsonl"), lambda r: r["group"])
            each = [scores(list(problem), *choice) for _, problem in problems]
            print(f"  {data}", " / ".join(f"{mean(column):.3f}" for column in zip(*each)), end="")
        print()
