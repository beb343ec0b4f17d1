# make run     build the app and serve it (PORT=8000; LAN=1 lets a tablet on your network play)
# make check   lint, types and the quick tests, in about a minute
# make test    lint, types and every test
# make bench   run every benchmark
# make site    write the static site to site/
# make translations, make screenshots    refresh web/locales and docs/pictures
# The first use sets up .venv, with a suitable Python unless PYTHON names one.

PORT ?= 8000
BIN := .venv/bin

.PHONY: run site check test lint bench translations screenshots tools

run: .venv/.installed
	@$(BIN)/lapboard serve --port $(PORT) $(if $(filter 1,$(LAN)),--lan)

site: .venv/.installed
	@$(BIN)/lapboard build site

check: lint
	$(BIN)/pytest -q -n 2 --dist worksteal -m "not slow" tests

# Three workers fill two cores, because a browser test waits for a third of its time.
test: lint
	$(BIN)/pytest -n 3 --dist worksteal

lint: .venv/.installed-dev node_modules/.package-lock.json tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npx biome ci --error-on-warnings
	npx tsc
	PATH="$(BIN):$$PATH" actionlint .github/workflows/*.yml

bench: .venv/.installed-dev .venv/.installed-bench tools
	$(BIN)/python -m bench

translations: .venv/.installed
	$(BIN)/python -m lapboard_cli.catalogues

screenshots: .venv/.installed-dev tools
	$(BIN)/python -m e2e.screenshots

tools: | $(BIN)/python
	@.ci/install-tools

node_modules/.package-lock.json: package-lock.json | tools
	npm ci --silent --no-audit --no-fund

$(BIN)/python:
	@python="$$(PYTHON='$(PYTHON)' .ci/find-python)" && echo "Setting up .venv with $$python" \
		&& { "$$python" -m venv --clear .venv || { rm -rf .venv; exit 1; }; }

.venv/.installed: pyproject.toml | $(BIN)/python
	@echo "Installing Lapboard into .venv"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/python
	@echo "Installing Lapboard and its $* packages into .venv"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@ .venv/.installed
