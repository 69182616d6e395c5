"""An adapter, in process, over the naive implementations. Nothing here imports the package."""

from collections import Counter
from itertools import combinations
from math import floor

from ..naive import concepts as plain
from ..naive import context as plain_context
from ..naive import form, languages, text
from ..naive import linkage as naive
from ..naive import pipeline as naive_pipeline
from ..naive.cleaning import clean
from ..naive.form import Refusal
from ..naive.pseudo_titles import Units, documents_of, is_cluster
from ..naive.titles import Titler

EPSILON = 1e-9


def cleaning(documents):
    passages, copies = clean(documents)
    return {"passages": list(map(list, passages)), "copies": copies}


def tokens(text):
    return naive_pipeline.tokens(text)


def stem(words):
    return list(map(naive_pipeline.stem, words))


def terms(tokens, stop_words):
    stop_list = text.STOP_LIST
    if stop_words is not None:
        stop_list = set(map(text.folded, filter(text.is_word, text.tokens(" ".join(stop_words)))))
    return [text.term(token, stop_list) for token in tokens]


def language_lists(code):
    return languages.lists(code)


def language(texts):
    return languages.choose(texts)


def language_terms(text, language, stop_words):
    if not languages.recorded(language):
        raise Refusal("bad-setting")
    own = languages.Language(languages.recorded(language))
    return {"tokens": own.tokens(text), "terms": own.terms(text, stop_words)}


def units(terms, units, window):
    counts = naive_pipeline.units(terms, units, window)
    return {"units": list(map(list, counts)), "counts": list(counts.values())}


def weights(counts, weights):
    weighed = naive_pipeline.weights(sparse(counts), weights)
    return [[own.get(unit, 0) for unit in range(len(row))] for own, row in zip(weighed, counts)]


def similarity(profiles, levels):
    return triangle(naive_pipeline.levels(sparse(profiles), levels))


def rounding(matrix, levels):
    if type(levels) is not int or not 2 <= levels <= 100:
        raise Refusal("bad-setting")
    if not is_valid(matrix):
        raise Refusal("bad-matrix")
    return triangle(level_table(matrix, levels))


def linkage(matrix, levels):
    return as_node(naive.complete_link(level_table(matrix, levels)))


def legality(matrix, levels, tree):
    table = level_table(matrix, levels)
    if isinstance(tree, list):
        tree = from_rows(tree, levels)

    def lowest(*nodes):
        below = [leaf for node in nodes for leaf in leaves(node)]
        return min((table[i][j] for i, j in combinations(below, 2)), default=0)

    parents = [node for node in opened(tree) if "children" in node]
    edges = [(p["level"], c.get("level", levels), c) for p in parents for c in p["children"]]
    blocks = {t: [c for above, own, c in edges if above < t <= own] for t in range(1, levels)}
    conditions = [
        sorted(leaves(tree)) == list(range(len(table)))
        and all(len(p["children"]) >= min(2, len(table)) for p in parents),
        all(p["level"] == lowest(p) for p in parents),
        all(above < own for above, own, _ in edges),
        all(lowest(a, b) < t for t in blocks for a, b in combinations(blocks[t], 2)),
    ]
    return "legal" if all(conditions) else f"LEGAL-{conditions.index(False) + 1}"


def pseudo_titles(documents, settings, tree):
    items = naive_pipeline.items_of(documents, {**settings, "clean": False, "language": "en"})
    number = {items.documents[position]["id"]: n for n, (position,) in enumerate(items.copies)}
    units, rule = Units(items.terms, items.settings), items.settings["pseudo_titles"]
    clusters = (numbered(node, number) for node in opened(tree) if "children" in node)
    return [list(map(list, units.pseudo_title(cluster, rule))) for cluster in clusters]


def ties(stems):
    broad, fine = plain_context.spaces(
        plain_context.profiles_of(word_counts(stems)), set().union(*stems)
    )
    items = range(len(stems))
    return {"keywords": triangle(fine.ties(items)), "coherent": triangle(broad.ties(items))}


def communities(ties, price, fewest, most):
    ties = square_of(ties)
    first = plain_context.first_groups(ties)
    groups = plain_context.settled(ties, first, price, fewest, most)
    fits, rivals = plain_context.fits_of(ties, groups)
    return {"first": first, "groups": groups, "fits": fits, "rivals": rivals}


def subjects(ties, clusters):
    price, groups = plain_context.subjects(square_of(ties), clusters)
    return {"price": price, "groups": groups}


def context(stems, similarities, copied, levels, clusters, sample):
    def in_order(tree):
        if not is_cluster(tree):
            return tree
        children = sorted(tree[1], key=lambda child: (not is_cluster(child), documents_of(child)))
        return tree[0], list(map(in_order, children))

    counts = word_counts(stems) if similarities is None else [{}] * len(similarities)
    copied = [item for item in copied if item < len(counts)]
    tree = plain_context.Tree(
        counts, set().union(*stems), copied, levels, sample, similarities
    ).root(clusters)
    return as_node(in_order(tree))


def phrases(documents, settings, tree, copies=None):
    items = naive_pipeline.items_of(documents, {"language": "en", **settings, "clean": False})
    number = {items.documents[position]["id"]: n for n, (position,) in enumerate(items.copies)}
    counts = [copies[position] if copies else 1 for (position,) in items.copies]
    named = Titler(numbered(tree, number), items.passages, counts, items.settings).titles
    clusters = (numbered(node, number) for node in opened(tree) if "children" in node)
    return [[", ".join(own), covered] for own, covered in map(named.get, clusters)]


def pipeline(documents, settings):
    return naive_pipeline.cluster(documents, settings)


def segments(sentences, method):
    refuse_unless(method in ("c99", "texttiling", "texttiling-idf"), sentences)
    if method == "c99":
        return plain.c99(sentences)
    return plain.texttiling(sentences, idf=method == "texttiling-idf")


def subsumption(contexts, threshold):
    refuse_unless(type(threshold) is int and 1 <= threshold <= 100, contexts)
    return [
        {"terms": list(terms), "contexts": list(own), "parent": parent}
        for terms, own, parent in plain.subsume(contexts, threshold)
    ]


FUNCTIONS = [
    cleaning, tokens, stem, terms, language_lists, language, language_terms,
    units, weights, similarity, rounding, linkage, legality, pseudo_titles,
    phrases, ties, communities, subjects, context, pipeline, segments, subsumption,
]  # fmt: skip
STAGES = {function.__name__: function for function in FUNCTIONS}


def ask(case):
    try:
        return {"output": STAGES[case["id"].partition("/")[0]](**case["input"])}
    except Refusal as refusal:
        return {"error": refusal.args[0]}


def pairs(documents, settings):
    """The `pairs` of a case."""
    items = naive_pipeline.items_of(documents, settings)
    table, top = naive_pipeline.item_levels(items), items.settings["levels"] - 1
    item = {position: n for n, own in enumerate(items.copies) for position in own}
    return [
        [i, j, level]
        for i in range(len(item))
        for j in range(i)
        if (level := top if item[i] == item[j] else table[item[i]][item[j]])
    ]


def refuse_unless(is_allowed, lists):
    if not (is_allowed and all(map(form.is_strings, lists))):
        raise Refusal("bad-setting")


def is_valid(matrix):
    n = len(matrix)
    cells = [(i, j) for i in range(n) for j in range(n)]
    return (
        all(type(row) is list and len(row) == n for row in matrix)
        and all(type(matrix[i][j]) in (int, float) for i, j in cells)
        and all(-EPSILON <= matrix[i][j] <= 1 + EPSILON for i, j in cells)
        and all(abs(matrix[i][i] - 1) <= EPSILON for i in range(n))
        and all(abs(matrix[i][j] - matrix[j][i]) <= EPSILON for i, j in cells)
    )


def level_of(similarity, levels):
    return min(levels - 1, max(0, floor(similarity * levels + EPSILON)))


def level_table(matrix, levels):
    numbers = range(len(matrix))
    return [[level_of(matrix[max(i, j)][min(i, j)], levels) for j in numbers] for i in numbers]


def sparse(table):
    return [{unit: value for unit, value in enumerate(row) if value} for row in table]


def triangle(square):
    return [row[:i] for i, row in enumerate(square)]


def word_counts(stems):
    return [Counter((stem,) for stem in own) for own in stems]


def square_of(rows):
    numbers = range(len(rows))
    return [[0 if i == j else rows[max(i, j)][min(i, j)] for j in numbers] for i in numbers]


def as_node(tree):
    if isinstance(tree, int):
        return {"document": str(tree)}
    return {"level": tree[0], "children": list(map(as_node, tree[1]))}


def from_rows(rows, levels):
    """LEGAL-5."""
    nodes = [as_node(document) for document in range(len(rows) + 1)]
    for a, b, height, _ in rows:
        level, children = level_of(1 - height, levels), []
        for part in (nodes[a], nodes[b]):
            children += part["children"] if part.get("level") == level else [part]
        nodes.append({"level": level, "children": children})
    return nodes[-1]


def opened(node):
    return [node] + [below for child in node.get("children", []) for below in opened(child)]


def leaves(node):
    return [int(below["document"]) for below in opened(node) if "document" in below]


def numbered(node, number):
    """A node of the JSON form, as the naive implementations write a tree."""
    if "document" in node:
        return number[node["document"]]
    return node["level"], frozenset(numbered(child, number) for child in node["children"])
