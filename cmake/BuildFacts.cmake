# Run as a script, in the source folder: writes OUTPUT, if what it says has changed.
execute_process(COMMAND git --git-dir=.git rev-parse --short=12 HEAD
  OUTPUT_VARIABLE COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed ERROR_QUIET)
if(failed)
  set(COMMIT unknown)
else()
  execute_process(COMMAND git status --porcelain -- base games engines harness apps cmake po
    OUTPUT_VARIABLE changes ERROR_QUIET)
  if(changes)
    string(APPEND COMMIT "-modified")
  endif()
endif()

# A user's own sources are in no commit of ours, so each is named with a hash of its text.
foreach(root IN LISTS ROOTS)
  file(GLOB_RECURSE files RELATIVE ${root} ${root}/games/*.[ch] ${root}/engines/*.[ch])
  foreach(file IN LISTS files)
    file(SHA256 ${root}/${file} hash)
    string(SUBSTRING ${hash} 0 8 hash)
    string(APPEND EXTENSIONS " ${file}@${hash}")
  endforeach()
endforeach()

file(CONFIGURE OUTPUT "${OUTPUT}" ESCAPE_QUOTES @ONLY CONTENT [[
#define BUILD_VERSION "@VERSION@"
#define BUILD_COMMIT "@COMMIT@"
#define BUILD_COMPILER "@COMPILER@"
#define BUILD_FLAGS "@FLAGS@"
#define BUILD_EXTENSIONS "@EXTENSIONS@"
]])
