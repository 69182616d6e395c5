"""Chapter 6: pseudo-titles. A tree is a document's number, or (level, frozenset of trees)."""

from .profiles import heaviest, holder_counts, units, weights


def is_cluster(tree):
    return isinstance(tree, tuple)


def documents_of(tree):
    return (
        sorted(d for child in tree[1] for d in documents_of(child)) if is_cluster(tree) else [tree]
    )


def clusters_of(tree):
    below = tree[1] if is_cluster(tree) else []
    return [tree] * is_cluster(tree) + [each for child in below for each in clusters_of(child)]


def by_size(trees):
    return sorted(trees, key=lambda tree: (-len(documents_of(tree)), documents_of(tree)[0]))


def ranked(items, key):
    return sorted(items, key=lambda item: -key(item))


def once_each(items):
    return list(dict.fromkeys(items))


class Units:
    """The counts and profiles of documents, given as terms and in the order of their numbers."""

    def __init__(self, terms, settings):
        self.counts = [units(each, settings["units"], settings["window"]) for each in terms]
        weighed = weights(self.counts, settings["weights"])
        self.profiles = [heaviest(each, settings["profile_size"]) for each in weighed]
        holders = holder_counts(self.counts)
        self.shared = [{u: w for u, w in p.items() if holders[u] > 1} for p in self.profiles]

    def digest(self, documents):
        """TITLE-2."""

        def score(unit):
            holders = [d for d in documents if unit in self.shared[d]]
            return sum(self.shared[d][unit] for d in holders) * len(holders) ** 2

        return ranked(once_each(unit for d in documents for unit in self.shared[d]), score)

    def offer(self, document):
        """TITLE-5."""
        counts, shared = self.counts[document], self.shared[document]
        others = [unit for unit in counts if unit not in shared]
        return ranked(shared, shared.get) + ranked(others, counts.get)

    def pseudo_title(self, cluster, rule):
        """TITLE-1 and TITLE-3 to TITLE-5."""
        level, children = cluster
        if level == 0:
            return []
        if rule == "digest" or not any(map(is_cluster, children)):
            return self.digest(documents_of(cluster))[:3]
        first = by_size(children)[:3]
        offers = [self.pseudo_title(child, rule) for child in first if is_cluster(child)]
        taken = [unit for offer in offers for unit in offer]
        # Clusters are larger than documents, so they do come first.
        offers += [[u for u in self.offer(d) if u not in taken] for d in first if not is_cluster(d)]
        rounds = range(max(map(len, offers)))
        return once_each(offer[i] for i in rounds for offer in offers if i < len(offer))[:3]
