cmake_minimum_required(VERSION 3.21)
project(position_svg LANGUAGES CXX)

find_package(tictactoe 1.2 REQUIRED COMPONENTS view)

add_executable(position_svg main.cpp)
target_link_libraries(position_svg PRIVATE tictactoe::view)
