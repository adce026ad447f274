# What `cmake --install` puts where, and the packages that CPack makes of it. game/installation adds the fonts.

# So that a library from outside the system's folders, such as another SFML, is still found.
set_target_properties(cresset PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS cresset)

install(DIRECTORY ../../databases ../../gfx ../../maps DESTINATION ${CRESSET_INSTALL_DATADIR})
install(DIRECTORY ../templates DESTINATION ${CRESSET_INSTALL_DATADIR}/game)
install(DIRECTORY ../../docs/formats/ DESTINATION ${CRESSET_INSTALL_DATADIR}/schemas FILES_MATCHING PATTERN *.xsd)

set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/cresset)
install(FILES ../../README.md ../../CONTRIBUTING.md DESTINATION ${manual})
install(DIRECTORY ../../docs DESTINATION ${manual})

install(FILES cresset.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES cresset.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES cresset.png DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/48x48/apps)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME cresset)
set(CPACK_PACKAGE_FILE_NAME cresset-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Cresset maintainers <maintainers@cresset.invalid>" CACHE STRING "The .deb's Maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "first-person dungeon crawler on a grid")
set(CPACK_PACKAGE_DESCRIPTION [[
Lead four champions down under Harrow Keep, through fights that are won by
facing and light, in real time or turn by turn. Monsters and levels are
modded in XML, and the same program checks, draws and tests a mod with no
display.]])
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# These are for finish.cmake, to which CPack passes only variables that are named so.
set(CPACK_CRESSET_PROGRAM ${CMAKE_INSTALL_BINDIR}/cresset)
set(CPACK_CRESSET_FONTS ${CRESSET_INSTALL_DATADIR}/fonts)
set(CPACK_CRESSET_FONT_LINKS ${PROJECT_BINARY_DIR}/fonts)
set(CPACK_CRESSET_MANUAL ${manual})
set(CPACK_CRESSET_MULTIARCH ${CMAKE_LIBRARY_ARCHITECTURE})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/finish.cmake)

include(CPack)
