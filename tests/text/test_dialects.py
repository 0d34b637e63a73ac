"""What note apps, site generators and Pandoc add to Markdown."""

import pytest

from foreword.text.syntax import Syntax


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ask [[Ilse Marrow]] first", "ask Ilse Marrow first"),
        ("ask [[People/Ilse#Youth|her]] first", "ask People Ilse Youth her first"),
        ("see [[some-slug|this]], [[Ilse#^a1b]], [[Map.pdf]] and ![[Big picture]]", "see this Ilse and"),
        ("| one | [[Ilse\\|her]] |", "one ¶ Ilse her"),
        ("one #someday (#work/admin) #[[long tag]] two", "one two"),
        ("C# in #12 and F#", "C in and F"),
        ("- one\n  sown-on:: 12\n  kinds:: herb, annual\n  two", "one ¶ two"),
        ("**Last seen**:: [[Ilse]]\nnote:: She was well", "Ilse ¶ She was well"),
        ("one [score:: 9] two (with:: Ilse) three", "one two Ilse three"),
        ("we must call the bank due:: monday", "we must call the bank"),
        ("one %%state:: ripe%% two", "one two"),
        ("use std::move here", "use std move here"),
        ("one ^block-id", "one"),
        ("- LATER [#A] one\n  SCHEDULED: <2024-05-06 Mon>\n  :LOGBOOK:\n  CLOCK: x\n  :END:", "one"),
        ("- #+BEGIN_QUERY\n  hidden\n  #+END_QUERY\n- #+BEGIN_TIP\n  one\n  #+END_TIP", "one"),
        ("> [!faq]- one\n> two", "one ¶ two"),
    ],
)
def test_notes_teach_their_names_and_not_their_metadata(learned, text, expected):
    assert learned(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# one { #an-id .wide }\n# two {/*an-id*/}\n# three \\{#an-id}", "one ¶ two ¶ three"),
        ('[one]{lang="fr"} ![two](a.png){ width=3\n  alt="hidden" } three', "one two three"),
        ('one\n{{< video\n  id="hidden"\n>}}\ntwo', "one ¶ two"),
        ("{{% tip %}}one{{% /tip %}} {% if hidden %}two{% endif %} <% hidden %>", "one two"),
        ("{% highlight c %}\nhidden\n\nhidden\n{% endhighlight %}\none", "one"),
        ("{{< highlight c >}}\n\nhidden\n{{< /highlight >}}\none", "one"),
        ("{{< code-toggle file=a />}}\n\none", "one"),
        ("<!-- links -->\n[hidden]:\n  /a/b\n[hidden]: /c", ""),
        ("::: shop.Cart\n    options:\n      hidden: true\n\none", "one"),
        ("one \\texttt{hidden} two", "one two"),
        ("[hidden]: {{ site.url }}/a", ""),
        ("::: {.aside}\none\n:::\n:::tip[two]\nthree\n:::", "one ¶ two ¶ three"),
        ("one :tada: two at 10:30:15", "one two at"),
        ("import A from 'a'\nimport {\n  hidden,\n\n  hidden } from 'b'\n\none", "one"),
        ("type {{ and [[ to start", "type and to start"),
        ("import duties rose", "import duties rose"),
        ("[![one](a.svg)](b)", "one"),
        ("one\\index{hidden} \\cite[p.~2]{hidden} \\textbf{two} \\newpage", "one two"),
        ("\\newcommand{\\a}{%\n  hidden}\none", "one"),
        ("one [see @hidden] two [@hidden, chap. 2] three", "one see two three"),
        ("\\begin{a}\n\\begin{a}\n\\end{a}\nhidden\n\\end{a}\none", "one"),
        ("one \\begin{a} \\begin{b}\n\\end{b} hidden \\end{a} two", "one two"),
        ("one $$\nx = hidden\n$$\ntwo", "one two"),
        ("\\[\nx\n\n- hidden\n\\]\none", "one"),
    ],
)
def test_sites_and_papers_teach_only_their_prose(learned, text, expected):
    assert learned(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("import hidden\n\none", "one"),
        ("export default function A() {\n  a('(')\n\n  hidden\n}\n\none", "one"),
        ("one\nimport two", "one import two"),
        ("one {hidden.name} two {/* hidden */} {'{'} three", "one two three"),
        ("<Card icon={<Hidden a={{b: 1}} />} go={() => {\n\n  hidden\n}}>one</Card>", "one"),
        ("<Tab>\n    ```\n    hidden\n    ```\n    - one\n    - two\n</Tab>", "one ¶ two"),
    ],
)
def test_the_script_in_mdx_teaches_nothing(learned, text, expected):
    assert learned(text, Syntax.MDX) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("```{note} one\n:class: hidden\ntwo\n```\nthree\n```\nhidden\n```", "one ¶ two ¶ three"),
        ("````{tip}\n```\nhidden\n```\n~~~{warning}\none\n~~~\n````\ntwo", "one ¶ two"),
        ("```{figure} hidden\n---\nname: hidden\n---\none\n```", "one"),
        ("1. one\n\n   ```{hint}\n   two\n   ```\n\n   three", "one ¶ two ¶ three"),
        ("- ```{note}\n  one\n  ```\n\ntwo", "one ¶ two"),
        (":::{code-cell} c\nhidden\n:::\none", "one"),
        (":::{dropdown} one\n:icon: hidden\n\ntwo\n:::", "one ¶ two"),
        ("```{r}\nhidden\n```\n```{toctree}\nhidden\n```\n(hidden)=\none", "one"),
        ("````md\n```{note}\nhidden\n```\n````\none", "one"),
    ],
)
def test_a_directive_s_fence_holds_prose_if_its_name_says_so(learned, text, expected):
    assert learned(text) == expected


@pytest.mark.parametrize("prose", ["We went home", "## We went"])
@pytest.mark.parametrize(
    ("opener", "syntax"),
    [
        ('{{< code file="a.go" >}}', Syntax.MARKDOWN),
        ("{list.map(", Syntax.MDX),
        ("<Card icon={", Syntax.MDX),
        ("export const a = {", Syntax.MDX),
    ],
)
def test_code_that_may_never_close_ends_where_prose_resumes(learned, opener, syntax, prose):
    text = f"{opener}\n\nhidden words here\n\n  Hidden words here\nSELECT hidden FROM here\n\n{prose}\n\none"
    assert learned(text, syntax) == f"{prose.lstrip('# ')} ¶ one"


def test_a_sentence_in_code_that_must_close_is_code(learned):
    assert learned("{{< highlight text >}}\nHidden words here\n{{< /highlight >}}") == ""


@pytest.mark.parametrize("text", ["A \\emph{wor‸", "\\section*{‸}", "```{note} Min‸", "```{note}\n‸\n```"])
def test_the_first_word_in_a_command_or_a_directive_is_prose(cursor_in, text):
    assert cursor_in(text)


@pytest.mark.parametrize(
    "above",
    [
        "# Title\n\t- ",
        "# Title\n    1. ",
        "Text.\n\n\t* ",
        "- one\n\t\t\t- ",
        '???+ tip "Title"\n    ',
        '=== "Tab"\n\n    !!! note\n\n\t\t',
        "Term\n:   Meaning\n\n    ",
        ":::tip\n    ",
        '<Tabs>\n  <Tab name="a">\n\n    ',
        "import A from 'a'\n\n    ",
        "<details>\n  <summary>More</summary>\n\n    ",
        '{{< tab "a" >}}\n\n    ',
    ],
)
def test_indented_prose_is_prose_and_starts_afresh(learned, above):
    assert f"¶ {learned(above + 'We went home')}".endswith("¶ We went home")


@pytest.mark.parametrize(
    "text",
    [
        "Text.\n\n    - hidden: 1",
        "Text.\n\n\tcode\n\t- hidden",
        "!!! note\n\n        hidden",
        "!!! note\n\n    one\n\ntwo\n\n    hidden",
        "<details>\n\n    make hidden",
        "<div>\n</div>\n\n    Hidden lines of output",
        "<Your name here>\n\n    hidden",
    ],
)
def test_indented_code_is_still_code(learned, text):
    assert "hidden" not in learned(text).lower()


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize(
    "text",
    [
        "It raised $40mn",
        "Read $path",
        "Dinner is $$",
        "Dinner is $$$",
        "$$ at most",
        "Lunch ($$), dinner ($$$)",
        "If i<n",
        "If size<limit",
        "As in \\[12]",
        "A list \\(_sorted_)",
        "It isn`t",
        "A ``quote''",
    ],
)
def test_a_sign_in_finished_text_opens_nothing(learned, text, gap):
    assert learned(f"{text}{gap}and we went home").endswith("we went home")


@pytest.mark.parametrize("syntax", [Syntax.MARKDOWN, Syntax.PLAIN, Syntax.MAIL])
@pytest.mark.parametrize("mark", ["[3]", "[3][14]", "[3, 5–7]", " [3]", "[citation needed]", "²"])
def test_a_note_s_mark_hides_no_end_of_a_sentence(learned, mark, syntax):
    assert learned(f"It fell.{mark} Then", syntax) == "It fell ¶ Then"


@pytest.mark.parametrize("mark", ["<sup>3</sup>", "^3^", "[[3]](#a)", "\\[3\\]", "[@key]"])
def test_nor_do_markdown_s_own_marks(learned, mark):
    assert learned(f"It fell.{mark} Then") == "It fell ¶ Then"


@pytest.mark.parametrize(
    "text",
    [
        "See [[Ilse Mar‸]]",
        "sow‸:: 12",
        "password:: swor‸",
        "!!! warn‸",
        "::: pan‸",
        "```{no‸",
        "```{note}\n:cla‸",
        "> [!warn‸",
        "# Title { #tit‸",
        "{% include a.html\n  cap‸",
        "{{< highlight go >}}\n\nfun‸",
        "export const a = {\n  tit‸",
        "See \\cit‸",
        "See \\cite{a, sm‸",
        "See [@a; also‸",
        "So $2xy + sig‸",
        "So $$ x + sig‸",
        "So \\[ sig‸",
        "So $x \\text{ for all ‸",
        "<video controls autoplay mut‸",
    ],
)
def test_there_is_silence_in_their_markup(cursor_in, text):
    assert cursor_in(text) is None


@pytest.mark.parametrize("text", ["See [[Ilse|her old ‸]]", '!!! tip "Mind the ‸', "one [a:: b] and ‸"])
def test_aliases_titles_and_what_follows_a_field_are_prose(cursor_in, text):
    assert not cursor_in(text).in_columns


@pytest.mark.parametrize("text", ["state:: rip‸", "- one\n  kinds:: herb, ann‸", "one [state:: rip‸]"])
def test_a_field_s_value_completes_only_on_request(cursor_in, text):
    assert cursor_in(text).in_columns
