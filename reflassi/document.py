"""A document, and the check that every document passes on its way in."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import isfinite
from typing import NamedTuple, Union

from .errors import ReflassiError, shown
from .limits import DEFAULT_LIMITS, Limits


class Document(NamedTuple):
    """Only `title` and `text` are clustered. Without an `id`, a document gets its position."""

    text: str
    id: str = ""
    title: str = ""
    url: str | None = None
    score: float | None = None


DocumentLike = Union[str, Document, Mapping[str, object]]


def as_documents(
    items: Iterable[DocumentLike], limits: Limits = DEFAULT_LIMITS
) -> tuple[Document, ...]:
    """Check strings, mappings or documents, and give each an id of its own.

    >>> [d.id for d in as_documents(["salsa", {"id": 7, "text": "tango"}])]
    ['0', '7']
    """
    if isinstance(items, (str, bytes, Document, Mapping)) or not isinstance(items, Iterable):
        raise ReflassiError("bad-document", f"expected a list, not {shown(items)}", "documents")
    documents: dict[str, Document] = {}
    for position, item in enumerate(items):
        place = f"document {position}"
        if position >= limits.documents:
            limits.check("documents", position + 1, place)
        document = as_document(item, str(position), place, limits)
        if document.id in documents:
            first = list(documents).index(document.id)
            message = f"the id {shown(document.id)} is already that of document {first}"
            raise ReflassiError("repeated-id", message, place)
        documents[document.id] = document
    return tuple(documents.values())


def as_document(item: object, default_id: str, place: str, limits: Limits) -> Document:
    """Check one string, mapping or document. Errors name `place`."""
    if isinstance(item, str):
        item = {"text": item}
    elif isinstance(item, Document):
        item = item._asdict()
    elif not isinstance(item, (dict, Mapping)):
        message = f"expected a string, a mapping or a Document, not {shown(item)}"
        raise ReflassiError("bad-document", message, place)
    text, name, title = item.get("text"), item.get("id"), item.get("title")
    url, score = item.get("url"), item.get("score")

    if text is None:
        raise ReflassiError("missing-text", 'has no "text"', place)
    if not isinstance(text, str):
        raise _wrong("text", "a string", text, place)
    if title is None:
        title = ""
    elif not isinstance(title, str):
        raise _wrong("title", "a string", title, place)
    if not (name is None or isinstance(name, str)):
        name = _id_of_number(name, place)
    if not (url is None or isinstance(url, str)):
        raise _wrong("url", "a string", url, place)
    if not (score is None or is_number(score)):
        raise _wrong("score", "a finite number", score, place)
    if 4 * (len(title) + len(text)) > limits.document_bytes:  # UTF-8 takes four bytes at most
        limits.check("document_bytes", len((title + text).encode("utf-8", "replace")), place)
    return Document(text, name or default_id, title, url, None if score is None else float(score))


def is_number(value: object) -> bool:
    """Whether `value` is a finite real number, of Python's types or another library's."""
    if isinstance(value, (bool, complex)) or hasattr(value, "__len__"):
        return False
    try:
        return isfinite(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return False


def _id_of_number(value: object, place: str) -> str:
    if not (hasattr(value, "__index__") and is_number(value)):
        raise _wrong("id", "a string or an integer", value, place)
    return str(value)


def _wrong(field: str, expected: str, value: object, place: str) -> ReflassiError:
    return ReflassiError("bad-document", f'"{field}" must be {expected}, not {shown(value)}', place)
