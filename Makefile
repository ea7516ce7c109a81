# Shortcuts over CMake. tools/require.sh installs what a target lacks on Debian, saying so first.
JOBS := $(shell getconf _NPROCESSORS_ONLN)
C_FILES = $(wildcard include/*/*.h $(addsuffix /*.[chi]*,src/* src/*/*) cli/* $(addsuffix /*.[ch],tools tests/* bench examples bindings/js))
COMMA = ,
STRICT_IN_CI = $(if $(CI),-DDPZ_WERROR=ON)
WITH_FORGE = PATH="$(CURDIR)/build/forge/bin:$$PATH"
MAKEFLAGS += --no-print-directory

# $(call cmake_build,FOLDER,OPTIONS[,TARGET])
cmake_build = cmake -S . -B $1 --no-warn-unused-cli -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $2 >/dev/null && \
	cmake --build $1 -j$(JOBS) $(if $3,--target $3) -- -s
run_tests = ctest --test-dir $1 -j$(JOBS) --output-on-failure

.PHONY: all words demo test test-web engine web python wheels npm windows macos package with-tests sanitize fuzz lint bench bench-peers submission clean

all:
	@tools/require.sh build
	@$(call cmake_build,build)

demo: all
	@echo; echo '$$ cat examples/contest.txt'; cat examples/contest.txt
	@echo; echo '$$ build/digitpuzzle < examples/contest.txt'; build/digitpuzzle < examples/contest.txt
	@echo; echo "$$ build/digitpuzzle repair -f examples/repair.txt"; build/digitpuzzle repair -f examples/repair.txt

with-tests:
	@tools/require.sh build script words test
	@$(call cmake_build,build,-DDPZ_TESTS=ON $(STRICT_IN_CI))

test: with-tests
	$(call run_tests,build)

test-web: all web
	@tools/require.sh browser
	cd web && npm test

web/node_modules: web/package-lock.json
	@tools/require.sh npm
	@echo "Installing the page's build tools into web/node_modules"
	@cd web && npm ci --silent && touch node_modules

engine: web/node_modules
	@tools/require.sh build wasm
	@$(call cmake_build,build/wasm,--toolchain cmake/wasm.cmake $(STRICT_IN_CI))

build/words.json: $(wildcard po/*/page.po) tools/page_words.py tools/words.py
	@tools/require.sh script words
	@python3 -B tools/page_words.py $@

# After a change in po/. The tests fail while generated/ is behind it.
words:
	@tools/require.sh script words
	python3 -B tools/words.py generated

web: engine build/words.json
	@cd web && npm run --silent bundle
	@python3 -B tools/inline_page.py build/wasm build/words.json build/web/index.html

# The folder is a package by itself. The one at the root points into it, for installs from git.
npm: engine
	@rm -rf build/npm
	@cd web && npm run --silent package
	@cp bindings/js/README.md package.json build/npm
	@cd build/npm && npm pkg delete files scripts && npm pkg set exports=./index.js main=./index.js types=./index.d.ts && echo "build/npm: the package"

build/forge:
	@command -v micromamba >/dev/null || { echo "Please install micromamba, which fetches tools that Debian lacks" >&2; exit 1; }
	@echo "Installing Zig and the wheels' build tools from conda-forge into $@"
	@micromamba create -qy -p $@ -c conda-forge 'zig=0.15' python pip 'scikit-build-core>=1.1' auditwheel patchelf

# $(call wheel,FOLDER[,OPTIONS])
wheel = $(WITH_FORGE) python -m pip wheel --quiet --no-build-isolation --wheel-dir $1 $2 .
# $(call cross_wheel,TOOLCHAIN,PLATFORM_TAG[,OPTIONS])
cross_wheel = $(call wheel,build/python,-Ccmake.toolchain-file=$(CURDIR)/cmake/$1.cmake -Cinstall.strip=false -Cwheel.tags=py3-none-$2 $3)

python: build/forge
	@tools/require.sh build
	@rm -rf build/python
	@$(call wheel,build/python/untagged)
	@$(WITH_FORGE) auditwheel repair --wheel-dir build/python build/python/untagged/*.whl
	@rm -r build/python/untagged

wheels: python
	@tools/require.sh windows
	@$(call cross_wheel,windows,win_amd64)
	@$(call cross_wheel,macos,macosx_11_0_arm64)
	@$(call cross_wheel,macos,macosx_11_0_x86_64,-Ccmake.define.CMAKE_SYSTEM_PROCESSOR=x86_64)
	@ls build/python/*

windows:
	@tools/require.sh build windows
	@$(call cmake_build,build/windows,--toolchain cmake/windows.cmake $(STRICT_IN_CI))

macos: export PATH := $(PATH):$(CURDIR)/build/forge/bin
macos: build/forge
	@tools/require.sh build
	@$(call cmake_build,build/macos,--toolchain cmake/macos.cmake $(STRICT_IN_CI))

package:
	@tools/require.sh package
	@$(MAKE) all windows
	@$(call cmake_build,build,,dpz_standalone)
	cd build && cpack && cpack --config CPackSourceConfig.cmake && cpack --config windows/CPackConfig.cmake

SANITIZERS = address,undefined
sanitize:
	@tools/require.sh build script words test clang
	@$(call cmake_build,build/sanitize,-DCMAKE_C_COMPILER=clang -DDPZ_TESTS=ON -DDPZ_WERROR=ON -DDPZ_SANITIZE=$(SANITIZERS))
	$(call run_tests,build/sanitize)

# Seeded and counted, so that CI is repeatable. For a real hunt: make fuzz FUZZ=-max_total_time=600
FUZZ = -seed=1 -runs=8000
fuzz:
	@tools/require.sh build script words test clang
	@$(call cmake_build,build/fuzz,-DCMAKE_C_COMPILER=clang -DDPZ_TESTS=ON -DDPZ_SANITIZE=$(SANITIZERS)$(COMMA)fuzzer-no-link,fuzz_reader)
	@mkdir -p build/fuzz/corpus && split -l 12 examples/notations.txt build/fuzz/corpus/seed-
	cd build/fuzz && tests/fuzz_reader $(FUZZ) -max_len=300 -dict=../../tests/fuzz/fuzz.dict -timeout=30 -verbosity=0 -print_final_stats=1 corpus

lint: with-tests web/node_modules build/words.json
	@tools/require.sh lint
	@clang-format --dry-run --Werror $(C_FILES) tests/consumer/main.cpp
	@echo $(filter %.c,$(C_FILES)) | xargs -n4 -P$(JOBS) clang-tidy --quiet -p build --extra-arg=-UNDEBUG
	python3 -B tools/check_layers.py
	flake8
	mypy --strict tools bench bindings/python/digitpuzzle
	shellcheck .ci/* tools/*.sh packaging/*.bash
	cd web && npm run lint

TIMED_CASES = $(patsubst %,../shared/cases/%.jsonl,hard bases cliffs boxes)
bench: with-tests web
	@tools/require.sh bench browser
	python3 -B bench/contest.py
	python3 -B bench/search.py
	python3 -B bench/bases.py
	python3 -B bench/questions.py
	python3 -B bench/signs.py
	python3 -B bench/figures.py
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
	@tools/require.sh script
	@mkdir -p build
	python3 tools/amalgamate.py build/submission.c

clean:
	rm -rf build
