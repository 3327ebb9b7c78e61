find_package(GTest REQUIRED)
include(GoogleTest)

# The tests of a layer link that layer, and mocks stand in for the others.
function(add_layer_tests layer)
  add_executable(${layer}_tests ${ARGN})
  target_link_libraries(${layer}_tests PRIVATE ${layer} GTest::gmock_main)
  target_compile_options(${layer}_tests PRIVATE -O0) # They compile in half the time.
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 60)
endfunction()

add_layer_tests(rooms game_controls_test.cpp history_test.cpp lobby_test.cpp offers_test.cpp
                presence_test.cpp room_test.cpp seats_test.cpp)
add_layer_tests(storage sqlite_room_store_test.cpp)
add_layer_tests(bots bot_pool_test.cpp)
add_layer_tests(protocol conversation_test.cpp offered_variants_test.cpp random_requests_test.cpp
                room_view_test.cpp)
add_layer_tests(transport outbox_test.cpp server_test.cpp site_test.cpp)

target_link_libraries(protocol_tests PRIVATE storage) # The random requests meet a real database.
target_compile_definitions(storage_tests PRIVATE "TESTS_FOLDER=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
