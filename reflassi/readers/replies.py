"""JSON that holds records: the reply of a search engine, or a saved hierarchy."""

from __future__ import annotations

import re
from typing import Any

from ..errors import ReflassiError, shown
from ..hierarchy import Hierarchy
from .formats import Contents
from .records import ALL_USUAL, USUAL_NAMES, Documents, Fields, folded

_RESULTS = (
    "hits.hits",  # Elasticsearch and OpenSearch
    "response.docs",  # Solr
    "results",  # SearXNG
    "documents",  # Carrot2
    *"hits docs items articles records data".split(),
)
# A collection may have these as well as a record, so they tell less than what is in its list.
_LABELS = {"description", "summary", *USUAL_NAMES["title"]}
_QUERIES = ("query", "responseHeader.params.q", "parameters.queryHint")
_FAILURES = ("error.reason", "error.msg", "error")
# Solr's schemas put a field's type or use after its name.
_TYPED_NAME = re.compile(r"(.+?)_(?:display|ss?|t|txt|(?:txt_)?en|txt_\w\w|tesim)")


def add_reply(place: str, value: dict[str, Any], documents: Documents) -> Contents | None:
    """Add the records that `value` holds, and return what else it says. None if it is a record."""
    if _is_hit(value):  # saved without the reply around it
        documents.add(place, _hit(value, documents.fields), found=True)
        return Contents(())
    names, texts = set(map(folded, value)), set(documents.fields.names("text"))
    is_bare_node = isinstance(value.get("children"), list) and not names & texts
    if is_bare_node or isinstance(_at(value, "root.children"), list):
        return _add_saved(place, value, documents)
    if names & (texts - _LABELS):
        return None
    results = _results(value)
    if names & _LABELS and not (results and texts & set(map(folded, _object(results[0])))):
        return None
    if results is None:
        for path in _FAILURES:
            check_no_failure(_at(value, path), place)
        return None
    for number, result in enumerate(results, 1):
        if isinstance(result, dict):
            result = _hit(result, documents.fields) if _is_hit(result) else result
            result = solr_record(result, value.get("highlighting"))
        documents.add(f"{place}, result {number}", result, found=True)
    return Contents((), search_terms(*(_at(value, path) for path in _QUERIES)))


def search_terms(*candidates: object) -> list[str]:
    """The first of them that is a query, if one is. Solr's "*:*" asks for everything."""
    queries = [query.strip() for query in candidates if isinstance(query, str)]
    return [query for query in queries if query.strip("*:")][:1]


def check_no_failure(reason: object, place: str) -> None:
    if isinstance(reason, str):
        message = f"is the reply to a search that failed: {shown(reason)}"
        raise ReflassiError("failed-search", message, place)


def solr_record(record: dict[str, Any], highlighting: object = None) -> dict[str, Any]:
    """The record with "title_txt" as "title" too, and with highlights for fields that it lacks."""
    if isinstance(highlighting, dict) and isinstance(record.get("id"), (str, int)):
        record = {**_object(highlighting.pop(str(record["id"]), None)), **record}
    typed = [match for match in map(_TYPED_NAME.fullmatch, record) if match]
    return {**{m[1]: record[m[0]] for m in reversed(typed) if folded(m[1]) in ALL_USUAL}, **record}


def _results(reply: dict[str, Any]) -> list[Any] | None:
    if isinstance(reply.get("responses"), list):  # Elasticsearch's multi-search
        lists = [_at(part, "hits.hits") for part in reply["responses"]]
    elif isinstance(reply.get("grouped"), dict):  # Solr's grouping, nested or flat
        groups = [g for by in reply["grouped"].values() for g in _list(_at(by, "groups")) or [by]]
        lists = [_at(group, "doclist.docs") for group in groups]
    else:
        lists = [found for path in _RESULTS if isinstance(found := _at(reply, path), list)][:1]
    if not any(isinstance(found, list) for found in lists):
        return None
    return [result for found in lists for result in _list(found)]


def _is_hit(value: dict[str, Any]) -> bool:
    return isinstance(value.get("_source"), dict) or ("_index" in value and "_id" in value)


def _hit(hit: dict[str, Any], fields: Fields) -> dict[str, Any]:
    """The fields of an Elasticsearch hit. Its own id and score rank above those of its source."""
    record = {}
    for part in "highlight", "fields", "_source":
        record.update(_object(hit.get(part)))
    if "_id" in hit:
        record["id" if fields.id is None else "_id"] = hit["_id"]
    if "_score" in hit:
        record["score"] = hit["_score"]
    return record


def _add_saved(place: str, value: dict[str, Any], documents: Documents) -> Contents:
    try:
        saved = Hierarchy.from_dict(value)
    except ReflassiError as error:
        raise ReflassiError(error.code, error.message, f"{place}, {error.location}") from None
    for document in saved.documents:
        documents.add(place, document)
    return Contents((), search_terms(saved.settings.get("query")), saved)


def _at(value: object, path: str) -> Any:
    for key in path.split("."):
        value = _object(value).get(key)
    return value


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
