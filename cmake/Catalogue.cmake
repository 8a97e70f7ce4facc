# Compiles po/fr.po to fr.mo in the build folder, and lets a target's C files hold that.
find_program(MSGFMT msgfmt REQUIRED)

function(plymeter_embed_catalogue target)
  set(source ${PROJECT_SOURCE_DIR}/po/fr.po)
  set(compiled ${PROJECT_BINARY_DIR}/fr.mo)
  execute_process(COMMAND ${MSGFMT} --check-format --no-hash --endianness=little -o ${compiled} ${source}
    COMMAND_ERROR_IS_FATAL ANY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  plymeter_embed(${target} ${compiled})
endfunction()
