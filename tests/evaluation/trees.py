"""Small trees to test with, and the slow twins of the edit distance."""

import re
from functools import cache
from itertools import permutations, product

from hypothesis import strategies as st

from reflassi import Hierarchy


def bracketed(text):
    """(label, [children]) from the notation {a{b}{c}}."""
    path = [("", [])]
    for token in re.finditer(r"\{([^{}]*)|\}", text):
        if token[0] == "}":
            path.pop()
        else:
            path[-1][1].append((token[1], []))
            path.append(path[-1][1][-1])
    return path[0][1][0]


def hierarchy(nested, **root):
    """A hierarchy from nested lists of ids. A pair (title, list) is a titled cluster."""

    def node(item):
        if isinstance(item, tuple):
            return {**node(item[1]), "title": item[0]}
        if isinstance(item, list):
            return {"children": list(map(node, item))}
        return {"document": item}

    return Hierarchy.from_dict({**node(nested), **root})


def slow_distance(a, b, insert=1, delete=1, rename=1):
    """The definition: delete, insert or match the last root of each forest."""

    def frozen(tree):
        return tree[0], tuple(map(frozen, tree[1]))

    @cache
    def between(f, g):
        ways = []
        if f:
            ways.append(delete + between(f[:-1] + f[-1][1], g))
        if g:
            ways.append(insert + between(f, g[:-1] + g[-1][1]))
        if f and g:
            own = 0 if f[-1][0] == g[-1][0] else rename
            ways.append(own + between(f[:-1], g[:-1]) + between(f[-1][1], g[-1][1]))
        return min(ways, default=0)

    return between((frozen(a),), (frozen(b),))


def every_order(nested):
    """Nested lists of ids as (label, [children]), in each order of the children."""
    if not isinstance(nested, list):
        return [(str(nested), [])]
    choices = product(*map(every_order, nested))
    return [("", list(order)) for children in choices for order in permutations(children)]


def random_nesting(ids, random):
    """Nested lists of those ids, each list of two items or more."""
    items = list(ids)
    while len(items) > 2 and random.random() < 0.85:
        random.shuffle(items)
        size = random.randint(2, min(4, len(items) - 1))
        items[:size] = [items[:size]]
    return items


def shuffled(nested, random):
    if not isinstance(nested, list):
        return nested
    return [shuffled(item, random) for item in random.sample(nested, len(nested))]


_labels = st.sampled_from("abc")
ordered_trees = st.recursive(
    st.tuples(_labels, st.just([])),
    lambda trees: st.tuples(_labels, st.lists(trees, min_size=1, max_size=4)),
    max_leaves=9,
)
