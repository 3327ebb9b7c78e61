cmake_minimum_required(VERSION 3.21)
project(custom_variant LANGUAGES CXX)

# [link]
find_package(tictactoe 2.0 REQUIRED COMPONENTS cli)

add_executable(custom_variant main.cpp squares.cpp)
target_link_libraries(custom_variant PRIVATE tictactoe::cli)
# [link]

include(CTest)
if(BUILD_TESTING)
  find_package(GTest REQUIRED)
  add_executable(squares_test squares_test.cpp squares.cpp)
  target_link_libraries(squares_test PRIVATE tictactoe::testing GTest::gmock_main)
  add_test(NAME squares_test COMMAND squares_test)
endif()
