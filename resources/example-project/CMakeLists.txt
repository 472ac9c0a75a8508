# Kestrel, a make-believe ML framework. Only its build is real: record.sh writes a placeholder source for each target,
# and turns the result into the bundled examples.

# Below 3.12 CMake still writes each library's direct links into the cache, as it does for many real frameworks.
cmake_minimum_required(VERSION 3.10)
project(Kestrel VERSION 2.4.0 LANGUAGES C CXX)

option(KESTREL_USE_CUDA "Run the networks on NVIDIA GPUs" OFF)
option(KESTREL_USE_MPI "Train on several machines at once" OFF)
option(KESTREL_USE_BLAS "Multiply matrices with a BLAS library" ON)
option(KESTREL_USE_OPENMP "Use all the cores of the processor" ON)
option(KESTREL_USE_LMDB "Read training data from LMDB databases" OFF)
option(KESTREL_BUILD_TESTS "Build the tests" ON)

include(cmake/Dependencies.cmake)

function(kestrel_library name kind)
    add_library(${name} ${kind} ${name}.cc)
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

function(kestrel_program name)
    add_executable(${name} ${name}.cc)
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include_directories(.)
foreach(part third_party core backends nn data distributed)
    add_subdirectory(${part})
endforeach()
kestrel_library(kestrel SHARED models optim dataset)
if(KESTREL_USE_MPI)
    target_link_libraries(kestrel PUBLIC sharding)
endif()
add_subdirectory(tools)
if(KESTREL_BUILD_TESTS)
    add_subdirectory(tests)
endif()

message(STATUS "Kestrel ${PROJECT_VERSION} summary")
foreach(feature CUDA MPI BLAS OPENMP LMDB)
    message(STATUS "  KESTREL_USE_${feature} : ${KESTREL_USE_${feature}}")
endforeach()
