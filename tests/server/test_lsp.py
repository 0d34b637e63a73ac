"""The server as pytest-lsp's editors see it. That client also checks replies against their capabilities."""

import pytest
import pytest_lsp
from benchmarks.client import FOREWORD
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

DOCUMENT = types.TextDocumentIdentifier("untitled:1")


@pytest_lsp.fixture(config=ClientServerConfig(server_command=[*FOREWORD, "serve", "--stdio"]))
async def editor(lsp_client: LanguageClient):
    yield
    await lsp_client.shutdown_session()


async def start(editor, text, name="visual-studio-code", encoding="utf-16"):
    capabilities = client_capabilities(name)
    capabilities.general = types.GeneralClientCapabilities(position_encodings=[encoding])
    editor.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda _: None)
    result = await editor.initialize_session(types.InitializeParams(capabilities))
    assert result.capabilities.position_encoding == encoding
    editor.text_document_did_open(
        types.DidOpenTextDocumentParams(types.TextDocumentItem(DOCUMENT.uri, "markdown", 0, text))
    )


@pytest.mark.parametrize(
    ("name", "encoding", "start_column"),
    [("neovim", "utf-8", 21), ("visual-studio-code", "utf-16", 18), ("emacs", "utf-32", 17)],
)
async def test_items_come_ranked_and_replace_the_prefix(editor, name, encoding, start_column):
    await start(editor, "🌧 Thank you véry m", name, encoding)
    cursor = types.Position(0, start_column + 1)
    reply = await editor.text_document_completion_async(types.CompletionParams(DOCUMENT, cursor))
    assert reply.is_incomplete
    assert [item.sort_text for item in reply.items] == [f"{rank:02}" for rank in range(8)]
    for item in reply.items:
        assert (item.filter_text, item.commit_characters) == ("m", None)
        assert item.text_edit == types.TextEdit(
            types.Range(types.Position(0, start_column), cursor), item.label
        )
        assert "%" in item.detail


async def test_ghost_text_is_the_missing_suffix_or_builds_on_the_selected_item(editor):
    async def ghost(selected=None):
        info = selected and types.SelectedCompletionInfo(word, selected)
        context = types.InlineCompletionContext(types.InlineCompletionTriggerKind.Automatic, info)
        items = await editor.text_document_inline_completion_async(
            types.InlineCompletionParams(context, DOCUMENT, word.end)
        )
        return [(item.insert_text, item.range) for item in items]

    await start(editor, "Thank you very m again")
    word = types.Range(types.Position(0, 15), types.Position(0, 16))
    assert await ghost() == [("uch", types.Range(word.end, word.end))]
    assert await ghost("much") == [("much", word)]
    assert await ghost("many") == []
