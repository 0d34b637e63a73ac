"""Pairs of US and UK spellings, found by respelling each word that only the American dictionary has."""

import re
from collections.abc import Iterator, Set

# Left out, because Americans write these the British way too or the two differ in sense: dialog(ue),
# (a)esthetic, arch(a)eology, glamo(u)r, judg(e)ment, check, curb, draft, license, meter, program, tire.
_RESPELLINGS = [
    (re.compile(american), british)
    for american, british in [
        (r"(?<=..)iz(?=e|ing|a|ot)", "is"),
        (r"lyz(?!es$)", "lys"),  # `analyses` is also the plural noun
        (r"(?<=..)(?<!glam)or", "our"),
        (r"(?<=[tbchg])er(?=s?$|[bfglp]|most)", "re"),
        (r"(?<=[tbch])er(?=ed$|ing$)", "r"),
        (r"(?<=[aeiou])l(?=ed|ing|er|est|or|ist|ous|en)", "ll"),
        (r"(?<=[aio])ll(?=s?$|ment|ful)", "l"),
        (r"(?<=[ft]en)se", "ce"),
        (r"(?<=an)e(?=mi|sth)|(?<=h)e(?=m[aoi])|(?<=p)e(?=di[ac])|(?<=gyn)e|(?<=[kxc])e(?=mi[ac])", "ae"),
        (r"(?<=rrh)e(?=a)|^e(?=dema|sophag|strog)", "oe"),
        (r"maneuver(?=ed|ing|ab)", "manoeuvr"),
        (r"maneuver", "manoeuvre"),
        (r"mol(?=[dt])", "moul"),
        (r"practic(?=ed|ing)", "practis"),
        (r"^aluminum", "aluminium"),
        (r"^airplane", "aeroplane"),
        (r"^artifact", "artefact"),
        (r"^coz", "cos"),
        (r"^fec(?=es|al)", "faec"),
        (r"^gray", "grey"),
        (r"^jewelry", "jewellery"),
        (r"^math$", "maths"),
        (r"^mollusk", "mollusc"),
        (r"^mustache", "moustache"),
        (r"^pajama", "pyjama"),
        (r"^skeptic", "sceptic"),
        (r"^specialt", "specialit"),
        (r"plow", "plough"),
    ]
]
# What those rules produce but is right in America too, or is another word.
_NOT_ONLY_BRITISH = re.compile(
    "appris|exorcis|extol|cancellous|hydrolysat|prised|seiser|camise|frise|cadastre|piastre"
    "|gre$|maigre|maugre|matres|ombre|tref|ventre|stour|sapour|faitour|pandoura"
)


def spelling_pairs(american: Set[str], british: Set[str]) -> list[tuple[str, str]]:
    """Each lower-case American word that is wrong in Britain, with its British spelling."""
    candidates = sorted(word for word in american - british if word.isalpha() and word.islower())
    found = ((word, next(filter(british.__contains__, _respellings(word)), None)) for word in candidates)
    return [(us, uk) for us, uk in found if uk and not _NOT_ONLY_BRITISH.match(uk)]


def _respellings(word: str) -> Iterator[str]:
    """The word with one British trait, then with two, as in `colourise`."""
    once = list(_with_one_trait(word))
    yield from once
    for respelled in once:
        yield from _with_one_trait(respelled)


def _with_one_trait(word: str) -> Iterator[str]:
    for pattern, replacement in _RESPELLINGS:
        for match in pattern.finditer(word):
            yield word[: match.start()] + replacement + word[match.end() :]
