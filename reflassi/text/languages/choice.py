"""Which language the documents are in: a vote among a sample of them (LANG-2 to LANG-5).

A text's *clues* are the common function words and the letters outside ASCII that it holds. It votes
for the language that they fit best. English needs no clue: it is what is left when no other
language has enough votes, so lists of keywords and lines of a log stay English.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .table import LANGUAGES, UNDETERMINED, Row

SAMPLE = 64  # texts: enough to tell a fifth of the documents from a twentieth
HEAD = 300  # characters of each: some fifty words, of which ten are markers
MARKER = 2  # points, and the least for a vote: one accented letter may be that of a name
SHARE = 5  # a language needs the votes of one text in five
FEWEST_VOTES = 2  # one foreign document is not a second language, however few the others
FEWEST_CLUES = 3  # "La Plata" in every text is no Spanish, and "et al." no French
CLUE_SHARE = 30  # each of those clues is in one text of thirty, and so no accident

_SMALL = re.compile("[a-z]")
_MARKERS = {code: frozenset(row.markers.split()) for code, row in LANGUAGES.items()}
_ENGLISH = _MARKERS["en"]
_FOREIGN = frozenset[str]().union(*_MARKERS.values()) - _ENGLISH


class Ballot(NamedTuple):
    clues: set[str]
    votes: list[str]
    """The languages that share the most points, if those are enough."""


def choose_language(texts: Sequence[str]) -> str:
    """The code of the texts' language, or of their two. Give them in an order set by content.

    >>> choose_language(["Der Zug ist voll", "Ein Zug für die Stadt"]), choose_language(["Zug"])
    ('de', 'en')
    """
    size = min(SAMPLE, len(texts))
    heads = [
        unicodedata.normalize("NFKC", texts[n * len(texts) // size][:HEAD]) for n in range(size)
    ]
    foreign = [_foreign_clues(head) for head in heads]
    if SHARE * sum(map(bool, foreign)) < size:  # too few can vote for any other language
        return "en"

    alphabets = _alphabets({clue for clues in foreign for clue in clues if _is_letter(clue)})
    ballots = [
        _ballot(clues | _ENGLISH.intersection(_chunks(head.casefold())), alphabets)
        for head, clues in zip(heads, foreign)
    ]
    first = _winner(ballots, size, alphabets)
    second = _winner([b for b in ballots if first not in b.votes], size, alphabets)
    return "+".join(sorted(filter(None, [first, second]))) or "en"


def _foreign_clues(head: str) -> set[str]:
    """A marker in capitals is a name, as in Los Angeles, unless the whole text is in capitals."""
    clues = set(_FOREIGN.intersection(_chunks(head if _SMALL.search(head) else head.casefold())))
    if not head.isascii():
        clues.update(filter(_is_letter, set(head)))
    return clues


def _chunks(head: str) -> list[str]:
    """What white space parts, so that /usr/bin holds no German; and an elided word, like l'."""
    return head.replace("’", "'").replace("'", "' ").split()


def _is_letter(clue: str) -> bool:
    return len(clue) == 1 and clue.isalpha() and not clue.isascii()


def _alphabets(letters: set[str]) -> dict[str, set[str]]:
    """Those of the letters that each language uses. An unlisted language may use any."""
    return {code: _used(row, letters) for code, row in LANGUAGES.items()} | {UNDETERMINED: letters}


def _used(row: Row, letters: set[str]) -> set[str]:
    blocks = {c for block in row.script for c in letters if block[0] <= c <= block[1]}
    return blocks | letters.intersection(row.letters + row.letters.upper())


def _ballot(clues: set[str], alphabets: dict[str, set[str]]) -> Ballot:
    letters = clues & alphabets[UNDETERMINED]
    points = {}
    for code, markers in _MARKERS.items():
        known = len(letters & alphabets[code])
        unknown = 0 if code == "en" else len(letters) - known  # English borrows words from all
        points[code] = MARKER * len(clues & markers) + known - unknown
    most = max(MARKER, *points.values())
    best = [code for code in points if points[code] == most]
    if "en" in best:
        return Ballot(clues, ["en"])
    return Ballot(clues, [code for code in best if code != UNDETERMINED] or best)


def _winner(ballots: list[Ballot], size: int, alphabets: dict[str, set[str]]) -> str:
    """Of the languages that have enough votes and clues, the one with most votes; or ""."""
    votes = Counter(code for ballot in ballots for code in ballot.votes)
    for code in sorted(LANGUAGES, key=lambda code: -votes[code]):
        if SHARE * votes[code] < size or votes[code] < min(FEWEST_VOTES, size):
            break
        own = alphabets[code] | _MARKERS[code]
        holders = Counter(clue for b in ballots if code in b.votes for clue in b.clues & own)
        if sum(CLUE_SHARE * count >= size for count in holders.values()) >= FEWEST_CLUES:
            return code
    return ""
