"""Chapter 7: documents and settings in, the JSON form of a hierarchy out."""

import sys

from .linkage import complete_link
from .profiles import levels
from .titles import Units, documents_of, is_cluster, phrases


class Refusal(Exception):
    """Input that the spec refuses. Its one argument is the error code."""


def is_strings(value):
    return type(value) is list and all(type(item) is str for item in value)


# DOC-6: each setting's default, and the test of a value.
SETTINGS = {
    "method": ("lassi", lambda value: value in ("lassi", "context", "concepts")),
    "levels": (10, lambda value: type(value) is int and 2 <= value <= 100),
    "units": ("affinities", lambda value: value in ("affinities", "words")),
    "window": (5, lambda value: type(value) is int and 1 <= value <= 20),
    "weights": ("idf", lambda value: value in ("idf", "counts")),
    "pseudo_titles": ("inferred", lambda value: value in ("inferred", "digest")),
    "query": (None, lambda value: value is None or type(value) is str),
    "stop_words": (None, lambda value: value is None or is_strings(value)),
    "stop_labels": ([], lambda value: value is None or is_strings(value)),
}


def checked_settings(given):
    """DOC-6, in the form of JSON-1."""
    settings = {name: default for name, (default, _) in SETTINGS.items()}
    for name, value in (given or {}).items():
        if name not in SETTINGS or not SETTINGS[name][1](value):
            raise Refusal("bad-setting")
        if value is not None:
            settings[name] = sorted(set(value)) if type(value) is list else value
    return settings


def checked_document(given, position):
    """DOC-1 to DOC-3, in the form of JSON-2."""
    given = {"text": given} if type(given) is str else given
    if type(given) is not dict:
        raise Refusal("bad-document")
    if given.get("text") is None:
        raise Refusal("missing-text")
    types = {"id": [str, int], "title": [str], "text": [str], "url": [str], "score": [int, float]}
    fields = {name: given[name] for name in types if given.get(name) is not None}
    if any(type(value) not in types[name] for name, value in fields.items()):
        raise Refusal("bad-document")
    if not abs(fields.get("score", 0)) <= sys.float_info.max:
        raise Refusal("bad-document")
    return {
        "id": str(fields.get("id", "")) or str(position),
        "title": fields.get("title", ""),
        "text": fields["text"],
        "url": fields.get("url"),
        "score": float(fields["score"]) if "score" in fields else None,
    }


def checked_documents(given):
    if type(given) is not list:
        raise Refusal("bad-document")
    documents = []
    for position, each in enumerate(given):
        documents.append(checked_document(each, position))
        if documents[-1]["id"] in [earlier["id"] for earlier in documents[:-1]]:
            raise Refusal("repeated-id")
    return documents


def numbering(documents):
    """DOC-4: for each number, the position of its document in the input."""
    keys = [(document["title"], document["text"], document["id"]) for document in documents]
    return sorted(range(len(documents)), key=keys.__getitem__)


def analyzed_text(document):
    """DOC-5."""
    return document["title"] + " ! " + document["text"]


def level_matrix(documents, settings=None):
    """The level of each pair of documents under the method "lassi"."""
    settings = checked_settings(settings)
    texts = [analyzed_text(document) for document in checked_documents(documents)]
    return levels(Units(texts, settings).weights, settings["levels"])


def numbered_tree(node, numbers):
    """A node of the JSON form, as linkage.py writes a tree."""
    if "document" in node:
        return numbers[node["document"]]
    return node["level"], frozenset(numbered_tree(child, numbers) for child in node["children"])


def cluster(documents, settings=None, matrix=None, root=None):
    """The JSON form of the hierarchy.

    A level `matrix` stands in for chapter 4, as the method "context" needs. A `root`, of which the
    levels, children and leaves are read, stands in for chapter 5 too and only gets its titles.
    """
    settings = checked_settings(settings)
    documents = checked_documents(documents)
    positions = numbering(documents)
    if root is not None:
        tree = numbered_tree(root, {documents[p]["id"]: d for d, p in enumerate(positions)})
    else:
        if matrix is None:
            assert settings["method"] == "lassi", "another method needs a matrix or a root"
            matrix = level_matrix(documents, settings)
        tree = complete_link([[matrix[p][q] for q in positions] for p in positions])

    texts = [analyzed_text(documents[p]) for p in positions]
    units, titles = Units(texts, settings), phrases(tree, texts, settings)

    def display_order(child):
        return not is_cluster(child), min(positions[d] for d in documents_of(child))

    def node(tree):
        if not is_cluster(tree):
            return {"document": documents[positions[tree]]["id"]}
        level, children = tree
        return {
            "level": level,
            "cohesion": level / settings["levels"],
            "title": titles[tree],
            "pseudo_title": list(map(list, units.pseudo_title(tree, settings["pseudo_titles"]))),
            "children": [node(child) for child in sorted(children, key=display_order)],
        }

    return {"format": 1, "settings": settings, "documents": documents, "root": node(tree)}
