"""The figures of `method="context"`.

    python -m tests.benchmarks.context [PART ...]

The parts are quality, constants, mixes, strays, shape, scale and vectors; all by default.
The last needs sentence-transformers.
"""

import csv
import random
import re
import resource
import sys
import time
from collections import defaultdict
from functools import cache
from importlib import import_module
from statistics import mean
from unittest.mock import patch

import reflassi
from reflassi.context import communities, division, subjects, words
from reflassi.context.communities import ONE

from ..support import DATA, records
from . import quality as labelled
from .quality import SETS

CONSTANTS = {
    (words, "KEYWORDS"): (24, 32, 48),
    (words, "NEIGHBOURS"): (5, 7, 10),
    (words, "BARE"): (12, 16, 24),
    (communities, "PASSES"): (1, 2, 3),
    (subjects, "LADDER"): ((3, 1), (4, 2, 1), (4, 3, 2, 1)),
    (subjects, "ITEMS_A_STEP"): (50, 100, 200),
    (subjects, "FAINT"): (ONE // 70, ONE // 50, ONE // 35),
    (subjects, "BIT"): (ONE // 80, ONE // 56, ONE // 40),
    (division, "STRAY"): (20, 30, 40),
}


def grouped(documents, field):
    groups = defaultdict(list)
    for document in documents:
        if document[field] is not None:
            groups[document[field]].append(document)
    return list(groups.values())


problems = cache(labelled.problems)


@cache
def stories():
    return [story for story in records("reuters-21578.jsonl.gz") if story["text"]]


def topics():
    single = [{**s, "label": s["topics"][0]} for s in stories() if len(s["topics"]) == 1]
    return grouped(single, "label")


def pooled(name):
    return grouped({d["title"] + d["text"]: d for p in problems(name) for d in p}.values(), "label")


def tree_of(problem, method="context", **settings):
    return labelled.tree_of(problem, method=method, **settings)


def ari(problem, **settings):
    return labelled.scores(problem, tree_of(problem, **settings).labels())["ARI"]


def row(name, figures):
    print(f"| {name} |", *(f"{figure:.3f} |" for figure in figures), flush=True)


def row_of_sets(name, score):
    figures = [score(each) for each in SETS]
    row(name, [*figures, mean(figures)])


def mean_ari(name):
    return mean(map(ari, problems(name)))


def quality():
    def told(name):
        return mean(ari(p, clusters=len(grouped(p, "label"))) for p in problems(name))

    print("| ARI |", *(f"{name} |" for name in SETS), "mean |")
    row_of_sets("one setting", mean_ari)
    row_of_sets("the true number given", told)
    row("share of trials below .8 with one of 100 snippets gone", [mean(shaken())])


def shaken():
    """For five removals from each query: whether the rest agree with before at less than .8."""
    pick = random.Random(0)
    for problem in problems("ambient"):
        labels = tree_of(problem).labels()
        before = [
            {**d, "label": k if k >= 0 else -1 - n} for n, (d, k) in enumerate(zip(problem, labels))
        ]
        for gone in pick.sample(range(len(problem)), 5):
            yield ari(before[:gone] + before[gone + 1 :]) < 0.8


def constants():
    """Each constant takes the value that is best on five sets, and the sixth is scored with those.

    The form of the method was chosen with all six in view, which this cannot undo.
    """

    def scores(chosen, names):
        patches = [patch.object(*constant, value) for constant, value in chosen.items()]
        for each in patches:
            each.start()
        found = {name: mean_ari(name) for name in names}
        patch.stopall()
        return found

    usual, tried = scores({}, SETS), {}
    for constant, values in CONSTANTS.items():
        for value in values:
            is_usual = value == getattr(*constant)
            tried[constant, value] = usual if is_usual else scores({constant: value}, SETS)
            row_of_sets(f"{constant[1]} = {value}", tried[constant, value].get)

    def held_out(name):
        def elsewhere(constant, value):
            return sum(score for each, score in tried[constant, value].items() if each != name)

        chosen = {c: max(of, key=lambda v, c=c: elsewhere(c, v)) for c, of in CONSTANTS.items()}
        return scores(chosen, [name])[name]

    row_of_sets("constants chosen without the set", held_out)


def mix(draw, pool, sizes):
    """A subject for each size; fewer documents where none is large enough."""
    left, documents = list(pool), []
    for size in sizes:
        subject = draw.choice([s for s in left if len(s) >= size] or [max(left, key=len)])
        left.remove(subject)
        documents += draw.sample(subject, min(size, len(subject)))
    return documents


def mixes():
    """Other shapes than those of the six sets, from the same documents."""

    def one_sense(problem):
        *others, largest = sorted(grouped(problem, "label"), key=len)
        rest = [d for sense in others for d in sense]
        return largest + draw.sample(rest, min(len(rest), len(largest) // 3))

    draw, reuters = random.Random(2), topics()
    lists = [each for each in map(one_sense, problems("ambient")) if len(each) > 32]
    row("search results, three quarters on one sense", [mean(map(ari, lists))])
    for name, pool, sizes in [
        ("Reuters, 6 topics of 40", reuters, [40] * 6),
        ("Reuters, 12 topics of 90 to 5", reuters, [90, 60, 40, 30, 20, 20, 15, 10, 10, 8, 6, 5]),
        ("Reuters, one topic of 80 and four small", reuters, [80, 12, 10, 8, 5]),
        ("Reuters' titles, 12 of 30", [[{**d, "text": ""} for d in t] for t in reuters], [30] * 12),
        ("BBCSport, 70 to 10", pooled("bbcsport"), [70, 40, 20, 10, 10]),
        ("Banking, 5 intents of 30", pooled("banking"), [30] * 5),
        ("Banking, 30 intents of 14", pooled("banking"), [14] * 30),
    ]:
        row(name, [mean(ari(mix(draw, pool, sizes)) for _ in range(8))])


def strays():
    """Of 20 documents on other things among 100 on five subjects: how many are outliers."""

    def one_of_each(groups):
        return [{**draw.choice(group), "label": None} for group in draw.sample(groups, 20)]

    def among(families):
        largest = [max(grouped(family, "label"), key=len) for family in families]
        chosen = draw.sample([k for k, subject in enumerate(largest) if len(subject) >= 20], 5)
        others = [family for k, family in enumerate(families) if k not in chosen]
        return [d for k in chosen for d in draw.sample(largest[k], 20)] + one_of_each(others)

    draw, reuters, sports = random.Random(2), topics(), pooled("bbcsport")
    pages = [[{"title": "", "text": page["text"]}] for page in records("pages.jsonl")]
    for name, make in {
        "snippets": lambda: among(problems("ambient")),
        "stories of other topics": lambda: among(reuters),
        "web articles among sports": lambda: mix(draw, sports, [20] * 5) + one_of_each(pages),
    }.items():
        left_out = [tree_of(make(), query=None).labels()[100:].count(-1) for _ in range(20)]
        row(f"stray {name} left out, of 20", [mean(left_out)])


def shape():
    with open(DATA / "reviews.tsv", encoding="utf-8-sig", newline="") as lines:
        reviews = [each["verified_reviews"] for each in csv.DictReader(lines, delimiter="\t")]
    tree = reflassi.cluster(reviews, "context")
    row("the largest cluster's share of the reviews", [max(map(len, tree.clusters)) / len(tree)])


def seconds(function, *arguments, **settings):
    start = time.process_time()
    function(*arguments, **settings)
    return time.process_time() - start


def scale():
    """Memory is the peak of this process so far, with the data that it has read."""

    def gibibytes():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20

    ours, peak = seconds(tree_of, stories()), gibibytes()
    spoken = (s for story in stories() for s in re.split(r"(?<=\.)\s+", story["text"]))
    lines = [" ".join(line.split()) for line in spoken if 30 < len(line) < 250]
    lines = random.Random(2).sample(sorted({*lines, *(s["title"] for s in stories())}), 100_000)
    few, many = (seconds(reflassi.cluster, lines[:n], "context") for n in (10_000, 100_000))
    row("100,000 lines: seconds, ÷ those of 10,000, GiB", [many, many / few, gibibytes()])
    paper = seconds(tree_of, stories(), "lassi")
    row("all of Reuters: seconds, ÷ those of lassi, GiB", [ours, ours / paper, peak])


def vectors():
    model = import_module("sentence_transformers").SentenceTransformer("all-MiniLM-L6-v2")
    embedded = []
    for name in "ambient", "banking":
        rows = [model.encode([f"{d['title']}. {d['text']}" for d in p]) for p in problems(name)]
        row(f"MiniLM, {name}", [mean(ari(p, vectors=v) for p, v in zip(problems(name), rows))])
        embedded += [pair for p, v in zip(problems(name), rows) for pair in zip(p, v)]
    documents, rows = map(list, zip(*embedded[:2000]))
    for method in "context", "lassi":
        row(
            f"2,000 vectors, {method}: seconds", [seconds(tree_of, documents, method, vectors=rows)]
        )


PARTS = [quality, constants, mixes, strays, shape, scale, vectors]

if __name__ == "__main__":
    for part in PARTS:
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
