"""A quick run of each fuzzer, on the same variations of its seeds every time."""

import random

import pytest
from tests.fuzz import fuzz_arpa, fuzz_pack, fuzz_prose

RUNS = 400


def varied(seed, chance):
    """The seed with a few short stretches replaced, by chance bytes or by others of its own."""
    data = bytearray(seed)
    for _ in range(chance.randint(1, 3)):
        at, source, size = chance.randint(0, len(data)), chance.randrange(len(seed)), chance.randrange(4)
        data[at : at + chance.randrange(3)] = chance.choice([chance.randbytes(size), seed[source:][:size]])
    return bytes(data)


@pytest.mark.filterwarnings("error", "ignore::ResourceWarning")  # of what other tests left open
@pytest.mark.parametrize("fuzzer", [fuzz_arpa, fuzz_pack, fuzz_prose], ids=lambda fuzzer: fuzzer.__name__)
def test_a_fuzzer_s_check_holds(fuzzer):
    chance = random.Random(0)
    for _ in range(RUNS):
        data = varied(chance.choice(fuzzer.SEEDS), chance)
        try:
            fuzzer.check(data)
        except Exception as error:
            error.add_note(f"The input was {data!r}")
            raise
