PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest --quiet --ignore=tests/editors

.PHONY: try test test-neural test-install test-editors check bench vsix

try: $(VENV)/.serve ## Show real suggestions
	$(BIN)/foreword suggest "I am looking forward " -n 3
	$(BIN)/foreword suggest "Let me know if you have any qu" -n 3

test: $(VENV)/.dev ## Run every test that needs no editor, language model or network
	$(PYTEST) -m "not neural and not install"

test-neural: $(VENV)/.neural ## Download the language model and test with it
	$(BIN)/foreword model download
	$(PYTEST) -m neural tests
	$(PYTEST) -m "not neural" tests/neural

test-install: $(VENV)/.dev ## Run the tests that fetch packages: fresh installs, and the CommonMark spec
	$(PYTEST) -m install

test-editors: $(VENV)/.dev ## Type into real Neovim and VS Code
	$(MAKE) -C editors install check test

check: $(VENV)/.neural ## Lint, types and the rules between layers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev ## Time every feature through every interface
	$(BIN)/python -m benchmarks

vsix: $(VENV)/.serve ## Package the VS Code extension
	$(MAKE) -C editors vsix

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.serve: PACKAGE = .
$(VENV)/.dev: PACKAGE = .[build,dev]
$(VENV)/.neural: PACKAGE = .[build,dev,neural]
$(VENV)/.serve $(VENV)/.dev $(VENV)/.neural: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable "$(PACKAGE)"
	$(BIN)/python -m compileall -q server modelpack
	@touch $@
