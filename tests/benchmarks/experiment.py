"""Repeat Section 3.1 of the paper, and draw its Figures 2 and 3.

    python -m tests.benchmarks.experiment [FOLDER]

It prints the tables, and puts the figures in FOLDER, by default spec/guide/. If experiment.md is
there, its tables are brought up to date too.
"""

import argparse
import re
from collections import defaultdict
from itertools import product
from math import ceil, floor
from pathlib import Path
from random import Random
from statistics import fmean

from reflassi import cluster
from reflassi.evaluation import clean, evaluate

from ..support import ROOT, records

WEIGHTS = {"counts": "none", "idf": "6 4"}  # with the dashes of their lines
UNITS = {"affinities": "#0b61a4", "words": "#c8550a"}  # with their colours
VARIANTS = list(product(WEIGHTS, UNITS))
DEPTHS = range(9)
WIDTH, HEIGHT = 300, 230  # of one panel


def measured(stories):
    """For one draw, {(weights, row's name): its measures}."""

    def against(tree, ids):
        return evaluate(tree, {name: topics[name] for name in ids}, max_cells=0)

    topics = {story["id"]: story["label"] for story in stories}
    rows = {}
    for weights in WEIGHTS:
        trees = {
            units: cluster(stories, units=units, weights=weights, clean=False) for units in UNITS
        }
        for units, tree in trees.items():
            found = against(tree, topics)
            rows[weights, f"{units}, raw"] = found.raw
            rows[weights, f"{units}, cleaned"] = found.cleaned
        # Two controls: the tree of words, measured on as few documents as affinities keep.
        kept = [document.id for document in clean(trees["affinities"]).documents]
        drawn = Random(0).sample(sorted(topics), len(kept))
        rows[weights, "words, on those that affinities keep"] = against(trees["words"], kept).raw
        rows[weights, "words, on as many taken at random"] = against(trees["words"], drawn).raw
    return rows


def best(variant):
    return min(variant.depths, key=lambda row: row.dom_quality)


def tables(draws):
    """Each tree at its best depth: the mean of the draws, and the least and greatest gain."""
    lines = [
        "| Weights | Units | Kept | Best depth | Bits per document | Total bits | Purity | ARI |",
        "|---|---|---|---|---|---|---|---|",
    ]
    for weights, name in draws[0]:
        kept = fmean(d[weights, name].documents / d[weights, "words, raw"].documents for d in draws)
        rows = [best(draw[weights, name]) for draw in draws]
        depths = " or ".join(map(str, sorted({row.depth for row in rows})))
        each, total, purity, ari = (
            fmean(getattr(row, field) for row in rows)
            for field in ("dom_quality", "dom_bits", "purity", "adjusted_rand_index")
        )
        figures = f"{kept:.0%} | {depths} | {each:.2f} | {total:,.0f} | {purity:.2f} | {ari:.2f}"
        lines.append(f"| {weights} | {name} | {figures} |")

    lines += [
        "",
        "| Weights | Affinities | Against | Saving per document | Saving in total bits |",
        "|---|---|---|---|---|",
    ]
    for weights, theirs in (key for key in draws[0] if key[1].startswith("words")):
        ours = "raw" if theirs == "words, raw" else "cleaned"
        pairs = [(best(d[weights, f"affinities, {ours}"]), best(d[weights, theirs])) for d in draws]
        savings = " | ".join(saving(pairs, field) for field in ("dom_quality", "dom_bits"))
        lines.append(f"| {weights} | {ours} | {theirs} | {savings} |")
    return "\n".join(lines)


def saving(pairs, field):
    each = [1 - getattr(ours, field) / getattr(theirs, field) for ours, theirs in pairs]
    return f"{fmean(each):+.1%} ({min(each):+.1%} to {max(each):+.1%})".replace("-", "−")


def figure(draws, title, kind):
    """Two panels, bits per document and total bits, with a line for each variant."""
    parts = [text(20, 26, title, 'font-size="15" font-weight="bold"')]
    runs = {(w, u): [draw[w, f"{u}, {kind}"] for draw in draws] for w, u in VARIANTS}
    for left, field, heading, step in (
        (60, "dom_quality", "Bits per document", 0.2),
        (440, "dom_bits", "Total bits", 250),
    ):
        curves = {key: curve(variants, field) for key, variants in runs.items()}
        parts.append(f'<g transform="translate({left} 66)">{panel(curves, heading, step)}</g>')
    for number, ((weights, units), variants) in enumerate(runs.items()):
        x, y = 20 + 190 * number, 364
        kept = fmean(v.documents for v in variants) / draws[0][weights, "words, raw"].documents
        parts.append(line([(x, y - 4), (x + 26, y - 4)], weights, units))
        parts.append(text(x + 32, y, f"{units}, {weights}: {kept:.0%} kept"))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 770 380" width="770" role="img" '
        f'font-family="sans-serif" font-size="12" fill="#222">\n<title>{title}</title>\n'
        '<rect width="770" height="380" fill="white"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def curve(variants, field):
    """The mean at each depth. Below its last depth a tree stays all single documents."""
    return [fmean(getattr(v.depths[: d + 1][-1], field) for v in variants) for d in DEPTHS]


def panel(curves, heading, step):
    low = floor(min(map(min, curves.values())) / step)
    high = ceil(max(map(max, curves.values())) / step)

    def point(depth, value):
        return WIDTH * depth / DEPTHS[-1], HEIGHT * (high - value / step) / (high - low)

    parts = [text(0, -12, f"{heading} (lower is better)")]
    for tick in range(low, high + 1):
        _, y = point(0, tick * step)
        parts.append(f'<path d="M0 {y:.1f}h{WIDTH}" stroke="#ddd"/>')
        parts.append(text(-8, y + 4, f"{tick * step:,.{int(step < 1)}f}", 'text-anchor="end"'))
    parts += [text(point(d, 0)[0], HEIGHT + 18, d, 'text-anchor="middle"') for d in DEPTHS]
    parts.append(text(WIDTH / 2, HEIGHT + 36, "Depth", 'text-anchor="middle"'))
    parts += [line(list(map(point, DEPTHS, values)), *key) for key, values in curves.items()]
    return "\n".join(parts)


def line(points, weights, units):
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    style = f'stroke="{UNITS[units]}" stroke-width="2" stroke-dasharray="{WEIGHTS[weights]}"'
    return f'<polyline points="{path}" fill="none" {style}/>'


def text(x, y, content, style=""):
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{content}</text>'


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "spec" / "guide")
    folder = parser.parse_args().folder
    groups = defaultdict(list)
    for story in records("clustering/reuters.jsonl"):
        groups[story["group"]].append(story)
    draws = list(map(measured, groups.values()))

    print(results := tables(draws))
    for number, kind in (2, "cleaned"), (3, "raw"):
        title = f"Figure {number}. Dom’s measure by depth, {kind}: the mean of {len(draws)} draws"
        (folder / f"figure-{number}.svg").write_text(figure(draws, title, kind), "utf-8")
    if (page := folder / "experiment.md").exists():
        between_marks = r"(?s)(?<=<!-- results -->\n).*(?=\n<!-- end of results -->)"
        page.write_text(re.sub(between_marks, f"\n{results}\n", page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
