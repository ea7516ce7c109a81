# The libraries that other programs link: digitpuzzle::digitpuzzle and digitpuzzle::static.
add_library(dpz_shared SHARED $<TARGET_OBJECTS:dpz_objects>)
set_target_properties(dpz_shared PROPERTIES EXPORT_NAME digitpuzzle VERSION ${PROJECT_VERSION}
                                            SOVERSION ${PROJECT_VERSION_MAJOR})

# An archive exports hidden names too, where they could clash with a program's own. So the objects
# are joined first, and those names made local. Apple's linker does that by itself.
if(NOT APPLE)
  set(make_local COMMAND ${CMAKE_OBJCOPY} --localize-hidden digitpuzzle.o)
endif()
add_custom_command(OUTPUT digitpuzzle.o
                   COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o digitpuzzle.o
                           $<TARGET_OBJECTS:dpz_objects>
                   ${make_local}
                   DEPENDS dpz_objects $<TARGET_OBJECTS:dpz_objects> COMMAND_EXPAND_LISTS)
add_library(dpz_static STATIC ${PROJECT_BINARY_DIR}/digitpuzzle.o)
set_target_properties(dpz_static PROPERTIES EXPORT_NAME static LINKER_LANGUAGE C)

foreach(library dpz_shared dpz_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME digitpuzzle)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
add_library(digitpuzzle::digitpuzzle ALIAS dpz_shared)
add_library(digitpuzzle::static ALIAS dpz_static)
