find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(interview_tests ${sources})
target_include_directories(interview_tests PRIVATE ../src)
target_link_libraries(interview_tests PRIVATE GTest::gmock_main spdlog::spdlog)
gtest_discover_tests(interview_tests TEST_PREFIX interview. DISCOVERY_TIMEOUT 60)
