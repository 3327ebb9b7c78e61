# Always gives tictactoe::core, ::variants, ::bots and ::testing. Gives ::console and ::cli where
# their libraries are found; ask for them as COMPONENTS to be told if they are not.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_package(GTest QUIET)
include("${CMAKE_CURRENT_LIST_DIR}/engine.cmake")

include("${CMAKE_CURRENT_LIST_DIR}/ProgramDependencies.cmake")
if(NOT TICTACTOE_MISSING_FOR_CONSOLE)
  include("${CMAKE_CURRENT_LIST_DIR}/console.cmake" OPTIONAL)
endif()
if(NOT TICTACTOE_MISSING)
  include("${CMAKE_CURRENT_LIST_DIR}/program.cmake" OPTIONAL)
endif()

foreach(tictactoe_component IN LISTS tictactoe_FIND_COMPONENTS)
  if(NOT TARGET tictactoe::${tictactoe_component} AND tictactoe_FIND_REQUIRED_${tictactoe_component})
    set(tictactoe_FOUND FALSE)
    set(tictactoe_NOT_FOUND_MESSAGE
      "tictactoe::${tictactoe_component} is not available. Missing libraries: ${TICTACTOE_MISSING}")
  endif()
endforeach()
