PYTHON ?= python3
BIN := .venv/bin
NPM := npm --prefix frontend

SOLVER_SOURCES := $(wildcard hatch_build.py games/solver/kernel/*.py games/solver/kernel/*.pxi)
PAGE_SOURCES := $(wildcard frontend/*.html frontend/*.ts) \
	$(shell find frontend/src frontend/public frontend/build frontend/locales)
BENCHMARKS := solver hints puzzles stats progress sync download page startup lighthouse refusals server

# Tests start the server dozens of times, and without bytecode each start recompiles Django.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run setup test test-quick lint test-python test-page test-browser test-faults test-lowest \
	test-page-quick test-journeys browsers services walk bench positions train-hints screenshots lock

run: setup
	$(BIN)/yukon serve

setup: .venv/.project yukon_site/page/index.html

# Vitest uses one core, and the faults mostly wait, so those two run side by side.
test: lint test-python test-browser services
	$(MAKE) -j 2 test-page test-faults

# The journeys mostly wait for animations, so the page's quick tests run beside them.
test-quick: lint test-python browsers
	$(MAKE) -j 2 test-page-quick test-journeys

test-page-quick: frontend/node_modules/.package-lock.json
	SEEDS=1-20 $(NPM) run -s test -- --exclude 'tests/search/**'

test-journeys: browsers
	$(BIN)/pytest -n 2 tests/browser -m journey

lint: setup .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM) run -s lint

test-page: frontend/node_modules/.package-lock.json
	$(NPM) run -s test

test-python: setup .venv/.dev
	$(BIN)/pytest -n 2 --ignore tests/browser --ignore tests/faults

# Playwright's event loop breaks asyncio tests, so browser tests get a pytest of their own.
test-browser: browsers
	$(BIN)/pytest -n 2 --dist worksteal tests/browser

test-faults: services
	$(BIN)/pytest -n 2 --dist loadfile tests/faults

test-lowest: services
	$(BIN)/python -m tests.lowest $(ARGS)

walk: browsers
	$(BIN)/python -m tests.browser.walk $(ARGS)

# These two install the programs that tests need and that this machine lacks.
browsers: setup .venv/.dev
	$(BIN)/python -m tests.support.chromium
	$(BIN)/python -m tests.support.engines

services: setup .venv/.dev
	$(BIN)/python -m tests.support.services

# One at a time, even under `make -j`: each wants the machine to itself.
bench:
	for name in $(BENCHMARKS); do $(MAKE) bench-$$name || exit; done

bench-%: setup .venv/.dev
	$(BIN)/python -m tests.bench.$* $(ARGS)

positions: setup .venv/.dev
	$(BIN)/python -m tests.solver.late_positions

train-hints: frontend/node_modules/.package-lock.json
	$(NPM) run -s tune -- $(ARGS)
	cd frontend && npx biome format --write src/search/evaluation

screenshots: setup .venv/.dev
	$(BIN)/python -m tests.pictures

UV ?= uv
LOCK := $(UV) pip compile -q --universal --python-version 3.11 --custom-compile-command "make lock"
lock:
	$(LOCK) pyproject.toml --group build -o requirements.txt
	$(LOCK) pyproject.toml --group build --group dev -c requirements.txt --no-annotate \
		-o requirements-dev.txt

.venv/.runtime: requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Python 3.11 or later is needed. Name one with: make PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q --disable-pip-version-check -r $<
	touch $@

.venv/.dev: requirements-dev.txt .venv/.runtime
	$(BIN)/python -m pip install -q --disable-pip-version-check -r $<
	touch $@

.venv/.project: pyproject.toml $(SOLVER_SOURCES) .venv/.runtime
	$(BIN)/python -m pip install -q --disable-pip-version-check --no-deps --no-build-isolation -e .
	touch $@

frontend/node_modules/.package-lock.json: frontend/package-lock.json
	@command -v npm >/dev/null || { echo "Node is needed to build the page: 20.19+, 22.13+ or 24 and later, but not 21 or 23."; exit 1; }
	$(NPM) ci --ignore-scripts

yukon_site/page/index.html: frontend/node_modules/.package-lock.json $(PAGE_SOURCES)
	$(NPM) run -s build -- --logLevel warn
