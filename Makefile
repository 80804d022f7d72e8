PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BROWSER_CODE := "{themes,tests}/**/*.{ts,mjs,css}" eslint.config.mjs

.PHONY: site test test-long test-pythons test-python ready-to-test test-scripts test-hosts tables released scripts format lint bench

site: $(VENV)/.runtime
	$(BIN)/setpress build --backfill

test: ready-to-test
	$(BIN)/pytest -q -n auto --dist worksteal -m "not long"

test-long: ready-to-test
	$(BIN)/pytest -q -n auto --dist worksteal -m long

# Both of those, on the oldest Python that setpress supports and on the newest that conda-forge has.
test-pythons:
	$(MAKE) test-python NAME=oldest PACKAGE=python=3.11
	$(MAKE) test-python NAME=newest PACKAGE=python

test-python:
	rm -rf .venv/$(NAME)
	micromamba create --quiet --yes --prefix $(CURDIR)/.venv/$(NAME)/python --channel conda-forge $(PACKAGE)
	.venv/$(NAME)/python/bin/python --version
	$(MAKE) test test-long PYTHON=.venv/$(NAME)/python/bin/python VENV=.venv/$(NAME)/venv

ready-to-test: $(VENV)/.testing
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m compileall -q generator  # many tests start setpress afresh

test-scripts: $(VENV)/.runtime node_modules
	rm -rf node_modules/.cache/tests
	npx esbuild tests/scripts/*.test.ts --bundle --platform=node --outdir=node_modules/.cache/tests --log-level=warning
	node --test node_modules/.cache/tests/*.js

scripts: node_modules
	node themes/default/scripts/bundle.mjs

test-hosts: .venv/hosts/.installed
	.venv/hosts/bin/python -m tests.hosts.install
	dbus-run-session xvfb-run --auto-servernum --server-args="-screen 0 1600x1200x24" .venv/hosts/bin/pytest -q --confcutdir tests/hosts tests/hosts

tables: $(VENV)/.runtime
	$(BIN)/python -m tests.dealing.census

released: $(VENV)/.runtime
	$(BIN)/python -m tests.compatibility.record_release

format: $(VENV)/.development node_modules
	$(BIN)/ruff format .
	npx prettier --write --log-level warn $(BROWSER_CODE)

lint: $(VENV)/.development node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx prettier --check $(BROWSER_CODE)
	npx eslint --max-warnings 0 .
	npx tsc
	node themes/default/scripts/bundle.mjs --check

bench: $(VENV)/.development
	$(BIN)/python -m compileall -q generator  # as pip does for an installed copy
	$(BIN)/python tests/benchmarks/run.py $(ARGS)

$(VENV)/.runtime: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/.testing: $(VENV)/.runtime
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[test]"
	touch $@

$(VENV)/.development: $(VENV)/.testing
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[lint]"
	touch $@

# Other people's programs get an environment of their own, as their requirements can clash with our tools'.
.venv/hosts/.installed: pyproject.toml
	$(PYTHON) -m venv .venv/hosts
	.venv/hosts/bin/pip install --quiet --disable-pip-version-check --editable ".[hosts]"
	touch $@

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
