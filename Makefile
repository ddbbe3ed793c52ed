# Only Python 3.11 or later and make are needed: without uv, a private copy is installed into .tools.
UV := $(or $(shell uv --version >/dev/null 2>&1 && command -v uv),.tools/bin/uv)
RUN := $(UV) run --locked
BIOME_VERSION := 2.4.10
BIOME := .tools/biome-$(BIOME_VERSION)/bin/biome

.PHONY: bundle deploy bench-cold-start demo test lint format uv openapi

uv: $(UV)

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv

$(BIOME): | $(UV)
	$(UV) run --quiet --script .ci/install_biome.py $(BIOME_VERSION) .tools/biome-$(BIOME_VERSION)

demo: uv
	$(RUN) --no-dev plangate demo $(ARGS)

bundle: uv
	$(RUN) --no-dev plangate bundle $(ARGS)

deploy: uv
	$(RUN) --no-dev plangate deploy $(ARGS)

bench-cold-start: uv
	$(RUN) python -m tests.benchmarks.cold_start $(ARGS)

test: uv
	$(RUN) pytest -n auto --dist worksteal $(ARGS)

.PHONY: test-model bench-fleet

# STEPS is for each of the two stores.
test-model: uv
	MODEL_STEPS=$(or $(STEPS),50000) MODEL_SEED=$(or $(SEED),1) $(RUN) pytest -qrP tests/proofs/test_ledger_model.py $(ARGS)

bench-fleet: uv
	$(RUN) python -m tests.benchmarks.fleet $(ARGS)

.PHONY: test-real-model
test-real-model: uv
	$(RUN) --group real-model pytest tests/real_model/check_real_model.py $(ARGS)

lint: uv $(BIOME)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports
	$(BIOME) check --error-on-warnings

format: uv $(BIOME)
	$(RUN) ruff check --fix-only --quiet .
	$(RUN) ruff format .
	$(BIOME) check --write

openapi: uv
	$(RUN) python -m plangate_cli.openapi

.PHONY: bench
bench: uv
	$(RUN) python -m tests.benchmarks.decisions $(ARGS)

.PHONY: bench-waiting
bench-waiting: uv
	$(RUN) python -m tests.benchmarks.waiting $(ARGS)

.PHONY: bench-long-calls
bench-long-calls: uv
	$(RUN) python -m tests.benchmarks.long_calls $(ARGS)

.PHONY: bench-scale
bench-scale: uv
	$(RUN) python -m tests.benchmarks.scale $(ARGS)

.PHONY: soak fuzz test-mutations upgrade-fixture

fuzz: uv
	$(RUN) --group fuzz python -m tests.proofs.fuzz $(ARGS)

soak: uv
	$(RUN) python -m tests.proofs.soak $(ARGS)

test-mutations: uv
	$(RUN) python -m tests.proofs.mutations

upgrade-fixture: uv
	$(RUN) python -m tests.proofs.upgrades.write
