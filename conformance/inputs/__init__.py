"""Random input: a function for each stage, by the stage's name.

The vocabularies are small and the numbers coarse, since ties and edges are where ports go wrong.
"""
