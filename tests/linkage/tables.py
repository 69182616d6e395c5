"""Square tables of levels, and the forms of them and of trees that the tests compare."""

from itertools import combinations, product

from hypothesis import strategies as st

from reflassi import Document


def square(size, cells):
    """The symmetric table with these cells for the pairs (0, 1), (0, 2) and so on."""
    table = [[0] * size for _ in range(size)]
    for (i, j), cell in zip(combinations(range(size), 2), cells):
        table[i][j] = table[j][i] = cell
    return table


def table_of(size, level):
    return square(size, (level(i, j) for i, j in combinations(range(size), 2)))


def every_table(size, levels):
    return (square(size, cells) for cells in product(range(levels), repeat=size * (size - 1) // 2))


@st.composite
def tables(draw, kind=None, most=16):
    """(table, levels), of a kind: sparse, dense or tie-heavy."""
    kind = kind or draw(st.sampled_from(KINDS))
    size, levels = draw(st.integers(0, most)), draw(st.integers(2, 100))
    random = draw(st.randoms(use_true_random=True))
    values = list(range(1, levels))
    if kind == "sparse":
        values += [0] * (3 * len(values))
    elif kind == "tie-heavy":
        values = draw(st.lists(st.integers(0, levels - 1), min_size=1, max_size=3))
    return square(size, random.choices(values, k=size * size)), levels


KINDS = ("sparse", "dense", "tie-heavy")


def rows_of(table):
    return [{j: k for j, k in enumerate(row[:i]) if k} for i, row in enumerate(table)]


def matrix_of(table, levels):
    return [
        [1.0 if i == j else k / levels for j, k in enumerate(row)] for i, row in enumerate(table)
    ]


def frozen(node):
    """A hierarchy's node in the form of `naive.complete_link`."""
    if isinstance(node, Document):
        return int(node.id)
    children = frozenset(map(frozen, node.children))
    assert len(children) == len(node.children)
    return node.level, children


def node(level, *children):
    """A bare node of the JSON form."""
    below = [child if isinstance(child, dict) else {"document": child} for child in children]
    return {"level": level, "children": below}
