# What `cmake --install` and CPack deliver. Nothing names the prefix, so it can all be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/digitpuzzle)
install(TARGETS dpz_shared dpz_static EXPORT digitpuzzle
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/digitpuzzle TYPE INCLUDE)
install(EXPORT digitpuzzle FILE digitpuzzleConfig.cmake NAMESPACE digitpuzzle::
        DESTINATION ${package_folder})
write_basic_package_version_file(digitpuzzleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/digitpuzzleConfigVersion.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/digitpuzzle.pc.in digitpuzzle.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/digitpuzzle.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY docs examples TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC)

if(DPZ_COMMAND)
  install(TARGETS digitpuzzle)
endif()

if(DPZ_COMMAND AND NOT WIN32)
  install(FILES packaging/digitpuzzle.bash RENAME digitpuzzle
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh reads the first folder under /usr, and any zsh the second under other prefixes.
  foreach(folder vendor-completions site-functions)
    install(FILES packaging/digitpuzzle.zsh RENAME _digitpuzzle
            DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
  find_program(SCDOC scdoc)
  if(SCDOC)
    set(manual ${PROJECT_SOURCE_DIR}/packaging/digitpuzzle.1.scd)
    add_custom_command(OUTPUT digitpuzzle.1 COMMAND ${SCDOC} < ${manual} > digitpuzzle.1
                       DEPENDS ${manual})
    add_custom_target(manual ALL DEPENDS digitpuzzle.1)
    install(FILES ${PROJECT_BINARY_DIR}/digitpuzzle.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  else()
    message(STATUS "scdoc is missing, so there will be no man page")
  endif()
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_SYSTEM_NAME windows-x86_64)
else()
  set(CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The digitpuzzle developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A command and a C library for mushikuizan and alphametics.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME digitpuzzle-${PROJECT_VERSION})
set(CPACK_VERBATIM_VARIABLES ON)
string(REGEX REPLACE "[][+.*?^$()|]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES ${source_pattern}/build/ /[.]git/ /node_modules/ /__pycache__/
                              /[.]mypy_cache/)
include(CPack)
