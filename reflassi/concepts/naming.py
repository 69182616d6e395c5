"""Step 5: each concept is named by a phrase common to its documents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from ..collection import Collection
from ..hierarchy.assembly import phrasebook
from ..linkage import Branch
from ..text import Text
from ..titles import Phrasebook, digests, phrases
from ..titles.pseudo_titles import Members
from ..titles.spans import SEARCHED, spelling
from .lsi import Row


def names(
    root: Branch,
    terms: Mapping[Members, Sequence[str]],
    rows: Sequence[Row],
    collection: Collection,
) -> dict[Members, str]:
    """A phrase for each cluster, found as in Lassi; or its term, if that is twice as common.

    So the concept above physics, chemistry and biology is "science", and not "science biology".
    Against a title that is just another word, the term need only be as common.
    """
    book = phrasebook(collection)
    anchors = {
        members: _commonest_first(affinities, members, frozenset(terms[members]), book)
        for members, affinities in digests(root, book.profiles).items()
    }
    titles = phrases(root, anchors, book)
    for members, title in titles.items():
        term, stems = terms[members][0], collection.stems(title) - book.query
        with_term = [book.texts[document] for document in members if term in rows[document]]
        with_title = sum([rows[document].keys() >= stems for document in members])
        is_other_word = len(stems) < 2 and term not in stems
        needed = max(2, with_title if is_other_word else 2 * with_title)
        if len(with_term) >= needed and frozenset([term]) not in book.banned:
            titles[members] = _as_spelt(term, with_term[:SEARCHED])
    return titles


def _commonest_first(
    affinities: Sequence[int], members: Members, terms: frozenset[str], book: Phrasebook
) -> list[int]:
    """By how many of the documents hold them. One with a term of the concept counts double."""
    held = [book.profiles[document].weights for document in members]

    def score(affinity: int) -> int:
        holders = sum([affinity in weights for weights in held])
        return holders if terms.isdisjoint(book.vocabulary.stems(affinity)) else 2 * holders

    return sorted(affinities, key=score, reverse=True)


def _as_spelt(stem: str, texts: Sequence[Text]) -> str:
    """The word that most often has this stem in these texts."""
    words = Counter(
        spelling((tokens, text.terms, at, at))
        for text in texts
        for tokens in [text.tokens]
        for at, term in enumerate(text.terms)
        if term == stem
    )
    return max(words, key=words.__getitem__)
