"""Fits the engine's ranker on documents that the English pack has not seen."""
