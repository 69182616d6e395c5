"""reflassi's adapter: a function for each stage, whose parameters are the keys of its input.

python3 -m conformance.adapters.reference
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import reflassi
from reflassi import Cluster, Hierarchy, ReflassiError
from reflassi.concepts import segment_terms, subsume
from reflassi.document import as_documents
from reflassi.hierarchy.assembly import assemble
from reflassi.linkage import Branch
from reflassi.pipeline import finish, prepare
from reflassi.profiles import (
    Profile,
    Vocabulary,
    count_affinities,
    count_units,
    count_words,
    similarity_levels,
    vocabulary_of,
    weigh,
)
from reflassi.profiles.weights import factors
from reflassi.settings import RANGES, check_range, make_settings
from reflassi.supplied.matrix import matrix_levels
from reflassi.text import Text, analyze, tokenize
from reflassi.titles import pseudo_titles as named_units

Json = Any
Table = list[list[int]]


def tokens(text: str) -> list[str]:
    return tokenize(text)


def stem(words: list[str]) -> list[str]:
    return list(map(reflassi.stem, words))


def terms(tokens: list[str], stop_words: list[str] | None) -> list[str]:
    # Before a semicolon, a token's final period cannot be taken for the end of a sentence.
    return [text.terms[0] for text in analyze([f"{token};" for token in tokens], stop_words)]


def units(terms: list[str], units: str, window: int) -> Json:
    text, vocabulary = Text("", terms), Vocabulary(terms)
    if units == "words":
        counts = count_words(text, vocabulary)
    else:
        counts = count_affinities(text, vocabulary, window)
    return {"units": [list(vocabulary.stems(u)) for u in counts], "counts": list(counts.values())}


def weights(counts: Table, weights: str) -> Table:
    # A profile keeps the weights of its shared units only.
    frequency, rarity = factors(weights)
    return [
        [shared.get(u, frequency(count) * rarity(1, len(counts))) for u, count in enumerate(row)]
        for row, (shared, _) in zip(counts, weigh(_sparse(counts), weights))
    ]


def similarity(profiles: Table, levels: int) -> Table:
    given = [Profile(row, sum(w * w for w in row.values())) for row in _sparse(profiles)]
    return _triangle(similarity_levels(given, levels))


def rounding(matrix: Json, levels: Json) -> Table:
    check_range("levels", levels, *RANGES["levels"])
    return _triangle(matrix_levels(matrix, levels))


def linkage(matrix: Json, levels: int) -> Json:
    def bare(node: Json) -> Json:
        if "document" in node:
            return node
        return {"level": node["level"], "children": list(map(bare, node["children"]))}

    return bare(reflassi.complete_link(matrix, levels).to_dict()["root"])


def legality(matrix: Json, levels: int, tree: Json) -> str:
    return reflassi.verify(tree, matrix, levels=levels).rule or "legal"


def pseudo_titles(documents: Json, settings: Json, tree: Json) -> Json:
    return [list(map(list, c.pseudo_title)) for c in _titled(documents, settings, tree)]


def phrases(documents: Json, settings: Json, tree: Json) -> list[str]:
    return [cluster.title for cluster in _titled(documents, settings, tree)]


def pipeline(documents: Json, settings: Json) -> Json:
    return reflassi.cluster(documents, **settings).to_dict()


def reading(hierarchy: Json) -> Json:
    opened = Hierarchy.from_dict(hierarchy)
    return {
        "clusters": [[d.id for d in cluster.documents] for cluster in opened.clusters],
        "outliers": [d.id for d in opened.outliers],
    }


def segments(sentences: Json, method: str) -> list[int]:
    return segment_terms(sentences, method)


def subsumption(contexts: Json, threshold: int) -> Json:
    return [
        {"terms": list(terms), "contexts": list(own), "parent": parent}
        for terms, own, parent in subsume(contexts, threshold)
    ]


_FUNCTIONS: list[Callable[..., Json]] = [
    tokens, stem, terms, units, weights, similarity, rounding, linkage, legality, pseudo_titles,
    phrases, pipeline, reading, segments, subsumption,
]  # fmt: skip
STAGES = {function.__name__: function for function in _FUNCTIONS}


def answer(stage: str, given: Json) -> dict[str, Json]:
    """A reply, but for its id."""
    try:
        return {"output": STAGES[stage](**given)}
    except ReflassiError as error:
        return {"error": error.code}


def _titled(documents: Json, settings: Json, tree: Json) -> Iterator[Cluster]:
    """The clusters of a given tree with their titles, in its own order and not in display order."""
    chosen = make_settings(**settings)
    corpus = prepare(as_documents(documents), chosen, merge_copies=False)
    number = {corpus.documents[position].id: n for n, (position,) in enumerate(corpus.copies)}
    vocabulary = vocabulary_of(corpus.texts)
    counts = [count_units(text, vocabulary, chosen.units, chosen.window) for text in corpus.texts]
    profiles = weigh(counts, chosen.weights, chosen.profile_size)
    opened: list[list[int]] = []

    def branch(node: Json) -> Branch:
        if "document" in node:
            return Branch(chosen.levels, (number[node["document"]],))
        opened.append(members := [])
        children = tuple(map(branch, node["children"]))
        members += [member for child in children for member in child.members]
        return Branch(node["level"], tuple(members), children)

    root = branch(tree)
    units = named_units(root, profiles, counts.__getitem__, chosen.pseudo_titles)
    named = {members: tuple(map(vocabulary.stems, own)) for members, own in units.items()}
    clusters = {
        frozenset(number[document.id] for document in node.documents): node
        for _, node in assemble(finish(corpus, root, named, chosen, chosen.levels)).walk()
        if isinstance(node, Cluster)
    }
    return (clusters[frozenset(members)] for members in opened)


def _sparse(table: Table) -> list[dict[int, int]]:
    return [{unit: value for unit, value in enumerate(row) if value} for row in table]


def _triangle(rows: Sequence[Mapping[int, int]]) -> Table:
    return [[row.get(j, 0) for j in range(i)] for i, row in enumerate(rows)]


def main() -> None:
    greeting = {"protocol": 1, "name": f"reflassi {reflassi.__version__}", "stages": list(STAGES)}
    print(json.dumps(greeting), flush=True)
    for request in map(json.loads, sys.stdin.buffer):
        reply = {"id": request["id"], **answer(request["stage"], request["input"])}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
