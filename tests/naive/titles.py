"""Chapter 13: phrases. The English lists are the chapter's.

A tree is an item's number, or (level, frozenset of trees). A span is (item, first, last).
"""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from . import porter
from .form import analyzed_text
from .languages import Language, is_in
from .pseudo_titles import by_size, documents_of, is_cluster

CHAPTER = (Path(__file__).resolve().parents[2] / "spec" / "13-phrases.md").read_text("utf-8")
ENGLISH = {
    name: set(words.split())
    for name, words in re.findall(r"^ {4}([a-z]+):(.*(?:\n {8}.*)*)", CHAPTER, re.M)
}
UNSPACED = "0E00-0EFF 1000-109F 1780-17FF 3005-3007 3400-9FFF F900-FAFF 20000-3FFFF"


class Token(NamedTuple):
    spelt: str
    folded: str
    word: str
    """Empty for a mark or a stopped token."""
    is_stopped: bool
    has_seam: bool = False

    @property
    def part(self):
        return "_" + self.folded if self.is_stopped else self.word

    @property
    def is_number(self):
        return self.is_stopped and self.folded[0] in "0123456789" and "," not in self.folded


END = Token("!", "!", "", False)


class Phrase(NamedTuple):
    key: tuple
    spelling: str
    sayers: set


def is_unspaced(word):
    return bool(word) and is_in(word[0], UNSPACED)


def stems_of(word):
    return set(word.split(" ")[0].split("~"))


def words_in(tokens):
    return {token.word for token in tokens} - {""}


def told_apart(token, cut):
    """PHRASE-11."""
    if cut and len(token.folded) > cut + 3 and token.word == token.folded[:cut]:
        return token._replace(word=token.word + " " + token.folded[cut : cut + 3])
    return token


def inner_seams(tokens):
    """Each with its pair of characters."""
    seams = [at for at, token in enumerate(tokens) if token.spelt == "~"]
    pairs = {at: (tokens[at - 1].word, tokens[at + 1].word) for at in seams}
    return {at: pair for at, pair in pairs.items() if all(map(is_unspaced, pair))}


def closed_seams(tokens, texts):
    """PHRASE-12."""
    seams = inner_seams(tokens)
    seamed = [text for text in texts if any(token.spelt == "~" for token in text)]
    pairs = [set(inner_seams(text).values()) for text in seamed] if seams else []
    strength = {at: sum(pair in own for own in pairs) for at, pair in seams.items()}
    closed = set()
    for at in sorted(seams, key=lambda at: (-strength[at], at)):
        if strength[at] >= 2 and at - 2 not in closed and at + 2 not in closed:
            closed.add(at)
    paired = set(closed)
    for at in seams:
        beside = [strength[seam] for seam in (at - 2, at + 2) if seam in paired]
        least = 3 if len(beside) == 2 else 2
        if at - 2 not in paired:
            beside.append(sum(seams[at][0] in words_in(text) for text in seamed))
        if strength[at] >= least and 5 * strength[at] >= 4 * min(beside):
            closed.add(at)
    for at in seams:
        if strength[at] == 1 and at - 2 not in closed and at + 2 not in closed:
            closed.add(at)
    return closed


def joined(tokens, closed, fold):
    """PHRASE-13."""
    found = []
    for at, token in enumerate(tokens):
        if token.spelt == "~":
            found[-1] = found[-1]._replace(has_seam=at not in closed)
        elif at - 1 in closed:
            spelt = found[-1].spelt + token.spelt
            found[-1] = Token(spelt, fold(spelt), found[-1].word + "~" + token.word, False)
        else:
            found.append(token)
    return found


def is_even(word, texts, groups, is_listed):
    """PHRASE-14."""
    holders = {item for item, text in enumerate(texts) if word in words_in(text)}
    h = len(holders)
    return (
        h >= 4
        and 100 * h >= max(len(word), 3) ** 2 * len(texts)
        and all(3 * len(holders.intersection(group)) <= 2 * h for group in groups)
        and (not is_listed or (len(word) <= 3 and ord(word[0]) < 0x3000))
    )


def is_like(word, other):
    """PHRASE-30."""
    if is_unspaced(word):
        return word in other or other in word
    shorter = min(len(word), len(other))
    return word[:4] == other[:4] and word[: shorter - 1] == other[: shorter - 1]


class Titler:
    """`titles` has the phrases and the covered documents of each cluster of the tree."""

    def __init__(self, tree, passages, copies, settings):
        language = Language(settings["language"])

        def listed(name):
            english = ENGLISH[name] if language.has_english else set()
            return english | getattr(language, name, set())

        def analyzed(text):
            both = zip(language.tokens(text), language.terms(text, settings["stop_words"]))
            return [
                Token(token, language.fold(token), term * (term not in "!_"), term == "_")
                for token, term in both
            ]

        self.negations, self.links = listed("negations"), listed("links")
        self.weak, self.particles = listed("weak"), listed("particles")
        self.vague = set(map(porter.stem, ENGLISH["vague"])) if language.porter else set()
        self.query = words_in(analyzed(settings["query"] or ""))
        self.banned = [self.gist(analyzed(label)) for label in settings["stop_labels"]]
        self.copies, self.wordings = copies, [f"{title} {text}" for title, text in passages]

        tops = [tree] if tree[0] > 0 else list(filter(is_cluster, tree[1]))
        texts = [analyzed(analyzed_text(*passage)) for passage in passages]
        self.unjoined = texts
        texts = [[told_apart(token, language.cut) for token in text] for text in texts]
        texts = [joined(text, closed_seams(text, texts), language.fold) for text in texts]
        if language.code != "en":
            groups = list(map(documents_of, tops))
            words = {w for text in texts for w in words_in(text) if not stems_of(w) <= self.query}
            even = {word for word in words if is_even(word, texts, groups, language.listed)}
            texts = [
                [t._replace(word="", is_stopped=True) if t.word in even else t for t in text]
                for text in texts
            ]
        self.texts, self.words = texts, list(map(words_in, texts))
        self.everything = range(len(texts))
        self.titles = {tree: ([], 0)}
        self.name(tops, self.everything, set(), [], ample=28)

    # Spans

    def token(self, item, at):
        return self.texts[item][at] if at >= 0 else END

    def next(self, item, at, side):
        return at + 2 * side if self.token(item, at + side).spelt == "-" else at + side

    def tokens(self, span):
        return self.texts[span[0]][span[1] : span[2] + 1]

    def key(self, span):
        """PHRASE-15."""
        return tuple(token.part for token in self.tokens(span) if token.part)

    def spelling(self, spans):
        """PHRASE-16."""

        def spelt(span):
            whole = "".join(t.spelt + ("" if t.has_seam else " ") for t in self.tokens(span))
            return re.sub(r"['’][sS]\Z", "", whole.strip(" ").replace(" - ", "-"))

        inside = [span for span in spans if self.token(span[0], span[1] - 1).spelt != "!"]
        votes = Counter(map(spelt, inside or spans))
        return max(votes, key=lambda each: (votes[each], each))

    def holders(self, word, items):
        return [item for item in items if word in self.words[item]]

    def has(self, item, key):
        parts = [token.part for token in self.texts[item] if token.spelt != "-"]
        return any(tuple(parts[at : at + len(key)]) == key for at in range(len(parts)))

    def phrase(self, key, spelling, word, items):
        """PHRASE-17."""
        verbatim = {i for i in items if is_unspaced(word) and spelling in self.wordings[i]}
        return Phrase(key, spelling, verbatim | {item for item in items if self.has(item, key)})

    # From a word to a phrase

    def lines(self, word, holders):
        """PHRASE-18."""
        read = holders[:: (len(holders) + 11) // 12]
        lines = []
        for item in read:
            text = self.texts[item]
            title_end = [token.spelt for token in text].index("!")
            places = [at for at, token in enumerate(text) if token.word == word]
            at = min(places, key=lambda at: (at < title_end, at))
            is_weak = text[at].folded in self.weak and self.start(item, at) == at
            if not is_weak and text[at].folded not in self.negations:
                lines.append((item, at, at))
        return lines, len(read)

    def context(self, lines, side, needed):
        """PHRASE-19."""
        found, places = [], [(item, at) for item, at, _ in lines]
        while len(found) < 6:
            places = [(item, self.next(item, at, side)) for item, at in places]
            parts = [self.token(*place).part for place in places]
            places = [p for p, part in zip(places, parts) if part and parts.count(part) >= needed]
            if not places:
                break
            found.append(self.token(*places[0]))
        return found

    def run(self, context, room):
        """PHRASE-20."""
        run = []
        for token in context:
            if token.folded in self.weak:
                return run[:-1] if run and run[-1].is_number else run
            fits = token.is_number or (token.word and token.folded not in self.negations)
            if len(run) == room or not fits:
                break
            run.append(token)
        return run

    def linked(self, context):
        size = max(
            n for n in (0, 1, 2) if all(t.is_stopped and not t.is_number for t in context[:n])
        )
        between, run = {token.folded for token in context[:size]}, self.run(context[size:], 3)
        is_link = (between <= self.links and len(run) <= 2) or between & self.negations
        return context[:size] + run if run and is_link else []

    def added(self, word, lines):
        """PHRASE-19 and PHRASE-21: the tokens on the left and on the right."""
        n = len(lines)
        needed = n - n // 3 if is_unspaced(word) else n - (n + 1) // 5
        left, right = self.context(lines, -1, needed), self.context(lines, 1, needed)
        if n == 1 and any(is_unspaced(token.word) for token in left + right):
            return [], []
        after = self.run(right, 3)
        before = self.run(left, 3 - len(after))
        if before or after or n == 1:
            return before, after
        return ([], self.linked(right)) if self.linked(right) else (self.linked(left), [])

    def widened(self, line, before, after):
        item, ends = line[0], []
        for side, tokens in (-1, before), (1, after):
            at = line[1]
            for token in tokens:
                at = self.next(item, at, side)
                if self.token(item, at).part != token.part:
                    return None
            ends.append(at)
        return item, *ends

    def start(self, item, first):
        """PHRASE-22."""
        while self.token(item, first - 1).spelt == "-":
            first -= 2
        for at in first - 1, first - 2, first - 3:
            token = self.token(item, at)
            if token.folded in self.negations:
                return at
            if not token.is_stopped and token.folded not in self.weak:
                break
        return first

    def end(self, item, last):
        """PHRASE-22."""
        text = self.texts[item]
        while text[last + 1].spelt == "-":
            last += 2
        after = next(at for at in range(last + 1, len(text)) if not text[at].is_stopped)
        stopped = list(range(last + 1, after))
        negations = [at for at in stopped[:3] if text[at].folded in self.negations]
        if negations and text[after].spelt in "!;":
            return negations[0]
        return last + 1 if stopped and text[last + 1].folded in self.particles else last

    def whole(self, spans):
        """PHRASE-23."""
        completions = [(i, self.start(i, first), self.end(i, last)) for i, first, last in spans]
        complete = [span for span in completions if span in spans]
        if 2 * len(complete) > len(spans):
            return complete
        others = [span for span in completions if span not in spans]
        keys = list(map(self.key, others))
        return [span for span, key in zip(others, keys) if key == max(keys, key=keys.count)]

    def grown(self, word, items):
        """PHRASE-23: a word's phrase, or None."""
        lines, read = self.lines(word, self.holders(word, items))
        if 2 * len(lines) > read:
            wider = [self.widened(line, *self.added(word, lines)) for line in lines]
            for spans in self.whole(list(filter(None, wider))), self.whole(lines):
                if len(spans) >= min(2, len(lines)):
                    return self.phrase(self.key(spans[0]), self.spelling(spans), word, items)
        return None

    def bare(self, word, items):
        """PHRASE-34."""
        lines, read = self.lines(word, self.holders(word, items))
        negated, plain = [], []
        for item, at, _ in lines:
            completion = self.tokens((item, self.start(item, at), self.end(item, at)))
            if any(token.folded in self.negations for token in completion):
                negated.append((item, at, at))
            elif self.token(item, at).folded not in self.weak:
                plain.append((item, at, at))
        if 2 * len(plain) >= read and 2 * len(negated) < read:
            return self.phrase((word,), self.spelling(plain), word, items)
        return None

    def as_row(self, word, items):
        return self.phrase((word,), word.replace("~", ""), word, items)

    def rows(self, item):
        """PHRASE-34."""
        text = self.unjoined[item]
        seams = {at for at, (left, _) in inner_seams(text).items() if ord(left[0]) > 0x3000}
        return {
            "".join(token.spelt for token in text[first : first + 2 * size - 1])
            for first in range(len(text))
            for size in range(2, 6 + 1)
            if seams.issuperset(range(first + 1, first + 2 * size - 1, 2))
        }

    # From phrases to a title

    def name(self, siblings, parent, known, above, ample):
        """PHRASE-24."""
        beside = []
        for cluster in by_size(siblings):
            items = documents_of(cluster)
            title = self.answer(items) or self.title(items, parent, known, above + beside, ample)
            covered = set().union(*(phrase.sayers for phrase in title))
            spellings = list(dict.fromkeys(phrase.spelling for phrase in title))
            self.titles[cluster] = spellings, sum(self.copies[item] for item in covered)
            beside.append(self.parts(title))
            of_most = {
                p for each in title for p in each.key if 3 * len(each.sayers) >= 2 * len(items)
            }
            children = list(filter(is_cluster, cluster[1]))
            self.name(children, items, known | of_most, [beside[-1]], ample=12)

    def parts(self, title):
        """PHRASE-24: what two titles are compared by."""
        parts = {part for phrase in title for part in phrase.key}
        return parts - self.query - {"_" + link for link in self.links}

    def gist(self, tokens):
        return self.gist_of([token.part for token in tokens if token.part])

    def gist_of(self, key):
        """PHRASE-25."""
        stems = {stem for part in key if part[0] != "_" for stem in stems_of(part)}
        stopped = {part for part in key if part[0] == "_"}
        telling = {p for p in stopped if re.fullmatch("_[0-9][^,]*", p) or p[1:] in self.negations}
        return (stems - self.query) | (telling if stems else stopped)

    def is_banned(self, key):
        return bool(key) and self.gist_of(key) in [set(), *self.banned]

    def answer(self, items):
        """PHRASE-26."""

        def key_of(item):
            return self.key((item, 0, len(self.texts[item])))

        first = min(items, key=lambda item: (-self.copies[item], item))
        key, wording = key_of(first), self.wordings[first]
        same = [i for i in items if key_of(i) == key and (key or self.wordings[i] == wording)]
        typed = " ".join(wording.split())
        pieces = (typed.rstrip(" .,!。") or typed).split(", ")
        if len(wording.strip()) > 40 or len(pieces) > 3 or "" in pieces or self.is_banned(key):
            return []
        if same == items:
            return [Phrase(key, piece, set(items)) for piece in pieces]
        words = [part for part in key if part[0] != "_"]
        is_most = 4 * sum(self.copies[i] for i in same) >= 3 * sum(self.copies[i] for i in items)
        if is_most and len(pieces) == 1 and words and self.has(first, key):
            return [self.phrase(key, pieces[0], words[0], items)]
        return []

    def is_poor(self, word):
        is_guess = "~" in word and len(self.holders(word, self.everything)) == 1
        return word in self.vague or word in self.query or len(word) == 1 or is_guess

    def title(self, items, parent, known, taken, ample):
        """PHRASE-27."""

        def h(word):
            return len(self.holders(word, items))

        words = set().union(*(self.words[item] for item in items))
        poor = set(filter(self.is_poor, words))
        shared = {word for word in words if h(word) >= 2}
        first, second = shared - poor - known, (shared - poor) & known
        best = sorted(first, key=lambda w: (self.merit(w, items, parent, items), len(w), w))[-1:]
        if best and 6 * h(*best) < len(items) and any(2 * h(w) >= len(items) for w in second):
            first, second = second, first

        title, formless = [], set()
        for each in first, second, shared & poor:
            if not title or self.parts(title) in taken:
                tried = self.add(title, each, self.grown, items, parent, known, taken, ample)
                formless |= {word for word in tried if not self.grown(word, items)}
        for each in [] if title else self.last_resort(items, words, shared, formless):
            if not title or self.parts(title) in taken:
                self.add(title, *each, items, parent, known, taken, ample)
        return title

    def last_resort(self, items, words, shared, formless):
        """PHRASE-34."""
        poor = set(filter(self.is_poor, words))
        terms = Counter(term for item in items for term in words_in(self.unjoined[item]))
        if all(count == 1 for count in terms.values()):
            return [(words - poor, self.grown), (poor, self.grown)]
        rows = Counter(row for item in items for row in self.rows(item))
        best = sorted(rows, key=lambda row: (rows[row], row.count("~"), row))[-1:]
        return [
            ({word for word in formless if len(word) >= 2}, self.bare),
            ({row for row in best if rows[row] >= 2} - shared, self.as_row),
        ]

    def merit(self, word, items, parent, uncovered):
        """PHRASE-28."""
        mentions = 0
        for text in (self.texts[item] for item in items):
            title_end = [token.spelt for token in text].index("!")
            mentions += sum(
                1 + (at < 30) + (at < title_end) for at, t in enumerate(text) if t.word == word
            )
        h, p = len(self.holders(word, items)), len(self.holders(word, parent))
        g = len(self.holders(word, self.everything))
        excess = max(1, h - 2 * (p - h) * len(items) // (len(parent) - len(items) + 5))
        worth = 1_000_000 * min(mentions, 4 * h) * excess // (h * (g + 5))
        return worth * (h + 5 * len(self.holders(word, uncovered)))

    def add(self, title, words, phrase_of, items, parent, known, taken, ample):
        """PHRASE-29 to PHRASE-32. Returns the shortlist."""
        uncovered, n = items, len(items)

        def rank(word):
            return self.merit(word, items, parent, uncovered), len(word), word

        shortlist = sorted(words, key=rank)[-8:] if len(words) > 1 else list(words)
        left = list(shortlist)
        while left:
            word = max(left, key=rank) if len(left) > 1 else left[0]
            left.remove(word)
            h, g = len(self.holders(word, items)), len(self.holders(word, self.everything))
            said = {part for each in title for part in each.key if part[0] != "_"} - self.query
            is_taken = self.parts(title) in taken
            p, covered = len(self.holders(word, parent)), n - len(uncovered)
            distracts = covered > 12 * h or (6 * h < p and (3 * h < 2 * n or 2 * p > len(parent)))
            if any(is_like(word, each) for each in said) or (title and not is_taken and distracts):
                continue
            phrase = phrase_of(word, items)
            if phrase and is_taken and said & set(phrase.key):
                phrase = self.bare(word, items)
            if not phrase or self.is_banned(phrase.key):
                continue
            if len(phrase.spelling) == 1 and (title or h == 2):
                continue
            length = len(", ".join(each.spelling for each in [*title, phrase]))
            would_be_taken = self.parts([*title, phrase]) in taken
            if title and (said & set(phrase.key) or length > 40 or would_be_taken):
                continue
            title.append(phrase)
            uncovered = set(items).difference(*(each.sayers for each in title))
            is_own = len(title) == 1 and h >= 4 and 10 * h >= 9 * n and 10 * h >= 9 * g
            is_ample = length >= ample and not uncovered
            is_enough = is_own or is_ample or word in known or self.is_poor(word)
            if len(title) == 3 or (is_enough and not would_be_taken):
                break
        return shortlist
