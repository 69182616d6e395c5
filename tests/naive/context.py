"""Chapter 9, rule by rule. A tree is an item's number, or (level, frozenset of trees)."""

import re
from collections import Counter
from itertools import combinations
from math import isqrt

from .linkage import complete_link
from .profiles import dot, holder_counts, levels, logarithm, weights
from .pseudo_titles import Units, clusters_of, documents_of
from .text import is_stem

U = 2**20


def words_of(tokens, terms, query):
    """CTX-22."""
    words = [(term,) for term in terms if is_stem(term)]
    for before, token, after in zip(terms, tokens[1:], terms[2:]):
        if token == "~" and is_stem(before) and is_stem(after) and before != after:
            words.append((min(before, after), max(before, after)))
    return Counter(word for word in words if not set(word) <= set(query))


def profiles_of(counts):
    """CTX-23."""
    holders = holder_counts(counts)
    return [{u: w * (4 if holders[u] == 1 else 1) for u, w in p.items()} for p in weights(counts)]


def vector(own, square):
    """CTX-24."""
    return {word: 1024 * weight // (isqrt(square) + 1) for word, weight in own.items()}


def products(vectors):
    """CTX-28."""
    ties = [[0] * len(vectors) for _ in vectors]
    for word in {word for each in vectors for word in each}:
        for i, j in combinations([i for i, each in enumerate(vectors) if word in each], 2):
            ties[i][j] = ties[j][i] = ties[i][j] + vectors[i][word] * vectors[j][word]
    return ties


def keyword_vector(profile, shared):
    """CTX-25."""
    heaviest = sorted(shared, key=lambda word: -shared[word])[:32]
    return vector({word: shared[word] for word in heaviest}, dot(profile, profile))


def factors(shared, ties):
    """CTX-26, for the words of the sample."""
    m, holders, hits = len(shared), holder_counts(shared), Counter()
    for i, row in enumerate(ties):
        for j in sorted((j for j in range(m) if row[j] > 0), key=lambda j: (-row[j], j))[:7]:
            hits.update(word for word in shared[i] if word in shared[j])

    def factor(word):
        t = min(7, m - 1) * holders[word]
        excess = max(0, hits[word] * (m - 1) - t * (holders[word] - 1))
        return isqrt(256 + quotient(4096 * excess, t * (m - 1)))

    return {word: factor(word) for word in holders}


def serial_numbers(stems):
    """CTX-55."""
    letters = {stem: re.sub("[0-9]", "", stem) for stem in stems if re.search("[0-9]", stem)}
    return {stem for stem in letters if list(letters.values()).count(letters[stem]) >= 3}


def coherent_vector(profile, shared, factor):
    """CTX-27."""
    own = {w: profile[w] * factor.get(w, 16) for w in profile}
    return vector({word: own[word] for word in shared}, dot(own, own))


def quotient(a, b):
    return a // b if b else 0


def masses(ties):
    """CTX-29: the mean tie, and the mass of each item that is tied."""
    degrees = {i: sum(row) for i, row in enumerate(ties) if any(row)}
    m, total = len(degrees), sum(degrees.values())
    mass = {i: 64 * (2 * m * degree + total) // (3 * total) for i, degree in degrees.items()}
    return quotient(total, m * (m - 1)), mass


def first_groups(ties):
    """CTX-30."""
    group = {i: {i} for i, row in enumerate(ties) if any(row)}
    for i in list(group):
        joined = group[i] | group[ties[i].index(max(ties[i]))]
        group.update(dict.fromkeys(joined, joined))
    return sorted(map(sorted, set(map(frozenset, group.values()))))


def pull(ties, i, group):
    return sum(ties[i][j] for j in group)


def merged(ties, mass, groups, price, fewest, most):
    """CTX-31."""
    known = {}

    def gain(a, b):
        if (key := (a[0], len(a), b[0], len(b))) not in known:
            volumes = sum(mass[i] for i in a) * sum(mass[j] for j in b)
            known[key] = 4096 * sum(pull(ties, i, b) for i in a) - price * volumes
        return known[key]

    while len(groups) > max(fewest, 1):
        a, b = max(combinations(groups, 2), key=lambda pair: gain(*pair))
        if gain(a, b) <= 0 and len(groups) <= most:
            break
        groups = sorted([sorted(a + b)] + [group for group in groups if group not in (a, b)])
    return groups


def moved(ties, mass, groups, price):
    """CTX-32."""
    rates, after = [price * sum(mass[i] for i in g) // 4096 for g in groups], [[] for _ in groups]
    for home, own in enumerate(groups):
        for i in own:
            gains = [pull(ties, i, group) - mass[i] * rate for group, rate in zip(groups, rates)]
            staying = gains[home] + price * mass[i] ** 2 // 4096
            after[gains.index(max(gains)) if max(gains) > max(staying, 0) else home].append(i)
    return sorted(sorted(group) for group in after if group)


def fits_of(ties, groups):
    """CTX-33: each item's fit, and its rival."""
    squares = [sum(pull(ties, i, group) + U for i in group) for group in groups]
    fits, rivals = [0] * len(ties), [0] * len(ties)
    for group, square in zip(groups, squares):
        for i in range(len(ties)):
            if i in group:
                rest = square - 2 * pull(ties, i, group) - U
                fits[i] = quotient(pull(ties, i, group), isqrt(rest))
            else:
                rivals[i] = max(rivals[i], pull(ties, i, group) // isqrt(square))
    return fits, rivals


def settled(ties, groups, price, fewest=1, most=None):
    """CTX-34."""
    mass = masses(ties)[1]
    groups = merged(ties, mass, groups, price, fewest, most or len(ties))
    return moved(ties, mass, moved(ties, mass, groups, price), price)


def prices(ties, count):
    """CTX-35."""
    n, mean = len(ties), masses(ties)[0]
    found = [k * mean for k in (4, 2) if count or n >= 100 * k] + [mean]
    cells = sorted(tie for i, row in enumerate(ties) if i % (n // 16 + 1) == 0 for tie in row)
    lowest = 2 * cells[len(cells) // 4] + 20971 if n else mean
    return found + [lowest] * (lowest < mean and n <= 200)


def clarity(ties, groups):
    """CTX-36."""
    return sum(fit * (fit - rival) for fit, rival in zip(*fits_of(ties, groups)))


def cost(groups):
    """CTX-36."""
    m = sum(map(len, groups))
    return 18724 * sum(len(group) * logarithm(m, len(group)) for group in groups) // 8


def subjects(ties, count=None):
    """CTX-37 and CTX-38: the price and the groups."""
    groups, rungs = first_groups(ties), []
    for price in prices(ties, count):
        if count:
            own = settled(ties, groups, price, count, count)
            rungs.append((clarity(ties, own), len(rungs), price, own))
        else:
            groups = settled(ties, groups, price)
            rungs.append((clarity(ties, groups) - cost(groups), len(rungs), price, groups))
    if not count and len(rungs) > 1 and len(groups) == 1 and len(ties) > 15:
        del rungs[-1]
    return max(rungs)[2:]


def subtopics(ties, most):
    """CTX-39."""
    return settled(ties, first_groups(ties), masses(ties)[0], 1, most)


def sample_of(items, size):
    """CTX-40."""
    n = len(items)
    return items if n <= 2 * size else [items[k * n // size] for k in range(size)]


def best(fits):
    return (fits.index(max(fits)), max(fits)) if fits else (0, 0)


def weak_fit(seats):
    """CTX-43."""
    fits = [fit for _, fit in seats.values() if fit > 0]
    return max(64, quotient(30 * sum(fits), 100 * len(fits)))


class ByVectors:
    def __init__(self, vectors):
        self.vectors = vectors

    def ties(self, items):
        return products([self.vectors[i] for i in items])

    def nearest(self, items, groups):
        sums = [sum((Counter(self.vectors[i]) for i in group), Counter()) for group in groups]
        centres = [vector(each, dot(each, each)) for each in sums]
        seats = {i: best([dot(self.vectors[i], centre) for centre in centres]) for i in items}
        return {i: (home, product // 1024) for i, (home, product) in seats.items()}

    def seats(self, items, groups):
        """CTX-42."""
        seats = self.nearest(items, groups)
        weak = weak_fit(seats)
        strays = [i for i in items if seats[i][1] <= weak]
        sure = [i for i in items if i not in strays]
        grown = [[i for i in sure if seats[i][0] == home] for home in range(len(groups))]
        return seats | self.nearest(strays, grown) if 20 * len(strays) > len(items) else seats


class BySimilarities:
    def __init__(self, matrix):
        self.matrix = matrix

    def similarity(self, i, j):
        """CTX-51."""
        return 0 if i == j else int(U * self.matrix[max(i, j)][min(i, j)])

    def tie(self, i, j, sample):
        """CTX-52."""
        usual = [sum(self.similarity(k, s) for s in sample) // (len(sample) + 1) for k in (i, j)]
        base = sum(usual) // 2
        excess = max(0, self.similarity(i, j) - base)
        return min(U, 3 * U // 2 * excess**2 // (U - base) ** 2)

    def ties(self, items):
        return [[self.tie(i, j, items) for j in items] for i in items]

    def seats(self, items, groups):
        """CTX-53."""
        sample = [i for group in groups for i in group]

        def pull(i, group):
            return sum(U if i == j else self.tie(i, j, sample) for j in group)

        lengths = [isqrt(sum(pull(i, group) for i in group)) for group in groups]
        return {i: best([pull(i, g) // n for g, n in zip(groups, lengths)]) for i in items}


def division(items, space, size, find, kept):
    """CTX-41 and CTX-44."""
    sample = sample_of(items, size)
    ties = space.ties(sample)
    groups = find(ties)
    if sample == items:
        fits = fits_of(ties, groups)[0]
        seats = {items[p]: (home, fits[p]) for home, group in enumerate(groups) for p in group}
    else:
        seats = space.seats(items, [[sample[p] for p in group] for group in groups])
    weak = weak_fit(seats)
    sure = [i for i in sorted(seats) if seats[i][1] > (0 if i in kept else weak)]
    found = [[i for i in sure if seats[i][0] == home] for home in range(len(groups))]
    return sorted(group for group in found if len(group) > 1)


def outside(items, groups):
    return sorted(set(items).difference(*groups))


def sample_size(profiles):
    """CTX-40."""
    shared = sum(h for h in holder_counts(profiles).values() if h > 1)
    return 800 if shared < 20 * len(profiles) else 400


def spaces(profiles, stems, size=400):
    """The coherent vectors, and the keyword vectors."""
    holders = holder_counts(profiles)
    shared = [{w: weight for w, weight in p.items() if holders[w] > 1} for p in profiles]
    fine = ByVectors(list(map(keyword_vector, profiles, shared)))
    sample = sample_of(list(range(len(profiles))), size)
    factor = factors([shared[i] for i in sample], fine.ties(sample))
    factor |= {(stem,): 16 for stem in serial_numbers(stems)}
    return ByVectors([coherent_vector(*each, factor) for each in zip(profiles, shared)]), fine


class Tree:
    """Of items that are given as the counts of their words, and all their stems."""

    def __init__(self, counts, stems, copied, k, size=None, similarities=None):
        self.items, self.profiles = list(range(len(counts))), profiles_of(counts)
        size = size or (sample_size(self.profiles) if similarities is None else 500)
        self.copied, self.k, self.size, self.similarities = copied, k, size, similarities
        if similarities is None:
            self.broad, self.fine = spaces(self.profiles, stems, size)
        else:
            self.broad = self.fine = BySimilarities(similarities)

    def subjects(self, count):
        """CTX-45."""
        kept = self.copied if count else []
        parts = division(self.items, self.broad, self.size, lambda t: subjects(t, count)[1], kept)
        return [part for part in parts if count or not self.is_slight(part)]

    def is_slight(self, part):
        words = [set(self.profiles[i]) for i in part]
        is_pair = len(part) == 2 and any(i in self.copied for i in part)
        return is_pair and len(words[0] & words[1]) == 1 and min(map(len, words)) > 1

    def subtopics(self, items, most):
        """CTX-45."""
        size = min(max(len(items) // 8, self.size // 8), self.size)
        return division(items, self.fine, size, lambda t: subtopics(t, most), items)

    def load(self, items):
        return sum(2 if i in self.copied else 1 for i in items)

    def linked(self, items):
        """CTX-46."""
        if self.similarities is None:
            table = levels([self.profiles[i] for i in items], self.k)
        else:
            rows = [[self.similarities[max(i, j)][min(i, j)] for j in items] for i in items]
            table = [[min(self.k - 1, int(s * self.k + 1e-9)) for s in row] for row in rows]

        def renumbered(tree):
            is_leaf = isinstance(tree, int)
            return items[tree] if is_leaf else (tree[0], frozenset(map(renumbered, tree[1])))

        return renumbered(complete_link(table))

    def of(self, items):
        """CTX-46 and CTX-47."""
        n, load = len(items), self.load(items)
        if n == 1:
            return items[0]
        if load <= 30:
            return self.linked(items)
        parts = self.subtopics(items, 14)
        rest = outside(items, parts)
        if any(8 * len(part) > 7 * n for part in [*parts, rest]):
            r = min(15, (load + 29) // 30)
            parts = [items[k * n // r : (k + 1) * n // r] for k in range(r)]
        elif len(rest) <= 30 and len(parts) + self.load(rest) - len(rest) <= 15:
            parts += [[i] for i in rest]
        else:
            parts += [rest]
        return 0, frozenset(map(self.of, parts))

    def root(self, count):
        """CTX-48."""
        tops = self.exactly(count) if count else self.subjects(None)
        children = [self.of(top) for top in tops] + outside(self.items, tops)
        if len(children) == 1 and not isinstance(children[0], int) and children[0][0] > 0:
            return children[0]
        return 0, frozenset(children)

    def exactly(self, count):
        """CTX-49."""
        tops = self.subjects(count)
        tops += [[i] for i in outside(self.copied, tops)]
        if len(tops) > count:
            tops = self.subjects(count - 1) if count > 1 else tops
            tops += [[i] for i in outside(self.copied, tops)]
        if len(tops) > count:
            tops[count - 1 :] = [sorted(i for top in tops[count - 1 :] for i in top)]
        while len(tops) < count and any(self.load(top) >= 4 for top in tops):
            heaviest = max(sorted(tops), key=self.load)
            tops.remove(heaviest)
            tops += self.halves(heaviest)
        return tops

    def halves(self, items):
        """CTX-50."""
        parts = self.subtopics(items, 2)
        first = parts[0] if len(parts) == 2 else []
        if not first:
            seats = self.fine.seats(items, [items[:1]])
            for i in sorted(items, key=lambda i: (-self.load([i]), -seats[i][1])):
                first += [i] * (self.load(first) < self.load(items) // 2)
        return [sorted(first), outside(items, [first])]


class Words(Units):
    """CTX-23 and CTX-54."""

    def __init__(self, counts):
        self.counts, holders = counts, holder_counts(counts)
        self.shared = [{u: w for u, w in p.items() if holders[u] > 1} for p in weights(counts)]

    def pseudo_title(self, cluster, rule):
        return super().pseudo_title((1, cluster[1]), rule)


def grouping(tokens, terms, copies, query, settings):
    """The tree of the items, and the pseudo-titles by the tuple of a cluster's items."""
    counts = [words_of(*text, query) for text in zip(tokens, terms)]
    copied = [item for item, own in enumerate(copies) if len(own) > 1]
    stems, words = {term for own in terms for term in own if is_stem(term)}, Words(counts)
    tree = Tree(counts, stems, copied, settings["levels"]).root(settings["clusters"])
    named = {
        tuple(documents_of(cluster)): words.pseudo_title(cluster, settings["pseudo_titles"])
        for cluster in clusters_of(tree)[0 if tree[0] else 1 :]
    }
    return tree, named | {(item,): words.offer(item)[:3] for item in copied}
