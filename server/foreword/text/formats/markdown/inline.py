"""Inline Markdown to prose. What is still unclosed runs to the end, since the writer is inside it."""

import re
from functools import cache

from foreword.text.formats.markdown import notes, spans
from foreword.text.formats.markdown.spans import Span, Text
from foreword.text.formats.reader import RESTART
from foreword_pack.tokens import OPAQUE

_FIRST_SIGN = re.compile(spans.FIRST_SIGN)
_QUOTED_BRACE = re.compile(r"""\{(['"`])[{}]+\1\}""")


def strip_markup(content: str, unclosed: str, *, is_mdx: bool) -> tuple[str, str]:
    """The prose in one line of a paragraph, and the text that reopens what the line leaves unclosed.

    Emphasis marks and a link's brackets stay, because the tokenizer passes over them.
    """
    if not unclosed and not _FIRST_SIGN.search(content):  # many times quicker, and most lines have none
        return content, ""
    markup, span_named = _grammar(is_mdx)
    if is_mdx:
        content = _QUOTED_BRACE.sub("{}", content)
    if unclosed:
        first = markup.search(reopened := f"{unclosed} {content}")
        if first and first.start() < len(unclosed) < first.end():  # or else it was no opener after all
            content = reopened
    last = None

    def replace(match: re.Match[str]) -> str:
        nonlocal last
        last = match
        return _text(span_named[match.lastgroup].prose, match)

    prose = markup.sub(replace, content)
    if "::" in prose:
        prose = notes.strip_fields(prose)
    if not last or content[last.end() :].strip():
        return prose, ""
    span = span_named[last.lastgroup]
    if span.wraps_blocks and not prose.strip(f"{OPAQUE} "):
        prose = RESTART
    is_closed = span.closer and last[f"{last.lastgroup}_open"] is None
    return prose, "" if is_closed else _text(span.reopener, last)


@cache
def _grammar(is_mdx: bool) -> tuple[re.Pattern[str], dict[str | None, Span]]:
    """A pattern for any span, and the span for each group that may match last."""
    named: dict[str | None, Span] = {}
    choices = []
    for number, span in enumerate(spans.MDX if is_mdx else spans.MARKDOWN):
        named[name := f"span{number}"] = span
        ending = f"(?: {span.closer} | (?P<{name}_open>)$ )" if span.closer else ""
        choices.append(f"(?: {span.body} ) {ending} (?P<{name}>)")
    # The lookahead lets a search skip ordinary letters, and a choice fails quicker with its group last.
    return re.compile(f"(?={spans.FIRST_SIGN}) (?: {'|'.join(choices)} )", re.VERBOSE | re.DOTALL), named


def _text(text: Text, match: re.Match[str]) -> str:
    return text if isinstance(text, str) else text(match)
