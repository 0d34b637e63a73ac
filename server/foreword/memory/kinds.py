"""What a token is, as far as telling prose from secrets and junk goes."""

import regex

from foreword.memory.lexicon import Lexicon
from foreword_pack.tokens import BOUNDARY, fold, is_term, is_word

KINDS = 11
(
    GLUE,  # one of the short and very common words that hold a sentence together
    KNOWN,  # any other word of the packs
    UNKNOWN,  # a word that they lack
    GROUP,  # the same with four letters, as are the parts of a code that is printed in groups
    ACCENTED,  # the same with a letter outside ASCII, which no generator writes
    TITLED,  # a word of the packs with a capital
    NAME,  # any other word with a capital
    CODE,  # shaped like a password or a code
    MARK,  # punctuation, a number or something opaque
    STOP,
    START,  # of a sentence
) = range(KINDS)

_GLUE_FREQUENCY, _LONGEST_GLUE = 1e-3, 2
_PARTS_OF_A_PASSPHRASE, _GROUP_LENGTH = 3, 4
_LONG_FOR_A_NAME, _LONG_FOR_A_WORD = 12, 18
_HUMP = regex.compile(r"\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}")
_DOTTED_NAME = regex.compile(r"\p{Lu}\p{L}++\.\p{L}{2,3}")  # "Node.js"
_CONSONANTS = regex.compile(r"(?i)[b-df-hj-np-tv-xz]{5}")


def kind_of(token: str, lexicon: Lexicon) -> int:
    if not is_word(token):
        return START if token == BOUNDARY else STOP if token in ".!?。؟।" else MARK
    word = fold(token)
    frequency = lexicon.frequency(word)
    if frequency >= _GLUE_FREQUENCY or (len(word) <= _LONGEST_GLUE and word.isalpha()):
        return GLUE
    if not frequency and looks_like_a_code(token, lexicon):
        return CODE
    if token[0].isupper() or _HUMP.search(token):
        return TITLED if frequency else NAME
    if frequency:
        return KNOWN
    return ACCENTED if not word.isascii() else GROUP if len(word) == _GROUP_LENGTH else UNKNOWN


def looks_like_a_code(token: str, lexicon: Lexicon) -> bool:
    """Whether a word holds a digit, or is strung together from other words or from random letters."""
    humps = len(_HUMP.findall(token))
    if (
        any(map(str.isdigit, token))
        or (is_term(token) and not _DOTTED_NAME.fullmatch(token))
        or humps + 1 >= _PARTS_OF_A_PASSPHRASE
        or (humps and _CONSONANTS.search(token))
    ):
        return True
    parts = fold(token).split("-")
    if len(parts) >= _PARTS_OF_A_PASSPHRASE:  # but not "state-of-the-art"
        return all(lexicon.frequency(part) < _GLUE_FREQUENCY for part in parts[1:-1])
    if len(parts) > 1 or len(token) < _LONG_FOR_A_NAME:
        return False
    if len(token) >= _LONG_FOR_A_WORD and _share_in_known_words(parts[0], 5, lexicon) >= 0.5:
        return True
    return _share_in_known_words(parts[0], 3, lexicon) == 1


def _share_in_known_words(word: str, shortest: int, lexicon: Lexicon) -> float:
    """How much of a word can be cut into known words of at least so many letters."""
    covered = [0]  # at most, of each beginning of the word
    for end in range(1, len(word) + 1):
        starts = (at for at in range(end - shortest + 1) if lexicon.frequency(word[at:end]))
        covered.append(max([covered[-1], *(covered[at] + end - at for at in starts)]))
    return covered[-1] / len(word)
