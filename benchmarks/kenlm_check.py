"""Checks Kneser-Ney and ARPA against KenLM, on the same tokens.

python benchmarks/kenlm_check.py KENLM_BIN SOURCE... [--order N]

KENLM_BIN is the folder that holds lmplz and query. Every tenth document is held out.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from foreword.workspace.files.corpus import find_files, read_documents, read_text
from foreword_pack.build import BuildOptions, build_model
from foreword_pack.build.arpa import export_arpa, import_arpa
from foreword_pack.build.corpus import Corpus
from foreword_pack.build.load import load_pack
from foreword_pack.build.model import Model
from foreword_pack.build.text import ngrams_of
from foreword_pack.build.write import write_pack
from foreword_pack.reader import Pack
from foreword_pack.tokens import BOUNDARY, UNKNOWN
from foreword_pack.vocabulary import Vocabulary

TOLERANCE = 0.01
RARE = "rare_word"  # lmplz refuses <unk> in its input


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kenlm", type=Path)
    parser.add_argument("sources", type=Path, nargs="+")
    parser.add_argument("--order", type=int, default=4)
    arguments = parser.parse_args()
    documents = list(read_documents(find_files(arguments.sources)))
    with tempfile.TemporaryDirectory() as folder:
        pairs = compare(arguments.kenlm, documents, arguments.order, Path(folder))
    print(f"{'Perplexity':<44}{'Foreword':>10}{'KenLM':>10}{'Apart':>9}")
    for name, (ours, theirs) in pairs.items():
        print(f"{name:<44}{ours:10.3f}{theirs:10.3f}{ours / theirs - 1:9.3%}")
    sys.exit(any(abs(ours / theirs - 1) > TOLERANCE for ours, theirs in pairs.values()))


def compare(kenlm: Path, documents: list[str], order: int, folder: Path) -> dict[str, tuple[float, float]]:
    train, test = [text for n, text in enumerate(documents) if n % 10], documents[::10]
    options = BuildOptions(order=order, min_count=2)
    model = build_model(Corpus(train), options).in_memory()
    pack, arpa = folder / "pack", folder / "model.arpa"

    def query(unknown: str) -> float:
        text = sentences(test, model.vocabulary, unknown)
        report = subprocess.run(
            [kenlm / "query", "-v", "summary", arpa], input=text, capture_output=True, check=True
        )
        return float(re.findall(rb"including OOVs:\s*(\S+)", report.stdout)[0])

    def packed(model: Model, max_bytes: int | None = None) -> float:
        write_pack(model, pack, BuildOptions(max_bytes=max_bytes))
        return pack_perplexity(pack, test)

    def exported() -> float:
        with arpa.open("w", encoding="utf-8") as file:
            file.writelines(export_arpa(load_pack(pack)[0]))
        return query(UNKNOWN)

    estimate = [kenlm / "lmplz", "-o", str(order), "-S", "1G", "-T", folder, "--arpa", arpa]
    subprocess.run(estimate, input=sentences(train, model.vocabulary, RARE), capture_output=True, check=True)
    theirs = query(RARE)
    exact = perplexity(model.probabilities(ngrams_of(test, model.vocabulary, order)))
    return {
        "Each one's Kneser-Ney": (exact, theirs),
        "KenLM's ARPA file, imported": (packed(import_arpa(read_text(arpa), arpa.name)), theirs),
        "Ours as a pack": (ours := packed(model), theirs),
        "That pack, exported to KenLM": (ours, exported()),
        "Pruned to a quarter, exported to KenLM": (packed(model, pack.stat().st_size // 4), exported()),
    }


def sentences(documents: Iterable[str], vocabulary: Vocabulary, unknown: str) -> bytes:
    """Our tokens as KenLM reads them, one sentence a line."""
    spelled = [{BOUNDARY: "\n", UNKNOWN: f"{unknown} "}.get(word, f"{word} ") for word in vocabulary.words]
    return "".join(map(spelled.__getitem__, ngrams_of(documents, vocabulary, 1)[:, 0].tolist())).encode()


def pack_perplexity(path: Path, documents: list[str]) -> float:
    """Through the reader, as the server sees it."""
    with Pack.open(path) as pack:
        probabilities = []
        for *context, word in ngrams_of(documents, pack.vocabulary, pack.info.order).tolist():
            probability = float(pack.unigram[word])
            for row in filter(None, pack.rows(context)):
                place = row.ids.searchsorted(word)
                is_listed = place < len(row.ids) and row.ids[place] == word
                probability = float(row.probabilities[place]) if is_listed else probability * row.backoff
            probabilities.append(probability)
    return perplexity(np.array(probabilities))


def perplexity(probabilities: np.ndarray) -> float:
    return float(np.exp(-np.log(probabilities).mean()))


if __name__ == "__main__":
    main()
