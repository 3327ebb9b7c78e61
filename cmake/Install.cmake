include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tictactoe)

install(DIRECTORY include/ TYPE INCLUDE)

# Two sets, so that a user of the engine alone needs none of the program's libraries.
install(TARGETS tictactoe_core tictactoe_variants tictactoe_bots tictactoe_testing EXPORT engine)
install(EXPORT engine NAMESPACE tictactoe:: DESTINATION ${package_dir})
if(TARGET tictactoe_cli)
  install(TARGETS tictactoe_text tictactoe_notation tictactoe_view tictactoe_platform tictactoe_storage tictactoe_console tictactoe_judge tictactoe_cli
    EXPORT program)
  install(EXPORT program NAMESPACE tictactoe:: DESTINATION ${package_dir})
  install(TARGETS tictactoe)
endif()

write_basic_package_version_file("${PROJECT_BINARY_DIR}/tictactoeConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion)
install(FILES
  cmake/tictactoeConfig.cmake "${PROJECT_BINARY_DIR}/tictactoeConfigVersion.cmake"
  cmake/ProgramDependencies.cmake cmake/FindNcursesw.cmake cmake/FindUtf8proc.cmake
  DESTINATION ${package_dir})
