cmake_minimum_required(VERSION 3.21)
project(tictactoe VERSION 1.2.0 LANGUAGES CXX)

option(TICTACTOE_REQUIRE_PROGRAM "Fail if the program's libraries are missing" ${PROJECT_IS_TOP_LEVEL})
option(TICTACTOE_BUILD_TESTS "Build the tests, examples and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(TICTACTOE_MERGE_TESTS "Put the unit tests in few programs, which is quicker to build once" OFF)
option(TICTACTOE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(WIN32)
  enable_language(RC)
  # Unoptimised, the larger files have more sections than the usual object format can hold.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
endif()

include(GNUInstallDirs)
include(cmake/EmbedStarters.cmake)
include(cmake/Layers.cmake)
include(cmake/ProgramDependencies.cmake)
include(cmake/StopToken.cmake)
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
  if(CMAKE_CONFIGURATION_TYPES)
    # Or CTest would run whichever configuration was built last.
    set(CMAKE_GTEST_DISCOVER_TESTS_DISCOVERY_MODE PRE_TEST)
  endif()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
