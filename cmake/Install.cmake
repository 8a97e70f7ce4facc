# What `cmake --install` puts where.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS plymeter)
if(TARGET plymeter-mpi)
  install(TARGETS plymeter-mpi)
endif()
install(FILES ${PROJECT_BINARY_DIR}/plymeter.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES apps/cli/completion.bash RENAME plymeter
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md CHANGELOG.md LICENSE cmake/packaging/copyright TYPE DOC)
install(FILES ${PROJECT_BINARY_DIR}/lab.html TYPE DOC OPTIONAL) # the packages always have it
install(DIRECTORY docs examples experiments results TYPE DOC USE_SOURCE_PERMISSIONS)

install(TARGETS libplymeter EXPORT plymeter INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES apps/library/include/plymeter.h TYPE INCLUDE)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/plymeter)
install(EXPORT plymeter NAMESPACE plymeter:: FILE plymeter-config.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(plymeter-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/plymeter-config-version.cmake DESTINATION ${cmake_folder})

# Its paths are relative, so that an unpacked tarball works wherever it lies.
file(RELATIVE_PATH includes_from_pkgconfig
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/packaging/plymeter.pc.in plymeter.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/plymeter.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
