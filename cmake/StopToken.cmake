# SearchLimits has a std::stop_token, which libc++ 18 and 19 hide behind a flag. Whoever includes
# our headers needs the flag too, so it is public.
include(CheckCXXSourceCompiles)

function(tictactoe_require_stop_token target)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_REQUIRED_QUIET ON)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(source "#include <stop_token>\nstd::stop_token token;")
  check_cxx_source_compiles("${source}" TICTACTOE_HAS_STOP_TOKEN)
  if(TICTACTOE_HAS_STOP_TOKEN)
    return()
  endif()

  set(CMAKE_REQUIRED_FLAGS -fexperimental-library)
  check_cxx_source_compiles("${source}" TICTACTOE_HAS_EXPERIMENTAL_STOP_TOKEN)
  if(NOT TICTACTOE_HAS_EXPERIMENTAL_STOP_TOKEN)
    message(FATAL_ERROR "This compiler's library has no std::stop_token. Use GCC 12 or later, or "
      "Clang with libc++ 18 or later. On a Mac, update Xcode's command line tools.")
  endif()
  target_compile_options(${target} PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
endfunction()
