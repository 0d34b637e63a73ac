"""Text that reads as prose but is not the writer's: what programs print, and licences."""

import re
from collections import Counter

from foreword_pack.tokens import BREAK

_TIMES_OF_A_TEMPLATE = 5
_SHORTEST_TEMPLATE = 20  # in characters; "Week 3" is a heading
_FIGURE = re.compile(r"\d\w*+(?:[.,:/-]\d\w*+)*+")
_HAS_STOP = re.compile(r"[.!?][\W_]*$")
# People seldom note the second at which they write. If they do, a sentence follows, and no level.
_LEVEL = r"(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|CRITICAL|FATAL)\b"
_LOG_LINE = re.compile(
    rf"[\W_]*+{_LEVEL}(?:[\]:]| +[\d\[-])|.{{0,40}}?\d:\d\d:\d\d(?:.{{0,40}}?\b{_LEVEL}|.*+(?<![.!?]))"
)
_GRANTS_A_LICENCE = re.compile(
    r"""permission\s+(?:is\s+hereby\s+granted | to\s+use,\s+copy) | redistribution\s+and\s+use\s+in
      | permitted\s+to\s+copy\s+and\s+distribute | terms\s+and\s+conditions\s+for\s+use,\s+reproduction
      | (?:public|font)\s+license,?\s+version\s+\d""",
    re.VERBOSE,
)
_OPENING = 600  # characters


def without_machine_lines(prose: str) -> str:
    """The prose without log lines and those filled in from one template; nothing if little else is left."""
    lines = prose.split("\n")
    templates = _FIGURE.sub("0", prose).split("\n") if len(lines) >= _TIMES_OF_A_TEMPLATE else lines
    uses = Counter(templates)
    kept = "\n".join(
        BREAK if _is_log_line(line) or _is_filled_in(template, uses[template]) else line
        for line, template in zip(lines, templates, strict=True)
    )
    return kept if 4 * len(kept) >= len(prose) else BREAK


def is_licence(prose: str) -> bool:
    opening = prose[:_OPENING].lower()
    return ("copy" in opening or "license" in opening) and bool(_GRANTS_A_LICENCE.search(opening))


def _is_log_line(line: str) -> bool:
    return (":" in line[:50] or "[" in line[:50]) and bool(_LOG_LINE.match(line))


def _is_filled_in(template: str, uses: int) -> bool:
    is_repeated = uses >= _TIMES_OF_A_TEMPLATE and len(template) >= _SHORTEST_TEMPLATE
    return is_repeated and ("0" in template or not _HAS_STOP.search(template))
