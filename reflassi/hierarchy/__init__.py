"""What a caller gets: the values, their assembly, and the forms that they can take."""

from ..limits import MAX_DEPTH
from .clusters import Cluster, Node
from .json_form import FORMAT
from .tree import Hierarchy

__all__ = ["FORMAT", "MAX_DEPTH", "Cluster", "Hierarchy", "Node"]
