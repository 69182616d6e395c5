"""`reflassi evaluate`: a saved hierarchy and perhaps the truth in, a table by depth out."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator

from ..errors import ReflassiError
from ..evaluation import Costs, Depth, Evaluation, Variant, evaluate
from ..evaluation.reference import Truth
from ..evaluation.report import QUICK_CELLS
from ..hierarchy import Hierarchy
from ..hierarchy.outline import aligned, printable
from ..limits import Limits
from ..readers import read_records
from ..readers.files import place_of
from ..settings import check_range
from .inputs import read_tree
from .labels import LABEL_NAMES, truth_of
from .options import add_limits, given_limits
from .output import tell, write
from .views import add_output, chosen_format

_FORMATS = "text", "json"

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
        help="JSON Lines, JSON, CSV or workbook records with a label and perhaps an id; "
        "or a JSON object of id to label; or a JSON array of labels",
    )  # fmt: skip
    truth.add_argument("--reference", metavar="FILE", help="the true tree, in the form of TREE")
    add_output(parser, _FORMATS)
    parser.add_argument(
        "--matches", type=int, metavar="DEPTH",
        help="also list each cluster at this depth with its nearest class (JSON has them all)",
    )  # fmt: skip

    group = parser.add_argument_group("labels")
    usual = ", ".join(LABEL_NAMES)
    group.add_argument("--label-field", metavar="NAME", help=f"(default: one of {usual})")
    group.add_argument(
        "--id-field", metavar="NAME",
        help="'' to match by position (default: id, else the field that holds the ids or texts)",
    )  # fmt: skip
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
    limits, kind = given_limits(options), chosen_format(options, _FORMATS)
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
        truth = truth_of(records, tree, options.label_field, options.id_field)
    found = evaluate(
        tree,
        truth,
        separator=options.separator,
        class_depth=options.class_depth,
        costs=Costs(options.insert_cost, options.delete_cost, options.rename_cost),
        max_cells=options.max_cells,
    )

    if kind == "json":
        write(json.dumps(found.to_dict()) + "\n", options.output)
    else:
        write("\n".join(_report(found, options.matches)) + "\n", options.output, for_people=True)
    if truth is None and not any(d.text or d.title for d in tree.documents):
        tell("the tree has no texts to measure; give --labels or --reference")
    if truth is not None and options.max_cells and found.raw.depths[0].tree_distance is None:
        tell("tree distances that would take too long are left out; see --max-cells")
    return 0


def _read_tree(path: str, limits: Limits) -> Hierarchy:
    tree = read_tree(path, limits)
    limits.check("documents", len(tree.documents), place_of(path))
    return tree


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
            columns.insert(0, ["depth", *(str(row.depth) for row in variant.depths)])
            yield from aligned(list(zip(*columns)), numeric=range(len(columns)))


def _matches(row: Depth) -> Iterator[str]:
    lines = [["documents", "precision", "recall", f"class: cluster at depth {row.depth}"]]
    for match in row.matches:
        if match.documents > 1 or match.title:
            nearest = "/".join(match.nearest) or "(untitled)"
            name = printable(f"{nearest}: {match.title or ', '.join(match.ids)}")
            figures = f"{match.precision:.3f}", f"{match.recall:.3f}"
            lines.append([str(match.documents), *figures, name])
    yield ""
    yield from aligned(lines, numeric=range(3))


def _documents(count: int) -> str:
    return f"{count} document{'s' * (count != 1)}"
