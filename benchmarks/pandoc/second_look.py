"""What Pandoc takes for prose once it is handed what it passed over. No reader of ours has a part."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import regex

from benchmarks.pandoc import plain
from benchmarks.pandoc.tree import UnreadableError, parse
from foreword.text.syntax import Syntax

_COMMONMARK = "commonmark_x-smart-attributes"
_BOX = re.compile(r"!!!|\?\?\?\+?|===")  # MkDocs's admonitions and tabs

# Pandoc drops the caption of any float that it cannot make out.
_CAPTIONS_AS_TEXT = r"\newcommand{\caption}[2][]{#1 #2}"
_ARGUMENT = regex.compile(r"(?P<group>\{(?:[^{}\\]|\\.|(?&group))*+\})|\[[^\[\]]*+\]", regex.DOTALL)
_WHOLE_ENVIRONMENT = re.compile(r"\\begin.*\\end", re.DOTALL)  # Pandoc knows that it holds no text
_NEVER_PRINTED = re.compile(r"\\(?:index\w*|label|(?:re)?new\w+|def|let)\b")

# Content may also stand in an array or a dictionary.
_SHOWS_NESTED_CONTENT = """{
  let shown(a) = if type(a) == content { a } else if type(a) == array { a.map(shown).join([ ]) } else if (
    type(a) == dictionary) { shown(a.values()) } else { [] }
  shown(all.named().values() + all.pos())
}"""
_TYPST_VALUE = re.compile(r"(?m)^#let ([\w-]+) *=")  # which another file may be the one to show

# Pandoc drops a directive whose option takes several lines.
_RST_WRAPPED_OPTION = re.compile(r"(?m)^( +):[\w-]+: .*(?:\n\1 +\S.*)+")
# AsciiDoc ignores the indent of the lines that follow a term. Pandoc takes them for code.
_ASCIIDOC_DESCRIPTION = re.compile(r"(?m)^.*\S:{2,4}(?:\n[ \t]+\S.*)+")
_ORG_CAPTION = re.compile(r"(?im)^ *#\+caption:(.*)")
_ORG_COMMENTED_TREE = re.compile(r"(?m)^(\*+ )COMMENT\b")


def prose(text: str, syntax: Syntax) -> str:
    """Empty where there is nothing more to see, or Pandoc cannot read it."""
    with suppress(UnreadableError):
        match syntax:
            case Syntax.MARKDOWN | Syntax.MDX:
                return _markdown(text)
            case Syntax.LATEX:
                return _latex(text)
            case Syntax.TYPST:
                values = [f"#if type({name}) == content {{ {name} }}" for name in _values_unused(text)]
                return plain.typst_prose("\n".join([text, *values]), _SHOWS_NESTED_CONTENT)
            case Syntax.RST:
                return plain.prose(_RST_WRAPPED_OPTION.sub(_unwrapped, text), syntax)
            case Syntax.ASCIIDOC:
                return plain.prose(_ASCIIDOC_DESCRIPTION.sub(_dedented, text), syntax)
            case Syntax.ORG:
                return plain.prose(_ORG_COMMENTED_TREE.sub(r"\1", _ORG_CAPTION.sub(r"\n\1\n", text)), syntax)
    return ""


def _values_unused(text: str) -> list[str]:
    return [name for name in _TYPST_VALUE.findall(text) if text.count(name) == 1]


def _unwrapped(lines: re.Match[str]) -> str:
    return re.sub(r"\n +", " ", lines[0])


def _dedented(lines: re.Match[str]) -> str:
    return "\n".join(map(str.lstrip, lines[0].split("\n")))


def _markdown(text: str) -> str:
    """Blocks of HTML go to the HTML reader, and the indented body of a box back to this one."""
    tree = parse(text, _COMMONMARK)
    found, html = [tree.prose], []
    for above, node in _neighbours(tree.nodes):
        if node["t"] == "RawBlock":
            html.append(node["c"][1])
        elif node["t"] == "CodeBlock" and _opens_box(above):
            found.append(_markdown(node["c"][1]))
    if html:
        with suppress(UnreadableError):
            found.append(parse("\n".join(html), "html").prose)
    return "\n".join(found)


def _neighbours(node: Any) -> Iterator[tuple[Any, Any]]:
    """Each node, after whatever stands before it."""
    if isinstance(node, dict):
        yield from _neighbours(node.get("c"))
    elif isinstance(node, list):
        for above, child in zip([None, *node], node, strict=False):
            if isinstance(child, dict):
                yield above, child
            yield from _neighbours(child)


def _opens_box(node: Any) -> bool:
    return bool(node and node["t"] == "Para" and _BOX.fullmatch(str(node["c"][0].get("c"))))


def _latex(text: str) -> str:
    """The arguments of skipped commands go back to the reader, but for keys: they have no space."""
    tree = parse(_CAPTIONS_AS_TEXT + text, "latex")
    commands = [piece for piece in tree.skipped if not _WHOLE_ENVIRONMENT.match(piece)]
    arguments = [
        argument[0][1:-1]
        for command in commands
        if not _NEVER_PRINTED.match(command)
        for argument in _ARGUMENT.finditer(command)
        if " " in argument[0]
    ]
    return f"{tree.prose}\n{_latex_pieces(arguments)}"


def _latex_pieces(pieces: list[str]) -> str:
    """All in one run, or else by halves, so that one bad piece costs only itself."""
    try:
        return _latex("\n\n".join(pieces)) if pieces else ""
    except UnreadableError:
        half = len(pieces) // 2
        return f"{_latex_pieces(pieces[:half])}\n{_latex_pieces(pieces[half:])}" if half else ""
