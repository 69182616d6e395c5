"""What a caller gets: the values, their JSON form and their outline."""

from .values import FORMAT, MAX_DEPTH, Cluster, Hierarchy, Node

__all__ = ["FORMAT", "MAX_DEPTH", "Cluster", "Hierarchy", "Node"]
