set(BUILDSCOPE_DEPS "" CACHE PATH "Folder in which ./dev has put Qt (qt/) and KSyntaxHighlighting (kf6/), if it had to")

if(BUILDSCOPE_DEPS)
    list(PREPEND CMAKE_PREFIX_PATH ${BUILDSCOPE_DEPS}/qt ${BUILDSCOPE_DEPS}/kf6/usr)
    # This Qt needs the newer libstdc++ that lies beside it.
    add_link_options(-L${BUILDSCOPE_DEPS}/qt/lib)
    # RPATH, unlike RUNPATH, also steers what KSyntaxHighlighting loads, which would else be the system's Qt.
    add_link_options(LINKER:--disable-new-dtags)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Svg Test)
find_package(LibArchive REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_path(LIBELF_INCLUDE_DIR gelf.h REQUIRED)
find_library(LIBELF_LIBRARY elf REQUIRED)
add_library(LibElf::LibElf UNKNOWN IMPORTED)
set_target_properties(LibElf::LibElf PROPERTIES
    IMPORTED_LOCATION ${LIBELF_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${LIBELF_INCLUDE_DIR})
find_package(KF6SyntaxHighlighting QUIET)
if(NOT KF6SyntaxHighlighting_FOUND)
    message(NOTICE "KSyntaxHighlighting for Qt 6 was not found: sources will be shown without colours.")
endif()
