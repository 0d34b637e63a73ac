"""How people mistype. The rates are counted in half of codespell's list of misspellings."""

from collections.abc import Iterator

_OF_A_FIRST_SLIP, _OF_A_SECOND = 0.05, 0.2  # in a word
# Of the mistyped uses of a word, the share that has one particular slip of each kind.
_SWAPPED = 0.02
_SINGLE_FOR_DOUBLE, _LEFT_OUT = 0.11, 0.03
_DOUBLE_FOR_SINGLE, _EXTRA_VOWEL, _EXTRA_CONSONANT = 0.009, 0.0017, 0.0005
_LIKE_SOUND, _NEXT_KEY, _WRONG_LETTER = 0.005, 0.0017, 0.0002
_AT_THE_FIRST_LETTER = 0.15

_VOWELS = "aeiouy"
_LIKE_SOUNDS = frozenset(
    one + other
    for kin in (_VOWELS, "csz", "ckq", "gj", "dt", "fv", "mn", "bp")
    for one in kin
    for other in kin
)
_KEY_ROWS = "qwertyuiop asdfghjkl zxcvbnm"


def chance_of_typing(typed: str, word: str, most_slips: int) -> float:
    """The chance that someone who means a word begins it with these other letters."""
    return _OF_A_FIRST_SLIP / _OF_A_SECOND * _likeliest_way(typed, word, most_slips)


def _likeliest_way(typed: str, word: str, slips: int) -> float:
    if word.startswith(typed):
        return 1
    if not slips:
        return 0
    at = next(at for at, letter in enumerate(typed) if letter != word[at : at + 1])
    chances = (rate * _likeliest_way(undone, word, slips - 1) for rate, undone in _undone(typed, word, at))
    return max(chances) * _OF_A_SECOND * (1 if at else _AT_THE_FIRST_LETTER)


def _undone(typed: str, word: str, at: int) -> Iterator[tuple[float, str]]:
    """Each slip that could explain the first difference: its rate, and the letters without it."""
    head, got, rest, meant = typed[:at], typed[at], typed[at + 1 :], word[at : at + 1]
    extra = _EXTRA_VOWEL if got in _VOWELS else _EXTRA_CONSONANT
    yield _DOUBLE_FOR_SINGLE if head.endswith(got) else extra, head + rest
    if meant:
        yield _SINGLE_FOR_DOUBLE if head.endswith(meant) else _LEFT_OUT, head + meant + got + rest
        is_next_key = got + meant in _KEY_ROWS or meant + got in _KEY_ROWS
        wrong = _NEXT_KEY if is_next_key else _WRONG_LETTER
        yield _LIKE_SOUND if got + meant in _LIKE_SOUNDS else wrong, head + meant + rest
        if rest.startswith(meant):
            yield _SWAPPED, head + meant + got + rest[1:]
