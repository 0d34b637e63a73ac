"""Hides whatever follows a label such as "password:". The tokenizer hides what looks like a key."""

import re

from foreword_pack.tokens import BREAK, OPAQUE

_PASSWORD = r"pass(?:word|wd|phrase|code|wort)s?|kennwort|mot[ ]de[ ]passe|contraseña"
_LABEL = re.compile(
    rf"""
    (?<![^\W_])
    (?: (?:{_PASSWORD}) (?:[ ][^\s:=|.,;]++){{0,4}}?
      | pwd? | pass | pin(?:[ ]code)? | secret | token | credentials?
      | (?:api|access|secret|private|license|licence|recovery|product|ssh)[ _-]?key
      | (?:seed|recovery)[ ](?:phrase|codes?) | mnemonic
    )
    [*_"'”’\])\ \t]*+ \Z
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SEPARATOR = re.compile(r"[:=|]")
_VALUE = re.compile(
    rf"[*_\s{BREAK}]*+\S*+.*?(?=\. +[A-Z]|$)", re.MULTILINE
)  # to the end of the sentence or line
# Without a separator, only the one piece that may be the password is hidden.
_LOOKS_CHOSEN = r"""(?=["'“‘A-Z]|[^\s\d]*+\d)"""
_IS = r"(?:is|was|[-–—→]|->)(?: now| still)? ++"
_AFTER_PASSWORD = rf"[*_]*+(?:(?: [^\s.,;]++){{0,4}}? {_IS}|(?: to)? ++{_LOOKS_CHOSEN})"
# By the plain letters with which each starts, since those are quick to find.
_IN_A_SENTENCE = {
    start: re.compile(start + rest + r"""(?P<value>["“][^"”\n]*+|\S++)""")
    for start, rest in {
        "ass": f"(?:word|phrase|code){_AFTER_PASSWORD}",
        "ASSWORD": _AFTER_PASSWORD,
        "key is": f" ++{_LOOKS_CHOSEN}",
        "token is": f" ++{_LOOKS_CHOSEN}",
        "Bearer": " ++",
    }.items()
}
_LONGEST_LABEL = 80
_NO_VALUE = f"*_ \t\n{BREAK}"


def hide_secrets(prose: str) -> tuple[str, bool]:
    """The prose without its labelled secrets, and whether it ends on a label that still awaits one."""
    for start, pattern in _IN_A_SENTENCE.items():
        if start in prose:
            prose = pattern.sub(_without_value, prose)
    kept, done, awaiting = [], 0, False
    for separator in _SEPARATOR.finditer(prose):
        at = separator.start()
        if at >= done and _ends_on_label(prose[max(done, at - _LONGEST_LABEL) : at]):
            value = _VALUE.match(prose, at + 1)
            assert value
            awaiting = not value[0].strip(_NO_VALUE)
            kept.append(prose[done : at + 1] + ("" if awaiting else f" {OPAQUE}"))
            done = value.end()
    return "".join([*kept, prose[done:]]), awaiting


def _without_value(match: re.Match[str]) -> str:
    return match[0].removesuffix(match["value"]) + OPAQUE


def _ends_on_label(text: str) -> bool:
    # Colons are common and labels are rare: looking for a few letters first is ten times quicker.
    lower = text.lower()
    hints = ("pass", "pw", "pin", "secret", "token", "key", "cred", "phrase", "code", "mnem", "kennw", "seña")
    return any(hint in lower for hint in hints) and bool(_LABEL.search(text))
