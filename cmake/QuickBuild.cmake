# The scripts give this to CMake, so that the first game starts sooner. These layers wait for a
# person or hand the work to the engine, and optimising them less halves the time to compile them.
function(tictactoe_optimise_front_ends_less)
  foreach(layer session line screen judge cli)
    if(TARGET tictactoe_${layer})
      target_compile_options(tictactoe_${layer} PRIVATE
        $<$<AND:$<CONFIG:Release>,$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>>:-Og>)
    endif()
  endforeach()
endfunction()

cmake_language(DEFER CALL tictactoe_optimise_front_ends_less)
