# CMake's own FindCurses makes no target, which an installed package needs.
set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses QUIET)
set(Ncursesw_FOUND ${CURSES_FOUND})

if(Ncursesw_FOUND AND NOT TARGET Ncursesw::Ncursesw)
  add_library(Ncursesw::Ncursesw INTERFACE IMPORTED)
  target_include_directories(Ncursesw::Ncursesw INTERFACE ${CURSES_INCLUDE_DIRS})
  target_link_libraries(Ncursesw::Ncursesw INTERFACE ${CURSES_LIBRARIES})
endif()
