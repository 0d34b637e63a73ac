"""The first stage: all that the later ones know of the cursor's place."""

from collections.abc import Sequence
from typing import NamedTuple

from foreword.engine.dictionary import Dictionary
from foreword.engine.language import Language, language_of
from foreword.engine.style import Style, style_of
from foreword.memory.memory import Passage
from foreword_pack.tokens import WORD, fold

LONGEST_CONTEXT = 6


class Context(NamedTuple):
    tokens: tuple[int, ...]  # the last few of the sentence
    starts_sentence: bool
    follows_title: bool  # so that a name must come next, as after "Dr."
    text: str  # the document up to here, if a source reads it
    following: int | None  # the word after the cursor
    language: Language
    style: Style


def context_of(passage: Passage, text: str, after: str, dictionary: Dictionary) -> Context:
    following = WORD.match(after.lstrip(" "))
    return Context(
        *_sentence_so_far(passage.recent.ids[-LONGEST_CONTEXT:].tolist(), dictionary),
        text=text,
        following=dictionary.lexicon.ids.get(fold(following[0])) if following else None,
        language=language_of(passage.recent, dictionary.packs),
        style=style_of(passage, dictionary),
    )


def extended(context: Context, ids: Sequence[int], text: str, dictionary: Dictionary) -> Context:
    """The context once some more words are written."""
    tokens, starts_sentence, follows_title = _sentence_so_far([*context.tokens, *ids], dictionary)
    return context._replace(
        tokens=tokens, starts_sentence=starts_sentence, follows_title=follows_title, text=context.text + text
    )


def _sentence_so_far(ids: list[int], dictionary: Dictionary) -> tuple[tuple[int, ...], bool, bool]:
    words, boundary = dictionary.lexicon.words, dictionary.lexicon.boundary
    start = max((at for at, token in enumerate(ids) if token == boundary), default=0)
    tokens = tuple(ids[start:][-LONGEST_CONTEXT:])
    follows_title = (
        len(tokens) > 1 and words[tokens[-1]] == "." and words[tokens[-2]] in dictionary.rules.titles
    )
    return tokens, tokens[-1] == boundary, follows_title
