find_package(cmocka REQUIRED)
find_program(BATS bats REQUIRED)

add_library(test_support STATIC unit/support.c)
target_link_libraries(test_support PUBLIC plymeter_classroom ${CMOCKA_LIBRARIES})
target_compile_definitions(test_support PUBLIC KNOWN_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/known")

# Under sanitizers or more threads than cores, spinning at barriers would take minutes.
# The leak checker can crash on a thread's storage if it follows __tls_get_addr.
set(environment OMP_WAIT_POLICY=passive ASAN_OPTIONS=intercept_tls_get_addr=0
  TSAN_OPTIONS=ignore_noninstrumented_modules=1:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/races.supp
  LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source IN LISTS unit_tests)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" LABELS unit)
endforeach()

target_link_libraries(test_library PRIVATE libplymeter)

# So that the examples meet the same warnings and linters as all other code.
set(extension ${PROJECT_SOURCE_DIR}/examples/extension)
plymeter_compile_for(connect4 example_engine ${extension}/engines/sorted.c mocks/tuned.c mocks/reducing.c
  mocks/guessing.c mocks/choosy.c mocks/tabled.c)
plymeter_compile_for(nim example_engine_for_nim mocks/bouton.nim.c)
add_library(other_examples OBJECT ${extension}/games/domineering.c ../examples/library/selfplay.c)
target_include_directories(other_examples PRIVATE ${extension} ../apps/library/include)

# The same programs with two more kinds of experiment, for cli/kinds.bats.
plymeter_add_program(plymeter-leaves KINDS kinds/leaves kinds/climb)
if(TARGET plymeter-mpi)
  plymeter_add_program(plymeter-leaves-mpi MPI KINDS kinds/leaves kinds/climb)
endif()

file(GLOB command_tests CONFIGURE_DEPENDS cli/*.bats)
foreach(source IN LISTS command_tests)
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME cli_${name} COMMAND ${BATS} --timing --print-output-on-failure ${source})
  set_tests_properties(cli_${name} PROPERTIES LABELS cli
    ENVIRONMENT "${environment};PLYMETER=$<TARGET_FILE:plymeter>;SANITIZED=${PLYMETER_SANITIZE}")
endforeach()

# The tests start Python thousands of times, and a launcher such as pyenv's takes several times as
# long as the system's. Contests keep the user's, which the sandbox must find wherever it lies.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
if(SYSTEM_PYTHON)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/system-python)
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK ${SYSTEM_PYTHON} ${folder}/python3 SYMBOLIC)
  get_property(tests DIRECTORY PROPERTY TESTS)
  list(REMOVE_ITEM tests cli_contest)
  set_property(TEST ${tests} PROPERTY ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${folder})
endif()

# These kill, wait and solve for minutes. scripts/test leaves them to .ci/run, and that leaves the
# long ones to scripts/test-long.
set(long_tests cli_busy cli_classroom cli_cluster cli_external cli_faults cli_homework_forms cli_kinds cli_resume
  cli_size cli_solve test_baselines test_ratings)
set_property(TEST cli_check cli_chess cli_growth cli_homework cli_lesson cli_options cli_page cli_usage test_perft
  ${long_tests} APPEND PROPERTY LABELS slow)
set_property(TEST ${long_tests} APPEND PROPERTY LABELS long)

# The longest start first, so that no core idles at the end.
set_tests_properties(cli_busy cli_cluster cli_homework cli_homework_forms cli_kinds cli_page test_perft
  test_ratings test_verdicts PROPERTIES COST 100)

add_subdirectory(fuzz)
