"""The third stage: levels to a tree (chapter 5 of spec/)."""

from .complete_link import Branch, Merge, link

__all__ = ["Branch", "Merge", "link"]
