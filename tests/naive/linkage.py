"""Complete link straight from the definition, in O(n³) time. It imports nothing."""


def complete_link(level):
    """The canonical tree for a square table of levels, whose diagonal is not read.

    A tree is a document's number, or (level, frozenset of trees).
    """
    n = len(level)
    if n < 2:
        return 0, frozenset(range(n))
    members = {i: [i] for i in range(n)}
    trees = {i: i for i in range(n)}

    def lowest(a, b):
        # No pair inside a or b is lower: each was the best pair when it merged.
        return min(level[i][j] for i in members[a] for j in members[b])

    for new in range(n, 2 * n - 1):
        # The highest level, then the greatest higher number, then the greatest lower number.
        best, a, b = max((lowest(a, b), a, b) for a in trees for b in trees if a > b)
        children = set()
        for part in (trees.pop(a), trees.pop(b)):
            gives_way = isinstance(part, tuple) and part[0] == best
            children |= part[1] if gives_way else {part}
        trees[new] = best, frozenset(children)
        members[new] = members[a] + members[b]
    return trees[2 * n - 2]
