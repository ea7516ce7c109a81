cmake_minimum_required(VERSION 3.21)
project(digitpuzzle VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "Solve, check, repair, generate and explain missing-digit puzzles")

option(DPZ_COMMAND "Build the digitpuzzle command" ${PROJECT_IS_TOP_LEVEL})
option(DPZ_TESTS "Build the tests and benchmarks" OFF)
option(DPZ_WERROR "Treat warnings as errors" OFF)
set(DPZ_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(MSVC)
  message(FATAL_ERROR "digitpuzzle needs GCC or Clang. On Windows, build it with MinGW.")
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Apple's headers hide the number of processors under the first, unless the second is given.
add_compile_definitions(_XOPEN_SOURCE=700 $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
# Without fused multiply-add, estimates round alike everywhere, and so a seed means the same.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -ffp-contract=off)
if(MINGW)
  # GCC cannot align the stack for AVX here. A task needs more than Windows' usual 1 MB of it, and
  # the results should need no DLL of MinGW's.
  add_compile_options($<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  add_link_options(-static LINKER:--stack,16777216)
  # The command's import library would take the place of the DLL's.
  string(REPLACE "-Wl,--out-implib,<TARGET_IMPLIB>" "" CMAKE_C_LINK_EXECUTABLE
                 "${CMAKE_C_LINK_EXECUTABLE}")
endif()
if(DPZ_WERROR)
  add_compile_options(-Werror)
endif()
if(DPZ_SANITIZE)
  add_compile_options(-g -fsanitize=${DPZ_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${DPZ_SANITIZE})
endif()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
# The tables of words are kept in generated/, so that a build needs neither gettext nor Python.
set(generated ${PROJECT_SOURCE_DIR}/generated ${PROJECT_BINARY_DIR}/generated)
include(cmake/curricula.cmake)
include(cmake/phrases.cmake)
add_library(dpz_objects OBJECT ${library_sources} generated/catalogue.c)
target_include_directories(dpz_objects PUBLIC include PRIVATE src ${generated})
target_compile_definitions(dpz_objects PRIVATE DPZ_BUILDING DPZ_VERSION="${PROJECT_VERSION}")

if(NOT CMAKE_CROSSCOMPILING)
  add_executable(dpz_embed_tables tools/embed_tables.c src/contest/tables.c src/contest/case.c)
  target_include_directories(dpz_embed_tables PRIVATE include src)
  add_custom_command(OUTPUT contest_embedded.c COMMAND dpz_embed_tables contest_embedded.c
                     DEPENDS dpz_embed_tables)
  target_sources(dpz_objects PRIVATE contest_embedded.c)
  target_compile_definitions(dpz_objects PRIVATE DPZ_EMBEDDED_TABLES)
endif()

if(DPZ_WASM)
  add_executable(engine.wasm bindings/js/glue.c)
  target_link_libraries(engine.wasm dpz_objects)
  target_link_options(engine.wasm PRIVATE -mexec-model=reactor LINKER:--strip-all
                      LINKER:--export-dynamic,--export=malloc,--export=free
                      LINKER:--stack-first,-z,stack-size=4194304)
  return()
endif()

set_target_properties(dpz_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
include(cmake/libraries.cmake)

if(DPZ_COMMAND)
  find_package(Threads REQUIRED)
  file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c)
  add_executable(digitpuzzle ${command_sources})
  # The same, for any Linux of this processor, with nothing installed.
  add_executable(dpz_standalone EXCLUDE_FROM_ALL ${command_sources})
  set_target_properties(dpz_standalone PROPERTIES LINK_OPTIONS "-static;-s" OUTPUT_NAME
                        digitpuzzle-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
  foreach(command digitpuzzle dpz_standalone)
    target_include_directories(${command} PRIVATE src ${generated})
    target_link_libraries(${command} PRIVATE dpz_objects Threads::Threads)
  endforeach()
endif()

if(DPZ_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()

if(SKBUILD)
  # The Python package loads it by this name on every system.
  install(FILES $<TARGET_FILE:dpz_shared> DESTINATION digitpuzzle RENAME libdigitpuzzle.so)
elseif(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
