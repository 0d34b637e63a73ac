"""The blocks that hold other blocks. Each is kept as the indent of its content, or as QUOTE."""

import re

QUOTE = 0
INDENT = 4  # of code, and of the body of a footnote or an admonition
DEEPEST_NESTING = 64

RULE = re.compile(r" {0,3}([-*_]) *+(?:\1 *+){2,}+$")
QUOTE_MARKER = re.compile(r" {0,3}> ?")
ITEM_MARKER = re.compile(r"( {0,3}(?:[-+*]|(\d{1,9})[.)]))(?: *$| {1,4}(?! )| )")
_FOOTNOTE_MARKER = re.compile(r" {0,3}\[\^[^\]\s]+\]: *")
_DEFINITION_MARKER = re.compile(r" {0,3}: {1,4}(?=\S)")

Containers = tuple[int, ...]


def continued(above: Containers, rest: str, *, last_is_empty: bool) -> tuple[Containers, str]:
    """Those that a line is still in, and the rest of the line."""
    for depth, indent in enumerate(above):
        if indent == QUOTE:
            if not (marker := QUOTE_MARKER.match(rest)):
                return above[:depth], rest
            rest = rest[marker.end() :]
        elif not rest.strip(" "):
            if last_is_empty and depth == len(above) - 1:
                return above[:depth], rest
        elif rest.startswith(" " * indent):
            rest = rest[indent:]
        else:
            return above[:depth], rest
    return above, rest


def opened(rest: str, *, interrupting: bool) -> tuple[Containers, str]:
    """Those that start on a line, and the rest of the line. Not every item may interrupt a paragraph."""
    new: list[int] = []
    while len(new) <= DEEPEST_NESTING and not rest[:1].isalpha():
        if marker := QUOTE_MARKER.match(rest):
            new.append(QUOTE)
        elif (marker := ITEM_MARKER.match(rest)) and not RULE.match(rest):
            is_empty = marker.end() == len(rest)
            if interrupting and not new and (is_empty or int(marker[2] or 1) != 1):
                break
            new.append(marker.end(1) + 1 if is_empty else marker.end())
        elif marker := _FOOTNOTE_MARKER.match(rest):
            new.append(INDENT)
        elif marker := _DEFINITION_MARKER.match(rest):
            new.append(marker.end())
        else:
            break
        rest = rest[marker.end() :]
    return tuple(new), rest
