# Looks for the libraries that are needed beyond the engine. TICTACTOE_MISSING lists all the missing
# ones, and TICTACTOE_MISSING_FOR_CONSOLE those that tictactoe::console needs. The build and the
# installed package both use this file.

# A project that already has the target, from its own copy of the library, keeps it.
macro(tictactoe_find package target)
  if(NOT TARGET ${target})
    find_package(${package} QUIET)
  endif()
  if(NOT TARGET ${target})
    list(APPEND TICTACTOE_MISSING ${package})
  endif()
endmacro()

set(tictactoe_saved_module_path "${CMAKE_MODULE_PATH}")
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(TICTACTOE_MISSING "")

tictactoe_find(fmt fmt::fmt)
tictactoe_find(spdlog spdlog::spdlog)
tictactoe_find(Utf8proc Utf8proc::Utf8proc)
set(TICTACTOE_MISSING_FOR_CONSOLE "${TICTACTOE_MISSING}")

tictactoe_find(CLI11 CLI11::CLI11)
tictactoe_find(nlohmann_json nlohmann_json::nlohmann_json)
tictactoe_find(Iconv Iconv::Iconv)
if(NOT WIN32)
  tictactoe_find(Ncursesw Ncursesw::Ncursesw)
endif()

set(CMAKE_MODULE_PATH "${tictactoe_saved_module_path}")
