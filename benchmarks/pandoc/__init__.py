"""Holds the readers to Pandoc, on a folder of real files: `python -m benchmarks.pandoc FOLDER`."""
