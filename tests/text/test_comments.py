"""The reader of source code. In a text, ‸ is the cursor."""

import random

import pytest

from foreword.text.cursor import cursor_at
from foreword.text.document import Document
from foreword.text.formats.code import code_of
from foreword.text.positions import Position
from foreword.text.prose import extract
from foreword_pack.tokens import BOUNDARY, MENTION, tokenize


def cursor_in(language, text):
    before, after = text.split("‸")
    syntax = code_of(language, "")
    return cursor_at(Document(before + after, syntax), Document(before, syntax).end)


def sentence(language, text):
    """The words of the sentence up to the cursor, or None where nothing is offered."""
    if not (cursor := cursor_in(language, text)):
        return None
    pieces = " ".join([*cursor.above, cursor.before]).split()
    tokens = tokenize(" ".join(piece for piece in pieces if not piece.startswith(MENTION)))
    return " ".join(tokens).rpartition(BOUNDARY)[2].strip()


def names(language, text):
    return {piece[1:] for piece in extract(text, code_of(language, "")).split() if piece.startswith(MENTION)}


LINE_MARKERS = {
    "#": "python ruby sh shellscript perl r yaml toml make makefile dockerfile elixir julia nix powershell",
    "//": "c cpp cs csharp java go rust swift kotlin scala dart zig jsonc scss",
    "///": "rust javascript javascriptreact typescript typescriptreact",
    "--": "lua haskell sql",
    ";;": "clojure scheme lisp",
    "%": "erlang matlab",
    '"': "vim",
    "REM": "bat",
}
BLOCK_MARKERS = {
    ("/*", "*/"): "c cpp csharp java javascript typescript go rust swift kotlin css sql nix",
    ("/**", "*/"): "java javascript typescriptreact rust scala",
    ('"""', '"""'): "python julia",
    ("r'''", "'''"): "python",
    ("--[==[", "]==]"): "lua",
    ("{-", "-}"): "haskell",
    ("(*", "*)"): "ocaml",
    ("<!--", "-->"): "html xml",
    ("<#", "#>"): "powershell",
    ("#=", "=#"): "julia",
    ('@doc """\n', '\n"""'): "elixir",
    ("=begin\n", "\n=end"): "ruby",
}


def each_language(table):
    return [(language, marker) for marker, languages in table.items() for language in languages.split()]


@pytest.mark.parametrize(("language", "marker"), each_language(LINE_MARKERS))
def test_a_sentence_goes_on_over_a_run_of_comment_lines(language, marker):
    assert sentence(language, f"{marker} It rained\n{marker} all ‸") == "It rained all"
    assert sentence(language, f"{marker} It rained\n{marker}\n{marker} All ‸") == "All"
    assert sentence(language, f"{marker} It rained\nall ‸") is None


@pytest.mark.parametrize(("language", "markers"), each_language(BLOCK_MARKERS))
def test_a_block_is_prose_whether_or_not_it_is_closed(language, markers):
    opener, closer = markers
    for end in ("", closer, f"\n{closer}\nx"):
        assert sentence(language, f"{opener} It rained ‸{end}") == "It rained"
        assert sentence(language, f"{opener} It\n rained\n all ‸{end}") == "It rained all"
    assert sentence(language, f"{opener} It\n\n rained {closer}\nall ‸") is None


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("java", "\t/**\n\t * It rained\n\t * all ‸\n\t */", "It rained all"),
        ("c", "int a; // It rained\nint b; // All ‸", "All"),
        ("c", "int a; // It rained\n       // all ‸", "It rained all"),
        ("c", "int a; // It rained\n// All ‸", "All"),
        ("c", "f(/* It rained ‸*/ a, /* and it was a long day for us all */ b);", "It rained"),
        ("c", "/* a */ f(); /* It\nrained ‸", "It rained"),
        ("rust", "/* a /* b */\nIt rained ‸", "a / b It rained"),
        ("rust", "fn f<'a>(s: &'a str) {\n    // It rained ‸", "It rained"),
        ("rust", "/// ```\n/// f();\n/// ```\n/// It rained ‸", "It rained"),
        ("php", "<?php\n$a = <<<END\nit's\nEND;\n/**\n * It rained ‸", "It rained"),
        (
            "python",
            'def f():\n    """Sum.\n\n    Args:\n        day: It\n            rained ‸',
            "Args : day : It rained",
        ),
        ("python", 'def f():\n    """Sum up\n    :param day: It rained ‸', "It rained"),
        ("python", '"""\n>>> f()\n1\n\nIt rained ‸', "It rained"),
        ("python", 'a = """\n"""\n# It rained ‸', "It rained"),
        ("python", '"""Sum.\n\nNotes:\n\n    It rained ‸', "It rained"),
        ("python", '"""Use it so::\n\n    f\n\nIt rained ‸', "It rained"),
        ("python", "# day = the one when it rained ‸", "day the one when it rained"),
        ("python", 'a = """\n"""  # It rained ‸', "It rained"),
        ("python", "### It rained ‸ ###", "It rained"),
        ("python", "# (It rained ‸", "( It rained"),
        ("javascript", "/**\n * Sum up\n * @returns {number} It rained ‸", "It rained"),
        ("javascript", "a = /['\"]/; // It rained ‸", "It rained"),
        ("typescriptreact", "a = <p>Don't</p>;\n// It rained ‸", "It rained"),
        ("r", "#' It rained\n#' all ‸", "It rained all"),
        ("haskell", "-- | It rained\n--   all ‸", "It rained all"),
        ("vue", "<p>Don't</p>\n<script setup>\nlet a;\n/* It\nrained ‸", "It rained"),
        ("svelte", "<script>\nlet a;\n</script>\n<!-- It rained ‸", "It rained"),
        ("csharp", "/// <summary>\n/// It rained ‸\n/// </summary>", "It rained"),
        ("ruby", "a = <<~END\n  it's\nEND\n# It rained ‸", "It rained"),
        ("sh", "cat <<END\nit's\nEND\n# It rained ‸", "It rained"),
        ("yaml", "a:\n  b: |\n    it's\n  # It rained ‸", "It rained"),
    ],
)
def test_only_the_comment_s_own_words_are_its_context(language, text, expected):
    assert sentence(language, text) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("python", "tot‸  # It rained"),
        ("python", "a = '# It rained ‸"),
        ("python", 'a = """\n# It rained ‸'),
        ("python", 'a = f"""{b}\nIt rained ‸"""'),
        ("python", 'run(\n    """\n    It rained ‸\n    """\n)'),
        ("python", 'run(a,  # why\n    """It rained ‸"""'),
        ("javascript", "a = `\n// It rained ‸\n`"),
        ("javascript", 'a = "/*";\nIt rained ‸'),
        ("javascript", "a = /\\/* It rained ‸/"),
        ("go", "a := `\n\n// It rained ‸"),
        ("rust", 'let a = r#"\n"\n// It rained ‸'),
        ("rust", "#[derive(Clone, De‸"),
        ("java", 'String a = """\n// It rained ‸'),
        ("cpp", 'auto a = R"x(\n// It rained ‸'),
        ("c", "#include <std‸"),
        ("c", "#define LIMIT some ‸"),
        ("c", "#define LIMIT /* why */ \\\n some ‸"),
        ("c", '#define HOME "http://a.example and so ‸'),
        ("python", "a = {'b':\n    '''It rained ‸"),
        ("html", "<script>\nlet a;\n</script>\n// It rained ‸"),
        ("c", "#if 0\nint tot‸"),
        ("lua", "a = [[\n-- It rained ‸"),
        ("sh", "#!/usr/bin/env ba‸"),
        ("sh", "cat <<END\n# It rained ‸"),
        ("sh", "echo '\n# It rained ‸"),
        ("ruby", "a = <<~END\n  # It rained ‸"),
        ("php", "<?php\n$a = <<<END\n// It rained ‸"),
        ("yaml", "a: |\n  b\n  # It rained ‸"),
        ("yaml", "a: It rained ‸"),
        ("html", "<p>It rained ‸"),
        ("sql", "select '-- It rained ‸'"),
    ],
)
def test_code_and_strings_are_silent(language, text):
    assert sentence(language, text) is None


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("rust", "/// ```\n/// use tot‸"),
        ("rust", "/// Calls `tot‸"),
        ("go", "// Use it so:\n//\n//\tgo tot‸"),
        ("go", "//go:build lin‸"),
        ("python", '"""\n>>> import tot‸'),
        ("python", '"""Use it so::\n\n    import tot‸'),
        ("python", "# total = 'It rained all d‸"),
        ("python", "# total = count + ot‸"),
        ("python", "# print(total, ot‸)"),
        ("python", "a = 1  # type: ign‸"),
        ("javascript", "// if (total && ot‸) {"),
        ("javascript", "/** @param {one | ot‸"),
        ("javascript", "/**\n * @example\n * new Tot‸"),
    ],
)
def test_code_within_a_comment_is_silent(language, text):
    assert sentence(language, text) is None


def test_names_are_mentioned_but_not_keywords_or_what_strings_hold():
    text = 'def fetch_ledger(quillCount):\n    return "marmalade" if quillCount else """\ntulip\n"""'
    assert names("python", text) == {"fetch_ledger", "quillCount"}
    assert names("yaml", "ledger: marmalade\nquill: |\n  tulip\n  anvil comet") == {"ledger", "quill"}


def test_a_label_in_a_comment_reaches_to_the_next_line_of_code():
    prose = extract("# Passwords:\n# tulip anvil\nrun()\n# It rained all day.", code_of("python", ""))
    assert ("tulip" in prose, "It rained all day." in prose) == (False, True)


def test_an_unknown_language_goes_by_the_file_s_name():
    assert code_of("objc-mode", "main.py") is code_of("python", "")
    assert code_of("unheard-of", "notes.unheard-of") is None


@pytest.mark.parametrize("language", ["python", "javascript", "c", "ruby", "yaml"])
def test_after_any_edits_the_prose_is_that_of_a_fresh_reading(language):
    chance, syntax = random.Random(0), code_of(language, "")
    pieces = [
        "/*",
        "*/",
        "//",
        "# ",
        '"""',
        '"',
        "`",
        "<<END",
        "END",
        "a: |",
        "  ",
        "word ",
        "\n",
        "\n",
        "\n",
    ]
    document = Document("", syntax)
    for _ in range(200):
        row = chance.randrange(len(document.lines))
        start, end = (Position(row, chance.randint(0, len(document.line(row)))) for _ in range(2))
        document.replace(start, end, "".join(chance.choices(pieces, k=3)))
        fresh = Document("".join(document.lines), syntax)
        assert document.prose(0, len(document.lines)) == fresh.prose(0, len(fresh.lines))
