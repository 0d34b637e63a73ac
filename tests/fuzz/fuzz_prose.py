"""Any text can be extracted and tokenized, and any place in it can be the cursor."""

from foreword.text.cursor import cursor_at, word_at
from foreword.text.document import Document
from foreword.text.formats.code import code_of
from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword_pack.tokens import BOUNDARY, LONGEST_WORD, fold, is_word, tokenize

_MARKDOWN = """---
a: b
---
# A *b* `c` $d$ $5 [e](f) [[g]] <h i="j"> <!-- k --> &amp; &#1; \\( l \\) {{ m }} [^n] e.g. “Don’t.” é-İß
> - [x] password: o
>   ```
| p | q |
"""
_DIALECTS = """import {a} from "b"

<Cc d={{e: 1}}>[[f/g#h|i]] #j [k:: l] \\m[n]{o} \\[1] $$ {{< p >}}
!!! q "r"
\t- #+BEGIN_SRC s
"""
_MAIL_AND_COMMIT = "Subject: a\r\n\r\n> > b\r\nTokens\n===\n1. c\n# - >8 -\nd"
_LATEX = r"""\documentclass{a}\title{b}\def\c#1{d} % e
\begin{document}\section[f g]{Passwords} \emph{h}~\cite[i]{j} $k$ \[l.\] \"{u} \ss ``m'' \verb|n|
\begin{tabular}{l} o & p \\ \end{tabular} q\footnote{r} \s{t u} \begin{verbatim}
"""
_TYPST = """= Tokens <a>
#let b(c) = { "d" } // e
- #f(g: [h], [i])[j] @k $l "m"$ `n` #footnote[o] /* p */ \\# #if q [r] else [s]
"""
_RST = """Passwords
=========
.. note:: a ``b`` :ref:`c <d>` `e f`_ |g| [1]_
   :h: i

- j::

    k
"""
_ORG = """* TODO Passwords :a:
- [[b][c]] =d= /e/ $f$ [fn::g] <2024-01-01> :: h
| i | j |
#+begin_src k
#+end_src
"""
_ASCIIDOC = """Passwords
---------
. `a` link:b[c] <<d,e>> footnote:[f] {g} &amp; "`h`" i:: |j

[source]
----
----
"""
_CODE = """#!/a
/** b
 * @param {c} d */ e = `f // g` + "h" # i: j
k: |
  <<END \"\"\"l
END
<script>
/// password: m
"""
# One for each way in which a lexer is run: by plain rules, with a context, by its own code, and in a page.
_LANGUAGES = [code_of(language, "") for language in ("python", "c", "ruby", "yaml", "make", "html")]
_TEXTS = _MARKDOWN, _DIALECTS, _MAIL_AND_COMMIT, _LATEX, _TYPST, _RST, _ORG, _ASCIIDOC, _CODE
SEEDS = [text.encode() for text in _TEXTS]


def check(data):
    text = data.decode(errors="replace")
    for syntax in (*Syntax, *_LANGUAGES):
        tokens = tokenize(extract(text, syntax))
        assert tokens[0] == BOUNDARY
        for token in tokens:
            assert token.split() == [token]
            assert len(token) <= LONGEST_WORD
            assert is_word(token) == is_word(fold(token))
        document = Document(text, syntax, "utf-16")
        for row in range(min(8, len(document.lines))):
            position = document.position(row, len(data) % 97)
            word_at(document, position)
            if cursor := cursor_at(document, position):
                assert document.lines[row][cursor.start.offset : position.offset] == cursor.typed
