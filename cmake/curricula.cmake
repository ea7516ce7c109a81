# Embeds the rows of the table of school years as C strings.
set(curricula ${PROJECT_SOURCE_DIR}/src/tasks/generate/curricula.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${curricula})
file(STRINGS ${curricula} rows REGEX "^[a-z]")
list(TRANSFORM rows REPLACE "[\"\\\\\r]" "")
list(JOIN rows "\",\n\"" rows)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/curricula.inc CONTENT "\"${rows}\"\n" @ONLY)
