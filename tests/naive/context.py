"""spec/09-context.md, rule by rule, with no thought for speed and no code of the package."""

from itertools import combinations
from math import isqrt

U = 512**2


def over(dividend, divisor):
    return dividend // divisor if divisor else 0


def log(a, b):
    k = 0
    while 2 ** (k + 1) * b**8 <= a**8:
        k += 1
    return k


def dot(x, y):
    return sum(x[unit] * y[unit] for unit in x if unit in y)


def level(x, y, levels):
    squares = dot(x, x) * dot(y, y)
    return max(t for t in range(levels) if t * t * squares <= (levels * dot(x, y)) ** 2)


def profiles(items, factor):
    """CTX-3"""
    return [{w: len(f"{count:b}") * factor[w] for w, count in item.items()} for item in items]


def cosines(weighted):
    """CTX-4"""
    vectors = [{w: 512 * x[w] // (isqrt(dot(x, x)) + 1) for w in x} for x in weighted]
    return [[0 if x is y else dot(x, y) for y in vectors] for x in vectors]


def coherent_factor(w, items, neighbours):
    """CTX-8"""
    n, holders = len(items), [i for i, item in enumerate(items) if w in item]
    if len(holders) == 1:
        return 16 * log(n + 1, 1)
    asked = [items[j] for i in holders for j in neighbours[i]]
    y, r, total = sum(w in item for item in asked), sum(map(len, asked)), sum(map(len, items))
    excess = max(0, y * total - (len(holders) - 1) * r)
    return isqrt(over((64 * log(n + 1, len(holders))) ** 2 * excess, total * len(asked)))


def chained(size, links):
    """The sets of things that chains of links join."""
    parts = [{thing} for thing in range(size)]
    for link in links:
        joined = set().union(*(part for part in parts if part & set(link)))
        parts = [part for part in parts if not part & joined] + [joined]
    return parts


class Rung:
    def __init__(self, c, groups):
        """CTX-9, CTX-10"""
        self.c = c
        self.groups = sorted(sorted(group) for group in groups if group)
        self.numbers = range(len(self.groups))
        self.home = {i: g for g in self.numbers for i in self.groups[g]}
        self.z = [len(group) for group in self.groups]
        self.P = [[sum(row[j] for j in group) for group in self.groups] for row in c]
        self.E = [[sum(self.P[i][f] for i in g) for f in self.numbers] for g in self.groups]
        self.V = [sum(ties) for ties in self.E]
        self.Q = [self.E[g][g] + U * self.z[g] for g in self.numbers]
        self.T = sum(self.V)
        self.pairs = sum(z * (z - 1) // 2 for z in self.z)

    def fit(self, i, g):
        """CTX-11"""
        pull = self.P[i][g]
        return over(pull, isqrt(self.Q[g] - (2 * pull + U if self.home[i] == g else 0)))

    def target(self, i):
        """CTX-12"""
        return max(self.numbers, key=lambda g: (self.fit(i, g), g == self.home[i], -g))

    def lift(self, g, f):
        return 0 if g == f else over(1024 * self.T * self.E[g][f], self.V[g] * self.V[f])

    def closest_links(self):
        """CTX-13"""
        offers = [(g, max(self.numbers, key=lambda f: (self.lift(g, f), -f))) for g in self.numbers]
        offers = [offer for offer in offers if self.lift(*offer) > 0]
        offers.sort(key=lambda offer: (-self.lift(*offer), offer[0]))
        kept, accepted = offers[: max(1, len(offers) // 4)], []
        for offer in kept:
            if not any(set(offer) & set(earlier) for earlier in accepted):
                accepted.append(offer)
        return kept if 4 * len(accepted) < len(kept) else accepted

    def regroup(self, links):
        """CTX-14"""
        targets = {i: self.target(i) for i in self.home}
        parts = chained(len(self.groups), links)
        return Rung(self.c, [[i for i in targets if targets[i] in part] for part in parts])

    def modularity(self):
        """CTX-15"""
        return sum(self.T * self.E[g][g] - self.V[g] ** 2 for g in self.numbers)

    def clarity(self):
        """CTX-16"""
        silhouette = 0
        for i, g in self.home.items():
            a = over(self.P[i][g], self.z[g] - 1)
            b = max((self.P[i][f] // self.z[f] for f in self.numbers if f != g), default=0)
            silhouette += over(1024 * (a - b), max(a, b))
        return max(0, silhouette) ** 10 // sum(z * z for z in self.z)

    def alike_links(self):
        """CTX-17"""
        pairs = combinations(self.numbers, 2)
        return [(g, f) for g, f in pairs if (6 * self.E[g][f]) ** 2 >= self.Q[g] * self.Q[f]]


def final_rung(c, neighbours, sparse, max_pairs):
    """CTX-15 to CTX-17"""
    ladder = [Rung(c, chained(len(c), [(i, near[0]) for i, near in enumerate(neighbours) if near]))]
    while ladder[-1].closest_links():
        result = ladder[-1].regroup(ladder[-1].closest_links())
        if result.pairs > max_pairs:
            break
        ladder.append(result)
    peak = max(ladder, key=Rung.modularity)
    below = [r for r in ladder[: ladder.index(peak)] if 2 * r.modularity() >= peak.modularity()]
    best = max([*below, peak], key=Rung.clarity)
    joined = best.regroup(best.alike_links())
    return (joined if sparse and joined.pairs <= max_pairs else best.regroup([])).regroup([])


def context_matrix(documents, query=(), levels=10, max_pairs=2_000_000):
    """The level of every pair, with 0 on the diagonal.

    `documents` are {stem: count}, in the linkage's order, and `query` holds stems.
    """
    whole = []
    for document in documents:
        if document and document not in whole:
            whole.append(document)
    item_of = [whole.index(document) if document else None for document in documents]
    items = [{w: count for w, count in item.items() if w not in query} for item in whole]
    n, words = len(items), set().union(*items)

    plain = profiles(items, {w: 8 + log(n, sum(w in item for item in items)) for w in words})
    p = cosines(plain)
    k = max(1, min(7, n // 4))
    neighbours = [[j for _, j in sorted((-x, j) for j, x in enumerate(row) if x)[:k]] for row in p]
    sparse = 4 * sum(p[i][j] > 0 for i, j in combinations(range(n), 2)) < n * (n - 1)
    c = cosines(profiles(items, {w: coherent_factor(w, items, neighbours) for w in words}))
    rung = final_rung(c, neighbours, sparse, max_pairs) if items else None

    def is_sure(i):
        """CTX-18"""
        inside = [p[i][j] for j in neighbours[i] if rung.home[j] == rung.home[i]]
        fit = rung.fit(i, rung.home[i])
        near = [items[j] for j in neighbours[i] if rung.home[j] == rung.home[i]]
        if any(3 * len({*x} & {*items[i]}) >= 2 * max(len(x), len(items[i])) for x in near):
            return True
        return 4 * max(inside, default=0) >= U or 50 * sum(inside) * fit >= 512 * U

    subject = [("group", rung.home[i]) if is_sure(i) else ("alone", i) for i in range(n)]
    context = [{i: 3 * U // 2} | {j: p[i][j] for j in neighbours[i]} for i in range(n)]

    def between(i, j):
        """CTX-20"""
        if i is None or j is None or subject[i] != subject[j]:
            return 0
        if i == j:
            return levels - 1
        return max(1, level(plain[i], plain[j], levels), level(context[i], context[j], levels))

    numbered = list(enumerate(item_of))
    return [[0 if a == b else between(i, j) for b, j in numbered] for a, i in numbered]
