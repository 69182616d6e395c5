"""What a caller supplies in place of our profiles: similarities, or vectors."""

from .vectors import Supplied, check_supplied, supplied_levels

__all__ = ["Supplied", "check_supplied", "supplied_levels"]
