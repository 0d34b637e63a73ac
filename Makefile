PYTHON ?= python3
BIN := .venv/bin

.PHONY: try test test-neural test-editors check bench vsix

try: .venv/.serve ## Show real suggestions
	$(BIN)/foreword suggest "I am looking forward "
	@echo
	$(BIN)/foreword suggest "Let me know if you have any qu" -n 3

test: .venv/.dev ## Run every test that needs neither an editor nor the language model
	$(BIN)/pytest -q --ignore=tests/editors -m "not neural"

test-neural: .venv/.neural ## Download the language model and test with it
	$(BIN)/foreword model download
	$(BIN)/pytest -q --ignore=tests/editors -m neural

test-editors: .venv/.dev ## Type into real Neovim and VS Code
	$(MAKE) -C editors install check test

check: .venv/.neural ## Lint, types and the rules between layers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev ## Time every feature through every interface
	$(BIN)/python -m benchmarks

vsix: .venv/.serve ## Package the VS Code extension
	$(MAKE) -C editors vsix

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.serve: PACKAGE = .
.venv/.dev: PACKAGE = .[build,dev]
.venv/.neural: PACKAGE = .[build,dev,neural]
.venv/.serve .venv/.dev .venv/.neural: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable "$(PACKAGE)"
	@touch $@
