"""The result of every method: a tree of titled clusters whose leaves are the documents."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..document import Document, DocumentLike, as_documents
from ..frozen import FrozenDict
from ..limits import DEFAULT_LIMITS, Limits
from ..optional import load
from ..pipeline import changed, recorded, run
from ..settings import (
    LARGEST,
    MoreSettings,
    Progress,
    Settings,
    check_range,
    make_settings,
    no_progress,
)
from ..supplied import Supplied, check_supplied
from .assembly import assemble
from .assignment import assigned_places
from .choice import Choice, chosen_positions
from .clusters import Cluster, outliers_of, paths, top_clusters
from .json_form import from_json, saved_settings, to_json
from .outline import outline
from .rows import own_columns, places_of, with_places
from .scipy_form import to_linkage

if TYPE_CHECKING:
    from typing import Unpack  # type: ignore[attr-defined, unused-ignore]


@dataclass(frozen=True, repr=False)
class Hierarchy:
    """`len`, `in` and iteration are about its documents, in the order given."""

    root: Cluster
    documents: tuple[Document, ...]
    settings: Mapping[str, Any]
    """Read-only, as JSON values, but with tuples for lists."""

    def __post_init__(self) -> None:
        frozen = {n: tuple(v) if isinstance(v, list) else v for n, v in self.settings.items()}
        object.__setattr__(self, "settings", FrozenDict(frozen))

    @property
    def clusters(self) -> tuple[Cluster, ...]:
        """The top-level clusters. When all documents are similar, that is the root alone."""
        return top_clusters(self.root)

    @property
    def outliers(self) -> tuple[Document, ...]:
        """The documents that are in no cluster."""
        return outliers_of(self.root)

    def labels(self, depth: int = 1) -> list[int]:
        """A cluster number for each document, in the order given; -1 for an outlier.

        Depth 1 means the top-level clusters, and a document takes the number of its smallest
        cluster that is no deeper than `depth`. Numbers count from 0 in display order.
        """
        check_range("depth", depth, 1, LARGEST)
        smallest = {name: id(path[:depth][-1]) for name, path in paths(self.root).items() if path}
        number = {cluster: n for n, cluster in enumerate(dict.fromkeys(smallest.values()))}
        return [number[smallest[d.id]] if d.id in smallest else -1 for d in self.documents]

    def gather(
        self,
        clusters: Choice | Iterable[Choice],
        /,
        *,
        vectors: Any = None,
        similarities: Any = None,
        limits: Limits = DEFAULT_LIMITS,
        progress: Progress | None = None,
        **settings: Unpack[MoreSettings],
    ) -> Hierarchy:
        """Scatter/Gather: cluster the documents of some clusters anew, with weights of their own.

        A cluster is given as itself, by its number in `labels()`, or by its title. The settings
        are this tree's, but for the number of clusters, unless others are given. `vectors` and
        `similarities` have a row for each document of this tree.
        """
        positions = chosen_positions(self.root, self.documents, clusters)
        chosen = make_settings(
            **changed({**saved_settings(self.settings), "clusters": None}, settings)
        )
        supplied = check_supplied(vectors, similarities, len(self), limits)
        documents = tuple(self.documents[position] for position in positions)
        return clustered(documents, chosen, limits, progress, supplied and supplied.only(positions))

    def assign(
        self,
        documents: Iterable[DocumentLike],
        *,
        limits: Limits = DEFAULT_LIMITS,
        progress: Progress | None = None,
    ) -> list[int]:
        """For each new document, the number in `labels()` of the cluster that it fits, or -1."""
        new, progress = as_documents(documents, limits), progress or no_progress
        places = assigned_places(self.root, self.documents, self.settings, new, progress)
        return [number for number, _ in places]

    def to_rows(self) -> list[dict[str, Any]]:
        """For each document: its own fields, then cluster, cluster_title and cluster_path."""
        place_of = places_of(self.root)
        return with_places(own_columns(self.documents), (place_of[d.id] for d in self.documents))

    def to_linkage(self) -> list[list[float]]:
        """Rows for `scipy.cluster.hierarchy`, with (levels − level) / levels as the heights."""
        return to_linkage(self.root, self.documents, self.settings.get("levels"))

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, from which `from_dict` makes an equal hierarchy."""
        return to_json(self.root, self.documents, self.settings)

    @staticmethod
    def from_dict(data: object) -> Hierarchy:
        """Open the JSON form. A bare node, or another tool's tree of such nodes, will do too."""
        return Hierarchy(*from_json(data))

    def __len__(self) -> int:
        return len(self.documents)

    def __iter__(self) -> Iterator[Document]:
        return iter(self.documents)

    def __contains__(self, document: object) -> bool:
        return document in self.documents

    def __str__(self) -> str:
        return "\n".join(line.branches + line.label + line.note for line in outline(self.root))

    def __repr__(self) -> str:
        return (
            f"<Hierarchy: {len(self)} documents, {len(self.clusters)} clusters, "
            f"{len(self.outliers)} outliers>"
        )

    def _repr_html_(self) -> str | None:
        """What a notebook shows. None in a copy of the package that has no `render/`."""
        render = load("render")
        return render.notebook_view(self) if render else None


def clustered(
    documents: tuple[Document, ...],
    settings: Settings,
    limits: Limits,
    progress: Progress | None,
    supplied: Supplied | None,
) -> Hierarchy:
    """The hierarchy that the pipeline makes of some checked documents."""
    result = run(documents, settings, limits, progress or no_progress, supplied)
    return Hierarchy(assemble(result), documents, recorded(settings, result.corpus))
