"""A stage before the paper's first: boilerplate, addresses and copies (chapter 11 of spec/)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .addresses import without_addresses, without_reply_marks
from .boilerplate import boilerplate
from .copies import wording
from .pieces import without
from .recurring import Pieces

Passage = tuple[str, str]


class Cleaned(NamedTuple):
    passages: list[Passage]
    copies: list[list[int]]


class LeftOut(NamedTuple):
    text: str
    kind: str
    holders: int


def _bare(document):
    title, text = without_addresses(document[0])[0], without_addresses(document[1])[0]
    return (without_reply_marks(title)[0], text) if title else ("", without_reply_marks(text)[0])


def _places(pieces, found, d):
    title, text = pieces.keys[2 * d : 2 * d + 2]
    if all(key in found for key in title + text if key):
        return
    for f, keys in (2 * d, title), (2 * d + 1, text):
        gone = found.intersection(keys)
        if gone and keys is title and all(key in found for key in keys if key):
            gone.remove(min(filter(None, keys), key=lambda k: (len(pieces.holders[k]), -len(k))))
        if gone:
            yield f, [(span, key) for span, key in zip(pieces.spans(f), keys) if key in gone]


def clean(documents: Sequence[Passage]) -> Cleaned:
    bare = {document: _bare(document) for document in dict.fromkeys(documents)}
    distinct = list(dict.fromkeys(bare.values()))
    fields = [field for passage in distinct for field in passage]
    pieces = Pieces(fields)
    found = boilerplate(pieces)
    for d in set().union(*[pieces.holders[key] for key in found]):
        for f, places in _places(pieces, found, d):
            fields[f] = without(fields[f], [span for span, _ in places])
    cleaned = dict(zip(distinct, zip(fields[::2], fields[1::2])))
    passages = [cleaned[bare[document]] for document in documents]
    wordings = {p: any(map(str.isalnum, t)) and wording(t) for p in cleaned.values() for t in [" ".join(p)]}
    items: dict[object, list[int]] = {}
    for index, passage in enumerate(passages):
        items.setdefault(wordings[passage] or index, []).append(index)
    rows = sorted((passages[c[0]] if len(c) == 1 else Counter(sorted(passages[i] for i in c)).most_common(1)[0][0], c) for c in items.values())
    return Cleaned([p for p, _ in rows], [c for _, c in rows])


def left_out(documents: Sequence[Passage], index: int) -> list[LeftOut]:
    return []
