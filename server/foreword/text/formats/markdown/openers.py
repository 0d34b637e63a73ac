"""Patterns that tell an opener from the same sign in running text: `$x + y` from `$3mil`, `<img` from `a<b`.

What is unclosed runs to the end of its paragraph, since the writer may be inside it. So a sign counts as
an opener only as long as what follows it does not read as words. All are for `re.VERBOSE`.
"""

import re

from foreword.text.formats.reader import CURSOR

_NO_MATH = r"[^\\^_{}=+<>$]"
_WORD = rf"[^\W\d_] [\w'’{CURSOR}-]++"
_HAS_VOWEL = r"(?! [b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]++ \b )"  # which `dx` has not
_TWO_WORDS = rf"{_HAS_VOWEL} {_WORD} [,.:;!?]? [ ]++ {_WORD}"
WORDS_FOLLOW = rf"{_NO_MATH}{{0,40}}? [ ] {_TWO_WORDS}"
SENTENCE = rf"[*_\[]*+ [^\W\d_a-z] (?![A-Z]) {WORDS_FOLLOW}"
# At the margin, this ends code whose own end may never come.
PROSE_RESUMES = re.compile(rf"\#{{2,6}} [ ] | {SENTENCE}", re.VERBOSE)

PRICE = r"""
    \$ [-+~]? \.? \d [\d,.]*+ (?: (?i:[kmbtsh]|[a-z]{2,}+) (?![ ]?[+=<>]) )? (?![\w\\^_{])
"""
_ENDS_A_PHRASE = r"""[.,;:!?)\]|/*"'”’]"""
FORMULA = rf"(?<![\w$]) \$ (?! \s | $ | \$ | {_ENDS_A_PHRASE} | {WORDS_FOLLOW} )"
DISPLAY = rf"(?<!\$) \$\$ (?! \$ | (?={_ENDS_A_PHRASE}) (?!.*[\\^_=]) | {WORDS_FOLLOW} )"
# A bracket that is only escaped may close like any other: `\[1]`, `\(aside)`, `\[sic\]`.
PARENTHESIS = rf"\\\( (?! [^\\()\[]*+ \) | {_TWO_WORDS} | {WORDS_FOLLOW} )"
BRACKET = rf"\\\[ (?! [^\\\[\](]*+ \] | [^\W_]*+ \\\] | {_TWO_WORDS} | {WORDS_FOLLOW} )"
TEMPLATE = rf"\{{\{{ (?! [ ] (?=[^{{}}]*+$) {WORDS_FOLLOW} )"
ANGLE = rf"""(?! (?<=\w) <\w\b [^<>"]*+ $ | (?<=.) < (?=[^<>]*+$) {WORDS_FOLLOW} ) <"""
# A backtick also serves as an apostrophe, and as TeX's opening quote.
BACKTICKS = rf"""
    (?! (?<=\w) ` (?:[stmd]|re|ve|ll) \b | ` (?=[ ][^`]*+$) {WORDS_FOLLOW} | `` (?=[^`]*+$) .*? '' )
    (?<!`) (?P<ticks>`++)
"""
