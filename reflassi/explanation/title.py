"""Why a cluster has its title."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ..errors import ReflassiError, shown
from ..hierarchy import Cluster
from ..hierarchy.clusters import top_clusters
from ..hierarchy.outline import aligned, label
from .working import Working, inner_clusters


def title_report(working: Working, number: int | str, top: int) -> Iterator[str]:
    cluster = _numbered(working.root, number)
    yield from cluster_table({str(number): cluster})


def clusters_report(working: Working) -> Iterator[str]:
    """All that can be said of a whole run that is not complete link."""
    yield (
        f"The method {working.settings.method} does not merge pairs out of buckets, so its run has "
        "no such steps.\nName a document or a cluster to have that explained.\n"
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
    cluster, choices = root, top_clusters(root)
    for part in map(int, path.split(".")):
        if part >= len(choices):
            where = (
                "at the top"
                if cluster is root and not root.level
                else f"in {shown(label(cluster))}"
            )
            message = f"there is no cluster {path}: {len(choices):,} are {where}, counted from 0"
            raise ReflassiError("bad-setting", message, "cluster")
        cluster = choices[part]
        choices = inner_clusters(cluster)
    return cluster
