# How every file is compiled, and the record of it that goes into machine.ini.
include(CheckCCompilerFlag)

# Inside another project the choice is that project's, but none at all still means optimised.
if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
elseif(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The program and the shared library are made of the same objects.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)

# Make would start a process to say "Built target" for each, a tenth of the cost of a small change.
if(PROJECT_IS_TOP_LEVEL)
  set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(_GNU_SOURCE)

# -Wno-psabi: vectors pass only between inline functions, so their calling convention is moot.
# -Wno-missing-field-initializers: a table's rows leave out the members that are zero.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-psabi -Wno-missing-field-initializers)
# One thought a line. gcc has no such warning.
add_compile_options($<$<COMPILE_LANG_AND_ID:C,Clang>:-Wcomma>)
# A hook that a game announces and lacks is then named by the compiler.
add_compile_options($<$<COMPILE_LANGUAGE:C>:-Werror=implicit-function-declaration>)
if(PLYMETER_WERROR)
  add_compile_options(-Werror)
endif()

# Fused multiply-adds would make the statistics differ between processors.
set(plymeter_flags -ffp-contract=off)
# The games write their own vector code. Left alone, the compiler packs counters and states into
# vectors too, which slows the search.
list(APPEND plymeter_flags -fno-tree-vectorize -fno-tree-slp-vectorize)
# A square root is then one instruction, with no branch.
list(APPEND plymeter_flags -fno-math-errno)
# A state that is copied through one 64-byte register is slow to read back.
check_c_compiler_flag("-mmove-max=256 -mstore-max=256" has_move_max)
if(has_move_max)
  list(APPEND plymeter_flags -mmove-max=256 -mstore-max=256)
endif()
# A short recursion that is declared inline is unrolled for several plies.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  list(APPEND plymeter_flags --param=max-inline-insns-recursive=2500
    --param=max-inline-recursive-depth=10)
endif()
check_c_compiler_flag(-march=native has_march_native)
if(PLYMETER_NATIVE AND has_march_native)
  list(APPEND plymeter_flags -march=native)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND plymeter_flags -march=x86-64-v2)
endif()
if(PLYMETER_SANITIZE)
  list(APPEND plymeter_flags -fsanitize=${PLYMETER_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${PLYMETER_SANITIZE})
  add_compile_definitions(IS_INSTRUMENTED)
endif()
add_compile_options(${plymeter_flags})

# Gives `target` a build_facts.h, made again at every build so that its commit is never stale.
function(plymeter_describe_build target)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  list(JOIN plymeter_flags " " flags)
  string(STRIP "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}} ${flags}" flags)
  add_custom_target(plymeter_build_facts
    COMMAND ${CMAKE_COMMAND} "-DOUTPUT=${PROJECT_BINARY_DIR}/build_facts.h"
            "-DVERSION=${PROJECT_VERSION}" "-DFLAGS=${flags}" "-DROOTS=${PLYMETER_EXTENSIONS}"
            "-DCOMPILER=${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}"
            -P ${PROJECT_SOURCE_DIR}/cmake/BuildFacts.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    BYPRODUCTS ${PROJECT_BINARY_DIR}/build_facts.h
    VERBATIM)
  add_dependencies(${target} plymeter_build_facts)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR})
endfunction()
