# A toolchain file for macOS 11 or later, with Zig's compiler, which needs nothing of Apple's.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR aarch64 CACHE STRING "aarch64 or x86_64")
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
set(CMAKE_C_COMPILER zig cc -target ${CMAKE_SYSTEM_PROCESSOR}-macos.11.0)
# Zig's runtime cannot ask an Intel processor for its features.
set(CMAKE_C_FLAGS_INIT -DDPZ_WITHOUT_AVX)
