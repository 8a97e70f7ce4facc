# Run as a script at every build: writes OUTPUT, a header that says which of the engines' SOURCES
# ask for an observed copy, if that has changed.
cmake_minimum_required(VERSION 3.21)
foreach(source IN LISTS SOURCES)
  get_filename_component(engine ${source} NAME_WE)
  file(STRINGS ${source} marks REGEX "^[^/]*\\.is_traceable *= *true")
  if(marks)
    string(APPEND lines "#define IS_TRACEABLE_${engine} 1\n")
  else()
    string(APPEND lines "#define IS_TRACEABLE_${engine} 0\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT "${OUTPUT}" @ONLY CONTENT "@lines@")
