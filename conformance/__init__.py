"""Judges any implementation of Lassi against the specification. See spec/08-conformance.md."""
