"""A corpus's counts in a file, so that new text can be added without counting the old again.

They are kept for every token, however rare, because more text may earn it a place in the vocabulary.
The file is a NumPy .npz archive.
"""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from foreword_pack.build.arrays import ABSENT, Ints, high, low, pair, sums
from foreword_pack.build.corpus import Corpus
from foreword_pack.build.grouping import DEFAULT_MEMORY, group
from foreword_pack.errors import UserError
from foreword_pack.files import replacing
from foreword_pack.tokens import fold

_VERSION = 1


def save_counts(corpus: Corpus, path: Path, order: int, memory: int = DEFAULT_MEMORY) -> None:
    with (
        replacing(path) as draft,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        for name, array in _arrays(corpus, max(2, order), memory):
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array)


def add_counts(corpus: Corpus, path: Path, order: int) -> None:
    """Leaves the corpus as if it had also read the text that was counted into the file."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as archive:
            version, kept_order = archive["header"].tolist()
            if version != _VERSION:
                raise UserError(f"{path} holds counts of another version of Foreword. Count its text again.")
            if kept_order < order:
                raise UserError(
                    f"{path} holds counts up to order {kept_order}. Ask for no more, or count its text again."
                )
            _add(corpus, archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, LookupError, TypeError) as error:
        raise UserError(f"{path} is damaged or holds no counts ({error}). Count its text again.") from error


def _arrays(corpus: Corpus, order: int, memory: int) -> Iterator[tuple[str, np.typing.ArrayLike]]:
    yield "header", [_VERSION, order]
    yield "tokens", np.frombuffer("\n".join(corpus.tokens).encode(), np.uint8)
    yield "uses", corpus.uses
    yield "choices", corpus.choices
    for index, (pairs, counts) in enumerate(corpus.chosen_pairs):
        yield f"pairs/{index}", np.array([high(pairs), low(pairs), counts], np.int32)
    # Case does not matter in n-grams, so one spelling of each word stands for all.
    spelling_of: dict[str, int] = {}
    ids: Ints = np.array(
        [spelling_of.setdefault(fold(token), n) for token, n in corpus.tokens.items()], np.int32
    )
    uses = sums(ids, corpus.uses, len(ids)).astype(np.int64)
    for index, (ngrams, counts) in enumerate(group(corpus.ngrams(order, ids), order, uses, memory)):
        yield f"ngrams/{index}", np.vstack([ngrams.T, counts])


def _add(corpus: Corpus, archive: np.lib.npyio.NpzFile) -> None:
    numbers = corpus.add_tokens(
        archive["tokens"].tobytes().decode().split("\n"), archive["uses"], archive["choices"]
    )
    numbers = np.append(numbers, np.int32(ABSENT))
    for name in archive.files:
        if name.startswith("pairs/"):
            previous, following, counts = archive[name]
            corpus.chosen_pairs.append((pair(numbers[previous], numbers[following]), counts))
        elif name.startswith("ngrams/"):
            columns = archive[name]
            corpus.counted_ngrams.append((numbers[columns[:-1]].T, columns[-1]))
