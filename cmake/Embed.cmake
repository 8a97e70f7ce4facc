# Lets a target's C files hold other files: FILE's bytes, as the items of an array, are in
# "embedded/NAME.inc". A change to a file configures the build again.
function(plymeter_embed target)
  foreach(file IN LISTS ARGN)
    get_filename_component(file ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    set(output ${PROJECT_BINARY_DIR}/assets/embedded/${name}.inc)
    # Spelling out a large file takes seconds, so it is done only when the file has changed.
    file(SHA1 ${file} hash)
    if(NOT EXISTS ${output} OR NOT hash STREQUAL "$CACHE{plymeter_embedded_${name}}")
      file(READ ${file} bytes HEX)
      string(REGEX REPLACE "(..)" "'\\\\x\\1',\n" bytes "${bytes}")
      file(CONFIGURE OUTPUT ${output} CONTENT "${bytes}" @ONLY)
      set(plymeter_embedded_${name} ${hash} CACHE INTERNAL "")
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/assets)
endfunction()
