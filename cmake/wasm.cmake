# A toolchain file for the web page's engine, with Debian's clang, lld and wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(WASI_INCLUDE /usr/include/wasm32-wasi CACHE PATH "The headers of wasi-libc")
set(CMAKE_C_FLAGS_INIT "-nostdlibinc -isystem ${WASI_INCLUDE}")
set(CMAKE_EXE_LINKER_FLAGS_INIT -Qunused-arguments)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WASI_INCLUDE)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(DPZ_WASM ON)
# The page is one file that people mail, so size counts for more than the last bit of speed.
set(CMAKE_BUILD_TYPE MinSizeRel)
