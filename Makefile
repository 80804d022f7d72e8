PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PLAYER := generator/player
NODE_MODULES := $(PLAYER)/node_modules
NODE_BIN := $(NODE_MODULES)/.bin
BROWSER_CODE := "$(PLAYER)/*.mjs" "{$(PLAYER)/scripts,tests/scripts,tests/fit}/**/*.{ts,mjs}"
STYLES := "{$(PLAYER)/styles,themes}/**/*.css"
PRETTIER := $(NODE_BIN)/prettier --config $(PLAYER)/package.json

.PHONY: site test test-long test-pythons test-python ready-to-test test-scripts test-hosts tables scripts format lint bench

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
	$(BIN)/python -m compileall -q -x node_modules generator  # many tests start setpress afresh

test-scripts: $(VENV)/.runtime $(NODE_MODULES)
	rm -rf $(NODE_MODULES)/.cache/tests
	$(NODE_BIN)/esbuild tests/scripts/*.test.ts --bundle --platform=node --outdir=$(NODE_MODULES)/.cache/tests --log-level=warning
	node --test $(NODE_MODULES)/.cache/tests/*.js

scripts: $(NODE_MODULES)
	node $(PLAYER)/bundle.mjs

test-hosts: .venv/hosts/.installed
	.venv/hosts/bin/python -m tests.hosts.install
	dbus-run-session xvfb-run --auto-servernum --server-args="-screen 0 1600x1200x24" .venv/hosts/bin/pytest -q --confcutdir tests/hosts tests/hosts

tables: $(VENV)/.runtime
	$(BIN)/python -m tests.dealing.census

format: $(VENV)/.development $(NODE_MODULES)
	$(BIN)/ruff format .
	$(PRETTIER) --write --log-level warn $(BROWSER_CODE) $(STYLES)

lint: $(VENV)/.development $(NODE_MODULES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(PRETTIER) --check $(BROWSER_CODE) $(STYLES)
	$(NODE_BIN)/eslint --config $(PLAYER)/eslint.config.mjs --max-warnings 0 $(BROWSER_CODE)
	$(NODE_BIN)/tsc --project $(PLAYER)
	node $(PLAYER)/bundle.mjs --check

bench: $(VENV)/.development
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m compileall -q -x node_modules generator  # as pip does for an installed copy
	$(BIN)/python -m tests.benchmarks.run $(ARGS)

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

$(NODE_MODULES): $(PLAYER)/package.json
	npm install --prefix $(PLAYER) --no-package-lock --no-audit --no-fund
	touch $@
