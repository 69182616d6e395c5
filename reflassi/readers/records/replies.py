"""What a search engine's reply says beside its results: the query, and what went wrong."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from .fields import USUAL_NAMES, Fields, items_of, matching, values_at

ERRORS = "error errors errormessage failures unresponsiveengines".split()
# Elasticsearch sets the first three, and Solr, GitHub, Typesense and Vespa one each.
_SIGNS = (
    "timed_out failed is_partial partialResults incomplete_results search_cutoff degraded".split()
)
_REASONS = "reason message msg detail info summary description type code".split()
_BARE_ERROR = {"message", "code", "status", "type", "link", "documentation_url"}
_QUERIES = "q query originalquery original queryhint searchterms".split()
_SEARCHED = "all _text_ ti abs intitle intext".split()  # Solr's, arXiv's and web engines' fields
_SYNTAX = re.compile(
    r"""(?P<end>\)) | \{![^{}]*\} | \b(?:AND|OR)\b | [\^~][\d.]* | (?<!\S):\S+
    | (?P<no>(?<![^\s(])(?:[-!]|(?:AND)?NOT\s+))? (?:(?P<field>[\w.*]{1,60}):(?=\S))?
      (?: (?P<start>\() | [\[{][^\[\]{}]*\ TO\ [^\[\]{}]*[\]}] | "(?P<phrase>[^"]*)"
        | (?P<word>\w[^\s()"^~]*) )""",
    re.VERBOSE,
)


def troubles_of(part: dict[str, Any], is_top: bool) -> Iterator[str]:
    """What one object of a reply, outside its results, says went wrong.

    >>> list(troubles_of({"timed_out": True, "errors": [{"code": 4, "message": "Too slow"}]}, True))
    ['Too slow', 'timed_out']
    """
    is_bare = isinstance(part.get("message"), str) and _BARE_ERROR.issuperset(part)
    status = str(part.get("status", "error" if is_top and is_bare else ""))
    if (
        re.fullmatch("error|fail|failed|[45][0-9][0-9]", status)
        and (is_top or is_bare)
        and "error" not in part
    ):
        yield _reason(part)
    yield from (_reason(part[key]) for key in matching(part, ERRORS) if part[key])
    yield from (
        sign if part[sign] is True else f"{sign}: {part[sign]}" for sign in _SIGNS if part.get(sign)
    )


def _reason(error: object) -> str:
    items = items_of(error)
    while items and isinstance(items[0], dict) and (keys := matching(items[0], _REASONS)):
        items = items_of(items[0][keys[0]])
    return ", ".join(map(str, items))


def query_of(parts: Iterable[dict[str, Any]], fields: Fields) -> list[str]:
    return query_words((part[key] for part in parts for key in matching(part, _QUERIES)), fields)


def query_words(candidates: Iterable[object], fields: Fields) -> list[str]:
    """The first of them that is a query, without its operators, filters and negated words.

    >>> query_words([None, 'title:(salsa OR "hot dip")^2 -dance lang:en n:[1 TO 5]'], Fields())
    ['salsa hot dip']
    """
    query = next((each for each in candidates if isinstance(each, str) and each.strip()), "")
    searched = [
        *USUAL_NAMES["text"],
        *USUAL_NAMES["title"],
        *_SEARCHED,
        *fields.text,
        *fields.title,
    ]
    words, groups = [], [True]  # whether the words count, in each group that is open
    for token in _SYNTAX.finditer(query[:10_000]):
        is_filter = token["field"] and not matching([token["field"]], searched)
        counts = groups[-1] and not (token["no"] or is_filter)
        if token["start"]:
            groups.append(counts)
        elif token["end"] and len(groups) > 1:
            groups.pop()
        elif counts:
            words += (token["phrase"] or token["word"] or "").replace("*", " ").split()
    return [" ".join(words)] if words else []


def with_solr_results(reply: dict[str, Any]) -> dict[str, Any]:
    """Solr lists a document in each grouping, and its highlights apart from it. Put that right."""
    groupings = [
        by for each in values_at(reply, "grouped") if isinstance(each, dict) for by in each.values()
    ]
    grouped = values_at(groupings, "groups.doclist.docs") + values_at(groupings, "doclist.docs")
    docs = list({repr(doc): doc for doc in items_of(grouped)}.values())
    highlights = reply.get("highlighting")
    if isinstance(highlights, dict):
        docs = docs or items_of(values_at(reply, "response.docs"))
        for doc in docs:
            found = highlights.pop(str(doc.get("id")), None) if isinstance(doc, dict) else None
            if isinstance(found, dict):
                doc.update({**found, **doc})
    return {**reply, "grouped": None, "response": {"docs": docs}} if groupings else reply
