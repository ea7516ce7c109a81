# The libraries that other programs link: digitpuzzle::digitpuzzle and digitpuzzle::static.
add_library(dpz_shared SHARED $<TARGET_OBJECTS:dpz_objects>)
set_target_properties(dpz_shared PROPERTIES EXPORT_NAME digitpuzzle VERSION ${PROJECT_VERSION}
                                            SOVERSION 1) # it rises only with a break in the binary interface

# An archive exports hidden names too, where they could clash with a program's own. So the objects
# are joined first, and those names made local. Apple's linker does that by itself.
# Joining them as a program is linked gives it the toolchain's target, sysroot and flags.
add_executable(dpz_joined $<TARGET_OBJECTS:dpz_objects>)
set_target_properties(dpz_joined PROPERTIES LINKER_LANGUAGE C LINK_OPTIONS "-r;-nostdlib")
set(localize ${CMAKE_COMMAND} -E copy)
if(NOT APPLE)
  # With link-time optimization, GCC would otherwise pass on its own form of the code, names and all.
  target_link_options(dpz_joined PRIVATE LINKER:--no-gc-sections
                      $<$<C_COMPILER_ID:GNU>:-flinker-output=nolto-rel>)
  set(localize ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=dpz_*)
endif()
add_custom_command(OUTPUT digitpuzzle.o COMMAND ${localize} $<TARGET_FILE:dpz_joined> digitpuzzle.o
                   DEPENDS dpz_joined VERBATIM)
add_library(dpz_static STATIC ${PROJECT_BINARY_DIR}/digitpuzzle.o)
set_target_properties(dpz_static PROPERTIES EXPORT_NAME static LINKER_LANGUAGE C)

foreach(library dpz_shared dpz_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME digitpuzzle)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
add_library(digitpuzzle::digitpuzzle ALIAS dpz_shared)
add_library(digitpuzzle::static ALIAS dpz_static)
