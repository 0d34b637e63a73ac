"""What the writer sees of a damaged model."""

import json

import pytest
from click.testing import CliRunner
from safetensors.numpy import load_file, save_file

from foreword.cli import main
from foreword.cli.terminal import Terminal
from foreword.neural import store
from foreword.neural.scorer import ModelScorer
from foreword.workspace.settings import Settings


@pytest.fixture
def model(checkpoint, empty_store, tmp_path, monkeypatch):
    """The tiny model, with a token for any text, where the model's process finds it too."""
    monkeypatch.setenv("HF_ASSETS_CACHE", str(empty_store.parent))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    tokenizer = json.loads((checkpoint / "tokenizer.json").read_text())
    tokenizer["model"]["unk_token"] = "a"
    (checkpoint / "tokenizer.json").write_text(json.dumps(tokenizer))
    return checkpoint


def overwrite_weights(model):
    with (store.find(str(model)) / "weights.bin").open("r+b") as file:
        file.write(b"\xff" * 100)


def overflow_after_loading(model):
    """The files stay sound, and the start token alone still gets an answer."""
    weights = load_file(model / "model.safetensors")
    weights["model.embed_tokens.weight"][0] = 0
    weights["model.layers.0.input_layernorm.weight"] *= 1e38
    save_file(weights, model / "model.safetensors")


@pytest.mark.parametrize("damage", [overwrite_weights, overflow_after_loading])
def test_the_packs_go_on_with_one_message(model, damage):
    damage(model)
    complaints = []
    terminal = Terminal(Settings(neural=True, model=str(model)), complaints.append)
    assert bool(complaints) == (damage is overwrite_weights)
    for text, first in ("Thank you very m", "much"), ("I am looking forward ", "to"):
        assert terminal.suggest(text, 1)[0].text.split()[0] == first
    assert ["is damaged. Run: foreword model download" in complaint for complaint in complaints] == [True]
    assert terminal.assistant.engine.scorer.state == "failed"


@pytest.mark.parametrize("damage", [overwrite_weights, overflow_after_loading])
def test_the_doctor_says_so(model, damage):
    damage(model)
    result = CliRunner().invoke(main, ["doctor", "--neural", "--model", str(model)])
    assert (result.exit_code, "is damaged" in result.output) == (1, True)


def test_a_sound_model_is_loading_and_then_ready(model):
    vocabulary = Terminal(Settings(), pytest.fail).assistant.engine.dictionary
    with store._scratch_beside(store._folder_for(str(model))):  # holds up the conversion
        scorer = ModelScorer(str(model), vocabulary, pytest.fail)
        assert scorer.state == "loading"
    scorer.link.wait_until_ready()
    assert scorer.state == "ready"
    scorer.link.close()
