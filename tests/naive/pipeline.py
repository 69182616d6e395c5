"""The whole of the spec, rule by rule and with no regard for speed: the other oracles in a row.

This is the oracle for the package, so it imports nothing from it. Documents, settings and trees
are in their JSON forms.
"""

from typing import NamedTuple

from . import cleaning, context, form, languages
from .form import Refusal
from .linkage import complete_link
from .porter import stem
from .profiles import levels, units, weights
from .pseudo_titles import Units, clusters_of, documents_of
from .text import sentences, terms, tokens
from .titles import Titler

__all__ = [
    "Refusal",
    "cluster",
    "levels",
    "sentences",
    "stem",
    "terms",
    "tokens",
    "units",
    "weights",
]


class Items(NamedTuple):
    """DOC-8."""

    documents: list
    settings: dict
    """With the language that was chosen."""
    passages: list
    copies: list
    """The positions in the input of each item's documents."""
    terms: list


def items_of(documents, settings):
    settings, documents = form.checked_settings(settings), form.checked_documents(documents)
    positions = form.numbering(documents)
    passages = [(documents[p]["title"], documents[p]["text"]) for p in positions]
    numbers = [[number] for number in range(len(positions))]
    if settings["clean"]:
        passages, numbers = cleaning.clean(passages)
    texts = [form.analyzed_text(*passage) for passage in passages]
    settings["language"] = languages.recorded(settings["language"] or languages.choose(texts))
    language = languages.Language(settings["language"])
    analyzed = [language.terms(text, settings["stop_words"]) for text in texts]
    copies = [[positions[number] for number in own] for own in numbers]
    return Items(documents, settings, passages, copies, analyzed)


def item_levels(items):
    return levels(Units(items.terms, items.settings).profiles, items.settings["levels"])


def pseudo_titles(tree, items):
    """By the tuple of a cluster's items; for one item, what its copies get (DOC-9)."""
    units, rule = Units(items.terms, items.settings), items.settings["pseudo_titles"]
    named = {tuple(documents_of(c)): units.pseudo_title(c, rule) for c in clusters_of(tree)}
    return named | {(item,): units.offer(item)[:3] for item in range(len(items.terms))}


def context_grouping(items):
    settings, language = items.settings, languages.Language(items.settings["language"])
    spelt = [language.tokens(form.analyzed_text(*passage)) for passage in items.passages]
    query = language.terms(settings["query"] or "", settings["stop_words"])
    return context.grouping(spelt, items.terms, items.copies, query, settings)


def cluster(documents, settings=None):
    """The JSON form of the hierarchy."""
    items = items_of(documents, settings)
    saved, k = form.recorded(items.settings), items.settings["levels"]
    if items.settings["method"] == "context":
        tree, named = context_grouping(items)
    else:
        tree = complete_link(item_levels(items))
        named = pseudo_titles(tree, items)
    tree = form.with_copies(tree, items.copies, k - 1)
    titles = Titler(tree, items.passages, list(map(len, items.copies)), items.settings).titles
    root = form.as_json(tree, items.copies, items.documents, k, named, titles)
    return {"format": 1, "settings": saved, "documents": items.documents, "root": root}
