"""The oracles: each stage as the specification words it, with no thought of speed."""
