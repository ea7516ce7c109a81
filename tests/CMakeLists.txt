find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Python3 REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

add_library(test_support STATIC oracles/oracle.c unit/support.c)
target_include_directories(test_support PUBLIC oracles unit ${PROJECT_SOURCE_DIR}/src ${generated})
target_link_libraries(test_support PUBLIC dpz_objects PkgConfig::cmocka)

file(GLOB c_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${c_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} test_support dpz_objects)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

target_link_libraries(test_limits Threads::Threads)
if(DPZ_SANITIZE)
  target_compile_definitions(test_limits PRIVATE DPZ_SANITIZED)
endif()
target_link_options(test_memory PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)

add_executable(story_data reasons/story_data.c)
target_link_libraries(story_data test_support dpz_objects)

add_executable(example ${PROJECT_SOURCE_DIR}/examples/solve.c)
target_link_libraries(example dpz_objects)
add_test(NAME example COMMAND example)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "^9567 . 1085 = 10652\n$")

# The tests build the judge's file from its text; this gives the linter its parts.
add_library(judge_parts OBJECT ${PROJECT_SOURCE_DIR}/tools/judge.c)
target_include_directories(judge_parts PRIVATE ${PROJECT_SOURCE_DIR}/cli)
target_link_libraries(judge_parts dpz_objects)

add_library(unicode_table OBJECT ${PROJECT_SOURCE_DIR}/tools/unicode_table.c)
target_include_directories(unicode_table PRIVATE ${PROJECT_SOURCE_DIR}/src)

add_library(fuzz_target OBJECT fuzz/fuzz_reader.c)
target_link_libraries(fuzz_target dpz_objects)
if(DPZ_SANITIZE MATCHES fuzzer)
  add_executable(fuzz_reader)
  target_link_libraries(fuzz_reader fuzz_target dpz_objects)
  target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
endif()

file(GLOB python_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
foreach(source ${python_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${source}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT DPZ_BUILD=${PROJECT_BINARY_DIR})
endforeach()

# Sanitizers would take many minutes over the two largest shapes; test_contest samples those.
add_executable(census oracles/census.c)
target_link_libraries(census test_support dpz_objects ZLIB::ZLIB Threads::Threads)
if(DPZ_SANITIZE)
  set(census_shapes 6)
endif()
add_test(NAME census
         COMMAND census ${CMAKE_CURRENT_SOURCE_DIR}/oracles/census.tsv ${census_shapes})
set_tests_properties(census test_reasons PROPERTIES COST 1) # the longest start first
