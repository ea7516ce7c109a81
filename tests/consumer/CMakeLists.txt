# A program outside the project, as .ci/packaging builds it.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(digitpuzzle GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${REVISION})
  FetchContent_MakeAvailable(digitpuzzle)
else()
  find_package(digitpuzzle 1.0 REQUIRED)
endif()

foreach(library digitpuzzle static)
  add_executable(with_${library} main.cpp)
  target_link_libraries(with_${library} digitpuzzle::${library})
endforeach()
