# Builds the project where Debian's compiled libraries do not fit: with libc++, or for another
# system. It builds the libraries from source first, as a parent project would. scripts/portability
# fills the folder LIBRARIES.
cmake_minimum_required(VERSION 3.25)
project(portability LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 20)
enable_testing()
if(LINK_COMMAND)  # From a toolchain file, which is read too early to set this itself.
  set(CMAKE_CXX_LINK_EXECUTABLE "${LINK_COMMAND}")
endif()

set(SPDLOG_FMT_EXTERNAL ON CACHE BOOL "")
set(FMT_INSTALL OFF CACHE BOOL "")
set(INSTALL_GTEST OFF CACHE BOOL "")
foreach(library fmtlib spdlog utf8proc googletest)
  add_subdirectory("${LIBRARIES}/${library}" ${library} EXCLUDE_FROM_ALL SYSTEM)
endforeach()
add_library(Utf8proc::Utf8proc ALIAS utf8proc)

# These are headers only.
foreach(library CLI11 nlohmann_json)
  add_library(${library}::${library} INTERFACE IMPORTED)
  target_include_directories(${library}::${library} INTERFACE "${LIBRARIES}/include")
endforeach()

# The examples are projects of their own, which look for these.
foreach(package gtest spdlog)
  file(TOUCH "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake")
endforeach()

# These two exist only as built against libstdc++.
set(CMAKE_DISABLE_FIND_PACKAGE_rapidcheck ON)
set(CMAKE_DISABLE_FIND_PACKAGE_benchmark ON)

set(TICTACTOE_REQUIRE_PROGRAM ON)
add_subdirectory(../.. tictactoe)
include(quick.cmake)

# Flags that would double the time to compile the tests go to the layers alone.
foreach(folder src src/app)
  get_directory_property(layers DIRECTORY ../../${folder} BUILDSYSTEM_TARGETS)
  set_property(TARGET ${layers} APPEND PROPERTY COMPILE_OPTIONS ${LAYER_FLAGS})
endforeach()

add_custom_target(program ALL DEPENDS tictactoe)
