"""Which recurring pieces are boilerplate: all but those that have a reason to stay."""

from __future__ import annotations

import re
from collections import Counter
from itertools import chain

from .recurring import Pieces

HOLDERS_READ = 12
OTHERS_READ = 128
OPENING = 400
RARE = 10
LEAD = 6
SLIGHT, OVERWHELMING = 2, 16

_PAIRS = re.compile("(?=([\u0e01-\u0e7f\u3041-\u9fff]{2}))")


def spread(documents, most):
    return documents[:: -(-len(documents) // most) or 1]


def words_of(text):
    words = {w for w in text.split() if len(w) >= 3}
    if not text.isascii():
        words.update(pair.encode() for pair in _PAIRS.findall(text.decode("utf-8", "ignore")))
    return words


def padded(phrase):
    return b" " * (phrase[0] < 128) + phrase + b" " * (phrase[-1] < 128)


class Judge:
    def __init__(self, pieces: Pieces) -> None:
        self.pieces = pieces
        keys = pieces.keys
        self.sample = {
            d: b" %b " % b" ".join(keys[2 * d] + keys[2 * d + 1])[:OPENING]
            for d in spread(range(pieces.size), OTHERS_READ)
        }
        self._saying = {}
        self._own = {}

    def saying(self, phrase):
        if phrase not in self._saying:
            sought = padded(phrase)
            self._saying[phrase] = {d for d, text in self.sample.items() if text.find(sought) >= 0}
        return self._saying[phrase]

    def own(self, d):
        if d not in self._own:
            keys, recurring = self.pieces.keys, self.pieces.holders
            own = [key for key in keys[2 * d] + keys[2 * d + 1] if key not in recurring]
            self._own[d] = b" %b " % b" ".join(own)[:OPENING]
        return self._own[d]

    def reason(self, key):
        holders = self.pieces.holders[key]
        read = spread(sorted(holders), HOLDERS_READ)
        others = len(self.sample.keys() - holders)
        n = self.pieces.size
        wide = 4 * len(holders) >= 3 * n
        said = len(self.saying(key) - holders)
        if said >= 2 and 2 * said * (n - len(holders)) >= len(holders) * others:
            return "said"
        sought = padded(key)
        if 2 * sum(sought in self.own(d) for d in read) >= len(read):
            return "echo"
        if 2 * sum(self.needs(d, holders, wide) for d in read) >= len(read):
            return "body"
        if not wide:
            counts = Counter(chain.from_iterable(words_of(self.own(d)) for d in read))
            for word, count in counts.items():
                if count >= 3 and 3 * count >= 2 * len(read) and RARE * len(self.saying(word) - holders) <= others:
                    return "common " + word.decode("utf-8", "ignore")
        return None

    def needs(self, d, holders, wide):
        rest = weight = 0
        h = len(holders)
        for keys in self.pieces.keys[2 * d : 2 * d + 2]:
            factor = LEAD
            for key in filter(None, keys):
                held = len(self.pieces.holders.get(key, ()))
                if 3 * held <= 2 * h:
                    rest += len(key)
                    factor = 1
                elif 2 * held < 3 * h:
                    weight += factor * len(key)
        if weight < SLIGHT * rest:
            return False
        return weight >= OVERWHELMING * rest or not (wide or self.linked(d, holders))

    def linked(self, d, holders):
        sayers = [self.saying(w) for w in words_of(self.own(d)) if len(w) >= 4]
        shared = Counter(o for s in sayers for o in s - holders)
        return max(shared.values(), default=0) >= 2


def boilerplate(pieces):
    judge = Judge(pieces)
    return {key for key in pieces.holders if judge.reason(key) is None}
