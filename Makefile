# Shortcuts over CMake. tools/require.sh installs what a target lacks on Debian, saying so first.
JOBS := $(shell getconf _NPROCESSORS_ONLN)
C_FILES = $(wildcard include/*/*.h $(addsuffix /*.[chi]*,src/* src/*/*) cli/* $(addsuffix /*.[ch],tools tests/* bench examples bindings/js))
COMMA = ,
MAKEFLAGS += --no-print-directory

# $(call cmake_build,FOLDER,OPTIONS[,TARGET])
cmake_build = cmake -S . -B $1 --no-warn-unused-cli -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $2 >/dev/null && \
	cmake --build $1 -j$(JOBS) $(if $3,--target $3) -- -s
run_tests = ctest --test-dir $1 -j$(JOBS) --output-on-failure

.PHONY: all demo test engine web python npm package with-tests sanitize fuzz lint bench bench-peers submission clean

all:
	@tools/require.sh build
	@$(call cmake_build,build)

demo: all
	@echo; echo '$$ cat examples/contest.txt'; cat examples/contest.txt
	@echo; echo '$$ build/digitpuzzle < examples/contest.txt'; build/digitpuzzle < examples/contest.txt
	@echo; echo "$$ build/digitpuzzle repair -f examples/repair.txt"; build/digitpuzzle repair -f examples/repair.txt

with-tests:
	@tools/require.sh build test
	@$(call cmake_build,build,-DDPZ_TESTS=ON $(if $(CI),-DDPZ_WERROR=ON))

test: with-tests web
	@tools/require.sh browser
	$(call run_tests,build)
	cd web && npm test

web/node_modules: web/package-lock.json
	@tools/require.sh web
	@echo "Installing the page's build tools into web/node_modules"
	@cd web && npm ci --silent && touch node_modules

engine: web/node_modules
	@tools/require.sh build web
	@$(call cmake_build,build/wasm,--toolchain cmake/wasm.cmake $(if $(CI),-DDPZ_WERROR=ON))

build/words.json: $(wildcard po/*/page.po) tools/page_words.py
	@python3 tools/page_words.py $@

web: engine build/words.json
	@cd web && npm run --silent bundle
	@python3 -B tools/inline_page.py build/wasm build/web/index.html

npm: all engine
	@rm -rf build/npm
	@cd web && npm run --silent package
	@cp bindings/js/README.md bindings/js/package.json build/npm
	@cd build/npm && npm pkg set version=$$(../digitpuzzle --version | cut -d' ' -f2) && echo "build/npm: the package"

python:
	@tools/require.sh build test
	@rm -rf build/python
	@python3 -B bindings/python/backend.py build/python

package: all
	@tools/require.sh package
	cd build && cpack && cpack --config CPackSourceConfig.cmake

SANITIZERS = address,undefined
sanitize:
	@tools/require.sh build test clang
	@$(call cmake_build,build/sanitize,-DCMAKE_C_COMPILER=clang -DDPZ_TESTS=ON -DDPZ_WERROR=ON -DDPZ_SANITIZE=$(SANITIZERS))
	$(call run_tests,build/sanitize)

# Seeded and counted, so that CI is repeatable. For a real hunt: make fuzz FUZZ=-max_total_time=600
FUZZ = -seed=1 -runs=8000
fuzz:
	@tools/require.sh build test clang
	@$(call cmake_build,build/fuzz,-DCMAKE_C_COMPILER=clang -DDPZ_TESTS=ON -DDPZ_SANITIZE=$(SANITIZERS)$(COMMA)fuzzer-no-link,fuzz_reader)
	@mkdir -p build/fuzz/corpus && split -l 12 examples/notations.txt build/fuzz/corpus/seed-
	cd build/fuzz && tests/fuzz_reader $(FUZZ) -max_len=300 -dict=../../tests/fuzz/fuzz.dict -timeout=30 -verbosity=0 -print_final_stats=1 corpus

lint: with-tests web/node_modules build/words.json
	@tools/require.sh lint
	@clang-format --dry-run --Werror $(C_FILES) tests/consumer/main.cpp
	@echo $(filter %.c,$(C_FILES)) | xargs -n4 -P$(JOBS) clang-tidy --quiet -p build --extra-arg=-UNDEBUG
	python3 -B tools/check_layers.py
	flake8
	mypy --strict tools bench bindings/python/backend.py bindings/python/digitpuzzle
	shellcheck .ci/* tools/*.sh packaging/*.bash
	cd web && npm run lint

TIMED_CASES = $(patsubst %,../shared/cases/%.jsonl,hard bases cliffs)
bench: with-tests web
	@tools/require.sh bench browser
	python3 -B bench/contest.py
	python3 -B bench/search.py
	python3 -B bench/bases.py
	python3 -B bench/questions.py
	python3 -B bench/signs.py
	if [ -d ../shared ]; then ../shared/accept build/digitpuzzle $(TIMED_CASES); fi
	python3 -B bench/repair.py
	python3 -B bench/setting.py
	python3 -B bench/teaching.py
	cd web && node test/bench.js

# PEER_PYTHON must be able to import ortools; docs/performance.md says how to get one.
PEER_PYTHON = python3
bench-peers: with-tests
	@tools/require.sh peers
	$(PEER_PYTHON) -B bench/peers.py

submission:
	@tools/require.sh test
	@mkdir -p build
	python3 tools/amalgamate.py build/submission.c

clean:
	rm -rf build
