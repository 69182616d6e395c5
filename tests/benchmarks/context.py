"""`method="context"` beside scikit-learn, on mixes of labelled documents and on unrelated ones.

python -m tests.benchmarks.context [SEED]
"""

import random
import sys
from collections import Counter, defaultdict
from statistics import mean

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import adjusted_rand_score

import reflassi
from tests.support import records

CUTS = (0.01, 0.02, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1, 0.125, 0.15, 0.2, 0.25, 0.3, 0.4)
FIXED_CUT = CUTS.index(0.04)  # the peer's best single setting in ../shared/yardstick


def grouped(documents, field):
    groups = defaultdict(list)
    for document in documents:
        if document[field] is not None:
            groups[document[field]].append(document)
    return list(groups.values())


def mix(draw, subjects, count, size, skewed=False):
    """`count` subjects of one size, or of sizes 1 : 1/2 : 1/3 …; less where a subject runs out."""
    shares = [1 / rank if skewed else 1 for rank in range(1, count + 1)]
    left, documents = list(subjects), []
    for share in shares:
        wanted = round(size * share / sum(shares))
        subject = draw.choice([s for s in left if len(s) >= wanted] or [max(left, key=len)])
        left.remove(subject)
        documents += draw.sample(subject, min(wanted, len(subject)))
    return documents


def ours(problem, **settings):
    documents = [{"title": d["title"], "text": d["text"]} for d in problem]
    return reflassi.cluster(documents, "context", **settings)


def apart(labels):
    """Each outlier as a cluster of its own."""
    return [label if label >= 0 else -1 - place for place, label in enumerate(labels)]


def peer_tree(problem, stop_list=True):
    vectorizer = TfidfVectorizer(stop_words="english" if stop_list else None)
    rows = vectorizer.fit_transform(f"{d['title']}. {d['text']}" for d in problem)
    distances = squareform(1 - (rows @ rows.T).toarray(), checks=False)
    return linkage(np.clip(distances, 0, 1), "average")


def peer_labels(tree, cut):
    return fcluster(tree, 1 - cut, "distance").tolist()


def ari(problem, labels):
    known = [(d["label"], k) for d, k in zip(problem, labels) if d["label"] is not None]
    return adjusted_rand_score(*zip(*known))


def compare(name, problems, stop_list=True):
    found, cuts = [], []
    for problem in problems:
        settings = {"query": problem[0].get("query")} if stop_list else {"stop_words": []}
        found.append(ari(problem, apart(ours(problem, **settings).labels())))
        tree = peer_tree(problem, stop_list)
        cuts.append([ari(problem, peer_labels(tree, cut)) for cut in CUTS])
    peer = np.mean(cuts, axis=0)
    print(f"| {name} | {mean(found):.2f} | {peer[FIXED_CUT]:.2f} | {max(peer):.2f} |", flush=True)


def count_strays(name, problems):
    """Of the documents without a label: how many stay outliers, and how many look tight."""
    figures = []
    for problem in problems:
        strays = {place for place, d in enumerate(problem) if d["label"] is None}
        tree, peer = ours(problem), peer_labels(peer_tree(problem), CUTS[FIXED_CUT])
        clusters = [node for _, node in tree.root.walk() if isinstance(node, reflassi.Cluster)]
        tight = {int(d.id) for c in clusters if c.cohesion >= 0.5 for d in c.documents}
        outliers, sizes = {int(d.id) for d in tree.outliers}, Counter(peer)
        alone = sum(sizes[peer[place]] == 1 for place in strays)
        figures.append((len(strays & outliers), len(strays & tight), alone))
    print(f"| {name} |", *(f"{mean(column):.1f} |" for column in zip(*figures)), flush=True)


def one_of_each(draw, groups, count):
    return [{**draw.choice(group), "label": None} for group in draw.sample(groups, count)]


def with_strays(draw, families):
    """100 documents on five subjects and 20 strays, each subject and stray of another family."""
    subjects = [max(grouped(family, "label"), key=len) for family in families]
    chosen = draw.sample([k for k, subject in enumerate(subjects) if len(subject) >= 20], 5)
    others = [family for k, family in enumerate(families) if k not in chosen]
    return [d for k in chosen for d in draw.sample(subjects[k], 20)] + one_of_each(draw, others, 20)


def main(seed=2):
    draw = random.Random(int(seed))
    sets = {
        name: grouped(records(f"clustering/{name.lower()}.jsonl"), "group")
        for name in ("AMBIENT", "Reuters", "BBCSport")
    }
    stories = [r for r in records("reuters-21578.jsonl.gz") if r["text"] and len(r["topics"]) == 1]
    topics = grouped([{**story, "label": story["topics"][0]} for story in stories], "label")
    sports = grouped({d["text"]: d for p in sets["BBCSport"] for d in p}.values(), "label")
    pages = [[{"title": "", "text": page["text"]}] for page in records("pages.jsonl")]

    print(
        "| ARI | context | scikit-learn | scikit-learn, cut tuned to the row |\n|---|---|---|---|"
    )
    for name, problems in sets.items():
        compare(name, problems)
        compare(f"{name}, no stop list and no query", problems, stop_list=False)
    compare("AMBIENT, the first 35 results", [problem[:35] for problem in sets["AMBIENT"]])
    for count, size in (2, 30), (5, 50), (5, 250):
        mixes = [mix(draw, sports, count, size) for _ in range(8)]
        compare(f"BBCSport, {size} on {count} sports", mixes)
    for count, size in (2, 20), (5, 50), (3, 300), (20, 200), (40, 600), (2, 2000), (10, 2000):
        for skewed in False, True:
            mixes = [mix(draw, topics, count, size, skewed) for _ in range(8 if size < 500 else 2)]
            compare(f"Reuters, {size} on {count} topics, {'skewed' if skewed else 'even'}", mixes)

    print(
        "\n| Strays | outliers | at cohesion ≥ 0.5 | scikit-learn's outliers |\n|---|---|---|---|"
    )
    queries = sets["AMBIENT"]
    for name, make in {
        "20 snippets among 100 on five subjects": lambda: with_strays(draw, queries),
        "44 snippets, one from each query": lambda: one_of_each(draw, queries, 44),
        "20 stories of other topics among 100 on five": lambda: with_strays(draw, topics),
        "50 stories of 50 topics": lambda: one_of_each(draw, topics, 50),
        "20 web articles among 100 on five sports": lambda: (
            mix(draw, sports, 5, 100) + one_of_each(draw, pages, 20)
        ),
        "50 web articles": lambda: one_of_each(draw, pages, 50),
    }.items():
        count_strays(name, [make() for _ in range(20)])


if __name__ == "__main__":
    main(*sys.argv[1:])
