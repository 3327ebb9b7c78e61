find_package(GTest REQUIRED)

function(add_example name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${name} PRIVATE -O0)
  tictactoe_set_warnings(${name})
endfunction()

# The packaging test plays it.
add_example(console_demo console_demo.cpp)
target_link_libraries(console_demo PRIVATE tictactoe::console tictactoe::bots)

# These two are C++17, link nothing and see no include folder, as in an online editor.
add_example(01_basic interview/01_basic.cpp)
add_example(02_machine_coding interview/02_machine_coding/main.cpp)
set_target_properties(01_basic 02_machine_coding PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)

# Projects of their own. The packaging test also builds the answer alone.
add_subdirectory(interview/complete)
add_subdirectory(interview/follow_ups)
foreach(target interview_game interview_tests follow_up_tests)
  target_compile_options(${target} PRIVATE -O0)
  tictactoe_set_warnings(${target})
endforeach()
# A unity build compiles them from the build folder, so clang-tidy looks for its settings there.
configure_file(interview/.clang-tidy interview/.clang-tidy COPYONLY)

file(GLOB tested_examples CONFIGURE_DEPENDS recipes/*.cpp)
foreach(source IN LISTS tested_examples)
  get_filename_component(name "${source}" NAME_WE)
  add_example(${name} "${source}")
  target_link_libraries(${name} PRIVATE tictactoe::testing GTest::gtest_main)
  add_test(NAME example.${name} COMMAND ${name})
endforeach()

# These two are projects of their own, which the packaging test builds. The targets only make their
# files known to clang-tidy and to editors.
add_library(svg_files OBJECT EXCLUDE_FROM_ALL svg/main.cpp)
target_link_libraries(svg_files PRIVATE tictactoe::view)
tictactoe_set_warnings(svg_files)

add_library(custom_variant_files OBJECT EXCLUDE_FROM_ALL
  custom_variant/main.cpp custom_variant/squares.cpp custom_variant/squares_test.cpp)
target_link_libraries(custom_variant_files PRIVATE tictactoe::testing)
tictactoe_set_warnings(custom_variant_files)
