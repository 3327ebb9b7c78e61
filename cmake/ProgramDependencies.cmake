# Looks for the libraries that the program needs beyond the engine, and lists the missing ones in
# TICTACTOE_MISSING. The build and the installed package both use this file.
set(tictactoe_saved_module_path "${CMAKE_MODULE_PATH}")
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(TICTACTOE_MISSING "")
foreach(tictactoe_package CLI11 fmt spdlog nlohmann_json Utf8proc Iconv Ncursesw)
  find_package(${tictactoe_package} QUIET)
  if(NOT ${tictactoe_package}_FOUND)
    list(APPEND TICTACTOE_MISSING ${tictactoe_package})
  endif()
endforeach()
set(CMAKE_MODULE_PATH "${tictactoe_saved_module_path}")
