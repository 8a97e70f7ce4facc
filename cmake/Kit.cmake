# The kit, against which the program compiles a user's C file: the search's sources, an archive of
# its shared code, and a stamp that changes with either. It is kit/ of the build, and is installed.
include(GNUInstallDirs)
set(kit ${PROJECT_BINARY_DIR}/kit)

add_library(plymeter_kit STATIC $<TARGET_OBJECTS:plymeter_base> $<TARGET_OBJECTS:plymeter_search_shared>)
set_target_properties(plymeter_kit PROPERTIES OUTPUT_NAME kit ARCHIVE_OUTPUT_DIRECTORY ${kit} LINKER_LANGUAGE C)
add_dependencies(plymeter_kit plymeter_base plymeter_search_shared)

set(roots ${PROJECT_SOURCE_DIR} ${PLYMETER_EXTENSIONS})
add_custom_target(plymeter_kit_sources
  COMMAND ${CMAKE_COMMAND} "-DKIT=${kit}" "-DROOTS=${roots}" -P ${PROJECT_SOURCE_DIR}/cmake/KitSources.cmake
  VERBATIM)
add_dependencies(plymeter_kit_sources plymeter_kit)
add_dependencies(plymeter_audit plymeter_kit_sources)

# By its name alone, since the program may be installed on another machine.
get_filename_component(compiler ${CMAKE_C_COMPILER} NAME)
file(RELATIVE_PATH from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/plymeter)
set_property(SOURCE harness/own/c/kit.c harness/own/c/compiler.c PROPERTY COMPILE_DEFINITIONS
  KIT_COMPILER="${compiler}" KIT_FROM_PROGRAM="${from_program}" KIT_FROM_LIBRARY="plymeter")

install(DIRECTORY ${kit}/ DESTINATION ${CMAKE_INSTALL_LIBDIR}/plymeter)
