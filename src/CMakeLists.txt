# The library. The program is in app/.

tictactoe_add_layer(core
  SOURCES
    game.cpp geometry.cpp line_scan_strategy.cpp lines.cpp match.cpp move_history.cpp
    observer_list.cpp position.cpp rules.cpp run.cpp standard_rules.cpp state.cpp
    sum_array_strategy.cpp turn_list.cpp)
tictactoe_require_stop_token(tictactoe_core)

tictactoe_add_layer(variants
  SOURCES
    catalogue.cpp standard_catalogue.cpp variant.cpp
    exact_run.cpp
    gravity.cpp
    notakto.cpp
    numerical.cpp
    pente.cpp
    sos.cpp
    three_mens_morris.cpp
    ultimate.cpp
    vanishing.cpp
  PUBLIC tictactoe::core)
# When it optimises, GCC 12 warns falsely about the options of any Variant that is written in braces.
target_compile_options(tictactoe_variants PUBLIC
  $<$<AND:$<COMPILE_LANG_AND_ID:CXX,GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>>:-Wno-maybe-uninitialized>)

tictactoe_add_layer(view
  SOURCES game_view.cpp placeholders.cpp seats.cpp why_refused.cpp
  PUBLIC tictactoe::variants)

if(TICTACTOE_ONLY_CORE)
  return()
endif()
find_package(Threads QUIET)
if(NOT Threads_FOUND)
  message(STATUS "tictactoe::bots, ::testing, ::console and ::cli are left out, for want of threads")
  return()
endif()

tictactoe_add_layer(bots
  SOURCES
    bots.cpp hard_bot.cpp tree_count.cpp
    common/canonical_key.cpp common/line_counts.cpp common/symmetry.cpp
    common/transposition_table.cpp
    exact/cell_by_cell.cpp exact/iterative_deepening.cpp exact/null_window_search.cpp
    exact/race_pruning.cpp exact/solve_all.cpp exact/solver.cpp
    exact/ordering/history_ordering.cpp exact/ordering/line_ordering.cpp
    exact/ordering/pile_ordering.cpp
    heuristic/cell_evaluator.cpp heuristic/forced_loss_filter.cpp heuristic/heuristic_search.cpp
    heuristic/line_search.cpp heuristic/lines_win.cpp heuristic/monte_carlo.cpp
    heuristic/random_moves.cpp heuristic/tactics.cpp
    threats/line_maps.cpp threats/proof_number_search.cpp threats/threat_moves.cpp
    threats/threat_solver.cpp threats/threat_space_search.cpp
  PUBLIC tictactoe::core Threads::Threads)

# Headers only, so that installing it needs no GoogleTest. Its users bring their own.
if(NOT TARGET GTest::gmock)
  find_package(GTest QUIET)
endif()
add_library(tictactoe_testing INTERFACE)
add_library(tictactoe::testing ALIAS tictactoe_testing)
set_target_properties(tictactoe_testing PROPERTIES EXPORT_NAME testing)
target_link_libraries(tictactoe_testing INTERFACE tictactoe::variants tictactoe::bots tictactoe::view
  $<TARGET_NAME_IF_EXISTS:GTest::gmock>)

include(../cmake/ProgramDependencies.cmake)
if(TICTACTOE_MISSING AND TICTACTOE_REQUIRE_PROGRAM)
  message(FATAL_ERROR "The program needs these libraries: ${TICTACTOE_MISSING}. Run scripts/play "
    "to install them, or set TICTACTOE_REQUIRE_PROGRAM and TICTACTOE_BUILD_TESTS to OFF.")
endif()

if(TICTACTOE_MISSING_FOR_CONSOLE)
  message(STATUS "tictactoe::console and ::cli are left out, for want of: "
    "${TICTACTOE_MISSING_FOR_CONSOLE}")
  return()
endif()

tictactoe_add_layer(text
  SOURCES canvas.cpp text.cpp
  PUBLIC fmt::fmt Utf8proc::Utf8proc)

tictactoe_add_layer(notation
  SOURCES
    apply_command.cpp board_text.cpp move_list.cpp move_order.cpp notation.cpp option_text.cpp
    script.cpp
    grammar/column_picker.cpp grammar/script_parser.cpp grammar/table_row.cpp
    grammar/token_stream.cpp grammar/tokenizer.cpp
  PUBLIC tictactoe::view tictactoe::text)

tictactoe_add_layer(console
  SOURCES
    board_layout.cpp board_painter.cpp board_view.cpp cell_picture.cpp game_logger.cpp
    human_player.cpp stream_prompt.cpp wording.cpp
  PUBLIC tictactoe::view spdlog::spdlog
  PRIVATE tictactoe::notation)

if(TICTACTOE_MISSING)
  message(STATUS "tictactoe::cli is left out, for want of: ${TICTACTOE_MISSING}")
  return()
endif()

add_subdirectory(app)
