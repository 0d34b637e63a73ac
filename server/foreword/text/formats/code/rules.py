"""A Pygments lexer's rules, as `lexer.py` needs them. Only this file reads Pygments's internals."""

import inspect
import re
from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

import regex
from pygments.lexer import RegexLexer
from pygments.token import Comment, Name, String, _TokenType


class Kind(Enum):
    """What a stretch of source text is."""

    COMMENT = auto()
    DOCSTRING = auto()
    STRING = auto()
    NAME = auto()
    OTHER = auto()


Stack = tuple[str, ...]
# A token's type, or a function that yields tokens, or nothing.
Action = _TokenType | Callable[..., Any] | None
# States to enter, or how many to leave.
Move = tuple[str, ...] | int | str | None

_KINDS = {
    Comment.Hashbang: Kind.OTHER,
    Comment.Preproc: Kind.OTHER,
    Comment.PreprocFile: Kind.STRING,
    Comment: Kind.COMMENT,
    String.Doc: Kind.DOCSTRING,
    String: Kind.STRING,
    Name.Builtin: Kind.OTHER,
    Name: Kind.NAME,
}
_MAY_SPAN_LINES = (Kind.COMMENT, Kind.DOCSTRING, Kind.STRING)
_DEEPEST_STACK = 64
_LOOKS_BEHIND = re.compile(r"\(\?<[=!]|\\[bB]")


class Span(NamedTuple):
    """A rule that may take a whole comment or string in one match, however many lines it has."""

    kind: Kind
    pattern: regex.Pattern[str]  # unlike `re`, it can tell that a text ends amid a match


class Rule(NamedTuple):
    match: Callable[[str, int], re.Match[str] | None]
    action: Action
    move: Move
    span: Span | None

    def may_start_with(self, character: str) -> bool:
        """True unless its pattern is known to rule that out, whatever stands before."""
        if not self.span or _LOOKS_BEHIND.search(self.span.pattern.pattern):
            return True
        return bool(self.span.pattern.match(character, partial=True))


@cache
def kind_of(token_type: _TokenType) -> Kind:
    return _KINDS.get(token_type) or (kind_of(token_type.parent) if token_type.parent else Kind.OTHER)


def table_of(lexer: object) -> dict[str, list[Any]] | None:
    """Each state's rules in Pygments's form, unless the lexer is written by hand."""
    return getattr(lexer, "_tokens", None) if isinstance(lexer, RegexLexer) else None


@cache
def rule_of(match: Any, action: Action, move: Move) -> Rule:
    kinds = set(map(kind_of, _types_of(action)))
    kind = next((kind for kind in _MAY_SPAN_LINES if kind in kinds), None)
    return Rule(match, action, move, _span(kind, match.__self__) if kind else None)


def moved(stack: Stack, move: Move) -> Stack:
    if isinstance(move, int):
        return stack[:move] or stack[:1]
    for step in (move,) if isinstance(move, str) else move or ():
        stack = moved(stack, -1) if step == "#pop" else (*stack, stack[-1] if step == "#push" else step)
    return stack if len(stack) <= _DEEPEST_STACK else (stack[0], *stack[1 - _DEEPEST_STACK :])


def _types_of(action: Action) -> list[_TokenType]:
    """None if part of the match goes to a lexer, since a comment there is not what the rule is about."""
    # `bygroups` keeps a type for each group of the pattern.
    parts = (
        inspect.getclosurevars(action).nonlocals.get("args", ()) if inspect.isfunction(action) else [action]
    )
    return [] if any(map(callable, parts)) else [part for part in parts if isinstance(part, _TokenType)]


def _span(kind: Kind, pattern: re.Pattern[str]) -> Span | None:
    try:
        return Span(kind, regex.compile(pattern.pattern, pattern.flags))
    except regex.error:
        return None
