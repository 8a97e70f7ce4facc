cmake_minimum_required(VERSION 3.21)
project(plymeter VERSION 1.2.0 LANGUAGES C
  DESCRIPTION "Benchmark and tournament harness for game-tree search")
set(release_date 2026-12-31)

option(PLYMETER_NATIVE "Tune for this machine's processor" ON)
option(PLYMETER_MPI "Also build plymeter-mpi, if MPI is installed" ON)
option(PLYMETER_WERROR "Make warnings errors" OFF)
option(PLYMETER_TESTS "Build the tests (needs cmocka and bats)" OFF)
option(PLYMETER_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" OFF)
set(PLYMETER_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")
set(PLYMETER_SANITIZED_GAMES "" CACHE STRING "If set, engines are sanitized for these games alone")
set(PLYMETER_EXTENSIONS "" CACHE PATH "Folders that hold games/ and engines/ of your own")

include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)
include(cmake/Catalogue.cmake)
include(cmake/Games.cmake)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  include(apps/lab/module/Module.cmake)
  return()
endif()
include(cmake/Programs.cmake)
include(cmake/Lab.cmake)

find_package(OpenMP REQUIRED COMPONENTS C)
find_package(GSL REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(INI_LIBRARY inih REQUIRED)
find_library(JSON_LIBRARY jansson REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
# Only its header: the library is looked for when a user brings a Python file.
foreach(minor RANGE 9 30)
  list(APPEND python_folders python3.${minor})
endforeach()
find_path(PYTHON_HEADERS Python.h PATH_SUFFIXES ${python_folders} REQUIRED)
find_package(Threads REQUIRED)

file(GLOB base_sources CONFIGURE_DEPENDS base/*.c)
add_library(plymeter_base STATIC ${base_sources})

plymeter_add_search_library(plymeter_search)
target_link_libraries(plymeter_search PUBLIC plymeter_base OpenMP::OpenMP_C m)

file(GLOB_RECURSE harness_sources CONFIGURE_DEPENDS harness/*.c)
list(FILTER harness_sources EXCLUDE REGEX "/workers/relay_[a-z]*\\.c$")
add_library(plymeter_harness STATIC ${harness_sources} ${PROJECT_BINARY_DIR}/registry.c)
target_link_libraries(plymeter_harness PUBLIC plymeter_search GSL::gsl ${CSV_LIBRARY} ${INI_LIBRARY}
  ${JSON_LIBRARY} ICU::i18n ICU::uc Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(plymeter_harness SYSTEM PRIVATE ${PYTHON_HEADERS})
plymeter_describe_build(plymeter_harness)
# The reference search must be as fast in one build as in another.
set_source_files_properties(harness/players/measure/pace.c PROPERTIES
  COMPILE_OPTIONS "-O2;-falign-functions=64;-fno-sanitize=all")
file(GLOB_RECURSE assets CONFIGURE_DEPENDS harness/*.css harness/*.html harness/*.js
  harness/*.py harness/*.tex)
plymeter_embed(plymeter_harness ${assets})
plymeter_embed_catalogue(plymeter_harness)

file(GLOB_RECURSE classroom_sources CONFIGURE_DEPENDS apps/classroom/*.c)
add_library(plymeter_classroom STATIC ${classroom_sources})
target_link_libraries(plymeter_classroom PUBLIC plymeter_harness)
file(GLOB_RECURSE marker CONFIGURE_DEPENDS apps/classroom/*.py)
plymeter_embed(plymeter_classroom ${marker})

add_executable(plymeter_audit cmake/audit_build.c)
target_link_libraries(plymeter_audit PRIVATE plymeter_harness)
add_custom_command(TARGET plymeter_audit POST_BUILD COMMAND plymeter_audit)

if(othello IN_LIST plymeter_games)
  plymeter_compile_for(othello train_othello_code apps/trainer/train_othello.c)
  target_link_libraries(train_othello_code PUBLIC plymeter_harness)
  add_executable(train_othello)
  target_link_libraries(train_othello PRIVATE train_othello_code)
endif()

# The program also builds from a copy without the benchmarks.
if(EXISTS ${PROJECT_SOURCE_DIR}/bench)
  add_executable(by_hand bench/by_hand.c games/othello/rays.c)
  add_executable(by_hand_einstein bench/by_hand_einstein.c)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS apps/cli/*.c apps/cli/serve/*.c)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.c$")
add_library(plymeter_cli OBJECT ${cli_sources})
target_link_libraries(plymeter_cli PUBLIC plymeter_classroom)
file(GLOB starters examples/own/*.py examples/own/*.c examples/extension/engines/sorted.c)
plymeter_embed(plymeter_cli ${starters})
plymeter_add_program(plymeter)
add_dependencies(plymeter plymeter_audit)

# Under a sanitizer, these would take longer to optimise than their tests take to run.
if(PLYMETER_SANITIZE AND NOT PLYMETER_SANITIZE MATCHES fuzzer)
  set_property(TARGET plymeter_harness plymeter_classroom plymeter_cli APPEND PROPERTY COMPILE_OPTIONS -O0)
endif()

if(PLYMETER_MPI)
  find_package(MPI QUIET COMPONENTS C)
endif()
if(PLYMETER_MPI AND MPI_C_FOUND)
  plymeter_add_program(plymeter-mpi MPI)
endif()

plymeter_add_program(plymeter_manual MAIN apps/cli/manual/manual.c)
target_compile_definitions(plymeter_manual PRIVATE RELEASE_DATE="${release_date}")
file(GLOB manual_parts apps/cli/manual/*.1)
plymeter_embed(plymeter_manual ${manual_parts})
add_custom_command(TARGET plymeter_manual POST_BUILD COMMAND plymeter_manual plymeter.1
  BYPRODUCTS plymeter.1)

# The linker takes only the objects that the library calls, and so none of GSL, libcsv, inih or ICU.
file(GLOB library_sources CONFIGURE_DEPENDS apps/library/*.c)
add_library(libplymeter SHARED ${library_sources})
add_library(plymeter::plymeter ALIAS libplymeter)
set_target_properties(libplymeter PROPERTIES OUTPUT_NAME plymeter EXPORT_NAME plymeter
  VERSION ${PROJECT_VERSION} SOVERSION 1)
target_compile_definitions(libplymeter PRIVATE PLYMETER_VERSION="${PROJECT_VERSION}"
  PROJECT_MAJOR=${PROJECT_VERSION_MAJOR} PROJECT_MINOR=${PROJECT_VERSION_MINOR})
target_include_directories(libplymeter PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/apps/library/include>)
target_link_libraries(libplymeter PRIVATE plymeter_harness)
add_dependencies(libplymeter plymeter_audit)
target_link_options(libplymeter PRIVATE LINKER:--as-needed,--gc-sections,--exclude-libs,ALL)

include(cmake/Install.cmake)
include(cmake/Kit.cmake)
include(cmake/Python.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()
if(PLYMETER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PLYMETER_BENCHMARKS)
  add_subdirectory(bench)
endif()
