# What `cmake --install` lays out and CPack packs. No file holds the prefix, so the tree can be moved.
include(CMakePackageConfigHelpers)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pogo)

install(TARGETS pogo)
install(DIRECTORY assets DESTINATION ${CMAKE_INSTALL_DATADIR}/pogo PATTERN "*.tiled-session" EXCLUDE)
# Those that tools/runtime.sh has built by then. Windows' `assets` is a link into the checkout.
install(DIRECTORY ${PROJECT_BINARY_DIR}/runtimes/ DESTINATION ${CMAKE_INSTALL_LIBDIR}/pogo/runtimes OPTIONAL
        PATTERN assets EXCLUDE)
install(FILES ${packaging}/pogo.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/ui/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/64x64/apps RENAME pogo.png)
install(DIRECTORY docs/ TYPE DOC PATTERN build EXCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)

# The manual page comes from the program's own help, so the program must be able to run here.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_custom_command(OUTPUT pogo.6
    COMMAND ${CMAKE_COMMAND} "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" -DPROGRAM=$<TARGET_FILE:pogo>
            -DVERSION=${PROJECT_VERSION} -DTEMPLATE=${packaging}/pogo.6.in -DPAGE=pogo.6
            -P ${PROJECT_SOURCE_DIR}/cmake/ManualPage.cmake
    DEPENDS pogo ${packaging}/pogo.6.in ${PROJECT_SOURCE_DIR}/cmake/ManualPage.cmake
    COMMENT "Writing the manual page" VERBATIM)
  add_custom_target(pogo_manual ALL DEPENDS pogo.6)
  install(FILES ${PROJECT_BINARY_DIR}/pogo.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

install(TARGETS libpogo EXPORT pogo)
install(DIRECTORY include/pogo TYPE INCLUDE)
# The shared library's dependencies are all private, so the exported target is the whole of the configuration.
install(EXPORT pogo NAMESPACE pogo:: FILE pogoConfig.cmake DESTINATION ${config_folder})
write_basic_package_version_file(pogoConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/pogoConfigVersion.cmake DESTINATION ${config_folder})

file(RELATIVE_PATH headers_from_library ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${packaging}/pogo.pc.in pogo.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/pogo.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_PACKAGE_FILE_NAME pogo-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_CONTACT "The Pogo project" CACHE STRING "The packages' maintainer, as: name <address>")
  set(CPACK_PACKAGE_DESCRIPTION "The pogo program, its demo game, and the library with its headers.")
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build" "/__pycache__/" "/\\.mypy_cache/")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
  include(CPack)
endif()
