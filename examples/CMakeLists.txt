find_package(GTest REQUIRED)

function(add_example name)
  add_executable(${name} ${ARGN})
  target_compile_features(${name} PRIVATE cxx_std_20)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${name} PRIVATE -O0)
  tictactoe_set_warnings(${name})
endfunction()

# The packaging test plays it.
add_example(console_demo console_demo.cpp)
target_link_libraries(console_demo PRIVATE tictactoe::console tictactoe::bots)

# These link nothing and see no include folder, as with a bare compiler.
set(answers 01_basic 02_sum_array 03_history)
set(levels basic board players)
foreach(answer level IN ZIP_LISTS answers levels)
  add_example(${answer} interview/${answer}.cpp)
  add_test(NAME example.${answer} COMMAND tictactoe judge --level ${level} --timeout 60 -- $<TARGET_FILE:${answer}>)
endforeach()

foreach(name concurrent_games custom_player_and_observer early_draw sparse_board)
  add_example(${name} follow_ups/${name}.cpp)
  target_link_libraries(${name} PRIVATE tictactoe::testing GTest::gtest_main)
  add_test(NAME example.${name} COMMAND ${name})
endforeach()

# custom_variant is a project of its own, which the packaging test builds. This target only makes its
# files known to clang-tidy and to editors.
add_library(custom_variant_files OBJECT EXCLUDE_FROM_ALL
  custom_variant/main.cpp custom_variant/squares.cpp custom_variant/squares_test.cpp)
target_link_libraries(custom_variant_files PRIVATE tictactoe::testing)
tictactoe_set_warnings(custom_variant_files)
