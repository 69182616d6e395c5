"""Chapter 11, rule by rule and with no regard for speed. It imports nothing from the package."""

import unicodedata
from fractions import Fraction
from math import ceil
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits, punctuation

SPACES = " \t\r\n"
ALNUM = ascii_letters + digits
MARKS = "re fw fwd aw wg sv vs vb tr rv res enc rif antw odp ynt 回复 回覆 答复 转发 轉寄".split()
ALWAYS = "\n\t|()[]–—•”【】（）。！？，：；｜।،؟"
BEFORE_SPACE = ".!?,:;/>~·»›…_-"
JOINERS = SPACES + "\xa0|([–—•【（，：；｜،,:;/>~·»›_-"
CLOSERS = ")]】）。！？।؟.!?…\"'”’"


def among(character, characters):
    return character != "" and character in characters


def within(character, *ranges):
    return any(low <= character <= high for low, high in ranges)


def run_end(text, start, belongs):
    while start < len(text) and belongs(text[start]):
        start += 1
    return start


def lower(text):
    return "".join(c.lower() if c in ascii_uppercase else c for c in text)


def in_name(c):
    return among(c, ALNUM + "_.%+-") or within(c, "Àɏ")


def tail_end(text, start):
    stops = ("\0 ", "\x7f\xbf", "\u2000\u9fff", "\uff00\uffef")
    end = run_end(text, start, lambda c: c not in '<>"' and not within(c, *stops))
    ends = [e for e in range(start, end + 1) if text[e - 1] not in ".,;:!?')]"]
    return max(ends, default=None)


def after_labels(text, start, letters):
    """Each place that follows one or more labels, with a full stop after each."""
    while (end := run_end(text, start, letters.__contains__)) > start and text[end:].startswith(
        "."
    ):
        start = end + 1
        yield start


def address_end(text, start):
    """CLEAN-2."""
    before = text[start - 1] if start else ""
    if not among(before, ALNUM):
        scheme = run_end(text, start, ascii_letters.__contains__)
        if 2 <= scheme - start <= 8 and text.startswith("://", scheme):
            return tail_end(text, scheme + 3)
        if text.startswith(("www.", "WWW."), start) and tail_end(text, start + 4):
            return tail_end(text, start + 4)
    if in_name(before):
        return None
    name = start + 7 if text.startswith("mailto:", start) else start
    at = run_end(text, name, in_name)
    if at > name and text.startswith("@", at):
        for last in reversed(list(after_labels(text, at + 1, ALNUM + "-"))):
            if (end := run_end(text, last, ascii_letters.__contains__)) >= last + 2:
                return end
    for last in after_labels(text, start, ascii_lowercase + digits + "-"):
        end = run_end(text, last, ascii_lowercase.__contains__)
        if end - last in (2, 3) and text[end:].startswith("/") and text[last : last + 2] != "js":
            return tail_end(text, end + 1)
    return None


def without_addresses(text):
    kept, place = "", 0
    while place < len(text):
        if end := address_end(text, place):
            kept, place = kept.rstrip(" "), end
        else:
            kept, place = kept + text[place], place + 1
    return kept.strip(SPACES)


def without_marks(subject):
    """CLEAN-3."""
    for mark in MARKS:
        if lower(subject).startswith(mark):
            rest = subject[len(mark) :]
            number = run_end(rest, 1, digits.__contains__)
            if rest.startswith("[") and number > 1 and rest.startswith("]", number):
                rest = rest[number + 1 :]
            rest = rest.removeprefix(" ")
            if among(rest[:1], ":："):
                return without_marks(rest[1:].lstrip(" "))
    return subject.lstrip(SPACES)


def bare(title, text):
    title, text = without_addresses(title), without_addresses(text)
    return (without_marks(title), text) if title else ("", without_marks(text))


def is_separator(field, place):
    """CLEAN-4."""
    c, after = field[place], field[place + 1 : place + 3]
    if c in ALWAYS or (c in "_-" and within(after[:1], "\u3041\u9fff")):
        return True
    word = field[len(field[:place].rstrip(ALNUM + "_")) : place]
    is_initial = word.isalpha() and (len(word) == 1 or (len(word) == 2 and word.istitle()))
    if c == "." and after.startswith(" ") and is_initial:
        return False
    following = after[1:] if among(after[:1], "\"'") else after[:1]
    return c in BEFORE_SPACE and among(following, " \r\n")


def key(piece):
    """CLEAN-5."""
    spaced = [" " if c in "'-/\v\f\xa0" else c for c in lower(piece)]
    kept = "".join(c for c in spaced if c not in digits + punctuation + "\0\r")
    return kept.strip(" ").encode("utf-8", "surrogatepass")


class Field:
    def __init__(self, text):
        self.text, self.plain = text, text.replace("\xa0", " ")
        self.cuts = [place for place in range(len(text)) if is_separator(self.plain, place)]
        self.keys = [key(text[start:end]) for start, end in self.spans()]

    def spans(self):
        return list(zip([0] + [cut + 1 for cut in self.cuts], [*self.cuts, len(self.text)]))

    def cut(self, place):
        self.cuts = sorted([*self.cuts, place])
        self.keys = [key(self.text[start:end]) for start, end in self.spans()]


def endings(field, repeated):
    """CLEAN-7: the key of each, and the place of the space before it. The longest is first."""
    own = [span for span, k in zip(field.spans(), field.keys) if k not in repeated]
    start, end = own[-1] if own else (0, 0)
    return [
        (key(field.text[space + 1 : end]), space)
        for space in range(max(start, end - 301), end - 1)
        if field.plain[space] == " " and within(field.plain[space + 1], "AZ", "\x80\U0010ffff")
    ]


def spread(documents, most):
    """CLEAN-9."""
    return sorted(documents)[:: ceil(len(documents) / most)]


def opening(keys):
    """CLEAN-10."""
    return b" " + b" ".join(keys)[:256] + b" "


def has(text, phrase):
    return (b" " if phrase[0] < 128 else b"") + phrase + (b" " if phrase[-1] < 128 else b"") in text


class Collection:
    def __init__(self, passages):
        self.documents = [(Field(title), Field(text)) for title, text in passages]
        self.n = len(passages)
        every = [k for fields in self.documents for field in fields for k in field.keys]
        self.repeated = {k for k in every if every.count(k) >= 3} | {b""}
        self.cut_footers()
        held = {k: {d for d in range(self.n) if k in self.keys(d)} for k in self.repeated}
        self.holders = {k: frozenset(held[k]) for k in held if self.recurs(k, held[k])}

    def keys(self, d):
        return [k for field in self.documents[d] for k in field.keys if k]

    def cut_footers(self):
        """CLEAN-7."""
        options = [endings(text, self.repeated) for _, text in self.documents]
        every = [k for own in options for k, _ in own]
        footers = set()
        for (_, text), own in zip(self.documents, options):
            known = [(k, at) for k, at in own if k in self.repeated and len(k) >= 8 and b" " in k]
            new = [(k, at) for k, at in own if len(k) >= 16 and every.count(k) >= 3]
            if known or new:
                footer, at = known[0] if known else max(new, key=lambda e: every.count(e[0]))
                text.cut(at)
                footers.add(footer)
        self.repeated |= footers

    def recurs(self, k, holders):
        """CLEAN-8."""
        in_margin = [d for d in holders if any(self.is_in_margin(k, f) for f in self.documents[d])]
        return len(holders) >= 3 and (
            len(k) >= 24 or len(in_margin) >= 3 or 10 * len(holders) >= self.n
        )

    def is_in_margin(self, k, field):
        return any(
            self.repeated >= set(field.keys[:place]) or self.repeated >= set(field.keys[place:])
            for place, each in enumerate(field.keys)
            if each == k
        )

    def own(self, d):
        return opening([k for k in self.keys(d) if k not in self.holders])

    def words(self, d):
        """CLEAN-11."""
        text = self.own(d).decode("utf-8", "ignore")
        unspaced = [within(c, "\u0e01\u0e7f", "\u3041\u9fff") for c in text]
        pairs = [text[i : i + 2] for i in range(len(text) - 1) if unspaced[i] and unspaced[i + 1]]
        return {w for w in self.own(d).split(b" ") if len(w) >= 3} | {p.encode() for p in pairs}


class Block:
    def __init__(self, collection, holders):
        self.c, self.holders, self.h = collection, holders, len(holders)
        self.witnesses = spread(holders, 16)
        self.others = [d for d in spread(range(collection.n), 128) if d not in holders]
        self.w, self.o = len(self.witnesses), len(self.others)
        self.everywhere = Fraction(self.h, collection.n) >= Fraction(3, 4)
        self.keys = [k for k in collection.holders if collection.holders[k] == holders]
        self.words = [word for d in self.witnesses for word in collection.words(d)]

    def sayers(self, phrase):
        return [d for d in self.others if has(opening(self.c.keys(d)), phrase)]

    def said(self, phrase):
        outside = len(self.sayers(phrase))
        inside = sum(has(self.c.own(d), phrase) for d in self.witnesses)
        scaled = outside * (self.c.n - self.h) // self.o if self.o else 0
        return outside + inside, scaled + inside * self.h // self.w

    def is_ordinary(self, k):
        """CLEAN-12."""
        words = [word for word in k.split(b" ") if word]
        seen, estimate = self.said(k)
        themes = [
            word
            for word in words
            if len(word) >= 4
            and 2 * sum(has(self.c.own(d), word) for d in self.sayers(word)) > self.o + 1
        ]
        return (
            (seen >= 2 and 3 * estimate >= self.h)
            or all(self.said(word)[0] >= 3 and self.said(word)[1] >= self.h for word in words)
            or (len(k) < 24 and not self.everywhere and themes != [])
        )

    def shares_subject(self):
        """CLEAN-13."""
        return not self.everywhere and any(
            3 * (self.words.count(word) - 2) >= self.w
            and (self.words.count(word) - 2) * self.o >= 5 * len(self.sayers(word)) * self.w
            for word in self.words
        )

    def telling(self, d):
        return [x for x in self.c.words(d) if len(x) >= 4 and 2 * self.words.count(x) <= self.w + 1]

    def depends(self, d):
        """CLEAN-14."""
        leading, trailing, rest = 0, 0, []
        for field in self.c.documents[d]:
            keys = [k for k in field.keys[:64] if k]
            held = [Fraction(len(self.c.holders.get(k, ())), self.h) for k in keys]
            for place, k in enumerate(keys):
                if held[place] <= Fraction(2, 3):
                    rest.append(k)
                elif held[place] < Fraction(3, 2):
                    if min(held[: place + 1]) > Fraction(2, 3):
                        leading += len(k)
                    else:
                        trailing += len(k)
        shared, r = 6 * leading + trailing, sum(map(len, rest))
        statement = any(len(k) >= 20 for k in rest)
        frame = self.h == self.c.n or (self.everywhere and statement)
        if frame and set(rest) & set(self.c.holders):
            return False
        if shared >= 16 * r:
            may_go = self.everywhere or (4 * self.h >= self.c.n and 6 * leading < 16 * r)
            return not (may_go and self.is_linked(d))
        framed = frame and (statement or leading + trailing < 64)
        slight = shared < 2 * r and statement and (leading == 0 or r >= 64)
        varied = self.w >= 8 and len(self.telling(d)) >= 4
        return not (slight or varied or framed or self.is_linked(d))

    def is_linked(self, d):
        """CLEAN-15."""
        telling = self.telling(d)
        needed = 1 if len(telling) <= 2 and self.c.documents[d][1].text == "" else 2
        for other in self.witnesses if self.everywhere else self.others:
            text = self.c.own(other) if self.everywhere else opening(self.c.keys(other))
            common = [word for word in telling if has(text, word)]
            if len(common) >= needed and self.c.words(other) != self.c.words(d):
                return True
        return False

    def goes_with(self, found):
        near = {k for d in self.witnesses for field in self.c.documents[d] for k in field.keys[:64]}
        others = [self.c.holders[k] for k in found & near]
        return any(
            5 * len(self.holders & other) >= 4 * len(self.holders | other) for other in others
        )


def boilerplate(collection):
    """CLEAN-16."""
    blocks = [Block(collection, holders) for holders in set(collection.holders.values())]
    ordinary = [block for block in blocks if all(map(block.is_ordinary, block.keys))]
    found = set()
    for block in blocks:
        depended_on = 2 * sum(map(block.depends, block.witnesses)) >= block.w
        if not (block in ordinary or depended_on or block.shares_subject()):
            found |= set(block.keys)
    found |= {k for block in ordinary if block.goes_with(found) for k in block.keys}
    return {k for k in found if not stands_alone(collection, k, found)}


def stands_alone(collection, k, found):
    """CLEAN-17."""
    holders = collection.holders
    titles = [[each for each in collection.documents[d][0].keys if each] for d in holders[k]]
    cores = [
        min(title, key=lambda each: (len(holders[each]), -len(each)))
        for title in titles
        if title and found >= set(title)
    ]
    said = [collection.keys(d) for d in holders[k]]
    is_answer = [k] in said and any(keys[0] == k and len(keys) > 1 for keys in said)
    return is_answer or 2 * cores.count(k) >= len(holders[k])


def categories(text):
    return {unicodedata.category(c)[0] for c in text}


def placed(collection, found, d):
    """CLEAN-18: the field, span, key and place of each piece of boilerplate in a document."""
    title, text = collection.documents[d]
    own = [at for at, k in zip(title.spans(), title.keys) if k and k not in collection.holders]
    pieces = [(text, span, k, "text") for span, k in zip(text.spans(), text.keys)]
    for span, k in zip(title.spans(), title.keys):
        pieces.append((title, span, k, own and ("start" if span < own[-1] else "end")))
    return [] if found >= set(collection.keys(d)) else [p for p in pieces if p[2] in found]


def is_usual(k, place, every):
    places = [where for _, _, each, where in every if each == k and where]
    return len(k) >= 24 or not place or 4 * places.count(place) >= len(places)


def without(field, gone):
    if not gone:
        return field.text
    parts = []
    for gap in range(len(gone) + 1):
        part = field.text[gone[gap - 1][1] if gap else 0 : gone[gap][0] if gone[gap:] else None]
        part = part.lstrip(JOINERS + CLOSERS) if gap else part
        parts.append(part.rstrip(JOINERS) if gone[gap:] else part)
    return "\n\n".join(part for part in parts if "L" in categories(part))


def wording(title, text):
    """CLEAN-19."""
    joined = f"{title} {text}"
    if len(joined) <= 500:
        joined = unicodedata.normalize("NFKC", joined)
    marks = '\t\n\v\f\r!"()*,-./:;?[]_|¡«·»¿،؟।、。「」【】'
    kept = [c for c in joined if c not in "'’"]
    spaced = "".join(" " if c in marks or within(c, "\u2010\u2027") else c for c in kept)
    return [word for word in spaced.casefold().split(" ") if word]


def clean(documents):
    """The cleaned (title, text) of each item, and the indices of its documents."""
    bared = [bare(title, text) for title, text in documents]
    distinct = [passage for n, passage in enumerate(bared) if passage not in bared[:n]]  # CLEAN-6
    collection = Collection(distinct)
    found = boilerplate(collection)
    every = [piece for d in range(collection.n) for piece in placed(collection, found, d)]
    gone = [(field, span) for field, span, k, place in every if is_usual(k, place, every)]
    cleaned = [
        tuple(without(f, [span for field, span in gone if field is f]) for f in fields)
        for fields in [collection.documents[distinct.index(passage)] for passage in bared]
    ]

    wordings, items = [wording(*passage) for passage in cleaned], []
    for index, words in enumerate(wordings):
        has_word = any(
            unicodedata.category(c).startswith(("L", "N", "So")) or 0x1F000 <= ord(c) <= 0x1FAFF
            for c in "".join(words)
        )
        copies = [n for n, other in enumerate(wordings) if other == words] if has_word else [index]
        if copies[0] == index:  # CLEAN-20
            spellings = sorted(cleaned[n] for n in copies)
            passage = max(spellings, key=spellings.count)
            items.append(("".join(words), " ".join(words) if has_word else "", passage, copies))
    items.sort()
    return [item[2] for item in items], [item[3] for item in items]
