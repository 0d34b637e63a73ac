"""A long run of one `fuzz_*.py`, guided by coverage.

pip install atheris
python -m tests.fuzz prose -max_total_time=60 -timeout=2
"""

import sys
import tempfile
import warnings
from importlib import import_module
from pathlib import Path

import atheris

program, name, *options = sys.argv
with atheris.instrument_imports(include=["foreword", "foreword_pack"]):
    fuzzer = import_module(f"tests.fuzz.fuzz_{name}")

warnings.simplefilter("error")
with tempfile.TemporaryDirectory() as corpus:
    for number, seed in enumerate(fuzzer.SEEDS):
        Path(corpus, str(number)).write_bytes(seed)
    atheris.Setup([program, *options, corpus], fuzzer.check)
    atheris.Fuzz()
