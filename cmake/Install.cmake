include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tictactoe)

install(DIRECTORY include/ TYPE INCLUDE)

# Three sets, so that a user needs only the libraries of the part that they link.
function(tictactoe_install_set name)
  list(TRANSFORM ARGN PREPEND tictactoe_)
  install(TARGETS ${ARGN} EXPORT ${name})
  install(EXPORT ${name} NAMESPACE tictactoe:: DESTINATION ${package_dir})
endfunction()

tictactoe_install_set(engine core variants bots view testing)
if(TARGET tictactoe_console)
  tictactoe_install_set(console text notation console)
endif()
if(TARGET tictactoe_cli)
  tictactoe_install_set(program platform storage session line screen judge cli)
  install(TARGETS tictactoe)
  if(WIN32)
    install(FILES src/app/platform/windows/utf8.rc DESTINATION ${CMAKE_INSTALL_DATADIR}/tictactoe)
  endif()
endif()

write_basic_package_version_file("${PROJECT_BINARY_DIR}/tictactoeConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion)
install(FILES
  cmake/tictactoeConfig.cmake "${PROJECT_BINARY_DIR}/tictactoeConfigVersion.cmake"
  cmake/ProgramDependencies.cmake cmake/FindNcursesw.cmake cmake/FindUtf8proc.cmake
  DESTINATION ${package_dir})
