"""Chapter 6: pseudo-titles and phrases.

A tree is a document's number, or (level, frozenset of trees). A span is (document, first, last).
"""

import unicodedata
from collections import Counter

from .profiles import holder_counts, units, weights
from .text import is_stem, terms, tokens

JOINTS = ("-", "~")
LINKING_WORDS = ("and", "by", "for", "from", "in", "of", "on", "the", "to")


def is_cluster(tree):
    return isinstance(tree, tuple)


def documents_of(tree):
    return (
        sorted(d for child in tree[1] for d in documents_of(child)) if is_cluster(tree) else [tree]
    )


def by_size(trees):
    return sorted(trees, key=lambda tree: (-len(documents_of(tree)), documents_of(tree)[0]))


def ranked(items, key):
    return sorted(items, key=lambda item: -key(item))


def once_each(items):
    return list(dict.fromkeys(items))


def is_in_capitals(word):
    others = [c for c in word if c.islower() or unicodedata.category(c) == "Lt"]
    return any(c.isupper() for c in word) and not others


def is_in_lower_case(word):
    others = [c for c in word if c.isupper() or unicodedata.category(c) == "Lt"]
    return any(c.islower() for c in word) and not others


def is_name(word):
    return word[0].isupper() and not is_in_capitals(word) and not word.endswith(("'s", "’s"))


class Units:
    """The counts and weights of one kind of unit, in texts that are in the order of DOC-4."""

    def __init__(self, texts, settings):
        analyzed = [terms(text, settings["stop_words"]) for text in texts]
        self.counts = [units(each, settings["units"], settings["window"]) for each in analyzed]
        self.weights = weights(self.counts, settings["weights"])
        self.shared = {unit for unit, h in holder_counts(self.counts).items() if h > 1}

    def holders(self, unit, documents):
        return [d for d in documents if unit in self.counts[d]]

    def digest(self, documents):
        """TITLE-2."""

        def score(unit):
            holders = self.holders(unit, documents)
            return sum(self.weights[d][unit] for d in holders) * len(holders) ** 2

        listed = once_each(u for d in documents for u in self.counts[d] if u in self.shared)
        return ranked(listed, score)[:24]

    def offer(self, document):
        """TITLE-5."""
        counts = self.counts[document]
        shared = ranked([u for u in counts if u in self.shared], self.weights[document].get)
        return shared + ranked([u for u in counts if u not in self.shared], counts.get)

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


class Phrases:
    """The phrases of texts that are in the order of DOC-4."""

    def __init__(self, texts, settings):
        def stems(text):
            return set(filter(is_stem, terms(text, settings["stop_words"])))

        self.tokens = [tokens(text) for text in texts]
        self.terms = [terms(text, settings["stop_words"]) for text in texts]
        self.affinities = Units(texts, {**settings, "units": "affinities"})
        self.query = stems(settings["query"] or "")
        self.banned = [stems(label) - self.query for label in settings["stop_labels"]]

    def spelling(self, span):
        """PHRASE-1."""
        d, first, last = span
        spelt = " ".join(self.tokens[d][first : last + 1]).replace(" - ", "-").replace(" ~ ", "")
        return spelt.removesuffix("'s").removesuffix("’s")

    def links(self, affinity, d):
        """PHRASE-2, from left to right."""
        terms = self.terms[d]
        return [
            (d, first, last)
            for first in range(len(terms))
            for last in range(first + 1, min(first + 4, len(terms)))
            if {terms[first], terms[last]} == set(affinity)
            and all(
                not is_stem(terms[at]) and self.tokens[d][at] in JOINTS + LINKING_WORDS
                for at in range(first + 1, last)
            )
        ]

    def grown(self, span, room, joins):
        """PHRASE-4. `joins` is given the places of the next token and of the end beside it."""
        d, first, last = span
        ends = {-1: first, 1: last}
        for side in (-1, 1):
            while room > 0 and ends[side] + side >= 0:
                at = ends[side] + side
                if self.tokens[d][at] in JOINTS:
                    at += side
                if not (is_stem(self.terms[d][at]) and joins(at, ends[side])):
                    break
                ends[side] = at
                room -= 1
        return d, ends[-1], ends[1]

    def grown_link(self, affinity, holders):
        """PHRASE-3, PHRASE-5 and PHRASE-6. It is None if there is no link."""
        links = [link for d in holders[:4] for link in self.links(affinity, d)]
        if not links:
            return None
        quiet = [
            (d, first, last)
            for d, first, last in links
            if not (is_in_capitals(self.tokens[d][first]) and is_in_capitals(self.tokens[d][last]))
        ]
        link = (quiet or links)[0]
        tokens, terms = self.tokens[link[0]], self.terms[link[0]]

        def joins(at, end):
            pair = tuple(sorted([terms[at], terms[end]]))
            if 2 * len(self.affinities.holders(pair, holders)) > len(holders):
                return True
            are_names = is_name(tokens[at]) and is_name(tokens[end])
            return at > end and are_names and "!" in tokens[:end]

        return self.grown(link, 3, joins)

    def candidates(self, documents, said_above):
        """PHRASE-7 and PHRASE-8."""
        keys = self.affinities.digest(documents)
        holders = {key: self.affinities.holders(key, documents) for key in keys}
        keys = [key for key in keys if len(holders[key]) >= 2]
        links = [self.grown_link(key, holders[key]) for key in keys]

        having = Counter(t for d in documents for t in once_each(self.terms[d]) if is_stem(t))
        stem_list = once_each([stem for key in keys for stem in key] + ranked(having, having.get))
        second, third = [], []
        for stem in stem_list:
            d = next(d for d in documents if stem in self.terms[d])
            at = self.terms[d].index(stem)
            mention = d, at, at
            surroundings = self.grown(mention, 2, lambda at, end: True)
            is_known = stem in self.query or any(stem in said for said in said_above)
            is_plain = surroundings == mention and is_in_lower_case(self.tokens[d][at])
            if not is_known and not is_plain:
                second.append(surroundings)
            third += [surroundings, mention]
        return [link for link in links if link is not None] + second + third

    def says(self, span):
        d, first, last = span
        return set(filter(is_stem, self.terms[d][first : last + 1])) - self.query

    def title(self, cluster, said_above, said_beside):
        """PHRASE-9 and PHRASE-10: the title, and what it says."""
        candidates = self.candidates(documents_of(cluster), said_above)
        allowed = [c for c in candidates if self.says(c) and self.says(c) not in self.banned]
        different = [c for c in allowed if self.says(c) not in said_above + said_beside]
        new = [c for c in different if not any(self.says(c) <= said for said in said_above)]
        best = new or different or allowed
        return (self.spelling(best[0]), self.says(best[0])) if best else ("", set())

    def titles(self, siblings, said_above):
        """The title of each cluster among or below those trees."""
        found, said_beside = {}, []
        for cluster in filter(is_cluster, by_size(siblings)):
            found[cluster], said = self.title(cluster, said_above, said_beside)
            said_beside.append(said)
            found.update(self.titles(cluster[1], [*said_above, said]))
        return found


def phrases(tree, texts, settings):
    """The title of each cluster of the tree."""
    level, children = tree
    return {tree: "", **Phrases(texts, settings).titles([tree] if level else children, [])}
