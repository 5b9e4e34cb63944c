# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play run doctor quick test lowest check

play: .venv/has-play
	@$(BIN)/codebreaker play

run: .venv/has-run
	@$(BIN)/codebreaker run

doctor: .venv/has-run
	@$(BIN)/codebreaker doctor

# For the edit loop. It leaves out tests/process, and what tests/slow.txt lists.
quick: .venv/has-dev
	$(BIN)/pytest -n auto --maxprocesses 4 -m "not slow"

test: .venv/has-dev
	$(BIN)/pytest -n auto --maxprocesses 4

# Every test, with each dependency at the lowest version that pyproject.toml allows. It needs uv.
lowest:
	uv venv --quiet --clear --python $(PYTHON) .venv-lowest
	uv pip install --quiet --python .venv-lowest --resolution lowest-direct --editable '.[dev]'
	.venv-lowest/bin/pytest -n auto --maxprocesses 4

check: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml | $(BIN)/python
	@echo "Installing into .venv..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(if $(filter run,$*),,[$*])'
	@touch $@
