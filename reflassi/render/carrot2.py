"""A hierarchy as the reply of Carrot2's clustering service, for programs that read that."""

from __future__ import annotations

from typing import Any

from ..document import Document
from ..hierarchy import Cluster, Hierarchy
from ..hierarchy.outline import label


def to_carrot2(tree: Hierarchy) -> dict[str, Any]:
    """Nested `clusters`, whose `documents` are positions in the input. Each stands there once.

    The score is the cohesion or, in a tree without any, the cluster's share of the documents.
    Outliers come last, in the group that Solr's Carrot2 component calls "Other Topics".

    >>> from .. import complete_link
    >>> for group in to_carrot2(complete_link([[1, 0, 0.8], [0, 1, 0], [0.8, 0, 1]]))["clusters"]:
    ...     print(group)
    {'labels': ['(untitled)'], 'documents': [0, 2], 'clusters': [], 'score': 0.8}
    {'labels': ['Other Topics'], 'documents': [1], 'clusters': [], 'score': 0.0}
    """
    position = {document.id: n for n, document in enumerate(tree.documents)}

    def group(cluster: Cluster) -> dict[str, Any]:
        score = cluster.cohesion
        return {
            "labels": list(cluster.phrases) or [label(cluster)],
            "documents": [position[c.id] for c in cluster.children if isinstance(c, Document)],
            "clusters": [group(c) for c in cluster.children if isinstance(c, Cluster)],
            "score": len(cluster.documents) / len(position) if score is None else float(score),
        }

    groups = [group(cluster) for cluster in tree.clusters if cluster.children]
    if tree.outliers:
        groups.append(group(Cluster(tree.outliers, cohesion=0.0, title="Other Topics")))
    return {"clusters": groups}
