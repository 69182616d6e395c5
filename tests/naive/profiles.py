"""Chapters 3 and 4: units, weights and levels. A unit is a tuple of one stem or two."""

from collections import Counter

from .text import is_stem


def units(terms, kind="affinities", window=5):
    """A document's units with their counts, in the order of AFF-7 or AFF-8."""
    if kind == "words":
        return Counter((term,) for term in terms if is_stem(term))
    counts = Counter()
    places = []
    for term in terms:
        if term == "!":
            places = []
        elif term != "":
            for earlier in places[::-1][:window]:
                if is_stem(term) and is_stem(earlier) and term != earlier:
                    counts[min(term, earlier), max(term, earlier)] += 1
            places.append(term)
    return counts


def logarithm(a, b):
    """SIM-1."""
    k = 0
    while 2 ** (k + 1) * b**8 <= a**8:
        k += 1
    return k


def holder_counts(documents):
    """For each unit, the h of SIM-3."""
    return Counter(unit for document in documents for unit in document)


def weights(counts, kind="idf"):
    """SIM-2 to SIM-6: for each document, all its units with their weights."""
    if kind == "counts":
        return [dict(document) for document in counts]
    n, holders = len(counts), holder_counts(counts)

    def weight(count, h):
        rarity = 8 + logarithm(n, h) if h > 1 else (8 + logarithm(n, 1)) // 4
        return len(f"{count:b}") * rarity

    return [{unit: weight(c, holders[unit]) for unit, c in document.items()} for document in counts]


def heaviest(profile, size):
    """SIM-11."""
    kept = sorted(profile, key=lambda unit: -profile[unit])[:size]
    return {unit: weight for unit, weight in profile.items() if unit in kept}


def dot(a, b):
    return sum(a[unit] * b[unit] for unit in a if unit in b)


def level(a, b, k):
    """SIM-6 to SIM-10, for two profiles and K levels."""
    if not a or not b:
        return 0
    d, norms = dot(a, b), dot(a, a) * dot(b, b)
    return max(t for t in range(k) if t**2 * norms <= k**2 * d**2)


def levels(profiles, k=10):
    """The square table of levels."""
    return [[level(a, b, k) for b in profiles] for a in profiles]
