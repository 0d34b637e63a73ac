"""LaTeX, Typst, reStructuredText, Org and AsciiDoc: what is prose, and where a word may be offered."""

import pytest

from foreword.text.cursor import cursor_at
from foreword.text.document import Document
from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword_pack.tokens import BOUNDARY, UNKNOWN, tokenize

LATEX, TYPST, RST, ORG, ASCIIDOC = Syntax.LATEX, Syntax.TYPST, Syntax.RST, Syntax.ORG, Syntax.ASCIIDOC


def by_syntax(table):
    return [
        (syntax, *(row if isinstance(row, tuple) else [row])) for syntax in table for row in table[syntax]
    ]


def tokens(text, syntax):
    """With ¶ between sentences, and ▯ for what is no word."""
    shown = " ".join({BOUNDARY: "¶", UNKNOWN: "▯"}.get(t, t) for t in tokenize(extract(text, syntax)))
    return shown.strip("¶ ")


def cursor(text, syntax):
    before, after = text.split("‸")
    return cursor_at(Document(before + after, syntax), Document(before, syntax).end)


PROSE = {
    LATEX: [
        (r"one \emph{two \textbf{three}} {\em four} five", "one two three four five"),
        (r"one~\cite[p.~3]{key} two \citet{key} three~\ref{a:b c}", "one two ▯ three ▯"),
        (r"one $x$ two \(y\) three $$z$$ $\text{if $a$}$ four", "one ▯ two ▯ three ▯ ▯ four"),
        ("one\n\\begin{align*}\n\\begin{split}x\n\\end{split} y\n\\end{align*}\ntwo", "one ▯ two"),
        ("one \\[ x = y. \\]\nTwo", "one ▯ . ¶ Two"),
        (r"\section*[short title]{Long}\label{sec one} text", "short title ¶ Long ¶ text"),
        (r"one\footnote{Two.} three.\footnote{Four} Five", "one ¶ Two . ¶ ▯ three . ¶ Four ¶ Five"),
        ("\\begin{itemize}[nosep]\n\\item one\n\\item[two] three\n\\end{itemize}", "one ¶ two three"),
        ("\\begin{figure}[ht]\\centering\\includegraphics[a]{b c.png}\n\\caption{One}", "One"),
        ("\\begin{tabular}{ll rr}\none & two \\\\ \\hline\nthree\n\\end{tabular}", "one ¶ two ¶ three"),
        ("\\documentclass{a}\n\\title{One}\n\\foo{bar baz}\n\\begin{document}\ntwo", "One ¶ two"),
        ("\\newcommand{\\a}[1]\n{hidden\n\nwords} one \\def\\b#1{hidden words} two", "one two"),
        ("one % hidden\n% hidden\ntwo", "one two"),
        (r"one \verb|a}%b| two \url{a%b} three \texttt{a b} {\tt c}", "one ▯ two ▯ three ▯ ▯"),
        (r"\href{a%b}{one} \textcolor{red}{two} \hyperref[a]{three}", "one two three"),
        (r"\mine{key} one \mine{two three} \mine[a b=c]{d}", "▯ one two three ▯"),
        (r"\begin{theorem}[Long name] one \end{theorem}", "Long name ¶ one"),
        (r"retry\_limit R\&D 5\% \$ Dr.~No hy\-phen", "retry_limit R & D <num> % $ Dr . ¶ No hyphen"),
        (
            r"M\"uller G{\"o}del \'{E}t\'e Fran\c{c}ois na\"\i ve Stra\ss e",
            "Müller Gödel Été François naïve Straße",
        ),
        (r"``one'' \enquote{two} `three' it's", "“ one ” “ two ” three it's"),
        ("one $x\n\ntwo \\cite{x\n\nthree", "one ▯ ¶ two ¶ three"),
        (r"\resizebox{2cm}{!}{\begin{tabular}{l} one \cmidrule(lr){1-2} \end{tabular}}", "▯ ¶ one"),
        (r"one \vskip -2em two \input file three", "one two three"),
        ("\\tikzset{a b,\n\nc d} \\PackageWarning{e}{f g} one", "▯ one"),
        ("one\n\\end{document}\nhidden", "one"),
        (r"\begin{align} a \intertext{one $b$} c \end{align} two", "▯ one ▯ ▯ two"),
        (r"\iffalse hidden \else one", "one"),
        (r"\be a \ee one \be{key} two", "▯ one ▯ two"),
        ("<<plot>>=\nhidden\n@\none", "one"),
    ],
    TYPST: [
        ("= One <label>\ntwo\n- three\n+ four\n/ Five: six", "One ¶ two ¶ three ¶ four ¶ Five : six"),
        ("one *two* _three_ #emph[four] #text(fill: rgb(1, 2))[five] six", "one two three four five six"),
        ("one @smith two @fig:a three #cite(<b>) four", "one two ▯ three four"),
        ('one $x "in $" y$ two `a` three #name.field four', "one ▯ two ▯ three ▯ four"),
        ('#figure(\n  image("a b.png"),\n\n  caption: [One [two]],\n) <a>\nthree', "▯ ¶ One two ¶ three"),
        ('#let f(x) = {\n  "a ] b"\n}\n#import "a": b\none', "one"),
        ("#if a [one] else [two] three", "one ¶ two ¶ three"),
        ("one #context text.lang two /* a /* b */ c */ three", "one ▯ two three"),
        ("#theorem[One][two]", "One ¶ two"),
        ("one // hidden\ntwo /* hidden\n\nhidden */ three", "one two ¶ three"),
        ('one https://a.org/b two #link("https://a.org")[three]', "one ▯ two three"),
        ("````\n```\nhidden\n````\none", "one"),
        ("one#footnote[Two] three", "one ¶ Two ▯ three"),
        (r"one~two \$5 \#three", "one two $ <num> three"),
    ],
    RST: [
        ("===\nOne\n===\ntwo\n\n- three\n#. four", "One ¶ two ¶ three ¶ four"),
        ("one *two* ``a b`` :py:func:`c` :math:`a < b` `d` three [1]_ four", "one two ▯ ▯ ▯ ▯ three four"),
        ("`one two <https://a.org>`_ :strong:`three` `four`_ five_", "one two three four five"),
        ("`one two\nthree <https://a.org>`__ four", "one two three four"),
        (r"one :samp:`a \`hidden\` b` two", "one ▯ two"),
        (".. code-block:: c\n   :caption: One ``a``\n   :name: hidden\n\n   hidden", "One ▯"),
        (".. csv-table:: One\n\n   hidden, hidden\n\ntwo", "One ¶ two"),
        ("one::\n\n  hidden\n\n  hidden\n\ntwo", "one : ¶ two"),
        ("- one::\n\n    hidden\n\n  two", "one : ¶ two"),
        (".. note:: one\n   :class: hidden\n\n   .. code:: c\n\n      hidden\n\n   two", "one ¶ two"),
        (".. figure:: a b.png\n   :width: wide\n   :alt: one\n\n   Two", "one ¶ Two"),
        (".. toctree::\n\n   hidden\n\n.. _hidden:\n.. hidden\n   hidden\n.. [1] one", "one"),
        (":param hidden: one\n:type hidden: hidden", "one"),
        (">>> hidden\nhidden\n\none |name| two", "one ▯ two"),
        ("+-----+-----+\n| one | two |\n+=====+=====+", "one ¶ two"),
    ],
    ORG: [
        ("** TODO [#A] One [1/2]  :tag:other:\nSCHEDULED: <2024-01-01 Mon>\ntwo", "One ¶ two"),
        ("#+title: One\n#+options: hidden\n# hidden\n: hidden\n#+CAPTION: Two", "One ¶ Two"),
        ("one /two three/ *four* =a b= ~c~ five", "one two three four ▯ ▯ five"),
        ("about ~5 days => one, $5 or $6", "about <num> days one , $ <num> or $ <num>"),
        ("[[file:a b.org][one]] [[a b]] two[fn:1] [cite:@a] three $x$", "one ▯ two three ▯"),
        ("#+BEGIN_SRC c\nhidden\n#+end_src\n#+begin_quote\none\n#+end_quote", "one"),
        (":PROPERTIES:\n:ID: hidden\n:END:\none\n- [X] two :: three", "one ¶ two : three"),
        ("#+begin_example\nhidden\n* One", "One"),
        ("#+begin_src org\n* Hidden\n#+end_src\none", "one"),
        ("one =a\n- two", "one ▯ ¶ two"),
        ("| one | two |\n|---+---|\n#+TBLFM: hidden", "one ¶ two"),
        ("one[fn::Two] src_c{a b} {{{a(b c)}}} \\ref{a b}", "one ¶ Two ▯ ▯ ▯ ▯"),
    ],
    ASCIIDOC: [
        (
            "= One\n:name: hidden \\\n  hidden\n\n[[id]]\n.Two\nthree\n\n* four\n. five",
            "One ¶ Two ¶ three ¶ four ¶ five",
        ),
        ("one $$ two`s three a``b c``d", "one $ $ two s three a ▯"),
        ("one *two* [.role]#three# `a b` +c d+ {name} stem:[e f] C++ four", "one two three ▯ ▯ ▯ ▯ C four"),
        ("https://a.org[one^] xref:a.adoc#b[two,role=c] <<a,three>> <<b>>", "one two three ▯"),
        ("[source,c]\n.One\n----\nhidden\n\nhidden\n----\n<1> two", "One ¶ two"),
        ("[source]\nhidden\n\n  hidden\n\none\n  two", "one two"),
        ("[NOTE]\n====\none\n====\nTIP: two", "one ¶ two"),
        ("// hidden\ninclude::a b.adoc[]\n////\nhidden\n////\nimage::a.png[One,300]", "One"),
        ("Title\n-----\none\n\nand then this\n----\nhidden\n----", "Title ¶ one ¶ and then this"),
        ("|===\n|one 2+|two\n|===", "one ¶ two"),
        ('one:: "`two`" it`\'s `"a"` three footnote:[Four](((a b)))', "one : “ two ” it's ▯ three ¶ Four ▯"),
    ],
}


@pytest.mark.parametrize(("syntax", "text", "expected"), by_syntax(PROSE))
def test_a_format_leaves_its_prose(syntax, text, expected):
    assert tokens(text, syntax) == expected


IN_PROSE = {
    LATEX: [
        *(
            r"\chapter{Wo‸",
            r"\caption{‸}",
            r"\item wo‸",
            r"a\footnote{wo‸}",
            r"\textit{wo‸}",
            r"\begin{frame}{Wo‸}",
        ),
        *("``wo‸", "``‸''", "Dr.~Wo‸", r"\mine{some more wo‸}", "$x$ wo‸", r"\newcommand{\a}{b} wo‸"),
        "\\begin{abstract}\n    wo‸",
    ],
    TYPST: ["== Wo‸", "#figure(a, caption: [Wo‸])", "a#footnote[wo‸", "_wo‸", "  - wo‸", "#set a(b)\nwo‸"],
    RST: [
        "Wo‸\n====",
        ".. warning:: Wo‸",
        "a\n\n    wo‸",
        "*wo‸",
        "`wo‸ <a>`_",
        ":param a: wo‸",
        ".. [#] Wo‸",
    ],
    ORG: ["* Wo‸ :tag:", "#+title: Wo‸", "[[a][wo‸", "/wo‸/", "a[fn::wo‸]", "[fn:1] Wo‸", "  - [ ] wo‸"],
    ASCIIDOC: [
        "== Wo‸",
        ".A wo‸",
        "NOTE: Wo‸",
        "link:a[wo‸",
        "footnote:[wo‸]",
        '"`wo‸',
        "a::\n  wo‸",
        "<<a,wo‸>>",
    ],
}
OUTSIDE_PROSE = {
    LATEX: [
        *(r"\emp‸", r"\begin{ite‸}", r"\begin{ite‸", r"\label{a wo‸", r"\citep[a][]{b, wo‸", r"\mine{wo‸}"),
        *(
            r"\href{wo‸",
            r"\input{a/wo‸",
            r"\input wo‸",
            r"\includegraphics[wid‸]{a}",
            r"\verb|a wo‸",
            "% a wo‸",
        ),
        *("\\[\n\n wo‸", "$a\n+ wo‸", "$‸$", "\\begin{tikzpicture}\n a wo‸", "\\begin{minted}{c}\n\nwo‸"),
        *(
            r"\newcommand{\a}{some wo‸",
            r"\begin{tabular}{l‸",
            r"M\"ul‸",
            r"\emph{a}‸",
            r"Stra\ss e‸",
        ),
    ],
    TYPST: [
        "#ima‸",
        '#image("a wo‸',
        "#let a = wo‸",
        "#f(\n\n  wo‸",
        "$\n\n wo‸",
        "<wo‸",
        "`a wo‸",
        "#{ wo‸",
        "// wo‸",
    ],
    RST: [
        *(
            "``a wo‸",
            ":ref:`wo‸",
            ":fu‸",
            "`a`‸",
            "`a <wo‸",
            ".. _wo‸",
            ".. image:: wo‸",
            "a |wo‸",
            ">>> wo‸",
        ),
        *(".. figure:: a\n   :align: wo‸", ".. math::\n\n   wo‸", "a::\n\n\two‸"),
    ],
    ORG: [
        *(
            "=a wo‸",
            "~wo‸",
            "#+beg‸",
            "#+name: wo‸",
            "* A :wo‸",
            ":PROP‸",
            "[[a wo‸",
            "[cite:@a; wo‸",
            "$a wo‸",
        ),
        *("\\begin{align}\nwo‸", ": wo‸", "<2024-01-01 Mo‸", "\\[\n wo‸"),
    ],
    ASCIIDOC: [
        *("`a wo‸", "[sour‸", "[source, wo‸]", "image::wo‸", "xref:a/wo‸", "<<wo‸", "a {wo‸", "  wo‸"),
        *("stem:[a wo‸", ":name: wo‸", "....\n\nwo‸", "[[wo‸", "`a`‸"),
    ],
}


@pytest.mark.parametrize(("syntax", "text"), by_syntax(IN_PROSE))
def test_a_word_may_be_offered_in_prose(syntax, text):
    assert cursor(text, syntax)


@pytest.mark.parametrize(("syntax", "text"), by_syntax(OUTSIDE_PROSE))
def test_nothing_is_offered_in_markup_even_while_it_is_unclosed(syntax, text):
    assert cursor(text, syntax) is None


SECRETS = {
    LATEX: [
        "\\section{Passwords}\n\\subsection{Bank}\nswordfish is it\n\\section{Other}\nvisible",
        "Passwords:\n\\begin{itemize}\n\\item one\n\n\\item swordfish\n\\end{itemize}\n\nIt is visible.",
        "\\textbf{Password:}\\\\ swordfish\n\nvisible",
        "\\begin{tabular}{ll}\nSite & Password \\\\\n\\hline\nvisible & swordfish\n\\end{tabular}",
        "The password is:\n\\begin{verbatim}\nswordfish\n\\end{verbatim}\n\nIt is visible now.",
    ],
    TYPST: [
        "= Passwords\n== Bank\nswordfish is it\n= Other\nvisible",
        "Passwords:\n+ swordfish\n\n+ a swordfish\n\nIt is visible now.",
        "#table(\n  [Site], [Password],\n  [visible], [swordfish],\n)",
        "= Passwords\n```\n= code\n```\nswordfish is it\n= Other\nvisible",
    ],
    RST: [
        "Passwords\n~~~~~~~~~\n\nBank\n====\n\nswordfish is it\n\nOther\n~~~~~\n\nvisible",
        "#########\nPasswords\n#########\n\nswordfish is it\n\n#####\nOther\n#####\n\nvisible",
        "Passwords:\n\n#. swordfish\n\n#. a swordfish\n\nIt is visible now.",
        ":password: swordfish\n\nvisible",
        ".. rubric:: Passwords\n\nswordfish\n\nIt is visible now.",
    ],
    ORG: [
        "* TODO Passwords :home:\n# comment\n** Bank\nswordfish is it\n* Other\nvisible",
        "- password :: swordfish\n\nvisible",
        "| Site | Password |\n|---+---|\n| visible | swordfish |",
    ],
    ASCIIDOC: [
        "== Passwords\n\n=== Bank\n\nswordfish is it\n\n== Other\n\nvisible",
        "Passwords\n---------\n\nswordfish is it\n\nOther\n-----\n\nvisible",
        ".Passwords\n[square]\n. swordfish\n. a swordfish\n\nIt is visible now.",
        "Password:: swordfish\n\nvisible",
        "|===\n|Site |Password\n\n|visible |swordfish\n|===",
    ],
}


@pytest.mark.parametrize(("syntax", "text"), by_syntax(SECRETS))
def test_a_secret_s_label_governs_its_section_list_or_column(syntax, text):
    prose = extract(text, syntax)
    assert "swordfish" not in prose
    assert "visible" in prose


WRITTEN = {
    LATEX: [
        ("R&D at 5% of retry_limit", "", r"R\&D at 5\% of retry\_limit"),
        ("C# in ~/{a}", "", r"C\# in \textasciitilde{}/\{a\}"),
        ('the "best" way', "", "the ``best'' way"),
        ('the "best" way', "a “b” c", "the “best” way"),
        ("the “best” way", r"a \enquote{b} c", r"the \enquote{best} way"),
    ],
    TYPST: [
        ("C# at $5 for me@home", "", r"C\# at \$5 for me\@home"),
        ("retry_limit, _private and https://a.org", "", r"retry_limit, \_private and https://a.org"),
    ],
    RST: [("retry_limit, class_ and *args", "", r"retry_limit, class\_ and \*args")],
    ORG: [("R&D at 5%", "", "R&D at 5%"), ('the "best"', "a “b”", "the “best”")],
    ASCIIDOC: [
        ("the {name} of retry_limit", "", r"the \{name} of retry_limit"),
        ('"best"', 'a "`b`"', '"`best`"'),
    ],
}


@pytest.mark.parametrize(("syntax", "text", "nearby", "expected"), by_syntax(WRITTEN))
def test_what_goes_in_is_valid_and_quoted_as_the_document_quotes(syntax, text, nearby, expected):
    assert syntax.reader.written(text, [nearby]) == expected
