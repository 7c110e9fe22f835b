PYTHON ?= python3
BIN := .venv/bin
LOWEST ?= .cache/lowest
COMPILED := $(shell find .github cpp configs docs sources -type f ! -name 'schedule.lock')

.PHONY: bundle release release-check install wheel test test-lowest install-lowest fuzz lint format pins bench bench-kills bench-year bench-dictionaries bench-proofs bench-factory bench-candidates bench-everyday bench-calibration bench-engine bench-review bench-openings bench-wasm

bundle: install
	$(BIN)/gridmill build

release: install
	$(BIN)/gridmill build --release

# Uses the release as an app team would. Needs Node, npm and Chromium.
release-check: release
	$(BIN)/pytest tests/apps/release/check_*.py

install: .venv/installed

wheel: .venv/pinned
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/pip wheel --quiet --disable-pip-version-check \
		--no-deps --no-build-isolation --wheel-dir dist .

# Without bytecode, each of the many processes that the tests start compiles what was edited.
test: export PYTHONDONTWRITEBYTECODE =
test: install
	$(BIN)/pytest -n auto --dist worksteal

# Runs the tests, or those in TESTS=, with the oldest version of each dependency that
# pyproject.toml allows. Needs uv, and a PYTHON that those versions were built for: 3.11.
test-lowest: install-lowest
	PATH="$(abspath $(LOWEST))/bin:$$PATH" pytest $(or $(TESTS),-n auto)

install-lowest: export VIRTUAL_ENV = $(abspath $(LOWEST))
install-lowest:
	uv venv --quiet --clear --python $(PYTHON) $(LOWEST)
	uv pip install --quiet --resolution lowest-direct --only-binary :all: \
		--requirements pyproject.toml --all-extras --group build
	uv pip install --quiet --group dev
	PATH="$$VIRTUAL_ENV/bin:$$PATH" uv pip install --quiet --no-deps --no-build-isolation --editable .
	uv pip check

# A longer run: make fuzz ROUNDS=1000000 SEED=2
fuzz:
	$(MAKE) --no-print-directory --jobs=2 --file=tests/fuzz/fuzz.mk

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --cache-dir .cache/imports

bench: bench-kills bench-year bench-dictionaries bench-proofs bench-factory bench-candidates bench-everyday bench-calibration bench-engine bench-review bench-openings bench-wasm

bench-dictionaries: install .cache/peers/installed
	$(BIN)/python benchmarks/dictionaries.py --peers .cache/peers/bin/python

bench-kills: install
	$(BIN)/python tests/stages/kills.py

# Needs weed (conda-forge's seaweedfs), Node and npm. A short run: make bench-year DAYS=80 KILLS=10
bench-year: install
	PYTHONPATH=tests:tests/stages $(BIN)/python tests/sites/year.py --days $(or $(DAYS),365) --kills $(or $(KILLS),100)

bench-candidates: install
	$(BIN)/python benchmarks/candidates.py

# OTHER=path/to/gridmill adds the ratio to that one. JOBS="dict-* preview" picks jobs. Needs Node and openssl.
bench-everyday: install
	$(BIN)/python benchmarks/everyday.py $(if $(OTHER),--other "$(OTHER)") $(foreach job,$(JOBS),'$(job)')

bench-calibration: install
	PYTHONPATH=tests/nonogram/calibration $(BIN)/python benchmarks/calibration.py
	PYTHONPATH=tests/nonogram/calibration $(BIN)/python benchmarks/report.py

bench-proofs: install
	$(BIN)/python benchmarks/proofs.py

bench-openings: bundle
	$(BIN)/python benchmarks/openings.py

bench-review: bundle
	$(BIN)/python benchmarks/review.py build/bundle
	$(BIN)/python benchmarks/coach.py

# OTHER=path/to/bundle sets another release beside this one.
bench-wasm: release
	PYTHONPATH=tests/apps/release $(BIN)/python benchmarks/wasm.py build/bundle
	node benchmarks/first_move.mjs build/bundle $(OTHER)

bench-factory: install
	$(BIN)/python benchmarks/factory.py

# MAGPIE=path/to/magpie adds the peer.
bench-engine: bundle
	$(BIN)/python benchmarks/engine.py $(if $(MAGPIE),--magpie "$(MAGPIE)")

format: install
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	clang-format -i $(filter %.cpp %.hpp %.h,$(COMPILED)) tests/fuzz/*.?pp

# Rewrites requirements.txt, hashes and all, after a change to the dependencies. Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --generate-hashes \
		--extra buckets --extra cluster --group build --group dev pyproject.toml --output-file requirements.txt

.venv/pinned: requirements.txt
	@sh .ci/check-tools "$(PYTHON)" "$(CXX)"
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements.txt
	@touch $@

.venv/installed: .venv/pinned pyproject.toml $(COMPILED)
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/pip install --quiet --disable-pip-version-check \
		--no-deps --no-build-isolation --editable . \
		--config-settings=build-dir=.cache/cmake \
		--config-settings=cmake.define.GRIDMILL_WERROR=$(if $(CI),ON,OFF)
	@$(BIN)/python -m compileall -q pipeline
	@touch $@

.cache/peers/installed: benchmarks/requirements.txt
	$(PYTHON) -m venv .cache/peers
	.cache/peers/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@
