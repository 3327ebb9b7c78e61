find_package(GTest REQUIRED)
find_package(rapidcheck QUIET)
find_package(benchmark QUIET)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE
  . app "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/src/app")
target_compile_definitions(test_support INTERFACE TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

if(WIN32)
  set(left_out "/posix/[^/]*$")
else()
  set(left_out "/windows/[^/]*$")
endif()
if(NOT TARGET rapidcheck)
  message(NOTICE "The property tests are left out, for want of RapidCheck.")
  string(APPEND left_out "|/properties_test.cpp$")
endif()

function(add_test_program name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE test_support tictactoe::testing GTest::gmock_main)
  # Optimising the tests themselves would double the build and gain nothing.
  target_compile_options(${name} PRIVATE -O0)
  tictactoe_set_warnings(${name})
  if(TICTACTOE_MERGE_TESTS)
    # Two processes, and not one for each test: they start slowly under Wine or a sanitizer.
    foreach(half 0 1)
      add_test(NAME ${name}.${half} COMMAND ${name} --gtest_brief=1)
      set_tests_properties(${name}.${half} PROPERTIES TIMEOUT 900 COST 200
        ENVIRONMENT "RC_PARAMS=seed=1;GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${half}")
    endforeach()
  else()
    gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60
      PROPERTIES TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)
  endif()
endfunction()

# Each folder's *_test.cpp files make one program, which links only the layers that it tests.
# TICTACTOE_MERGE_TESTS makes one program of each group instead, which compiles the mocks only once.
function(add_test_folder group folder)
  get_filename_component(layer ${folder} NAME)
  set(name ${layer}_tests)
  if(TICTACTOE_MERGE_TESTS)
    set(name ${group}_tests)
  endif()
  if(NOT TARGET ${name})
    add_test_program(${name})
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  list(FILTER sources EXCLUDE REGEX "${left_out}")
  target_sources(${name} PRIVATE ${sources})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

add_test_folder(back_end core $<TARGET_NAME_IF_EXISTS:rapidcheck>)
add_test_folder(back_end variants tictactoe::storage)
add_test_folder(back_end bots tictactoe::storage)
add_test_folder(back_end text tictactoe::text)
add_test_folder(back_end app/platform tictactoe::platform)
add_test_folder(back_end notation tictactoe::storage)
add_test_folder(back_end view tictactoe::storage)
add_test_folder(back_end app/storage tictactoe::storage)
add_test_folder(back_end app/judge tictactoe::judge)
add_test_folder(front_end console tictactoe::console tictactoe::storage)
add_test_folder(front_end app/session tictactoe::session)
add_test_folder(front_end app/line tictactoe::line)
add_test_folder(front_end app/screen tictactoe::screen)
add_test_folder(front_end app/cli tictactoe::cli tictactoe::session)
add_test_folder(allocations allocations)

# All the code that starts threads, with no more of the program than it needs.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  find_package(Boost 1.81 CONFIG REQUIRED)
  find_package(spdlog REQUIRED)
  set(online "${PROJECT_SOURCE_DIR}/examples/online")
  add_executable(thread_tests
    bots/hard_bot_test.cpp
    app/screen/background_search_test.cpp "${PROJECT_SOURCE_DIR}/src/app/screen/background_search.cpp"
    "${online}/tests/bot_pool_test.cpp" "${online}/src/bots/bot_pool.cpp")
  # Asio has fences that the sanitizer ignores. It sees the locks beside them.
  target_compile_options(thread_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
  target_include_directories(thread_tests PRIVATE "${online}/src")
  target_link_libraries(thread_tests PRIVATE
    test_support tictactoe::testing GTest::gmock_main Boost::headers spdlog::spdlog)
endif()

add_executable(faulty_variant acceptance/faulty_variant.cpp)
target_link_libraries(faulty_variant PRIVATE tictactoe::cli)
tictactoe_set_warnings(faulty_variant)

# The judge checks each step of the interview answer.
set(steps basic machine_coding complete)
set(levels basic board players)
foreach(step level IN ZIP_LISTS steps levels)
  add_executable(judged_${step} interview/judged_${step}.cpp)
  target_compile_features(judged_${step} PRIVATE cxx_std_20)
  target_include_directories(judged_${step} PRIVATE . "${PROJECT_SOURCE_DIR}/examples")
  set_target_properties(judged_${step} PROPERTIES UNITY_BUILD OFF)
  tictactoe_set_warnings(judged_${step})
  if(NOT WIN32)
    add_test(NAME interview.judged_${step}
      COMMAND tictactoe judge --level ${level} --timeout 60 -- $<TARGET_FILE:judged_${step}>)
  endif()
endforeach()

add_executable(machine_coding_tests interview/third_player_test.cpp)
target_include_directories(machine_coding_tests PRIVATE "${PROJECT_SOURCE_DIR}/examples")
target_link_libraries(machine_coding_tests PRIVATE GTest::gtest_main)
target_compile_features(machine_coding_tests PRIVATE cxx_std_17)
target_compile_options(machine_coding_tests PRIVATE -O0)
set_target_properties(machine_coding_tests PROPERTIES UNITY_BUILD OFF)
tictactoe_set_warnings(machine_coding_tests)
add_test(NAME interview.third_player COMMAND machine_coding_tests --gtest_brief=1)

# The referee tries every reply to every move, so this one is optimised a little.
add_executable(follow_up_pairs_tests interview/follow_up_pairs_test.cpp)
target_compile_features(follow_up_pairs_tests PRIVATE cxx_std_20)
target_compile_options(follow_up_pairs_tests PRIVATE -O1)
target_include_directories(follow_up_pairs_tests PRIVATE . "${PROJECT_SOURCE_DIR}/examples")
target_link_libraries(follow_up_pairs_tests PRIVATE GTest::gmock_main)
set_target_properties(follow_up_pairs_tests PROPERTIES UNITY_BUILD OFF)
tictactoe_set_warnings(follow_up_pairs_tests)
add_test(NAME follow_up.pairs COMMAND follow_up_pairs_tests --gtest_brief=1)

# These drive the real program from outside. Python is named by its path: CMake would run a target
# through the emulator, and Wine reports success for any program of the host.
if(WIN32)
  set(acceptance_tests commands interview machine_coding windows)
else()
  set(acceptance_tests commands interview judge losses machine_coding screen scripts streams)
endif()
# These cap memory or build other projects, and neither works under a sanitizer.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND acceptance_tests limits)
  endif()
  if(PROJECT_IS_TOP_LEVEL AND NOT WIN32)
    list(APPEND acceptance_tests packaging)
  endif()
endif()
set(built
  "TICTACTOE=$<TARGET_FILE:tictactoe>"
  "FAULTY_VARIANT=$<TARGET_FILE:faulty_variant>"
  "STEP_1=$<TARGET_FILE:01_basic>"
  "STEP_2=$<TARGET_FILE:02_machine_coding>"
  "STEP_3=$<TARGET_FILE:interview_game>"
  "BUILD_FOLDER=${PROJECT_BINARY_DIR}"
  "BUILD_CONFIG=$<CONFIG>"
  "EMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}")
foreach(name IN LISTS acceptance_tests)
  add_test(NAME acceptance.${name}
    COMMAND "${Python3_EXECUTABLE}" -B -m unittest ${name}_test
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/acceptance")
  set_tests_properties(acceptance.${name} PROPERTIES TIMEOUT 900 COST 100 ENVIRONMENT "${built}")
endforeach()

# Without optimisation, this proof would take many minutes.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  add_test(NAME solver.proves_the_cube COMMAND tictactoe solve --variant cube --time 800)
  set_tests_properties(solver.proves_the_cube PROPERTIES TIMEOUT 900 COST 100
    PASS_REGULAR_EXPRESSION "X to move: win.*The result is proved")
endif()

add_test(NAME docs COMMAND "${Python3_EXECUTABLE}" -B "${PROJECT_SOURCE_DIR}/scripts/check_docs.py")
add_test(NAME layers COMMAND "${Python3_EXECUTABLE}" -B "${PROJECT_SOURCE_DIR}/scripts/check_layers.py")
add_test(NAME checkers COMMAND "${Python3_EXECUTABLE}" -B -m unittest checkers_test
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/acceptance")

if(TARGET benchmark::benchmark_main)
  add_executable(benchmarks
    benchmarks/move_benchmarks.cpp benchmarks/record_benchmarks.cpp benchmarks/search_benchmarks.cpp
    benchmarks/solver_benchmarks.cpp benchmarks/solver_cases.cpp)
  target_link_libraries(benchmarks
    PRIVATE test_support tictactoe::bots tictactoe::storage benchmark::benchmark_main)
  set_target_properties(benchmarks PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<CONFIG:Release>>)
  tictactoe_set_warnings(benchmarks)
endif()

# Release builds compile the fuzz targets too, so that they cannot rot.
foreach(name script_fuzzer saved_game_fuzzer)
  if(TICTACTOE_FUZZ)
    add_executable(${name} fuzz/${name}.cpp)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT fuzz/${name}.cpp)
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<CONFIG:Release>>)
  endif()
  target_link_libraries(${name} PRIVATE test_support tictactoe::storage)
  tictactoe_set_warnings(${name})
endforeach()
