"""reflassi's adapter: a function for each stage, whose parameters are the keys of its input.

python3 -m conformance.adapters.reference
"""

from __future__ import annotations

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any

import reflassi
from reflassi import Hierarchy, ReflassiError
from reflassi.cleaning import clean
from reflassi.concepts import segment_terms, subsume
from reflassi.context.communities import Communities, Ties
from reflassi.context.division import Evidence
from reflassi.context.own import SAMPLE, from_supplied
from reflassi.context.subjects import subjects as search_for_subjects
from reflassi.context.tree import subject_tree
from reflassi.context.words import from_words, serial_numbers, word_profiles
from reflassi.corpus import Corpus
from reflassi.document import as_documents
from reflassi.limits import DEFAULT_LIMITS
from reflassi.linkage import Branch, link
from reflassi.pipeline import METHODS, lassi, phrasebook, prepare
from reflassi.profiles import (
    Profile,
    Vocabulary,
    count_units,
    similarity_levels,
    vocabulary_of,
    weigh,
)
from reflassi.profiles.weights import all_weights
from reflassi.settings import RANGES, check_range, make_settings, no_progress
from reflassi.supplied import Supplied
from reflassi.supplied.matrix import matrix_levels
from reflassi.text import Text, analyze, choose_language, tokenize
from reflassi.text.language import fold_letters, words
from reflassi.text.languages.building import grammar_of
from reflassi.text.languages.table import LANGUAGES
from reflassi.titles import pseudo_titles as named_units
from reflassi.titles import titles

Json = Any
Table = list[list[int]]


def cleaning(documents: list[list[str]]) -> Json:
    passages, copies = clean([(title, text) for title, text in documents])
    return {"passages": list(map(list, passages)), "copies": copies}


def tokens(text: str) -> list[str]:
    return tokenize(text)


def stem(words: list[str]) -> list[str]:
    return list(map(reflassi.stem, words))


def terms(tokens: list[str], stop_words: list[str] | None) -> list[str]:
    # Before a semicolon, a token's final period cannot be taken for the end of a sentence.
    return [text.terms[0] for text in analyze([f"{token};" for token in tokens], stop_words)]


def language_lists(code: str) -> Json:
    row, own = LANGUAGES[code], grammar_of(code)
    lists = {"negations": own.negations, "links": own.links, "weak": own.weak}
    lists["function_words"] = f"{own.function_words} {own.negations} {own.links}"
    folded = {name: sorted(words(fold_letters(each, own.variants))) for name, each in lists.items()}
    return {"markers": sorted(row.markers.split()), "letters": sorted(row.letters), **folded}


def language(texts: list[str]) -> str:
    return choose_language(texts)


def language_terms(text: str, language: str, stop_words: list[str] | None) -> Json:
    (analyzed,) = analyze([text], stop_words, language)
    return {"tokens": list(analyzed.tokens), "terms": list(analyzed.terms)}


def units(terms: list[str], units: str, window: int) -> Json:
    vocabulary = Vocabulary(terms)
    counts = count_units(Text((), tuple(terms)), vocabulary, units, window)
    return {"units": [list(vocabulary.stems(u)) for u in counts], "counts": list(counts.values())}


def weights(counts: Table, weights: str) -> Table:
    documents = _sparse(counts)
    found = [
        all_weights(own, profile, len(counts), weights)
        for own, profile in zip(documents, weigh(documents, weights))
    ]
    return [[own.get(unit, 0) for unit in range(len(row))] for own, row in zip(found, counts)]


def similarity(profiles: Table, levels: int) -> Table:
    given = [Profile(row, sum(w * w for w in row.values())) for row in _sparse(profiles)]
    return _triangle(similarity_levels(given, levels))


def rounding(matrix: Json, levels: Json) -> Table:
    check_range("levels", levels, *RANGES["levels"])
    return _triangle(matrix_levels(matrix, levels))


def linkage(matrix: Json, levels: int) -> Json:
    return _bare(link(matrix_levels(matrix, levels), levels), is_root=True)


def legality(matrix: Json, levels: int, tree: Json) -> str:
    return reflassi.verify(tree, matrix, levels=levels).rule or "legal"


def pseudo_titles(documents: Json, settings: Json, tree: Json) -> Json:
    chosen = make_settings(**{**settings, "clean": False, "language": "en"})
    corpus = prepare(as_documents(documents), chosen)
    vocabulary = vocabulary_of(corpus.texts)
    counts = [count_units(text, vocabulary, chosen.units, chosen.window) for text in corpus.texts]
    profiles = weigh(counts, chosen.weights, chosen.profile_size)
    root = _branch(tree, corpus)
    named = named_units(root, profiles, counts.__getitem__, chosen.pseudo_titles)
    return [[list(vocabulary.stems(u)) for u in named.get(c.members, ())] for c in _opened(root)]


def phrases(documents: Json, settings: Json, tree: Json, copies: Json = None) -> Json:
    chosen = make_settings(**{"language": "en", **settings, "clean": False})
    corpus = prepare(as_documents(documents), chosen)
    book, root = phrasebook(corpus, chosen), _branch(tree, corpus)
    if copies:
        book = book._replace(copies=[copies[position] for (position,) in corpus.copies])
    named = titles(root, book)
    found = [named.get(cluster.members, ((), 0)) for cluster in _opened(root)]
    return [[", ".join(own), covered] for own, covered in found]


def ties(stems: list[list[str]]) -> Json:
    size, broad, fine, *_ = _from_stems(stems)
    squares = {"keywords": fine.ties(range(size)), "coherent": broad.ties(range(size))}
    return {key: [list(row[:i]) for i, row in enumerate(rows)] for key, rows in squares.items()}


def communities(ties: Table, price: int, fewest: int, most: int | None) -> Json:
    found = Communities(_square(ties))
    _, groups, fits, rivals = found.settled(found.first, price, fewest, most or 0)
    return {"first": found.first, "groups": groups, "fits": fits, "rivals": rivals}


def subjects(ties: Table, clusters: int | None) -> Json:
    rung = search_for_subjects(_square(ties), clusters)
    return {"price": rung.price, "groups": rung.groups}


def context(
    stems: Json, similarities: Json, copied: Json, levels: int, clusters: Json, sample: Json
) -> Json:
    if similarities is None:
        evidence = _from_stems(stems, sample)
    else:
        evidence = from_supplied(Supplied(similarities=similarities), sample or SAMPLE)
    among = set(copied).intersection(range(evidence.size))
    return _bare(subject_tree(evidence, among, levels, clusters), is_root=True)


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
    cleaning, tokens, stem, terms, language_lists, language, language_terms,
    units, weights, similarity, rounding, linkage, legality, pseudo_titles,
    phrases, ties, communities, subjects, context, pipeline, reading, segments, subsumption,
]  # fmt: skip
STAGES = {function.__name__: function for function in _FUNCTIONS}


def answer(stage: str, given: Json) -> dict[str, Json]:
    """A reply, but for its id."""
    try:
        return {"output": STAGES[stage](**given)}
    except ReflassiError as error:
        return {"error": error.code}


def pairs(documents: Json, settings: Json) -> Table | None:
    """The `pairs` of a pipeline case, if its whole tree is their complete link."""
    chosen = make_settings(**settings)
    if not METHODS[chosen.method].is_complete_link:
        return None
    corpus = prepare(as_documents(documents), chosen)
    rows = lassi(corpus, chosen, DEFAULT_LIMITS, no_progress).rows
    levels = {
        (max(pair), min(pair)): level
        for item, row in enumerate(rows)
        for other, level in {**row, item: chosen.levels - 1}.items()
        for pair in product(corpus.copies[item], corpus.copies[other])
    }
    return [[i, j, level] for (i, j), level in sorted(levels.items()) if i != j]


def _from_stems(stems: list[list[str]], sample: int | None = None) -> Evidence:
    codes = Vocabulary(stem for own in stems for stem in own).codes
    profiles = word_profiles([Counter(map(codes.__getitem__, own)) for own in stems])
    return from_words(profiles, serial_numbers(codes), sample)


def _square(triangle: Table) -> Ties:
    return [[*row, 0, *(later[i] for later in triangle[i + 1 :])] for i, row in enumerate(triangle)]


def _bare(branch: Branch, is_root: bool = False) -> Json:
    if not (branch.children or is_root):
        return {"document": str(branch.members[0])}
    children = sorted(branch.children, key=lambda c: (not c.children, min(c.members)))
    return {"level": branch.level, "children": list(map(_bare, children))}


def _branch(node: Json, corpus: Corpus) -> Branch:
    """A given tree, over a corpus in which each item is one document."""
    if "document" in node:
        ids = [corpus.documents[position].id for (position,) in corpus.copies]
        return Branch(RANGES["levels"][1], (ids.index(node["document"]),))
    children = tuple(_branch(child, corpus) for child in node["children"])
    return Branch(node["level"], tuple(m for child in children for m in child.members), children)


def _opened(cluster: Branch) -> Iterator[Branch]:
    """In the order in which they open in the JSON text."""
    yield cluster
    for child in cluster.children:
        if child.children:
            yield from _opened(child)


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
