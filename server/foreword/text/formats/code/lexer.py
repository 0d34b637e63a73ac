"""Runs a Pygments lexer a line at a time, where Pygments itself reads only whole, finished texts."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pygments.lexer import ExtendedRegexLexer, Lexer
from pygments.lexers.data import YamlLexerContext
from pygments.token import String, _TokenType

from foreword.text.formats.code.rules import Kind, Rule, Span, Stack, kind_of, moved, rule_of, table_of

# A comment or string is unclosed if its rule would go on through lines like these.
_FURTHER_LINES = "x y\n\nx y"
_FIRST_PIECE = re.compile(r"\s*+\S*+")
_APOSTROPHE = re.compile(r"(?<=[^\W\d])'(?!')")
_HEREDOC_END = re.compile(r"\w+")
_MOST_IDLE_STEPS = 200  # by rules that only change the state
_MOST_RULE_LISTS = 4096


class Token(NamedTuple):
    kind: Kind
    start: int
    stop: int


class Indents(NamedTuple):
    """What the YAML lexer keeps beside its stack."""

    indent_stack: tuple[int, ...] = ()
    indent: int = -1
    next_indent: int = 0
    block_scalar_indent: int | None = None


class Place(NamedTuple):
    """Where the lexer stands between two lines."""

    stack: Stack = ("root",)
    reopener: str = ""  # the start of a comment or string that one rule has to match whole
    heredoc_end: str = ""
    indents: Indents = Indents()
    element: str = ""  # of a page, if it holds another language


class LineLexer:
    def __init__(self, lexer: Lexer) -> None:
        self._lexer, self._table = lexer, table_of(lexer)
        self._takes_context = isinstance(lexer, ExtendedRegexLexer)
        self._rules_at = lru_cache(_MOST_RULE_LISTS)(self._select_rules)

    def read(self, above: Place, line: str) -> tuple[Place, list[Token]]:
        """The place after a line without its line end, and the line's tokens."""
        if above.heredoc_end:
            after = above._replace(heredoc_end="") if line.strip() == above.heredoc_end else above
            return after, [Token(Kind.STRING, 0, len(line))]
        text, shift = f"{above.reopener}{line}\n", len(above.reopener)
        if self._table:
            after, tokens = self._run(above, text)
        else:
            after, tokens = above, list(_tokens(self._lexer.get_tokens_unprocessed(text)))
        if shift:
            tokens = [
                Token(k, max(0, start - shift), stop - shift) for k, start, stop in tokens if stop > shift
            ]
        return after, tokens

    def _run(self, above: Place, text: str) -> tuple[Place, list[Token]]:
        stack, indents, heredoc_end = above.stack, above.indents, ""
        tokens: list[Token] = []
        extended, at = text + _FURTHER_LINES, 0
        for _ in range(len(text) + _MOST_IDLE_STEPS):
            if at >= len(text):
                break
            for rule in self._rules_at(stack[-1], text[at]):
                if rule.span and _is_unclosed(rule.span, extended, at):
                    tokens.append(Token(rule.span.kind, at, len(text)))
                    reopener = above.reopener if at < len(above.reopener) else _reopener(rule.span, text[at:])
                    return Place(stack, reopener, "", indents), tokens
                if found := rule.match(text, at):
                    break
            else:  # as Pygments does, pass over a stray character, and start afresh after a stray line end
                stack, at = stack[:1] if text[at] == "\n" else stack, at + 1
                continue
            at = found.end()
            if isinstance(rule.action, _TokenType):
                tokens.append(Token(kind_of(rule.action), found.start(), at))
            elif rule.action and self._takes_context:
                context = _context(text, found.start(), stack, indents)
                given = list(rule.action(self._lexer, found, context))
                tokens += _tokens(given)
                at, stack, indents = context.pos, tuple(context.stack), _indents_of(context)
                heredoc_end = heredoc_end or _heredoc_end(given)
            elif rule.action:
                tokens += _tokens(rule.action(self._lexer, found))
            if rule.move:
                stack = moved(stack, rule.move)
        return Place(stack, "", heredoc_end, indents), tokens

    def _select_rules(self, state: str, character: str) -> list[Rule]:
        assert self._table
        rules = (rule_of(*rule) for rule in self._table[state])
        return [rule for rule in rules if rule.may_start_with(character)]


def _tokens(given: Iterable[tuple[int, _TokenType, str]]) -> Iterator[Token]:
    return (Token(kind_of(token_type), start, start + len(text)) for start, token_type, text in given if text)


def _is_unclosed(span: Span, extended: str, at: int) -> bool:
    found = span.pattern.match(extended, at, partial=True)
    # Text such as JSX's holds apostrophes that open no string.
    return found is not None and found.end() == len(extended) and not _APOSTROPHE.match(extended, at)


def _reopener(span: Span, opening: str) -> str:
    """Only a comment's marker is kept, so that typing in its first line leaves the others as they are."""
    marker = _FIRST_PIECE.match(opening)
    assert marker
    left_out = "\n"  # stands for the lines between
    return (opening if span.kind is Kind.STRING else f"{marker[0]}\n") + left_out


def _context(text: str, at: int, stack: Stack, indents: Indents) -> YamlLexerContext:
    """YAML's context serves every lexer that takes one."""
    context = YamlLexerContext(text, at, list(stack))  # type: ignore[no-untyped-call]
    vars(context).update(indents._asdict(), indent_stack=list(indents.indent_stack))
    return context


def _indents_of(context: YamlLexerContext) -> Indents:
    return Indents(
        tuple(context.indent_stack), context.indent, context.next_indent, context.block_scalar_indent
    )


def _heredoc_end(given: list[tuple[int, _TokenType, str]]) -> str:
    """A function that reads a here document looks for its end in lines that it is not given."""
    names = (text for _, token_type, text in given if token_type is String.Delimiter)
    return next(filter(_HEREDOC_END.fullmatch, names), "")
