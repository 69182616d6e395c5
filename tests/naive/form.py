"""Chapter 7: documents and settings in, the JSON form of a hierarchy out."""

import sys

from . import languages
from .pseudo_titles import documents_of, is_cluster


class Refusal(Exception):
    """Input that the spec refuses. Its one argument is the error code."""


def is_strings(value):
    return type(value) is list and all(type(item) is str for item in value)


def is_language(value):
    return type(value) is str and languages.recorded(value) is not None


def is_count(value):
    return value is None or (type(value) is int and 1 <= value <= 2**31)


# DOC-6 and DOC-7: each setting's default, and the test of a value.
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
    "language": (None, lambda value: value is None or is_language(value)),
    "clean": (True, lambda value: type(value) is bool),
    "profile_size": (None, is_count),
    "clusters": (None, is_count),
}
OWNERS = {"profile_size": "lassi", "clusters": "context"}


def checked_settings(given):
    """DOC-6 and DOC-7, in the form of JSON-1."""
    settings = {name: default for name, (default, _) in SETTINGS.items()}
    for name, value in (given or {}).items():
        if name not in SETTINGS or not SETTINGS[name][1](value):
            raise Refusal("bad-setting")
        if value is not None:
            settings[name] = sorted(set(value)) if type(value) is list else value
    return settings


def recorded(settings):
    """DOC-7 and JSON-7: a setting of another method must be null, and is not saved."""
    foreign = [name for name, owner in OWNERS.items() if owner != settings["method"]]
    if any(settings[name] is not None for name in foreign):
        raise Refusal("bad-setting")
    return {name: value for name, value in settings.items() if name not in foreign}


def checked_document(given, position):
    """DOC-1 to DOC-3 and DOC-10, in the form of JSON-2."""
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
    others = {name: value for name, value in given.items() if name not in types}
    if type(others.get("fields")) is dict:
        inner = others.pop("fields")
        others.update(inner)
    return {
        "id": str(fields.get("id", "")) or str(position),
        "title": fields.get("title", ""),
        "text": fields["text"],
        "url": fields.get("url"),
        "score": float(fields["score"]) if "score" in fields else None,
        **({"fields": others} if others else {}),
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


def analyzed_text(title, text):
    """DOC-5."""
    return title + " ! " + text


def with_copies(tree, copies, top):
    """DOC-9. A set of copies is a cluster of one item."""

    def wrapped(node, parent_level):
        if is_cluster(node):
            return node[0], frozenset(wrapped(child, node[0]) for child in node[1])
        return (top, frozenset([node])) if len(copies[node]) > 1 and parent_level != top else node

    root = wrapped(tree, None)
    only, *others = root[1] or [None]
    return only if is_cluster(only) and not others and only[0] > 0 else root


def as_json(root, copies, documents, k, pseudo_titles, titles):
    """JSON-3 to JSON-5, JSON-7 and JSON-8. `copies` has the positions of each item's documents."""

    def positions(tree):
        return sorted(p for item in documents_of(tree) for p in copies[item])

    def node(tree):
        level, children = tree
        clusters = sorted(filter(is_cluster, children), key=positions)
        leaves = sorted(p for child in children if not is_cluster(child) for p in copies[child])
        items, is_bare_root = tuple(documents_of(tree)), tree == root and level == 0
        has_level = level > 0 or is_bare_root
        phrases, covered = titles[tree]
        return {
            "level": level if has_level else None,
            "cohesion": level / k if has_level else None,
            "title": ", ".join(phrases),
            "phrases": list(phrases),
            "coverage": covered / len(positions(tree)) if phrases else None,
            "pseudo_title": [] if is_bare_root else list(map(list, pseudo_titles.get(items, []))),
            "children": [*map(node, clusters), *({"document": documents[p]["id"]} for p in leaves)],
        }

    return node(root)
