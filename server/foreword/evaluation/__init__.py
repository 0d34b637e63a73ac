"""Measuring packs and texts: what `foreword eval`, `tune` and `corpus` work out, and how they show it."""
