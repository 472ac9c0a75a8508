add_executable(buildscope-cli)
buildscope_add_sources(buildscope-cli cli)
target_link_libraries(buildscope-cli PRIVATE buildscope_core)
target_precompile_headers(buildscope-cli REUSE_FROM buildscope_core)

add_executable(buildscope)
buildscope_add_sources(buildscope window)
target_link_libraries(buildscope PRIVATE buildscope_ui)
target_precompile_headers(buildscope REUSE_FROM buildscope_ui)

add_custom_target(programs DEPENDS buildscope buildscope-cli)
