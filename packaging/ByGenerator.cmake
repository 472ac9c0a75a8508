# CPack reads this once for each kind of package. The archive holds the bundle; the .deb depends on packages instead.
set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_BUILDSCOPE_BUILD_FOLDER} Buildscope programs /)
if(CPACK_GENERATOR STREQUAL "TGZ")
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_BUILDSCOPE_BUILD_FOLDER} Buildscope bundle /)
endif()
