#!/bin/sh
# require.sh GROUP...: makes sure that the tools of these groups are present.
# On Debian it installs the missing ones, saying so first. Elsewhere, or if ONLY_LIST_MISSING
# is set, it lists them and fails.
set -eu

# group, Debian package, and a command that succeeds when the thing is there
needs() {
    cat <<'LIST'
build gcc command -v cc
build libc6-dev echo '#include <stdio.h>' | cc -E -
build cmake command -v cmake
script python3 command -v python3
words gettext command -v msgfmt
npm npm command -v npm
wasm clang command -v clang
wasm lld command -v wasm-ld
wasm wasi-libc ls /usr/include/wasm32-wasi
wasm libclang-rt-dev-wasm32 ls "$(clang --target=wasm32-wasi -print-libgcc-file-name)"
browser chromium command -v chromium
browser firefox-esr command -v firefox-esr
browser webkit2gtk-driver command -v WebKitWebDriver
browser xvfb command -v Xvfb
package scdoc command -v scdoc
package dpkg-dev command -v dpkg-shlibdeps
package file command -v file
package pkg-config command -v pkg-config
package git command -v git
test pkg-config command -v pkg-config
test g++ command -v c++
test libcmocka-dev pkg-config --exists cmocka
test zlib1g-dev pkg-config --exists zlib
test texlive-latex-base command -v pdflatex
clang clang command -v clang
clang libclang-rt-dev ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*
cross musl-tools command -v musl-gcc
cross qemu-user command -v qemu-aarch64
cross binutils-aarch64-linux-gnu command -v aarch64-linux-gnu-objcopy
cross libc6-dev-arm64-cross ls /usr/aarch64-linux-gnu/include/stdio.h
cross libgcc-12-dev-arm64-cross ls /usr/lib/gcc-cross/aarch64-linux-gnu/*/libgcc.a
windows gcc-mingw-w64-x86-64-win32 command -v x86_64-w64-mingw32-gcc
wine wine command -v wine
wine wine64 ls /usr/lib/wine/wine64
wine unzip command -v unzip
python python3-venv /usr/bin/python3 -c 'import ensurepip'
python git command -v git
lint clang-format command -v clang-format
lint clang-tidy command -v clang-tidy
lint flake8 command -v flake8
lint mypy command -v mypy
lint shellcheck command -v shellcheck
peers minizinc command -v minizinc
peers flatzinc command -v fzn-gecode
bench hyperfine command -v hyperfine
bench wamerican ls /usr/share/dict/american-english
bench time env time --version
LIST
}

missing=$(needs | while read -r group package probe; do
    case " $* " in
    *" $group "*) sh -c "$probe" </dev/null >/dev/null 2>&1 || printf ' %s' "$package" ;;
    esac
done)
[ -n "$missing" ] || exit 0

if [ ! -f /etc/debian_version ] || [ -n "${ONLY_LIST_MISSING-}" ]; then
    echo "Please install these, as Debian names them:$missing" >&2
    exit 1
fi
echo "Installing with apt-get:$missing"
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086 # the list is meant to be split
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends $missing
