# The player, which is Pogo without src/author, and what tools/runtime.sh installs as one system's runtime.

function(pogo_playing_library)
  list(FILTER pogo_objects EXCLUDE REGEX pogo_author)
  pogo_library(pogo_playing STATIC EXCLUDE_FROM_ALL)
endfunction()
pogo_playing_library()

if(POGO_RUNTIME)
  set_target_properties(pogo libpogo PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(POGO_RUNTIME STREQUAL "web")
  include(cmake/Web.cmake OPTIONAL)
  return()
endif()
