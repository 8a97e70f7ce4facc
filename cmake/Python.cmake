# The Python module, with a link to the library beside it: in python/ of the build, and installed
# where Debian's Python looks. plymeter adds both places to the PYTHONPATH of its bots.
set(python_folder lib/python3/dist-packages)
set(module ${PROJECT_SOURCE_DIR}/apps/library/python/plymeter)
target_compile_definitions(plymeter_cli PRIVATE PYTHON_FOLDER="${python_folder}")
add_dependencies(plymeter libplymeter)

foreach(file __init__.py _native.pyi py.typed)
  configure_file(${module}/${file} python/plymeter/${file} COPYONLY)
  install(FILES ${module}/${file} DESTINATION ${python_folder}/plymeter)
endforeach()
file(CREATE_LINK ../../libplymeter.so.1 ${PROJECT_BINARY_DIR}/python/plymeter/libplymeter.so SYMBOLIC)

file(RELATIVE_PATH library ${CMAKE_INSTALL_PREFIX}/${python_folder}/plymeter
  ${CMAKE_INSTALL_FULL_LIBDIR}/libplymeter.so.1)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
file(CREATE_LINK ${library} ${PROJECT_BINARY_DIR}/links/libplymeter.so SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/links/libplymeter.so DESTINATION ${python_folder}/plymeter)
