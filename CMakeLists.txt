cmake_minimum_required(VERSION 3.21)
project(tictactoe VERSION 1.0.0 LANGUAGES CXX)

option(TICTACTOE_REQUIRE_PROGRAM "Fail if the program's libraries are missing" ${PROJECT_IS_TOP_LEVEL})
option(TICTACTOE_BUILD_TESTS "Build the tests, examples and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(TICTACTOE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

include(GNUInstallDirs)
include(cmake/EmbedStarters.cmake)
include(cmake/Layers.cmake)
include(cmake/ProgramDependencies.cmake)
find_package(Threads REQUIRED)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src)
  include(cmake/Install.cmake)
else()
  # A project that fetches this one builds only the layers that it links.
  add_subdirectory(src EXCLUDE_FROM_ALL)
endif()

if(TICTACTOE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
