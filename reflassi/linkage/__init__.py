"""The third stage: levels to a tree."""

from .complete_link import Branch, Merge, link

__all__ = ["Branch", "Merge", "link"]
