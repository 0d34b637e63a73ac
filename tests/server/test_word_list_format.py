import pytest

from foreword.workspace.word_list_format import words_in


@pytest.mark.parametrize(
    "line",
    [
        "Orskandy  # a town, far away",
        "Orskandy# a town",
        "Orskandy // a town",
        "Orskandy - a town",
        "Orskandy: a town",
        "Orskandy (a town)",
        "Orskandy -> Orsk",
        "Orskandy, a town",
        "Orskandy\t12",
        "Orskandy\ttown",
        "Orskandy 12",
        "Orskandy 0.5",
        "Orskandy,12,noun",
        '"Orskandy";"12"',
        "1,Orskandy",
        "     12 Orskandy",
        "Orskandy/MS",
        "Orskandy/M po:noun",
        "Orskandy/=",
        "Orskandy,",
        "\tOrskandy\xa0",
        "\ufeffOrskandy\u200b",
        "- Orskandy",
        "  * **Orskandy**: a town",
        "• Orskandy",
        "3. Orskandy",
        "- [x] `Orskandy`",
        "“Orskandy”",
        "'Orskandy',",
        "[[Orskandy]]",
    ],
)
def test_a_line_gives_its_word_alone(line):
    assert words_in(f"first\n{line}\nlast") == ["first", "Orskandy", "last"]


@pytest.mark.parametrize(
    "text",
    [
        "synergy, leverage",
        "synergy,leverage,",
        "synergy ; leverage",
        "\ufffdsynergy, b\ufffdd, €, leverage",
        "#off,too\n//off,too\nsynergy\nleverage",
        '["synergy", "leverage"]',
        "2\nsynergy/Sm\nleverage/12,40\n",
        "49000\nsynergy/SM\nleverage\n",
        "personal_ws-1.1 en 2 utf-8\nsynergy\nleverage\n",
        "OOoUserDict1\nlang: <none>\ntype: positive\n---\nsynergy\nleverage\n",
        "/encoding=utf-8\n#ndone\nsynergy/?\nleverage/=1\n",
        "---\ntags: words\n---\n# Jargon\n\nFrom work:\n- synergy\n- leverage\n",
        "word,instead\nsynergy,teamwork\nleverage,use\n",
        'sep=;\r\nNote;Term\r\n"vague; overused";synergy\r\n;leverage\r\n',
        "| Word | Instead |\n|---|---|\n| synergy | teamwork |\n| leverage | use |\n",
    ],
)
def test_a_list_gives_its_words_and_no_header(text):
    assert words_in(text) == ["synergy", "leverage"]


def test_words_with_marks_or_spaces_in_them_stay_whole():
    words = """1984|C#|C++|TCP/IP|km/h|iOS/Android|24/7|Node.js|e.g.|R&D|std::move|1,000|rock'n'roll|Yahoo!
        |H264|New York|Marks & Spencer|St. John's|12 Angry Men|word|हिन्दी|snake_case"""
    expected = [word.strip() for word in words.split("|")]
    assert words_in("\n".join(expected)) == expected


def test_quotes_keep_what_would_be_a_count_or_flags():
    assert words_in('"Apollo 13"\n"Ubuntu/WSL"') == ["Apollo 13", "Ubuntu/WSL"]


def test_in_a_hunspell_dictionary_only_an_escaped_slash_is_part_of_a_word():
    assert words_in("2\nNASA/M\nTCP\\/IP/M\n") == ["NASA", "TCP/IP"]


def test_a_rule_across_the_page_is_no_word():
    assert words_in(f"one\n{'_' * 5000}\n{'-' * 80}\n***\ntwo") == ["one", "two"]
