cmake_minimum_required(VERSION 3.21)
project(interview_game LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
find_package(spdlog REQUIRED)

add_executable(interview_game src/main.cpp)
target_link_libraries(interview_game PRIVATE spdlog::spdlog)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
