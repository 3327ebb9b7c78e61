cmake_minimum_required(VERSION 3.21)
project(tictactoe_online LANGUAGES CXX)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
option(ONLINE_BUILD_TESTS "Build the tests" OFF)

# An installed library will do. Without one, the repository around this folder is built.
find_package(tictactoe 2.0 QUIET)
if(NOT tictactoe_FOUND)
  add_subdirectory(../.. library)
endif()

find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
# GCC 12 warns falsely about std::string's own code when it optimises (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# Each folder of src is a library.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC src)
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_library(json STATIC src/json_library.cpp)
target_compile_features(json PUBLIC cxx_std_20)
target_link_libraries(json PUBLIC Boost::headers)

add_layer(transport Boost::headers spdlog::spdlog Threads::Threads)
add_layer(rooms tictactoe::variants tictactoe::bots)
add_layer(storage rooms SQLiteCpp SQLite::SQLite3 json)
add_layer(bots rooms Boost::headers spdlog::spdlog)
add_layer(protocol rooms transport tictactoe::view json spdlog::spdlog)

add_executable(tictactoe-online src/main.cpp)
target_link_libraries(tictactoe-online PRIVATE transport storage bots protocol CLI11::CLI11)
target_compile_definitions(tictactoe-online PRIVATE "PAGE_FOLDER=\"${PROJECT_SOURCE_DIR}/page\"")

# For the tests and the load benchmark. See the file.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(watched_disk MODULE tools/watched_disk.cpp)
  target_compile_features(watched_disk PRIVATE cxx_std_20)
  target_link_libraries(watched_disk PRIVATE ${CMAKE_DL_LIBS})
endif()

if(ONLINE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
