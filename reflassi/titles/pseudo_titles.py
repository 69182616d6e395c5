"""Section 5.1: a cluster is named by a few of its units, its *pseudo-title*.

The usual way is a *digest*: the most frequent units "in the group as a whole". But one tight
subcluster can then dominate its parent and its grandparent, which all get the same name. So only
the lowest clusters have digests, and above them a pseudo-title is *inferred* from the children's.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest

from ..corpus import Members
from ..linkage import Branch
from ..profiles import Profile

UNITS = 3
"""In a pseudo-title, as in the paper's "art,danc; art,salsa; art,perform"."""

CountsOf = Callable[[int], Mapping[int, int]]
"""A document's units with their counts. Its profile has forgotten those that it does not share."""


def pseudo_titles(
    root: Branch,
    profiles: Sequence[Profile],
    counts_of: CountsOf,
    rule: str = "inferred",
    copied: Iterable[int] = (),
) -> dict[Members, list[int]]:
    """The units of each cluster. Under the `rule` "digest", nothing is inferred (TITLE-3).

    A `copied` document is shown as a cluster too, and is named by its own units.
    """
    named: dict[Members, list[int]] = {}
    for cluster in clusters_of(root):
        if rule == "inferred" and any(child.children for child in cluster.children):
            named[cluster.members] = inferred(cluster, named, profiles, counts_of)
        else:
            named[cluster.members] = digest([profiles[d] for d in sorted(cluster.members)])
    return named | {(document,): own_units(document, profiles, counts_of) for document in copied}


def digest(profiles: Sequence[Profile]) -> list[int]:
    """The best units by total weight × (the number of these profiles that hold them)².

    So what all hold once beats what a few repeat, but a unit need not be in all (TITLE-2).
    """
    holders = Counter(chain.from_iterable(profile.weights for profile in profiles))
    totals = dict.fromkeys(holders, 0)
    for profile in profiles:
        for unit, weight in profile.weights.items():
            totals[unit] += weight
    return _best_first({u: totals[u] * held * held for u, held in holders.items()})[:UNITS]


def inferred(
    cluster: Branch,
    named: Mapping[Members, list[int]],
    profiles: Sequence[Profile],
    counts_of: CountsOf,
) -> list[int]:
    """The largest children take turns to name a unit (TITLE-4).

    A cluster offers its pseudo-title, and a document its best units that those lack (TITLE-5).
    """
    largest = by_size(cluster.children)[:UNITS]
    offers = [named[child.members] for child in largest if child.children]
    taken = set(chain.from_iterable(offers))
    documents = [child.members[0] for child in largest if not child.children]
    offers += [own_units(document, profiles, counts_of, taken) for document in documents]
    in_turn = (unit for turn in zip_longest(*offers) for unit in turn if unit is not None)
    return list(dict.fromkeys(in_turn))[:UNITS]


def own_units(
    document: int, profiles: Sequence[Profile], counts_of: CountsOf, without: Iterable[int] = ()
) -> list[int]:
    """A document's best units: the shared ones by weight and, if those run out, others by count."""
    shared, unwanted = profiles[document].weights, set(without)

    def ranked() -> Iterator[int]:
        yield from _best_first(shared)
        yield from (unit for unit in _best_first(counts_of(document)) if unit not in shared)

    return list(islice((unit for unit in ranked() if unit not in unwanted), UNITS))


def clusters_of(root: Branch) -> list[Branch]:
    """Every cluster that gets a title, children before parents. A root at level 0 gets none."""
    found = [root] if root.level else [child for child in root.children if child.children]
    for cluster in found:
        found += [child for child in cluster.children if child.children]
    return found[::-1]


def by_size(branches: Sequence[Branch]) -> list[Branch]:
    """The largest first, and of two alike the one with the lowest document."""
    return sorted(branches, key=lambda branch: (-len(branch.members), min(branch.members)))


def _best_first(scores: Mapping[int, int]) -> list[int]:
    """Ties stay as they were first met."""
    return sorted(scores, key=scores.__getitem__, reverse=True)
