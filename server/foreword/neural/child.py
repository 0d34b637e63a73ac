"""The model's own process. A native fault there costs no reply, and its memory goes when it does.

It answers one pickled `Question` at a time on its standard streams, and ends when they close.
"""

import os
import pickle
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from foreword_pack.errors import UserError, missing_extra

if TYPE_CHECKING:
    from foreword.neural.model import LanguageModel

_LONGEST_BRANCH, _LONGEST_ENDING = 6, 2  # in tokens


class Request(NamedTuple):
    """For the probability of each token after a text or, with branches, of the ending after each of them."""

    text: str
    branches: tuple[str, ...] = ()
    ending: str = ""


class Question(NamedTuple):
    request: Request | None
    forms: list[str]


class Answer(NamedTuple):
    probabilities: NDArray[np.float32] | None  # None while more is to be read
    first_tokens: NDArray[np.int32]  # of each form: a row for without a space before it, and one for with


def main() -> None:
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # nothing that a library prints may get among them
    model = _load(name := sys.argv[1])
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt, pickle.UnpicklingError):
        while True:
            question = pickle.load(sys.stdin.buffer)
            pickle.dump(model if isinstance(model, str) else _answer(model, name, question), replies)
            replies.flush()
    os._exit(0)


def _load(name: str) -> "LanguageModel | str":
    """The model, or a message that says why not."""
    try:
        from foreword.neural.model import LanguageModel

        return LanguageModel.load(name)
    except ModuleNotFoundError:
        return missing_extra("neural", "The language model")
    except UserError as error:
        return str(error)


def _answer(model: "LanguageModel", name: str, question: Question) -> Answer | str:
    """The answer, or a message that says why there will be no more."""
    from foreword.neural.model import damage_report

    encode = model.tokenizer.encode
    first_tokens = [[encode(space + form)[0] for form in question.forms] for space in ("", " ")]
    try:
        return Answer(question.request and _serve(model, question.request), np.array(first_tokens, np.int32))
    except FloatingPointError:
        return damage_report(name)


def _serve(model: "LanguageModel", request: Request) -> NDArray[np.float32] | None:
    encode = model.tokenizer.encode
    if not model.catch_up(passage := encode(request.text)):
        return None
    if not request.branches:
        return model.predict(passage)
    branches = [encode(branch)[:_LONGEST_BRANCH] for branch in request.branches]
    return model.judge(passage, branches, encode(request.ending)[:_LONGEST_ENDING])
