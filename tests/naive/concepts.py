"""spec/10-concepts.md word for word, with no thought of speed: the twin of the fast code."""

from fractions import Fraction
from math import isqrt
from statistics import median_low


def lengths(boundaries, n):
    edges = [0, *sorted(set(boundaries)), n]
    return [b - a for a, b in zip(edges, edges[1:])] if n else []


def dot(first, second, weight=lambda term: 1):
    return sum(first.count(t) * second.count(t) * weight(t) ** 2 for t in set(first) - {"_"})


def ranks(table):
    def rank(i, j):
        near = [
            table[p][q]
            for p in range(max(0, i - 5), min(len(table), i + 6))
            for q in range(max(0, j - 5), min(len(table), j + 6))
            if (p, q) != (i, j)
        ]
        return 120 * sum(cell < table[i][j] for cell in near) // len(near)

    return [[rank(i, j) for j in range(len(table))] for i in range(len(table))]


def window(sentences):
    n = len(sentences)
    if n < 4:
        return []
    rank = ranks(
        [
            [dot(a, b) and 16384 * dot(a, b) ** 2 // (dot(a, a) * dot(b, b)) for b in sentences]
            for a in sentences
        ]
    )
    known = {}

    def inside(a, b):
        if (a, b) not in known:
            known[a, b] = sum(sum(row[a:b]) for row in rank[a:b])
        return known[a, b]

    def density(cuts):
        segments = list(zip([0, *sorted(cuts)], [*sorted(cuts), n]))
        area = sum((b - a) ** 2 for a, b in segments)
        return Fraction(sum(inside(a, b) for a, b in segments), area)

    cuts, steps = [], range(1, n)
    for _ in steps:
        cuts.append(max((b for b in steps if b not in cuts), key=lambda b: density([*cuts, b])))
    densities = [65536 * density(cuts[:k]) // 1 for k in range(n)]
    smoothed = {}
    for k in steps:
        weights = {k + j: 2 ** (3 - abs(j)) for j in range(-3, 4) if k + j in steps}
        total = sum(w * (densities[at] - densities[at - 1]) for at, w in weights.items())
        smoothed[k] = total // sum(weights.values())
    mean, variance = moments(smoothed.values())
    unusual = [k for k, g in smoothed.items() if g > mean and 25 * (g - mean) ** 2 > 36 * variance]
    boundaries = sorted(cuts[: max(unusual, default=0)])

    def worth(a, b):
        return inside(a, b) // (b - a + 3)

    for _ in range(2):
        kept = []
        for boundary in boundaries:
            a, b = max(kept, default=0), min((x for x in boundaries if x > boundary), default=n)
            p = max(range(a + 1, b), key=lambda p: worth(a, p) + worth(p, b))
            if worth(a, p) + worth(p, b) > worth(a, b) + 60:
                kept.append(p)
        boundaries = kept
    return boundaries


def moments(values):
    mean = Fraction(sum(values), len(values))
    return mean, sum((value - mean) ** 2 for value in values) / len(values)


def c99(sentences):
    found, s = [], 0
    while len(sentences) - s > 120:
        found += [s + b for b in window(sentences[s : s + 120]) if b <= 100]
        s = max([s + 60, *found])
    return lengths(found + [s + b for b in window(sentences[s:])], len(sentences))


def gap_scores(words, idf):
    groups = [words[at : at + 120] for at in range(0, len(words), 120)]

    def weight(term):
        held = sum(term in group for group in groups)
        return 8 + max(k for k in range(99) if 2**k * held**8 <= len(groups) ** 8) if idf else 1

    scores = []
    for at in range(20, len(words), 20):
        left, right = words[max(0, at - 120) : at], words[at : at + 120]
        both, norms = dot(left, right, weight), dot(left, left, weight) * dot(right, right, weight)
        scores.append(both and isqrt(2**32 * both**2 // norms))
    return scores


def texttiling(sentences, idf):
    n, words = len(sentences), [word for sentence in sentences for word in sentence]
    pieces = -(-len(words) // 20)
    if n < 2 or pieces < 6:
        return lengths([], n)
    score = raw = dict(enumerate(gap_scores(words, idf), 1))
    for smooth in [sum, lambda three: sorted(three)[1]][: 1 + idf]:
        score = {g: smooth([score.get(g + j, score[g]) for j in (-1, 0, 1)]) for g in score}

    def peak(g, step):
        while score.get(g + step, -1) >= score[g]:
            g += step
        return score[g]

    depths = {}
    for u in score:
        v = u
        while score.get(v + 1) == score[u]:
            v += 1
        if score.get(u - 1, -1) > score[u] < score.get(v + 1, -1):
            lowest = [g for g in range(u, v + 1) if raw[g] == min(map(raw.get, range(u, v + 1)))]
            depths[median_low(lowest)] = peak(u, -1) + peak(v, 1) - 2 * score[u]
    mean, variance = moments(depths.values() or [0])
    chosen = []
    for g in sorted(depths, key=lambda g: (-depths[g], g)):
        is_deep = depths[g] >= mean or 4 * (depths[g] - mean) ** 2 <= variance
        is_deep = is_deep or 2 * depths[g] >= max(depths.values())
        if is_deep and 3 <= g <= pieces - 3 and all(abs(g - other) >= 3 for other in chosen):
            chosen.append(g)
    before = {b: sum(map(len, sentences[:b])) for b in range(1, n)}
    return lengths([min(before, key=lambda b: abs(before[b] - 20 * g)) for g in chosen], n)


def subsume(contexts, threshold):
    where = {t: {n for n, c in enumerate(contexts) if t in c} for c in contexts for t in c}
    groups = {tuple(sorted(u for u in where if where[u] == where[t])) for t in where}
    ordered = sorted(groups, key=lambda terms: (-len(where[terms[0]]), terms[0]))
    sets = [where[terms[0]] for terms in ordered]
    concepts = []
    for number, own in enumerate(sets):
        likeness = {
            other: Fraction(len(own & theirs), len(own | theirs))
            for other, theirs in enumerate(sets[:number])
            if Fraction(len(own & theirs), len(own)) >= Fraction(threshold, 100)
        }
        parent = max(likeness, key=likeness.get, default=None)
        concepts.append((ordered[number], tuple(sorted(own)), parent))
    return concepts
