"""Git's wildcards as regular expressions. They match bytes, as Git's do, in a path whose folders end in /.

No expression goes back over a choice that it has made, so a stranger's pattern cannot stall a walk.
"""

import re

import regex

_SET = r"\[[!^]?+(?:\[:\w+:\]|\\.|[^\\])(?:\[:\w+:\]|\\.|[^\]\\])*+\]"
_PIECE = re.compile(rf"\\.|\*+|{_SET}|.", re.DOTALL)
_SET_MEMBER = re.compile(r"\[:(\w+):\]|\\?(.)(?:-\\?(.))?", re.DOTALL)
_MALFORMED = ("[", "\\")
_NOTHING = "(?!)"
_FOLDERS = "(?:[^/]++/)*?"
_ANY_BYTES = "latin-1"


def expression(pattern: str) -> bytes:
    """For the paths that a pattern matches from their start, be they files or folders."""
    names: list[list[str]] = [[]]
    for piece in _PIECE.findall(pattern.encode(errors="surrogateescape").decode(_ANY_BYTES)):
        if piece in ("/", "\\/"):
            names.append([])
        else:
            names[-1].append(piece)
    if _is_any_folders(names[-1]):
        names.append(["*"])
    stretches = [""]
    for name in names:
        if _is_any_folders(name):
            stretches.append("")
        else:
            stretches[-1] += rf"(?=[^/]){_joined(_runs(name), '[^/]*?')}(?:/|\Z)"
    return rf"{_joined(stretches, _FOLDERS)}\Z".encode(_ANY_BYTES)


def _is_any_folders(name: list[str]) -> bool:
    return len(name) == 1 and name[0].startswith("**")


def _runs(name: list[str]) -> list[str]:
    """What stands between the stars."""
    runs = [""]
    for piece in name:
        if piece[0] == "*":
            runs.append("")
        else:
            runs[-1] += _one_byte(piece)
    return runs


def _joined(parts: list[str], gap: str) -> str:
    """The earliest place for a part is always as good as any, except for the last part."""
    first, *others = parts
    return first + "".join([*(f"(?>{gap}{part})" for part in others[:-1]), *(gap + p for p in others[-1:])])


def _one_byte(piece: str) -> str:
    if piece in _MALFORMED:
        return _NOTHING
    if piece == "?":
        return "[^/]"
    if piece[0] != "[":
        return re.escape(piece[-1])
    is_negated = piece[1] in "!^"
    members = "".join(_members(*member) for member in _SET_MEMBER.findall(piece[1 + is_negated : -1]))
    return f"(?!/)[{'^' * is_negated}{members}]"


def _members(class_name: str, first: str, last: str) -> str:
    if class_name:
        try:
            return "".join(map(re.escape, regex.findall(f"[[:{class_name}:]]", bytes(range(128)).decode())))
        except regex.error:
            return "/"
    return f"{re.escape(first)}-{re.escape(max(first, last))}"
