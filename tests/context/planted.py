"""Made-up texts whose subjects are known."""

import random
from itertools import product

import reflassi

WORDS = ["".join(letters) for letters in product("bdfgkmpt", "aiou", "bdfgkmpt", "aou", "kx")]


def planted(seed, sizes, length=8, noise=0.3, strays=0):
    """Texts that draw on 20 words for each subject, or else on a pool that all share."""
    draw = random.Random(seed)
    texts = []
    for subject, size in enumerate(sizes):
        own = WORDS[20 * subject : 20 * subject + 20]
        for _ in range(size):
            pools = [WORDS[-300:] if draw.random() < noise else own for _ in range(length)]
            texts.append(" ".join(map(draw.choice, pools)))
    return texts + [" ".join(draw.sample(WORDS[900:], length)) for _ in range(strays)]


def truth(sizes):
    return [subject for subject, size in enumerate(sizes) for _ in range(size)]


def tree_of(texts, **settings):
    return reflassi.cluster(texts, "context", **{"language": "en", **settings})


def below_root(tree):
    nodes = [node for _, node in tree.root.walk() if node is not tree.root]
    return [node for node in nodes if isinstance(node, reflassi.Cluster)]


def misplaced(labels, true):
    """The documents that are outliers, or not where most of their subject is, or with another."""
    pairs = list(zip(labels, true))
    homes = {s: max(set(labels), key=lambda k, s=s: pairs.count((k, s))) for s in set(true)}
    assert len(set(homes.values())) == len(homes), "two subjects are one cluster"
    return sum(label < 0 or label != homes[subject] for label, subject in pairs)
