find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE . "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(test_support INTERFACE TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# One program for each folder, from all the *_test.cpp files in it.
function(add_test_folder folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_support tictactoe::testing GTest::gmock_main ${ARGN})
  # Optimising the tests themselves would double the build and gain nothing.
  target_compile_options(${folder}_tests PRIVATE -O0)
  tictactoe_set_warnings(${folder}_tests)
  gtest_discover_tests(${folder}_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

add_test_folder(core rapidcheck)
add_test_folder(variants tictactoe::storage)
add_test_folder(bots tictactoe::storage)
add_test_folder(text tictactoe::text)
add_test_folder(platform tictactoe::platform)
add_test_folder(notation tictactoe::storage)
add_test_folder(view tictactoe::view)
add_test_folder(storage tictactoe::storage)
add_test_folder(console tictactoe::console tictactoe::view)
add_test_folder(session tictactoe::session)
add_test_folder(line tictactoe::line)
add_test_folder(screen tictactoe::screen)
add_test_folder(judge tictactoe::judge)
add_test_folder(cli tictactoe::cli tictactoe::session)
add_test_folder(allocations)

add_executable(faulty_variant acceptance/faulty_variant.cpp)
target_link_libraries(faulty_variant PRIVATE tictactoe::cli)
tictactoe_set_warnings(faulty_variant)

# The judge checks each step of the interview answer.
set(steps basic strategies complete)
set(levels basic board players)
foreach(step level IN ZIP_LISTS steps levels)
  add_executable(judged_${step} interview/judged_${step}.cpp)
  target_compile_features(judged_${step} PRIVATE cxx_std_20)
  target_include_directories(judged_${step} PRIVATE . "${PROJECT_SOURCE_DIR}/examples")
  set_target_properties(judged_${step} PROPERTIES UNITY_BUILD OFF)
  tictactoe_set_warnings(judged_${step})
  add_test(NAME interview.judged_${step}
    COMMAND tictactoe judge --level ${level} --timeout 60 -- $<TARGET_FILE:judged_${step}>)
endforeach()

# These drive the real program from outside.
set(acceptance_tests commands interview judge losses screen)
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  # These cap memory or build other projects, and neither works under a sanitizer.
  list(APPEND acceptance_tests limits packaging)
endif()
foreach(name IN LISTS acceptance_tests)
  add_test(NAME acceptance.${name}
    COMMAND Python3::Interpreter -B -m unittest ${name}_test
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/acceptance")
  set_tests_properties(acceptance.${name} PROPERTIES TIMEOUT 900 COST 100
    ENVIRONMENT "TICTACTOE=$<TARGET_FILE:tictactoe>;FAULTY_VARIANT=$<TARGET_FILE:faulty_variant>;EXAMPLES=${PROJECT_BINARY_DIR}/examples")
endforeach()

add_test(NAME docs COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/scripts/check_docs.py")
add_test(NAME layers COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/scripts/check_layers.py")
add_test(NAME checkers COMMAND Python3::Interpreter -B -m unittest checkers_test
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/acceptance")

add_executable(benchmarks
  benchmarks/move_benchmarks.cpp benchmarks/record_benchmarks.cpp benchmarks/search_benchmarks.cpp)
target_link_libraries(benchmarks PRIVATE test_support tictactoe::bots tictactoe::storage benchmark::benchmark_main)
set_target_properties(benchmarks PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<CONFIG:Release>>)
tictactoe_set_warnings(benchmarks)

# Ordinary builds compile the fuzz targets too, so that they cannot rot.
foreach(name script_fuzzer saved_game_fuzzer)
  if(TICTACTOE_FUZZ)
    add_executable(${name} fuzz/${name}.cpp)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT fuzz/${name}.cpp)
  endif()
  target_link_libraries(${name} PRIVATE test_support tictactoe::storage)
  tictactoe_set_warnings(${name})
endforeach()
