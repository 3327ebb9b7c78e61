# Writes starter_templates.h, which holds the text of each file in src/app/judge/starters.
function(tictactoe_embed_starters target)
  file(GLOB templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/app/judge/starters/*.txt")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${templates})
  set(cases "")
  foreach(template IN LISTS templates)
    get_filename_component(name "${template}" NAME_WLE)
    file(READ "${template}" text)
    string(APPEND cases "  if (name == \"${name}\") return R\"starter(${text})starter\";\n")
  endforeach()
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/starter_templates.h" @ONLY CONTENT [[
#pragma once
#include <string_view>
// NOLINTBEGIN
inline std::string_view starterTemplate(std::string_view name) {
@cases@  return {};
}
// NOLINTEND
]])
  target_include_directories(${target} PRIVATE "${PROJECT_BINARY_DIR}/generated")
endfunction()
