# Run as a script, in the source folder: writes OUTPUT, if what it says has changed.
execute_process(COMMAND git --git-dir=.git rev-parse --short=12 HEAD
  OUTPUT_VARIABLE COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed ERROR_QUIET)
if(failed)
  set(COMMIT unknown)
else()
  execute_process(COMMAND git status --porcelain -- base games engines harness cmake
    OUTPUT_VARIABLE changes ERROR_QUIET)
  if(changes)
    string(APPEND COMMIT "-modified")
  endif()
endif()

file(CONFIGURE OUTPUT "${OUTPUT}" ESCAPE_QUOTES @ONLY CONTENT [[
#define BUILD_VERSION "@VERSION@"
#define BUILD_COMMIT "@COMMIT@"
#define BUILD_COMPILER "@COMPILER@"
#define BUILD_FLAGS "@FLAGS@"
]])
