"""Joins the engine to the world: settings, files, open documents and word lists."""
