"""The paper's method beside those that the two papers survey, on the same documents.

    python -m tests.benchmarks.alternatives [FILE]...

SciPy and scikit-learn do the clustering, from tf-idf vectors of reflassi's own stems, and are told
the true number of classes. Each cell is ARI / pair precision / the largest cluster's share.
"""

import sys
from collections import Counter
from pathlib import Path

from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_distances, euclidean_distances

from reflassi import Settings
from reflassi.document import as_documents
from reflassi.pipeline import prepare

from .quality import SETS, documents, means, problems, scores, tree_of


def vectors(problem):
    corpus = prepare(as_documents(documents(problem)), Settings(query=problem[0].get("query")))
    stems = {p: text.stems() for text, own in zip(corpus.texts, corpus.copies) for p in own}
    rows = [[stem for stem in stems[p] if stem not in corpus.query] for p in range(len(problem))]
    return TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(rows)


def groupings(problem):
    rows, classes = vectors(problem), len({r["label"] for r in problem} - {None})
    yield "lassi", tree_of(problem).labels()
    for method in "single", "complete", "average", "ward":
        distances = (euclidean_distances if method == "ward" else cosine_distances)(rows)
        merges = linkage(squareform(distances, checks=False), method)
        merges[:, 2] = range(len(merges))  # ties at the top would allow fewer clusters than asked
        yield method, fcluster(merges, classes, "maxclust").tolist()
    yield "k-means", KMeans(classes, n_init=10, random_state=0).fit_predict(rows).tolist()
    yield "context", tree_of(problem, method="context").labels()


def largest(labels):
    return max(Counter(label for label in labels if label >= 0).values(), default=1) / len(labels)


if __name__ == "__main__":
    table = {}
    for name in sys.argv[1:] or SETS[:4]:
        each = [
            {m: {**scores(p, labels), "largest": largest(labels)} for m, labels in groupings(p)}
            for p in problems(name)
        ]
        for method in each[0]:
            row = means(problem[method] for problem in each)
            cell = f"{row['ARI']:.2f} / {row['precision']:.2f} / {row['largest']:.0%}"
            table.setdefault(method, {})[Path(name).stem] = cell
    print(f"{'':9}", *(f"{name:>19}" for name in table["lassi"]))
    for method, cells in table.items():
        print(f"{method:9}", *(f"{cell:>19}" for cell in cells.values()))
