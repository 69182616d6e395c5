"""A document, and the check that every document passes on its way in."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import isfinite
from typing import Any, NamedTuple, Union

from .errors import ReflassiError, shown
from .frozen import FrozenDict
from .limits import DEFAULT_LIMITS, Limits

NO_FIELDS = FrozenDict()
FIELD_DEPTH = 100
"""Of lists and objects within a field: safe for `==` and `json`, and ends one that holds itself."""


class Document(NamedTuple):
    """Only `title` and `text` are clustered. Without an `id`, a document gets its position."""

    text: str
    id: str = ""
    title: str = ""
    url: str | None = None
    score: float | None = None
    fields: Mapping[str, Any] = NO_FIELDS
    """The rest of its record, as JSON values: kept and shown."""


DocumentLike = Union[str, Document, Mapping[str, object]]
_ROLES = frozenset(Document._fields) - {"fields"}


def as_documents(
    items: Iterable[DocumentLike], limits: Limits = DEFAULT_LIMITS
) -> tuple[Document, ...]:
    """Check strings, mappings, documents or a data frame's rows, and give each an id of its own.

    >>> [d.id for d in as_documents(["salsa", {"id": 7, "text": "tango"}])]
    ['0', '7']
    """
    if hasattr(items, "columns"):
        items = _rows_of(items)
    elif hasattr(items, "to_frame") and hasattr(items, "index"):  # a pandas Series
        items = _with_index(["" if item is None else item for item in items], items.index)
    if isinstance(items, (str, bytes, Document, Mapping)) or not isinstance(items, Iterable):
        raise ReflassiError("bad-document", f"expected a list, not {shown(items)}", "documents")
    documents: dict[str, Document] = {}
    for position, item in enumerate(items):
        place = f"document {position}"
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
    if isinstance(item, Document):
        item = item._asdict()
    elif not isinstance(item, Mapping):
        if not (isinstance(item, str) or is_gap(item)):
            message = f"expected a string, a mapping or a Document, not {shown(item)}"
            raise ReflassiError("bad-document", message, place)
        item = {"text": item}
    if item.get("text") is None:
        raise ReflassiError("missing-text", 'has no "text"', place)

    text, title = _string(item, "text", place) or "", _string(item, "title", place) or ""
    name = item.get("id")
    if hasattr(name, "__index__") and is_number(name):
        name = str(name)
    else:
        name = _string(item, "id", place, "a string or an integer")
    url, score = _string(item, "url", place), _score(item.get("score"), place)
    limits.check("document_bytes", len((title + text).encode("utf-8", "replace")), place)
    return Document(text, name or default_id, title, url, score, _fields(item, place))


def is_number(value: object) -> bool:
    """Whether `value` is a finite real number, of Python's types or another library's."""
    if isinstance(value, (bool, complex)) or hasattr(value, "__len__"):
        return False
    try:
        return isfinite(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return False


def is_gap(value: object) -> bool:
    """Whether `value` marks an empty cell. NaN, `pd.NaT` and `pd.NA` do not equal themselves."""
    if hasattr(value, "__len__"):
        return False
    try:
        return bool(value != value)
    except (TypeError, ArithmeticError):  # pd.NA and a signalling NaN, which cannot even say
        return True


def _string(
    record: Mapping[str, object], role: str, place: str, expected: str = "a string"
) -> str | None:
    value = record.get(role)
    if value is None or isinstance(value, str):
        return value
    if is_gap(value):
        return None
    raise _wrong(role, expected, value, place)


def _score(value: Any, place: str) -> float | None:
    if value is None or is_gap(value):
        return None
    if not is_number(value):
        raise _wrong("score", "a finite number", value, place)
    return float(value)


def _fields(record: Mapping[str, object], place: str) -> FrozenDict:
    """A record's other keys. A saved document has them in one object, under "fields"."""
    if _ROLES.issuperset(record):
        return NO_FIELDS
    others = {name: value for name, value in record.items() if name not in _ROLES}
    if isinstance(inner := others.get("fields", {}), Mapping):
        others.pop("fields", None)
        others.update(inner)
    return FrozenDict(_json_value(others, place, FIELD_DEPTH)) if others else NO_FIELDS


def _json_value(value: Any, place: str, room: int) -> Any:
    """A copy that JSON can hold. What has no form there, such as a date, becomes its text."""
    if room < 0:
        raise ReflassiError("limit-exceeded", f"a field nests more than {FIELD_DEPTH} deep", place)
    if value is None or type(value) in (str, int, bool):
        return value
    if is_gap(value):
        return None
    if isinstance(value, float):
        return float(value) if isfinite(value) else str(value)
    if isinstance(value, Mapping):
        return {str(name): _json_value(each, place, room - 1) for name, each in value.items()}
    if isinstance(value, (list, tuple, set, frozenset)):
        ordered = value if isinstance(value, (list, tuple)) else sorted(value, key=str)
        return [_json_value(each, place, room - 1) for each in ordered]
    if hasattr(value, "tolist") and type(plain := value.tolist()) is not type(value):  # NumPy's
        return _json_value(plain, place, room - 1)
    return str(value)


def _rows_of(frame: Any) -> list[dict[str, object]]:
    """A data frame's rows, which iterating over it does not give."""
    columns = list(frame.columns)
    if not all(isinstance(name, (str, int, tuple)) for name in columns):
        raise ReflassiError("bad-document", "give this table's rows as mappings", "documents")
    names = [str(name).lower() if str(name).lower() in _ROLES else str(name) for name in columns]
    names = ["text"] if len(names) == 1 else names
    if "text" not in names or len(set(names)) < len(names):
        message = (
            'a data frame needs a column "text", and no two of one name; '
            f"rename one of {', '.join(map(shown, names))}"
        )
        raise ReflassiError("missing-text", message, "documents")
    cells = zip(*(frame[column] for column in columns))
    rows = [{name: _cell(name, cell) for name, cell in zip(names, row)} for row in cells]
    return _with_index(rows, frame.index) if hasattr(frame, "index") else rows


def _with_index(items: list[Any], index: Any) -> list[Any]:
    """pandas' labels are the ids of rows that have none, as `evaluate` takes them to be."""
    if not index.is_unique:
        return items
    records = [{"text": item} if isinstance(item, str) or is_gap(item) else item for item in items]
    return [
        {"id": _cell("id", label), **record} if isinstance(record, Mapping) else record
        for label, record in zip(index, records)
    ]


def _cell(column: str, value: Any) -> object:
    """A frame may read a text or an id as a number, and as a float if its column has gaps."""
    if column not in ("id", "title", "text"):
        return value
    if value is None or is_gap(value):
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _wrong(field: str, expected: str, value: object, place: str) -> ReflassiError:
    return ReflassiError("bad-document", f'"{field}" must be {expected}, not {shown(value)}', place)
