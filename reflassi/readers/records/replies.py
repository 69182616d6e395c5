"""What a search engine's reply says beside its results: the query, and what went wrong."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from .fields import USUAL_NAMES, Names, Object, folded, items_of, matching, prose_in, values_at

ERRORS = "error errors errormessage errormessages failures unresponsiveengines".split()
QUERIES = "q query originalquery original queryhint querystring searchterms searchquery".split()
# Elasticsearch sets the first three, and Solr, GitHub, Typesense and Vespa one each.
_SIGNS = "timedout failed ispartial partialresults incompleteresults searchcutoff degraded".split()
_STATUSES = "status statuscode code errorcode ok success".split()
_FAILED = re.compile("error|fail|failed|False|[45][0-9][0-9]")
_REASONS = "reason message msg detail info description summary type code".split()
_BARE_ERROR = {"message", "detail", "code", "status", "type", "link", "documentation_url"}
_TOTALS = "totalresults totalcount resultcount".split()
_SEARCHED = [*USUAL_NAMES["text"], *USUAL_NAMES["title"], *"all _text_ ti abs intitle".split()]
_SYNTAX = re.compile(
    r"""(?P<end>\)) | \{![^{}]*\} | \b(?:AND|OR)\b | [\^~][\d.]* | (?<!\S):\S+ | (?<=[\w"])\[\w*]
    | (?P<no>(?<![^\s(])(?:[-!]|(?:AND)?NOT\s+))? (?:(?P<field>[\w.]{1,60}):[<>=#@]*(?=\S))?
      (?:(?P<start>\() | [\[{][^][{}]*\ TO\ [^][{}]*[]}] | (?P<words>"[^"]*"|[\w*][^\s()"^~[]*))""",
    re.VERBOSE,
)


def troubles_of(parts: list[Object]) -> Iterator[str]:
    """What the objects around a reply's results, the outermost first, say went wrong."""
    top = parts[0]
    has_failed = any(_FAILED.fullmatch(str(top[key])) for key in matching(top, _STATUSES))
    is_bare = {*top} <= _BARE_ERROR and {*top} & {"message", "detail"} and "status" not in top
    if (has_failed or is_bare) and not any(top[key] for key in matching(top, ERRORS)):
        yield _reason(top)
    for part in parts:
        yield from (_reason(part[key]) for key in matching(part, ERRORS) if part[key])
        yield from (f"{key}: {part[key]}" for key in matching(part, _SIGNS) if part[key])


def found_nothing(parts: list[Object], has_list: bool) -> bool:
    """Whether an object that has no sentence of its own is a reply whose results are none."""
    has_prose = prose_in(each for key, each in parts[0].items() if folded(key) not in QUERIES)
    is_zero = any(part[key] in (0, "0") for part in parts for key in matching(part, _TOTALS))
    is_reply = any([] in part.values() or matching(part, QUERIES) for part in parts)
    return not has_prose and (is_zero or (is_reply and not has_list))


def _reason(error: object) -> str:
    items = items_of(error)
    while items and isinstance(items[0], dict) and (keys := matching(items[0], _REASONS)):
        items = items_of(items[0][keys[0]])
    return ", ".join(map(str, items))


def query_words(candidates: Iterable[object], named: Names) -> list[str]:
    """The first of them that is a query, without its operators, filters and negated words."""
    query = next((each for each in candidates if isinstance(each, str) and each.strip()), "")
    searched = [*_SEARCHED, *named.get("text", ()), *named.get("title", ())]
    words, groups = "", [True]  # whether the words count, in each group that is open
    for token in _SYNTAX.finditer(query[:2000]):  # a longer one is a program's
        is_filter = token["field"] and not matching([token["field"]], searched)
        counts = groups[-1] and not (token["no"] or is_filter)
        if token["start"]:
            groups.append(counts)
        elif token["end"] and len(groups) > 1:
            groups.pop()
        elif counts and token["words"]:
            words += " " + token["words"].strip('"*:')
    return [" ".join(words.split())] if words.strip() else []


def with_solr_results(reply: Object) -> Object:
    """Solr lists a document in each grouping, and its highlights apart from it. Put that right."""
    if isinstance(reply.get("grouped"), dict):
        groupings = [*reply["grouped"].values()]
        found = values_at(groupings, "groups.doclist.docs") + values_at(groupings, "doclist.docs")
        once = [*{repr(doc): doc for doc in items_of(found)}.values()]
        reply = {**reply, "grouped": None, "response": {"docs": once}} if found else reply
    if isinstance(highlights := reply.get("highlighting"), dict):
        for doc in items_of(values_at(reply, "response.docs")):
            if isinstance(doc, dict) and isinstance(highlights.get(str(doc.get("id"))), dict):
                doc.update({**highlights.pop(str(doc.get("id"))), **doc})
    return reply
