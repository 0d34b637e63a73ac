"""Inputs for the benchmarks. Bulk text is drawn from the English pack; what is typed is the manual."""

import random
import re
from pathlib import Path

import numpy as np

from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword_pack.reader import ENGLISH_PACK, Pack
from foreword_pack.tokens import BREAK, is_word

_SENTENCE = 10  # words
_SHARE_OF_NEW_WORDS = 0.02
_SHARE_OF_SPEECH = 0.25

# A section in each format: a title, a paragraph with markup in it, a list, and code.
SECTIONS = {
    "markdown": "## Title\n\nPROSE *so* [@key] $x^2$\n\n- PROSE\n\n```\nf(x)\n```\n\n",
    "latex": "\\section{Title}\n\nPROSE \\emph{so}~\\cite{key} $x^2$\n\n"
    "\\begin{itemize}\n\\item PROSE\n\\end{itemize}\n\n\\begin{verbatim}\nf(x)\n\\end{verbatim}\n\n",
    "typst": "== Title\n\nPROSE #emph[so] @key $x^2$\n\n- PROSE\n\n```\nf(x)\n```\n\n",
    "restructuredtext": "Title\n=====\n\nPROSE *so* [key]_ :math:`x`\n\n- PROSE\n\n.. code::\n\n   f(x)\n\n",
    "org": "** Title\n\nPROSE /so/ [cite:@key] $x^2$\n\n- PROSE\n\n#+begin_src c\nf(x)\n#+end_src\n\n",
    "asciidoc": "== Title\n\nPROSE _so_ cite:[key] stem:[x^2]\n\n* PROSE\n\n[source]\n----\nf(x)\n----\n\n",
}


def typed_text(characters: int) -> str:
    """Real sentences, with no line end among them."""
    pages = sorted(Path(__file__).parents[1].glob("docs/*.md"))
    blocks = (
        block for page in pages for block in extract(page.read_text("utf-8"), Syntax.MARKDOWN).split(BREAK)
    )
    sentences = [" ".join(block.split()) for block in blocks if re.fullmatch(r"[\w\s,.;:'-]{80,}", block)]
    return " ".join(sentences)[:characters]


def paragraphs(words: int, seed: int = 0) -> list[str]:
    """Fifty words each, with English frequencies and a share of words that no pack knows."""
    chance = np.random.default_rng(seed)
    with Pack.open(ENGLISH_PACK) as pack:
        weights = pack.frequencies.astype(float) * np.array(list(map(is_word, pack.words)))
        drawn = np.array(pack.forms, object)[chance.choice(len(weights), words, p=weights / weights.sum())]
    new = chance.random(words) < _SHARE_OF_NEW_WORDS
    drawn[new] += chance.permutation(drawn[new])
    drawn[_SENTENCE - 1 :: _SENTENCE] += "."
    return [" ".join(drawn[start : start + 50]) for start in range(0, words, 50)]


def prose_like(words: int) -> list[str]:
    """Paragraphs with capitals, commas and curly quotes, which cost more than bare words do."""
    chance, sentences = random.Random(0), re.compile(rf"\S+(?: \S+){{{_SENTENCE - 1}}}")

    def punctuate(sentence: re.Match[str]) -> str:
        first, *rest = sentence[0].split()
        rest[chance.randrange(len(rest) - 1)] += chance.choice([",", ",", ";", ":", " —"])
        text = " ".join([first.capitalize(), *rest]).replace("'", "’")
        return f"“{text}”" if chance.random() < _SHARE_OF_SPEECH else text

    return [sentences.sub(punctuate, paragraph) for paragraph in paragraphs(words)]


def marked_up(lines: list[str], language: str, characters: int) -> str:
    """Whole sections, up to about this size."""
    unused = iter(lines)
    text = ""
    while len(text) < characters:
        text += re.sub("PROSE", lambda _: next(unused), SECTIONS[language])
    return text


def write_notes(folder: Path, files: int, words: int, seed: int = 0) -> Path:
    texts = paragraphs(words, seed)
    each = len(texts) // files
    for number in range(files):
        (path := folder / str(number % 100) / f"{number}.md").parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n\n".join(texts[number * each : (number + 1) * each]), encoding="utf-8")
    return folder
