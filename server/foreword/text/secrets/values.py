"""Secrets that stand in one sentence with their label."""

import re
from functools import lru_cache

from foreword.text.formats.reader import CURSOR
from foreword.text.secrets.labels import LABEL, Label, label_of, may_hold_label
from foreword_pack.tokens import BREAK, OPAQUE

# In words.
_SHORTEST_SENTENCE, _SHORTEST_WITHOUT_A_STOP = 3, 6
_LONGEST_BARE_VALUE = 2
_FARTHEST_TIE = 6
_BESIDE_A_LABEL = 4
# In characters. These bound the work on a long line.
_WORDS_COUNTED_IN, _STOP_SOUGHT_IN = 800, 80
_SENTENCES_OF_A_LINE = 128

# One that starts with "It" may be about the label, and so counts as part of the sentence before.
_SENTENCE = re.compile(rf"[^\s{BREAK}](?:[^.!?{BREAK}]++|[.!?](?! +(?!It\b)[A-Z]))*+[.!?]?")
_WORD = re.compile(r"[^\W_]\S*")
_ENDS_SENTENCE = re.compile(r"""[^\W\d][)"'”’*_]*[.?][)"'”’*_\s]*$""")
_CLOSERS = r"""[*_"'”’\])]*+"""
_TIE = r"\s*+(?:[:=]|->|→)[*_]*+|\s(?:is|was|are|[-–—])(?=\s|$)"
# From the end of a label to its value: "password: ", "password for the shop is ".
_TO_VALUE = re.compile(rf"{_CLOSERS}(?:{_TIE})")
_TO_FAR_VALUE = re.compile(
    rf"{_CLOSERS}(?:(?:\s[^\s:=]++){{0,{_FARTHEST_TIE}}}?|,[^:=]*?,)(?:{_TIE})|{_CLOSERS}\sto(?=\s)"
)
# What a person might have chosen: it is quoted, or holds a digit or, beside a label, a capital.
_CHOSEN, _CODED = (
    re.compile(
        rf"""(?<!\S)(?:["“][^"”{CURSOR}]*+["”]|(?=["'“‘]|\S*?[{telling}])[^\s{CURSOR}]{{3,}}+(?!\S))"""
    )
    for telling in (r"A-Z\d", r"\d")
)
_LONG_NUMBER = re.compile(rf" \d{{4,}}+(?!{CURSOR})")
_FIRST_WORD = re.compile(r"\S+ (?!is )(?=\w)|\w+ $")
_FIRST_PIECE_TYPED = re.compile(rf"\s*+\S*{CURSOR}")


def hide_values(line: str) -> str:
    return _SENTENCE.sub(lambda sentence: _hide_in_sentence(sentence[0]), line)


def reopener(line: str) -> str:
    """A stand-in for a labelled sentence that the line leaves unfinished, to be read before the next line."""
    sentence = "".join(_SENTENCE.findall(line)[-1:]).rstrip()
    label = next((label for label in LABEL.finditer(sentence) if label["sure"]), None)
    if not label or _ENDS_SENTENCE.search(sentence[-_STOP_SOUGHT_IN:]):
        return ""
    if not (tie := _TO_FAR_VALUE.match(sentence, label.end())):
        return "and then the password "
    return "password is " if tie[0][-1].isalpha() else ""  # a field ends with its line


def conceal(text: str) -> str:
    """Nothing of the text, unless the writer is in it: then its plain words stay, as their context."""
    if CURSOR in text:
        return _CHOSEN.sub(OPAQUE, text)
    if not _WORD.search(text):
        return text
    return f"{BREAK * text.startswith(BREAK)} {OPAQUE}{'.' * text.endswith('.')} "


def is_terse(text: str) -> bool:
    """Whether a text is a few words, and no sentence."""
    words = len(_WORD.findall(text, 0, _WORDS_COUNTED_IN))
    return words < _SHORTEST_SENTENCE or (
        words < _SHORTEST_WITHOUT_A_STOP and not _ENDS_SENTENCE.search(text[-_STOP_SOUGHT_IN:])
    )


@lru_cache(_SENTENCES_OF_A_LINE)  # a key changes only one of them
def _hide_in_sentence(sentence: str) -> str:
    for label in LABEL.finditer(sentence) if may_hold_label(sentence) else ():
        head, rest = sentence[: label.end()], sentence[label.end() :]
        if label["sure"]:
            return _hide_around_sure_label(sentence[: label.start()], label[0], rest)
        if (tie := _TO_VALUE.match(rest)) and _looks_like_a_value(value := rest[tie.end() :]):
            return head + tie[0] + conceal(value)
        if number := _LONG_NUMBER.match(rest):  # "PIN 4821"
            return f"{head} {OPAQUE}{rest[number.end() :]}"
    return sentence


def _looks_like_a_value(text: str) -> bool:
    return len(_WORD.findall(text)) <= _LONGEST_BARE_VALUE or bool(_CODED.match(text.lstrip()))


def _hide_around_sure_label(before: str, label: str, rest: str) -> str:
    tie = _TO_FAR_VALUE.match(rest)
    # A sentence's first word has its capital anyway, unless it stands apart or the label is said of it.
    first = found[0] if (found := _FIRST_WORD.match(before)) else ""
    head = first + _hide_chosen(before.removeprefix(first), after_label=False) + label
    if not tie and is_terse(before + rest):
        return head + conceal(rest)
    if not tie:
        return head + _hide_chosen(rest, after_label=True)
    value = rest[tie.end() :]
    is_field = tie[0].rstrip("*_").endswith((":", "=")) and label_of(before + label + tie[0]) is Label.SURE
    if is_field and "pass" in label.lower() and _FIRST_PIECE_TYPED.match(value):
        value = value.replace(CURSOR, "")  # the password itself is being typed
    return head + _CHOSEN.sub(OPAQUE, tie[0]) + conceal(value)


def _hide_chosen(text: str, *, after_label: bool) -> str:
    def hide(piece: re.Match[str]) -> str:
        between = text[: piece.start()] if after_label else text[piece.end() :]
        return OPAQUE if between.count(" ") <= _BESIDE_A_LABEL or _CODED.match(piece[0]) else piece[0]

    return _CHOSEN.sub(hide, text)
