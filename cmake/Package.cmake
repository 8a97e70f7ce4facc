# The .deb and the tarball that `cpack` makes.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR "The plymeter authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <nobody@plymeter.invalid>")
set(CPACK_PACKAGE_FILE_NAME plymeter-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION "plymeter plays engines such as minimax and alpha-beta against each other,
measures how their work grows with depth, and leaves CSV files and plots.
This package also holds its C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, gcc, graphviz, libc6-dev, libpython3-dev, poppler-utils, python3")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/cmake/packaging/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/packaging/finish.cmake)
set(CPACK_PLYMETER_RELEASE_DATE ${release_date})

set(CPACK_INSTALL_SCRIPTS ${PROJECT_BINARY_DIR}/build-lab.cmake)

# A package must run on other processors, and without this machine's MPI. If this build would not,
# cpack first makes one that does.
if(PLYMETER_NATIVE OR TARGET plymeter-mpi)
  set(portable ${PROJECT_BINARY_DIR}/portable)
  file(CONFIGURE OUTPUT build-portable.cmake @ONLY CONTENT [[
message(STATUS "Building for any processor in @portable@")
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
execute_process(COMMAND "@CMAKE_COMMAND@" -S "@PROJECT_SOURCE_DIR@" -B "@portable@"
  -G "@CMAKE_GENERATOR@" "-DCMAKE_C_COMPILER=@CMAKE_C_COMPILER@" -DPLYMETER_NATIVE=OFF
  -DPLYMETER_MPI=OFF "-DPLYMETER_EXTENSIONS=@PLYMETER_EXTENSIONS@"
  "-DPLYMETER_GAMES=@PLYMETER_GAMES@" "-DPLYMETER_ENGINES=@PLYMETER_ENGINES@"
  "-DCMAKE_PREFIX_PATH=@CMAKE_PREFIX_PATH@" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "@CMAKE_COMMAND@" --build "@portable@" --parallel ${cores}
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(COPY "@PROJECT_BINARY_DIR@/lab.html" DESTINATION "@portable@")
]])
  list(APPEND CPACK_INSTALL_SCRIPTS ${PROJECT_BINARY_DIR}/build-portable.cmake)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${portable} plymeter ALL /)
endif()
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
