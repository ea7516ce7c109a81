# Shortcuts over CMake. tools/require.sh installs what a target lacks on Debian, saying so first.
JOBS := $(shell getconf _NPROCESSORS_ONLN)
C_FILES = $(wildcard include/*/*.h src/*/* cli/* $(addsuffix /*.[ch],tools tests bench examples web))
MAKEFLAGS += --no-print-directory

# $(call cmake_build,FOLDER,OPTIONS[,TARGET])
cmake_build = cmake -S . -B $1 -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF $2 >/dev/null && \
	cmake --build $1 -j$(JOBS) $(if $3,--target $3) -- -s
run_tests = ctest --test-dir $1 -j$(JOBS) --output-on-failure

.PHONY: all demo test with-tests sanitize lint bench submission clean

all:
	@tools/require.sh build
	@$(call cmake_build,build,,digitpuzzle)

demo: all
	@echo; echo '$$ cat examples/contest.txt'; cat examples/contest.txt
	@echo; echo '$$ build/digitpuzzle < examples/contest.txt'; build/digitpuzzle < examples/contest.txt

with-tests:
	@tools/require.sh build test
	@$(call cmake_build,build,-DDPZ_TESTS=ON $(if $(CI),-DDPZ_WERROR=ON))

test: with-tests
	$(call run_tests,build)

SANITIZERS = address,undefined
sanitize:
	@tools/require.sh build test clang
	@$(call cmake_build,build/sanitize,-DCMAKE_C_COMPILER=clang -DDPZ_TESTS=ON -DDPZ_WERROR=ON -DDPZ_SANITIZE=$(SANITIZERS))
	$(call run_tests,build/sanitize)

lint: with-tests
	@tools/require.sh lint
	@clang-format --dry-run --Werror $(C_FILES)
	@echo $(filter %.c,$(C_FILES)) | xargs -n4 -P$(JOBS) clang-tidy --quiet -p build
	flake8
	mypy --strict tools bench
	shellcheck .ci/run tools/*.sh

bench: with-tests
	@tools/require.sh bench
	python3 -B bench/contest.py

submission:
	@tools/require.sh test
	@mkdir -p build
	python3 tools/amalgamate.py build/submission.c

clean:
	rm -rf build
