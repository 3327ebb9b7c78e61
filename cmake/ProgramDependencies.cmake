# Looks for the libraries that are needed beyond the engine. TICTACTOE_MISSING lists all the missing
# ones, and TICTACTOE_MISSING_FOR_CONSOLE those that tictactoe::console needs. The build and the
# installed package both use this file.
macro(tictactoe_find_packages)
  foreach(tictactoe_package ${ARGN})
    find_package(${tictactoe_package} QUIET)
    if(NOT ${tictactoe_package}_FOUND)
      list(APPEND TICTACTOE_MISSING ${tictactoe_package})
    endif()
  endforeach()
endmacro()

set(tictactoe_saved_module_path "${CMAKE_MODULE_PATH}")
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(TICTACTOE_MISSING "")
tictactoe_find_packages(fmt spdlog Utf8proc)
set(TICTACTOE_MISSING_FOR_CONSOLE "${TICTACTOE_MISSING}")
tictactoe_find_packages(CLI11 nlohmann_json Iconv Ncursesw)
set(CMAKE_MODULE_PATH "${tictactoe_saved_module_path}")
