file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(buildscope-cli ${cli_sources})
target_link_libraries(buildscope-cli PRIVATE buildscope_core)
target_precompile_headers(buildscope-cli REUSE_FROM buildscope_core)

file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp)
add_executable(buildscope ${window_sources})
target_link_libraries(buildscope PRIVATE buildscope_ui)
target_precompile_headers(buildscope REUSE_FROM buildscope_ui)

add_custom_target(programs DEPENDS buildscope buildscope-cli)
