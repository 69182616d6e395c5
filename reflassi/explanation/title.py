"""Why a cluster has its title."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ..errors import ReflassiError, shown
from ..hierarchy import Cluster
from ..hierarchy.clusters import inner_clusters, top_clusters
from ..hierarchy.outline import aligned, label, printable
from ..pipeline import phrasebook
from ..titles.choice import Choice
from ..titles.phrases import choices
from ..titles.words import stems_of
from .working import Working, first_few


def title_report(working: Working, number: int | str, top: int) -> Iterator[str]:
    cluster = _numbered(working.root, number)
    choice, copies = _choice(working, cluster), working.corpus.copies
    yield f"Cluster {number}: {label(cluster)}"
    if choice.trials:
        yield from _trials(choice)
    elif choice.sayers:
        yield "\nMost of its documents are this one short text, so that is the title."
    else:
        yield "\nIts documents have no word that could be a title."

    covered = set[int]().union(*choice.sayers.values())
    silent = sorted(p for item in choice.items if item not in covered for p in copies[item])
    said = len(cluster) - len(silent)
    yield f"\nOf its {len(cluster):,} documents, {said:,} say a phrase of the title."
    if silent:
        yield f"The others: {first_few(list(map(working.id, silent)), top)}"
    if cluster.pseudo_title:
        yield f"Pseudo-title: {printable('; '.join(map('*'.join, cluster.pseudo_title)))}"
    if inner := inner_clusters(cluster):
        yield f"\nClusters in it: {len(inner):,}"
        yield from cluster_table({f"{number}.{n}": each for n, each in enumerate(inner[:top])})


def _choice(working: Working, cluster: Cluster) -> Choice:
    """The titler's own record."""
    corpus, ids = working.corpus, {document.id for document in cluster}
    items = {item for item, own in enumerate(corpus.copies) if corpus.documents[own[0]].id in ids}
    every = choices(working.result.root, phrasebook(corpus, working.settings))
    return {frozenset(members): choice for members, choice in every}[frozenset(items)]


def _trials(choice: Choice) -> Iterator[str]:
    yield (
        "\nThe words that were tried, in order. A word has merit if many documents here say it and "
        "few\nelsewhere do, above all those that the title does not cover yet. Copies count once."
    )
    table = [["Stem", "Here", "Elsewhere", "Merit", "Grows into", "Outcome"]]
    for trial in choice.trials:
        here = choice.holders[trial.word]
        counts = here, choice.index.everywhere[trial.word] - here, trial.merit
        outcome = f"left out: {trial.refusal}"
        if trial.phrase and not trial.refusal:
            outcome = f"in the title, said by {len(choice.sayers[trial.phrase]):,}"
        phrase = printable(trial.phrase.spelling if trial.phrase else "")
        stem = printable("".join(stems_of(trial.word)))
        table.append([stem, *map("{:,}".format, counts), phrase, outcome])
    yield from aligned(table, numeric={1, 2, 3})


def clusters_report(working: Working) -> Iterator[str]:
    """All that can be said of a whole run that is not complete link."""
    yield (
        f"The method {working.settings.method} does not build its tree from one matrix, so there "
        "are no steps to show.\nName a document or a cluster to have that explained.\n"
    )
    yield from cluster_table({str(n): each for n, each in enumerate(top_clusters(working.root))})


def cluster_table(clusters: Mapping[str, Cluster]) -> Iterator[str]:
    rows = [[number, f"{len(cluster):,}", label(cluster)] for number, cluster in clusters.items()]
    return aligned([["Cluster", "Size", "Title"], *rows], numeric={1})


def _numbered(root: Cluster, number: int | str) -> Cluster:
    path = str(number) if isinstance(number, str) or hasattr(number, "__index__") else ""
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})*", path):
        message = f"must be a number from 0, or a path such as '0.1', not {shown(number)}"
        raise ReflassiError("bad-setting", message, "cluster")
    cluster, siblings = root, top_clusters(root)
    for part in map(int, path.split(".")):
        if part >= len(siblings):
            message = f"there is no cluster {path}; at that depth they are counted from 0, "
            message += f"and there are {len(siblings):,}"
            raise ReflassiError("bad-setting", message, "cluster")
        cluster = siblings[part]
        siblings = inner_clusters(cluster)
    return cluster
