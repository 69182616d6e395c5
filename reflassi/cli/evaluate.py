"""`reflassi evaluate`: a saved hierarchy and perhaps the truth in, a table by depth out."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator, Sequence
from typing import Any

from ..errors import ReflassiError, shown
from ..evaluation import Costs, Depth, Evaluation, Variant, evaluate
from ..evaluation.reference import Truth, has_positions_as_ids
from ..evaluation.report import QUICK_CELLS
from ..hierarchy import Hierarchy
from ..hierarchy.outline import printable
from ..limits import Limits
from ..readers import Record, read_json, read_records
from ..readers.files import place_of
from ..readers.records.fields import USUAL_NAMES, as_string, folded, with_nested
from ..settings import check_range
from .options import add_limits, given_limits
from .output import tell, write

_LABEL_NAMES = "label labels class category categories topic topics".split()

# Each field's heading and format, in two tables so that they fit a terminal.
_TABLES = (
    {
        "nodes": ("nodes", "d"),
        "clusters": ("clusters", "d"),
        "cohesion": ("cohesion", ".3f"),
        "separation": ("separation", ".3f"),
        "precision": ("precision", ".3f"),
        "recall": ("recall", ".3f"),
        "title_agreement": ("titles", ".3f"),
        "tree_distance": ("distance", ".10g"),
    },
    {
        "classes": ("classes", "d"),
        "dom_quality": ("Dom", ".3f"),
        "dom_bits": ("bits", ".0f"),
        "entropy": ("entropy", ".3f"),
        "purity": ("purity", ".3f"),
        "adjusted_rand_index": ("ARI", ".3f"),
        "pair_precision": ("pair prec.", ".3f"),
        "pair_recall": ("pair recall", ".3f"),
    },
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Without labels or a reference, only cohesion and separation are measured."
    parser.add_argument("tree", metavar="TREE", help="JSON: a saved hierarchy, or a bare node")
    truth = parser.add_mutually_exclusive_group()
    truth.add_argument(
        "--labels", metavar="FILE",
        help="JSON Lines, JSON or CSV records with a label and perhaps an id; "
        "or a JSON object of id to label; or a JSON array of labels",
    )  # fmt: skip
    truth.add_argument("--reference", metavar="FILE", help="the true tree, in the form of TREE")
    parser.add_argument("-o", "--output", metavar="FILE", help="in place of standard output")
    parser.add_argument(
        "--format", choices=("text", "json"), help="(default: json if FILE ends so, else text)"
    )
    parser.add_argument(
        "--matches", type=int, metavar="DEPTH",
        help="also list each cluster at this depth with its nearest class (JSON has them all)",
    )  # fmt: skip

    group = parser.add_argument_group("labels")
    usual = ", ".join(_LABEL_NAMES)
    group.add_argument("--label-field", metavar="NAME", help=f"(default: one of {usual})")
    group.add_argument("--id-field", metavar="NAME", help="(default: id, else the position)")
    group.add_argument("--encoding", default="utf-8", metavar="NAME", help="(default: utf-8)")
    group.add_argument(
        "--separator", default="/", metavar="TEXT",
        help="between the steps of a label such as sport/tennis; '' for none (default: /)",
    )  # fmt: skip
    group.add_argument(
        "--class-depth", type=int, metavar="N",
        help="take the classes from this depth of the reference (default: that of each row)",
    )  # fmt: skip

    group = parser.add_argument_group("tree distance")
    for edit in Costs._fields:
        group.add_argument(
            f"--{edit}-cost", type=float, default=1, metavar="X", help="(default: 1)"
        )
    group.add_argument(
        "--max-cells", type=int, default=QUICK_CELLS, metavar="N",
        help=f"leave it out if it takes more work than this (default: {QUICK_CELLS:,})",
    )  # fmt: skip
    add_limits(parser)


def run(options: argparse.Namespace) -> int:
    limits = given_limits(options)
    if options.tree == "-" and "-" in (options.labels, options.reference):
        raise ReflassiError("bad-setting", "can give the tree or the truth, not both", "-")
    if options.matches is not None:
        check_range("--matches", options.matches, 0, 2**31)
        if options.labels is None and options.reference is None:
            raise ReflassiError("bad-setting", "needs --labels or --reference", "--matches")
    tree = _read_tree(options.tree, limits)
    truth: Truth | None = None
    if options.reference is not None:
        truth = _read_tree(options.reference, limits)
    elif options.labels is not None:
        records = read_records(options.labels, encoding=options.encoding, limits=limits)
        truth = _labels(records, tree, options)
    found = evaluate(
        tree,
        truth,
        separator=options.separator,
        class_depth=options.class_depth,
        costs=Costs(options.insert_cost, options.delete_cost, options.rename_cost),
        max_cells=options.max_cells,
    )

    saved_as_json = (options.output or "").lower().endswith(".json")
    if options.format == "json" or (options.format is None and saved_as_json):
        write(json.dumps(found.to_dict()) + "\n", options.output)
    else:
        write("\n".join(_report(found, options.matches)) + "\n", options.output, for_people=True)
    if truth is None and not any(d.text or d.title for d in tree.documents):
        tell("the tree has no texts to measure; give --labels or --reference")
    if truth is not None and options.max_cells and found.raw.depths[0].tree_distance is None:
        tell("tree distances that would take too long are left out; see --max-cells")
    return 0


def _read_tree(path: str, limits: Limits) -> Hierarchy:
    data = read_json(path, limits=limits)
    try:
        tree = Hierarchy.from_dict(data)
    except ReflassiError as error:
        where = f"{place_of(path)}, {error.location}"
        raise ReflassiError(error.code, error.message, where) from None
    limits.check("documents", len(tree.documents), place_of(path))
    return tree


def _labels(records: Sequence[Record], tree: Hierarchy, options: argparse.Namespace) -> Truth:
    """By id. By position if the records have no ids, or the tree was made without theirs."""
    if not any(isinstance(value, dict) for _, value in records):
        return [value for _, value in records]
    for place, value in records:
        if not isinstance(value, dict):
            raise ReflassiError("bad-labels", f"expected an object, not {shown(value)}", place)
    ids = {document.id for document in tree.documents}
    place, first = records[0]
    if len(records) == 1:
        if isinstance(first.get("root"), dict) or isinstance(first.get("children"), list):
            raise ReflassiError("bad-labels", "is a tree; give it with --reference", place)
        fields = {*USUAL_NAMES["id"], *_LABEL_NAMES, folded(options.label_field or "label")}
        is_by_id = not ids.isdisjoint(first) or fields.isdisjoint(map(folded, first))
        if is_by_id and len(first) >= min(2, len(ids)):  # else it is a column without a header
            return dict(first)

    labels = _column(records, "label", options.label_field, _LABEL_NAMES)
    given = _column(records, "id", options.id_field, USUAL_NAMES["id"])
    if all(name is None for name in given):
        return labels
    names = [  # as `reflassi cluster` gives them
        as_string(name, "id", options.id_field or "id", place) or str(position)
        for position, ((place, _), name) in enumerate(zip(records, given))
    ]
    if len(names) == len(ids) and set(names) != ids and has_positions_as_ids(tree):
        tell("the tree's ids are positions, so the labels are matched by position")
        return labels
    by_id: dict[str, object] = {}
    for (place, _), name, label in zip(records, names, labels):
        if name not in ids:  # it is only counted, so it may have any label, or several
            by_id[name] = None if label in (None, []) else "absent"
        elif by_id.setdefault(name, label) != label:
            raise ReflassiError(
                "bad-labels", f"the id {shown(name)} has another label above", place
            )
    return by_id


def _column(records: Sequence[Record], role: str, given: str | None, usual: list[str]) -> list[Any]:
    """Each record's value of the field that is named or usual; None where it is blank."""
    if given and "." in given:
        records = [Record(place, with_nested(record, [given])) for place, record in records]
    present = dict.fromkeys(key for _, record in records for key in record)
    wanted = usual if given is None else [folded(given)]
    keys = [key for name in wanted for key in present if folded(key) == name]
    if not keys and (given is not None or role == "label"):
        listed = ", ".join(map(shown, list(present)[:20])) or "none"
        what = f"{role} field" if given is None else f"field {shown(given)}"
        message = f"no {what} among {listed}; name one with --{role}-field"
        raise ReflassiError("missing-field", message, records[0].place)
    keys = [key for key in keys if folded(key) == folded(keys[0])]
    return [
        next((record[key] for key in keys if record.get(key) not in (None, "")), None)
        for _, record in records
    ]


def _report(found: Evaluation, matches: int | None) -> Iterator[str]:
    yield f"Raw: {_documents(found.raw.documents)}"
    if found.unlabelled:
        yield f"Left out: {_documents(found.unlabelled)} without a label"
    if found.absent:
        yield f"Left out: {_documents(found.absent)} with a label but not in the tree"
    yield from _variant(found.raw)
    if matches is not None:
        yield from _matches(found.raw.depths[: matches + 1][-1])
    if found.kept == 1:
        yield "\nCleaned: the same, as there are no outliers"
    elif found.kept is not None:
        yield f"\nCleaned of outliers: {_documents(found.cleaned.documents)}, {found.kept:.0%} kept"
        yield from _variant(found.cleaned)


def _variant(variant: Variant) -> Iterator[str]:
    if variant.dendrogram_purity is not None:
        yield f"Dendrogram purity: {variant.dendrogram_purity:.3f}"
    if variant.tree_distance is not None:
        yield f"Tree distance: {variant.tree_distance:.10g}"
    for table in _TABLES:
        columns = []
        for field, (heading, form) in table.items():
            values = [getattr(row, field) for row in variant.depths]
            if any(value is not None for value in values):
                columns.append([heading, *("-" if v is None else format(v, form) for v in values)])
        if columns:
            yield ""
            yield from _aligned([["depth", *(str(row.depth) for row in variant.depths)], *columns])


def _matches(row: Depth) -> Iterator[str]:
    matches = [match for match in row.matches if match.documents > 1 or match.title]
    figures = [
        ["documents", *(str(match.documents) for match in matches)],
        ["precision", *(f"{match.precision:.3f}" for match in matches)],
        ["recall", *(f"{match.recall:.3f}" for match in matches)],
    ]
    names = [
        printable(f"{'/'.join(m.nearest) or '(untitled)'}: {m.title or ', '.join(m.ids)}")
        for m in matches
    ]
    yield ""
    for line, name in zip(_aligned(figures), [f"class: cluster at depth {row.depth}", *names]):
        yield f"{line}  {name}"


def _aligned(columns: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in columns]
    return ("  ".join(map(str.rjust, cells, widths)) for cells in zip(*columns))


def _documents(count: int) -> str:
    return f"{count} document{'s' * (count != 1)}"
