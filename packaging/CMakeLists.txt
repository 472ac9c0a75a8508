set(id org.buildscope.Buildscope)

# RPATH, unlike RUNPATH, also finds the bundled libraries for the libraries and plugins that the programs load.
set_target_properties(buildscope buildscope-cli PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/buildscope")
target_link_options(buildscope PRIVATE LINKER:--disable-new-dtags)
target_link_options(buildscope-cli PRIVATE LINKER:--disable-new-dtags)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(TARGETS buildscope buildscope-cli DESTINATION bin)
install(FILES desktop/${id}.desktop DESTINATION share/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES desktop/${id}.mime.xml DESTINATION share/mime/packages RENAME ${id}.xml)
install(FILES ../resources/icons/buildscope.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES man/buildscope.1 man/buildscope-cli.1 DESTINATION share/man/man1)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME buildscope)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME buildscope-cli)
install(FILES ../LICENSE DESTINATION share/doc/buildscope RENAME copyright)

# A Qt in .deps/ goes with the checkout, so then every install needs the bundle. Otherwise only the archive does.
if(NOT BUILDSCOPE_DEPS)
    set(only_on_request EXCLUDE_FROM_ALL)
endif()
find_file(TOMLPLUSPLUS_HEADER toml++/toml.h REQUIRED)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/bundle/bundle.sh\"
    \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" \"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"
    \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}\" \"$<TARGET_FILE_DIR:Qt6::Core>\" \"${TOMLPLUSPLUS_HEADER}\")"
    COMPONENT bundle ${only_on_request})

set(CPACK_PACKAGE_NAME buildscope)
set(CPACK_PACKAGE_FILE_NAME buildscope-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Buildscope contributors")
set(CPACK_PACKAGE_DESCRIPTION "Shows what a CMake build consists of, what it was built with,
what is missing, and how it differs from another.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/ByGenerator.cmake)
set(CPACK_BUILDSCOPE_BUILD_FOLDER ${PROJECT_BINARY_DIR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "graphviz, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
