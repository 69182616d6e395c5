"""`method="context"`: levels that bring whole subjects together (spec/09-context.md).

Complete link needs every pair in a cluster to be similar, and two snippets on one subject often
share no word. So a document is judged by its context, the documents that it resembles:

1. Plain word cosines give each document a few *neighbours*.
2. A word that neighbours share more often than chance says something about subjects, and any
   other word does not. The words are weighted again, by that *coherence*.
3. Neighbourhoods grow into *subjects* (`context_subjects`). Doubtful members are left out.
4. Two documents of one subject are at level 1 at least, and higher if they share their words or
   their neighbours. Any other two are at level 0.

Documents with the same words are *copies* of one *item*, and count once until the last step.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product
from math import comb, isqrt

from ..corpus import Corpus, Grouping
from ..limits import Limits
from ..linkage import link
from ..profiles import count_words, vocabulary_of
from ..profiles.products import dot_products
from ..profiles.similarity import level_of
from ..profiles.weights import Profile, log2_eighths
from ..settings import Progress, Settings
from .subjects import find_subjects, members_by_label
from .vectors import LENGTH, ONE, Cosines, profile_of

NEIGHBOURS = 7
"""At most. A subject of ten documents should be able to supply them all."""
_SAMPLE = 200  # cosines of a row, at most; only speed depends on it

Counts = Mapping[int, int]
Neighbours = dict[int, int]
"""{item: cosine}, the nearest first."""


def group(corpus: Corpus, settings: Settings, limits: Limits, progress: Progress) -> Grouping:
    """`cluster(method="context")`."""
    rows = context_levels(corpus, settings.levels, limits, progress)
    return Grouping(link(rows, settings.levels), {})


def context_levels(
    corpus: Corpus, levels: int, limits: Limits, progress: Progress
) -> list[dict[int, int]]:
    """For each document, {earlier document: level} in ascending order, without level 0."""
    rows: list[dict[int, int]] = [{} for _ in corpus.texts]
    copies, counts = _items(corpus)
    if not counts:
        return rows
    # The ladder's memory is quadratic too: a stored pair's worth for 85 cosines (CTX-21).
    limits.check("pairs", len(counts) ** 2 // 85, f'method "context" on {len(counts):,} documents')

    holders = Counter(chain.from_iterable(counts))
    plain = _plain_profiles(counts, holders)
    neighbours, is_sparse = _neighbours(Cosines(plain), progress)
    cosines = Cosines(_coherent_profiles(counts, holders, neighbours))
    nearest = [(item, next(iter(near))) for item, near in enumerate(neighbours) if near]
    rung = find_subjects(cosines, nearest, is_sparse, progress)

    subjects = list(_without_doubtful(rung.groups, rung.fits(), neighbours, counts))
    members = [sorted(chain.from_iterable(map(copies.__getitem__, own))) for own in subjects]
    limits.check("pairs", sum([comb(len(own), 2) for own in members]), "similar documents")

    contexts = [_context_profile(item, near) for item, near in enumerate(neighbours)]
    for subject, everyone in zip(subjects, members):
        for place, number in enumerate(everyone):
            rows[number] = dict.fromkeys(everyone[:place], 1)
        for (item, other), level in _close_pairs(subject, [plain, contexts], levels).items():
            for first, second in product(copies[item], copies[other]):
                if first != second:
                    rows[max(first, second)][min(first, second)] = level
    return rows


def _items(corpus: Corpus) -> tuple[list[list[int]], list[Counts]]:
    """Each item's copies, and its words but the query's (CTX-1, CTX-2)."""
    vocabulary = vocabulary_of(corpus.texts)
    counts = [count_words(text, vocabulary) for text in corpus.texts]
    copies = members_by_label([frozenset(words.items()) for words in counts])
    copies.pop(frozenset(), None)
    for word in filter(None, map(vocabulary.codes.get, corpus.query)):
        for words in counts:
            words.pop(word, None)
    return list(copies.values()), [counts[numbers[0]] for numbers in copies.values()]


def _plain_profiles(counts: Sequence[Counts], holders: Counts) -> list[Profile]:
    """Unshared words keep their whole weight, so that one chance word makes a weak link (CTX-5)."""
    rarity = {held: 8 + log2_eighths(len(counts), held) for held in {1, *holders.values()}}
    shared = {word: rarity[held] for word, held in holders.items() if held > 1}
    return [profile_of(words, shared, rarity[1]) for words in counts]


def _neighbours(cosines: Cosines, progress: Progress) -> tuple[list[Neighbours], bool]:
    """Each item's neighbours (CTX-6), and whether most pairs have no cosine (CTX-7)."""
    size = cosines.size
    wanted = min(NEIGHBOURS, size // 4 or 1)
    everyone, neighbours, similar = list(range(size)), [], 0
    for item in everyone:
        row = cosines.row(item).tolist()
        similar += size - row.count(0)
        # Whatever is too far to be a neighbour among a sample is too far among all.
        least = sorted(row[:: 1 + size // _SAMPLE])[-wanted] or 1
        near = [j for j in everyone if row[j] >= least]
        near.sort(key=row.__getitem__, reverse=True)
        neighbours.append({j: row[j] for j in near[:wanted]})
        progress("comparing", item + 1, size)
    return neighbours, 2 * similar < size * (size - 1)


def _coherent_profiles(
    counts: Sequence[Counts], holders: Counts, neighbours: Sequence[Neighbours]
) -> list[Profile]:
    """Weigh each word by rarity × √coherence (CTX-8).

    Coherence is the share of its holders' neighbours that hold it too, less the share that would
    by chance, given how many words they have. That is near 0 for "the", in any language.
    """
    hits: Counter[int] = Counter()
    tries = {word: 0 for word, held in holders.items() if held > 1}
    reach = tries.copy()
    sharable = [tries.keys() & words.keys() for words in counts]
    for own, near in zip(sharable, neighbours):
        hits.update(chain.from_iterable([own & sharable[other] for other in near]))
        length = sum([len(counts[other]) for other in near])
        for word in own:
            tries[word] += len(near)
            reach[word] += length

    total = sum(holders.values())
    rarity = {held: 64 * log2_eighths(len(counts) + 1, held) for held in {1, *holders.values()}}
    shared = {}
    for word, tried in tries.items():
        excess = max(0, hits[word] * total - (holders[word] - 1) * reach[word])
        shared[word] = isqrt(rarity[holders[word]] ** 2 * excess // (total * tried or 1))
    return [profile_of(words, shared, rarity[1] // 4) for words in counts]


def _without_doubtful(
    groups: Sequence[Sequence[int]],
    fits: Sequence[int],
    neighbours: Sequence[Neighbours],
    counts: Sequence[Counts],
) -> Iterator[list[int]]:
    """The subjects. A member that is only weakly tied to its group stands alone (CTX-18)."""
    for group in groups:
        members, sure = set(group), []
        for item in group:
            support = {j: cosine for j, cosine in neighbours[item].items() if j in members}
            if (
                4 * max(support.values(), default=0) >= ONE
                or 50 * fits[item] * sum(support.values()) >= LENGTH * ONE
                or any(_are_near_copies(counts[item], counts[j]) for j in support)
            ):
                sure.append(item)
            else:
                yield [item]
        yield sure


def _are_near_copies(one: Counts, other: Counts) -> bool:
    """Where all documents say nearly the same, what they share weighs next to nothing."""
    return 3 * len(one.keys() & other.keys()) >= 2 * max(len(one), len(other))


def _close_pairs(
    subject: Sequence[int], views: Sequence[Sequence[Profile]], levels: int
) -> dict[tuple[int, int], int]:
    """{(item, item): level} for the pairs that any view of them puts above level 1 (CTX-20)."""
    close = {(item, item): levels - 1 for item in subject}
    for view in views if len(subject) > 1 else ():
        profiles = [view[item] for item in subject]
        norms = [profile.squared_norm for profile in profiles]
        # What is at level 2 of `levels` is at level 1 of half as many.
        for item, norm, products in zip(subject, norms, dot_products(profiles, (levels + 1) // 2)):
            for place, dot in products.items():
                level = level_of(dot, norm, norms[place], levels)
                if level > close.get((item, subject[place]), 1):
                    close[item, subject[place]] = level
    return close


def _context_profile(item: int, near: Neighbours) -> Profile:
    """The item itself has a fixed weight, so that a weak link stays weak (CTX-19)."""
    weights = {item: 3 * ONE // 2, **near}
    return Profile(weights, sum([weight * weight for weight in weights.values()]))
