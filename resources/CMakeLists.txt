# Compiles the files beneath some folders into a library, each at :/<folder>/<file>.
function(buildscope_add_resources name)
    list(TRANSFORM ARGN APPEND /*)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    add_library(${name} STATIC)
    target_link_libraries(${name} PRIVATE Qt6::Core)
    qt_add_resources(${name} ${name} PREFIX / FILES ${files})
endfunction()

buildscope_add_resources(buildscope_knowledge knowledge)
buildscope_add_resources(buildscope_ui_resources icons syntax examples)
