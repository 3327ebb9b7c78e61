# The program. Its layers include each other's headers as "LAYER/NAME.h".

tictactoe_add_layer(platform
  SOURCES escape_sequence.cpp files.cpp text_input.cpp
  PUBLIC tictactoe::text
  PRIVATE Iconv::Iconv)

# Each system's folder implements the same four headers.
set(sources environment.cpp file_descriptor.cpp process_runner.cpp system_console.cpp)
if(WIN32)
  list(TRANSFORM sources PREPEND platform/windows/)
  target_compile_definitions(tictactoe_platform PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
else()
  list(APPEND sources child_process.cpp curses_terminal.cpp orphans.cpp signal_queue.cpp)
  list(TRANSFORM sources PREPEND platform/posix/)
  target_link_libraries(tictactoe_platform PRIVATE Ncursesw::Ncursesw Threads::Threads)
  # The macros of curses.h must not reach other files in a unity build.
  set_source_files_properties(platform/posix/curses_terminal.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_sources(tictactoe_platform PRIVATE ${sources})

tictactoe_add_layer(storage
  SOURCES
    autosave_folder.cpp bounded_json.cpp file_game_store.cpp game_factory.cpp saved_game.cpp
  PUBLIC tictactoe::notation tictactoe::platform nlohmann_json::nlohmann_json spdlog::spdlog)

tictactoe_add_layer(session
  SOURCES
    autosave.cpp leaving_guard.cpp scoreboard.cpp session.cpp session_logger.cpp
    undo_against_bots.cpp
  PUBLIC tictactoe::console tictactoe::storage)

tictactoe_add_layer(line
  SOURCES instruction.cpp instruction_requests.cpp line_console.cpp listings.cpp
  PUBLIC tictactoe::session)

tictactoe_add_layer(screen
  SOURCES
    background_search.cpp board_cursor.cpp board_keys.cpp key_table.cpp
    dialog_painter.cpp file_dialog.cpp help_dialog.cpp players_dialog.cpp variant_dialog.cpp
    screen.cpp screen_painter.cpp side_panel.cpp
  PUBLIC tictactoe::session tictactoe::bots)

tictactoe_add_layer(judge
  SOURCES
    advice.cpp aimed_cases.cpp comparison.cpp covering_cases.cpp judge.cpp move_cost.cpp
    problem_statement.cpp random_cases.cpp report.cpp shrink.cpp size_cases.cpp staged_games.cpp
    starter.cpp test_case.cpp timed_games.cpp
  PUBLIC tictactoe::notation tictactoe::platform)
tictactoe_embed_starters(tictactoe_judge)

tictactoe_add_layer(cli
  SOURCES
    command_line.cpp composition_root.cpp dispatch.cpp log.cpp parse_options.cpp parts.cpp
    judge_command.cpp match_command.cpp play_command.cpp run_command.cpp search_commands.cpp
    sitting.cpp starting_game.cpp variants_command.cpp
  PUBLIC tictactoe::view tictactoe::bots
  PRIVATE tictactoe::line tictactoe::screen tictactoe::judge CLI11::CLI11)
target_compile_definitions(tictactoe_cli PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")

if(WIN32)
  # A resource counts only if it is compiled into the program itself, so users get it as a source.
  foreach(target tictactoe_platform tictactoe_cli)
    target_sources(${target} INTERFACE
      "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/platform/windows/utf8.rc>"
      $<INSTALL_INTERFACE:${CMAKE_INSTALL_DATADIR}/tictactoe/utf8.rc>)
  endforeach()
endif()

add_executable(tictactoe cli/main.cpp)
target_link_libraries(tictactoe PRIVATE tictactoe::cli)
set_target_properties(tictactoe PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
tictactoe_set_warnings(tictactoe)
