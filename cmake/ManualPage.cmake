# Writes PAGE from TEMPLATE and the --help of PROGRAM, so that the manual page cannot fall behind the program.
cmake_minimum_required(VERSION 3.21)

function(read_help result)
  execute_process(COMMAND ${EMULATOR} ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Turns each line such as "  -o, --output PNG   what it does" into a tagged paragraph.
function(format_flags result text)
  string(REGEX REPLACE "\n  (-[a-z], --[a-z-]+|--[a-z-]+)( [A-Z][^ ]*|) +"
                       "\n.TP\n\\\\fB\\1\\\\fI\\2\\\\fR\n\\\\&" text "${text}")
  string(REGEX REPLACE "\n+" "\n" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(STRIP "${text}" text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

read_help(overview)
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")
if(NOT names)
  message(FATAL_ERROR "\"pogo --help\" lists no command on an indented line.")
endif()

set(commands "")
foreach(name IN LISTS names)
  string(STRIP "${name}" name)
  read_help(help ${name})
  # The flags that all commands share come last, from --game on.
  if(NOT help MATCHES "^Usage: ([^\n]*)\n\n(.*)(\n  --game .*)$")
    message(FATAL_ERROR "\"pogo ${name} --help\" is not laid out as this script expects.")
  endif()
  set(usage "${CMAKE_MATCH_1}")
  format_flags(own_flags "${CMAKE_MATCH_2}")
  format_flags(common_flags "${CMAKE_MATCH_3}")
  string(APPEND commands ".SS \"${usage}\"\n${own_flags}\n")
endforeach()
string(STRIP "${commands}" commands)

file(READ ${TEMPLATE} template)
string(CONFIGURE "${template}" page @ONLY)
file(WRITE ${PAGE} "${page}")
