"""Trees that every output must show: the usual, the smallest, the largest and the strangest."""

from itertools import islice

from reflassi import Cluster, Document, Hierarchy, cluster, complete_link
from reflassi.limits import MAX_DEPTH

MARKUP = [
    "</script><script>window.ran = 1</script>",
    '<img src="x" onerror="window.ran = 1">',
    "</pre></noscript></title><h1>$title ${script} &amp;",
    "<!--<script>",
    "\"'><svg onload='window.ran = 1'>",
]
UNSAFE_URLS = [
    "javascript:window.ran = 1",
    " JaVa\tScRiPt:window.ran = 1",
    "data:text/html,<script>window.ran = 1</script>",
    "file:///notes.txt",
    "//example.org/page",
]


def tree_of(root, **settings):
    return Hierarchy(root, tuple(sorted(root.documents, key=lambda d: int(d.id))), settings)


def salsa():
    """Written out, so that no change to the clustering or the titles can move it."""
    d = [
        Document("Dance on Fridays.", "0", "Evening classes", "https://www.example.org/0", 9.0),
        Document("Beans and lime.", "1", "Quick dip", "http://example.org/1", 2.0),
        Document("A stream cipher.", "2", "Salsa20", None, 1.0),
        Document("Beans and a jalapeño.", "3", "Hot dip", None, 12.0),
        Document("Dance for beginners.", "4", "First steps", None, 5.0),
        Document("Mango and onion.", "5", "Fruit relish", None, 4.0),
    ]
    beans = Cluster((d[1], d[3]), 8, 0.8, "Black bean salsa", (("bean", "black"),))
    dance = Cluster((d[0], d[4]), 5, 0.5, "Salsa lessons", (("danc", "salsa"), ("class", "danc")))
    food = Cluster((beans, d[5]), 2, 0.2, "Recipes", (("recip", "salsa"),))
    return tree_of(Cluster((dance, food, d[2]), 0, 0.0), query="salsa")


def concepts():
    d = [Document(f"Text {n}", str(n)) for n in range(5)]
    cats = Cluster((Cluster((d[0],), title="Jaguar"), d[1], d[2]), title="Cats")
    return tree_of(Cluster((cats, d[3], d[4])), method="concepts")


def deepest():
    """As another tool may save it: no titles, levels or documents."""
    node = {"children": [{"document": "0"}]}
    for number in range(1, MAX_DEPTH + 1):
        node = {"children": [node, {"document": str(number)}]}
    return Hierarchy.from_dict(node)


def identical():
    documents = tuple(Document("Black bean salsa", str(n)) for n in range(1500))
    return tree_of(Cluster(documents, 9, 0.9, "Black bean salsa"))


def hostile():
    d = [Document(t, str(n), t, url) for n, (t, url) in enumerate(zip(MARKUP, UNSAFE_URLS))]
    odd = Document(
        "\0\ud800\u2028", "5", "\x1b[2J\x9b\u202eevil\x07\r\n", "https://example.org/\"'>"
    )
    group = Cluster((*d, odd), 3, 0.3, MARKUP[0], ((MARKUP[1], "\x1b[31m"),))
    return tree_of(Cluster((group,), 0, 0.0), query=MARKUP[2])


def crowded(count):
    """Many clusters of many sizes with long titles, and a tenth of the documents as outliers."""
    words = "tomato international WHOLESALE 莎莎舞蹈课程 rhythm of unconventionally lime".split()

    def name(n):
        return " ".join(words[(n + k) % len(words)] for k in range(1 + n % 6))

    left = [Document("", str(n), name(n)) for n in range(count)]
    clusters = []
    while len(left) > count // 10 + 2:
        size = min(2 + 24 // (len(clusters) + 2), len(left))
        members, left = left[:size], left[size:]
        if size > 3:
            members[:2] = [Cluster(tuple(members[:2]), 7, 0.7, name(size))]
        clusters.append(Cluster(tuple(members), 2, 0.2, name(len(clusters))))
    return tree_of(Cluster((*clusters, *left), 0, 0.0))


def subjects(sizes=(500, 450, 400, 350, 300), outliers=60):
    """A few large subjects without a cohesion, each of five parts that are made of tight pairs."""
    names = "business, market, shares", "football", "election, party", "film, star, award", "phones"
    documents = (Document("", str(n), f"Story {n}") for n in range(sum(sizes) + outliers))

    def part(title, size):
        pairs = [tuple(islice(documents, 2)) for _ in range(size // 2)]
        return Cluster(tuple(Cluster(p, 6, 0.6, f"pair {p[0].id}") for p in pairs), title=title)

    tops = [
        Cluster(tuple(part(f"{name[:4]} part {n}", size // 5) for n in range(5)), title=name)
        for name, size in zip(names, sizes)
    ]
    return tree_of(Cluster((*tops, *documents)), method="context", clean=True)


def outliers_only(*texts):
    return tree_of(Cluster(tuple(Document(text, str(n)) for n, text in enumerate(texts))))


EDGES = {
    "none": lambda: cluster([]),
    "one": lambda: cluster(["Black bean salsa"]),
    "two": lambda: cluster(["Black bean salsa", "Easy black bean salsa"]),
    "25": lambda: cluster([f"topic{n % 4} subject{n % 4} word{n}" for n in range(25)], levels=100),
    "all-outliers": lambda: cluster([f"alpha{n} beta{n}" for n in range(5)] + [""], levels=2),
    "no-outlier": lambda: complete_link([[1, 0.9, 0.4], [0.9, 1, 0.4], [0.4, 0.4, 1]]),
    "identical": identical,
    "concepts": concepts,
    "deepest": deepest,
    "hostile": hostile,
    "empty-root-with-level": lambda: Hierarchy.from_dict({"level": 3, "children": []}),
}
