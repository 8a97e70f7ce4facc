# Compiles every engine once per game, and generates the registry. No list needs editing: a game is
# games/NAME.c with its header and any games/NAME/*.c, and an engine is engines/NAME.c, here or in
# a folder of PLYMETER_EXTENSIONS. engines/NAME.GAME.c is compiled for that game alone.

set(PLYMETER_GAMES "" CACHE STRING "The games to build, such as connect4,nim; empty for all")
set(PLYMETER_ENGINES "" CACHE STRING "The engines to build, such as minimax,pvs; empty for all")

# Sets `result` to the names in `kind`, and KIND_NAME_root to the folder that holds each.
function(plymeter_names_in kind result)
  set(names "")
  foreach(root IN LISTS PROJECT_SOURCE_DIR PLYMETER_EXTENSIONS)
    file(GLOB files CONFIGURE_DEPENDS ${root}/${kind}/*.c)
    foreach(file IN LISTS files)
      get_filename_component(name ${file} NAME_WLE)
      set(only_game "")
      if(kind STREQUAL engines AND name MATCHES "^(.+)\\.(.+)$")
        set(name ${CMAKE_MATCH_1})
        set(only_game ${CMAKE_MATCH_2})
      endif()
      if(only_game AND NOT only_game IN_LIST known_games)
        message(FATAL_ERROR "${file} is for the game ${only_game}, but there is no games/${only_game}.c")
      elseif(only_game AND NOT only_game IN_LIST plymeter_games)
        continue()
      elseif(NOT name MATCHES "^[A-Za-z0-9_]+$" OR name MATCHES "_(standard|observed)$|^scripted$" OR name IN_LIST names)
        message(FATAL_ERROR "${file} needs another name: one of letters, digits and underscores, "
          "that no other file in ${kind}/ has")
      elseif(kind STREQUAL games AND NOT EXISTS ${root}/games/${name}.h)
        message(FATAL_ERROR "${file} needs its header, ${name}.h, beside it")
      endif()
      list(APPEND names ${name})
      set(${kind}_${name}_root ${root} PARENT_SCOPE)
      set(${kind}_${name}_file ${file} PARENT_SCOPE)
      set(${kind}_${name}_game "${only_game}" PARENT_SCOPE)
    endforeach()
  endforeach()
  set(${result} ${names} PARENT_SCOPE)
endfunction()

# Adds to the list `names` the engines that `engine` builds on. Each search in searches.h starts with
# the name of the engine that defines it.
function(plymeter_add_foundations engine names)
  file(READ ${engines_${engine}_file} text)
  file(STRINGS ${PROJECT_SOURCE_DIR}/engines/support/searches.h searches REGEX "^#define .* GAME_SYMBOL")
  list(TRANSFORM searches REPLACE "^#define ([^ ]+) .*" "\\1")
  foreach(search IN LISTS searches)
    string(REGEX MATCH "^[^_]+" owner ${search})
    if(text MATCHES "[ (]${search}[(),;]" AND NOT owner IN_LIST ${names})
      message(STATUS "Also building ${owner}, on which ${engine} builds")
      list(APPEND ${names} ${owner})
      plymeter_add_foundations(${owner} ${names})
    endif()
  endforeach()
  set(${names} "${${names}}" PARENT_SCOPE)
endfunction()

# Sets plymeter_KIND to the names that the cache variable `option` chooses, and KIND_left_out to the
# others. Their order is that of a full build.
function(plymeter_choose kind option known)
  string(TOLOWER "${${option}}" wanted)
  string(REGEX MATCHALL "[^,; ]+" wanted "${wanted}")
  string(TOLOWER "${known}" known_in_lower_case)
  foreach(name IN LISTS wanted)
    if(NOT name IN_LIST known_in_lower_case)
      list(JOIN known ", " names)
      message(FATAL_ERROR "${option}: unknown name '${name}'; the ${kind} are ${names}")
    endif()
  endforeach()
  foreach(name lower IN ZIP_LISTS known known_in_lower_case)
    if(kind STREQUAL "engines" AND lower IN_LIST wanted)
      plymeter_add_foundations(${name} wanted)
    endif()
  endforeach()
  set(chosen "")
  set(left_out "")
  foreach(name lower IN ZIP_LISTS known known_in_lower_case)
    if(wanted STREQUAL "" OR lower IN_LIST wanted)
      list(APPEND chosen ${name})
    else()
      list(APPEND left_out ${name})
    endif()
  endforeach()
  set(plymeter_${kind} "${chosen}" PARENT_SCOPE)
  set(${kind}_left_out "${left_out}" PARENT_SCOPE)
endfunction()

foreach(root IN LISTS PLYMETER_EXTENSIONS)
  file(GLOB files ${root}/games/*.c ${root}/engines/*.c)
  if(NOT files)
    message(FATAL_ERROR "PLYMETER_EXTENSIONS: ${root} has no games/NAME.c and no engines/NAME.c")
  endif()
endforeach()
plymeter_names_in(games known_games)
plymeter_choose(games PLYMETER_GAMES "${known_games}")
plymeter_names_in(engines known_engines)
plymeter_choose(engines PLYMETER_ENGINES "${known_engines}")
if(PLYMETER_TESTS AND (games_left_out OR engines_left_out))
  message(WARNING "Many tests need the games and engines that this build leaves out")
endif()

# A build is a game, or NAME_standard: the game with its default rules as constants, or without dice.
set(PLYMETER_BUILDS "")
foreach(game IN LISTS plymeter_games)
  set(header ${games_${game}_root}/games/${game}.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(STRINGS ${header} has_standard REGEX "^#define GAME_STANDARD_(RULES|HAS_NO_CHANCE)")
  # It is the same source, and sanitized builds are slow enough to compile.
  if(has_standard AND NOT PLYMETER_SANITIZE)
    list(APPEND PLYMETER_BUILDS ${game}_standard)
  endif()
  list(APPEND PLYMETER_BUILDS ${game})
endforeach()

# The game that stands for all games in Python. A browser has none of those.
set(scripted_builds scripted)
set(games_scripted_root ${PROJECT_SOURCE_DIR})
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  set(scripted_builds "")
endif()

# Makes `target`, an object library of the remaining arguments as compiled for one build, or for
# NAME_observed: the general build with the observer in, whose speed does not matter.
function(plymeter_compile_for build target)
  string(REGEX REPLACE "_(standard|observed)$" "" game ${build})
  set(little_effort -O1)
  if(PLYMETER_SANITIZE)
    set(little_effort -O0)
  endif()
  add_library(${target} OBJECT ${ARGN})
  target_include_directories(${target} PRIVATE ${games_${game}_root})
  target_compile_definitions(${target} PRIVATE
    GAME_HEADER="games/${game}.h" GAME_BUILD=${build} GAME_INFO=plymeter_${game}_info)
  # An engine is one source for all games. Each game's rules are still sanitized, in its binding.
  if(PLYMETER_SANITIZED_GAMES AND NOT game IN_LIST PLYMETER_SANITIZED_GAMES)
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
    set_property(SOURCE games/support/binding.c PROPERTY COMPILE_OPTIONS -fsanitize=${PLYMETER_SANITIZE})
  endif()
  if(build STREQUAL "${game}_standard")
    target_compile_definitions(${target} PRIVATE GAME_STANDARD_BUILD)
  elseif(build STREQUAL "${game}_observed")
    target_compile_definitions(${target} PRIVATE ENGINE_IS_OBSERVED)
    target_compile_options(${target} PRIVATE ${little_effort})
  elseif(build STREQUAL scripted)
    target_compile_options(${target} PRIVATE ${little_effort}) # its time goes to Python
  endif()
endfunction()

# Sets `result` to those of the chosen engines that are compiled for a build.
function(plymeter_engines_for build result)
  string(REGEX REPLACE "_(standard|observed)$" "" game ${build})
  set(engines "")
  foreach(engine IN LISTS plymeter_engines)
    if(NOT engines_${engine}_game OR engines_${engine}_game STREQUAL game)
      list(APPEND engines ${engine})
    endif()
  endforeach()
  set(${result} ${engines} PARENT_SCOPE)
endfunction()

# Sets `result` to the engine's symbol in a build. In another game's, one that is for a single game
# only describes itself.
function(plymeter_engine_symbol build engine result)
  plymeter_engines_for(${build} compiled)
  if(NOT engine IN_LIST compiled)
    set(build ${engines_${engine}_game})
  endif()
  set(${result} plymeter_${build}_engine_${engine} PARENT_SCOPE)
endfunction()

function(plymeter_write_registry)
  foreach(game IN LISTS plymeter_games scripted_builds)
    set(addresses "")
    foreach(engine IN LISTS plymeter_engines)
      plymeter_engine_symbol(${game}_observed ${engine} copy)
      string(APPEND declarations "extern const Engine ${copy};\n")
      string(APPEND addresses "\n    IS_TRACEABLE_${engine} ? &${copy} : NULL,")
    endforeach()
    string(APPEND declarations "static const Engine *const ${game}_observed[] = {${addresses}};\n")
  endforeach()
  foreach(build IN LISTS PLYMETER_BUILDS scripted_builds)
    set(engines "")
    foreach(engine IN LISTS plymeter_engines)
      plymeter_engine_symbol(${build} ${engine} symbol)
      list(APPEND engines ${symbol})
    endforeach()
    list(JOIN engines ", " names)
    list(JOIN engines ", &" addresses)
    string(APPEND declarations "extern const Game plymeter_${build}_game;\n"
      "extern const Engine ${names};\n"
      "static const Engine *const ${build}_engines[] = {&${addresses}};\n")
    string(REGEX REPLACE "_standard$" "" game ${build})
    set(row "{&plymeter_${build}_game, ${build}_engines, ${game}_observed, \"games/${game}.c\", \"${game}\"}")
    if(build IN_LIST scripted_builds)
      string(APPEND declarations "const Build SCRIPTED_BUILD = ${row};\n")
    else()
      string(APPEND rows "    ${row},\n")
    endif()
  endforeach()
  foreach(engine IN LISTS plymeter_engines)
    string(COMPARE NOTEQUAL ${engines_${engine}_root} ${PROJECT_SOURCE_DIR} is_extension)
    string(APPEND extension_flags "${is_extension}, ")
    file(RELATIVE_PATH file ${engines_${engine}_root} ${engines_${engine}_file})
    string(APPEND engine_files "\"${file}\", ")
    if(engines_${engine}_game)
      string(APPEND engine_games "&plymeter_${engines_${engine}_game}_game, ")
    else()
      string(APPEND engine_games "NULL, ")
    endif()
  endforeach()
  foreach(kind games engines)
    list(TRANSFORM ${kind}_left_out REPLACE ".+" "\"\\0\", ")
    list(JOIN ${kind}_left_out "" ${kind}_left_out)
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/registry.c @ONLY CONTENT [[
/* Generated by cmake/Games.cmake. */
#include "harness/model/registry.h"
#include "observed/traceable.h"

@declarations@
const Build BUILDS[] = {
@rows@};
const char *const ENGINE_FILES[] = {@engine_files@};
const Game *const ENGINE_GAMES[] = {@engine_games@};
const bool ENGINE_IS_EXTENSION[] = {@extension_flags@};
const char *const GAMES_LEFT_OUT[] = {@games_left_out@NULL};
const char *const ENGINES_LEFT_OUT[] = {@engines_left_out@NULL};
const int BUILD_COUNT = LENGTH(BUILDS), ENGINE_COUNT = LENGTH(ENGINE_FILES);
]])
endfunction()

# Sets `result` to a file that is the engine's observed copy, or empty if it asks for none. The
# preprocessor decides, so that editing an engine does not configure the build again.
function(plymeter_write_observed engine source result)
  set(observed ${PROJECT_BINARY_DIR}/observed/${engine}.c)
  file(CONFIGURE OUTPUT ${observed} @ONLY CONTENT [[
/* Generated by cmake/Games.cmake. */
#include "traceable.h"
#if IS_TRACEABLE_@engine@
#include "@source@"
#endif
]])
  set_property(SOURCE ${observed} PROPERTY INCLUDE_DIRECTORIES ${engines_${engine}_root})
  set(${result} ${observed} PARENT_SCOPE)
endfunction()

# Puts in_place.h between an extension's rules and its notation. A header without a guard cannot be
# included once more for that.
function(plymeter_make_play_safe game)
  set(root ${games_${game}_root})
  file(STRINGS ${root}/games/${game}.h guards REGEX "^ *# *(pragma once|ifndef [A-Z0-9_]*_H)")
  if(guards AND NOT root STREQUAL PROJECT_SOURCE_DIR)
    set_property(SOURCE ${root}/games/${game}.c APPEND PROPERTY COMPILE_OPTIONS
      -include${root}/games/${game}.h -include${PROJECT_SOURCE_DIR}/games/support/in_place.h)
  endif()
endfunction()

# Makes `target`, a library of the chosen games and engines. A further argument matches shared
# sources to leave out.
function(plymeter_add_search_library target)
  file(GLOB shared_sources CONFIGURE_DEPENDS games/*/*.c engines/support/*.c)
  list(FILTER shared_sources EXCLUDE REGEX "games/support/binding\\.c$")
  if(ARGN)
    list(FILTER shared_sources EXCLUDE REGEX ${ARGN})
  endif()
  # The code that is not compiled once per game.
  set(shared ${target}_shared)
  add_library(${shared} OBJECT ${shared_sources})
  target_link_libraries(${shared} PRIVATE OpenMP::OpenMP_C)
  add_library(${target} STATIC $<TARGET_OBJECTS:${shared}>)
  plymeter_embed(${shared} ${PROJECT_SOURCE_DIR}/games/othello/weights.bin)

  foreach(root IN LISTS PLYMETER_EXTENSIONS)
    file(GLOB further_sources CONFIGURE_DEPENDS ${root}/games/*/*.c ${root}/engines/*/*.c)
    target_sources(${shared} PRIVATE ${further_sources})
    file(GLOB_RECURSE own_sources ${root}/games/*.c ${root}/engines/*.c)
    set_property(SOURCE ${own_sources} PROPERTY INCLUDE_DIRECTORIES ${root})
    # A function of the wrong shape in GAME_INFO or ENGINE would build, and then crash.
    set_property(SOURCE ${own_sources} PROPERTY COMPILE_OPTIONS
      -Werror=incompatible-pointer-types -Werror=int-conversion -Werror=return-type)
  endforeach()

  foreach(game IN LISTS plymeter_games)
    set(source ${games_${game}_root}/games/${game}.c)
    target_sources(${shared} PRIVATE ${source})
    set_property(SOURCE ${source} PROPERTY COMPILE_DEFINITIONS GAME_INFO=plymeter_${game}_info)
    plymeter_make_play_safe(${game})
  endforeach()

  foreach(engine IN LISTS plymeter_engines)
    set(source ${engines_${engine}_file})
    list(APPEND engine_sources ${source})
    plymeter_write_observed(${engine} ${source} observed)
    set(engines_${engine}_observed ${observed})
    set_property(SOURCE ${source} ${observed} PROPERTY COMPILE_DEFINITIONS ENGINE_NAME=engine_${engine})
  endforeach()
  add_custom_target(plymeter_traceable
    COMMAND ${CMAKE_COMMAND} "-DOUTPUT=${PROJECT_BINARY_DIR}/observed/traceable.h"
            "-DSOURCES=${engine_sources}" -P ${PROJECT_SOURCE_DIR}/cmake/Traceable.cmake
    BYPRODUCTS ${PROJECT_BINARY_DIR}/observed/traceable.h
    VERBATIM)

  set(observed_builds ${plymeter_games} ${scripted_builds})
  list(TRANSFORM observed_builds APPEND _observed)
  foreach(build IN LISTS PLYMETER_BUILDS scripted_builds observed_builds)
    plymeter_engines_for(${build} engines)
    set(sources "")
    foreach(engine IN LISTS engines)
      if(build IN_LIST observed_builds)
        list(APPEND sources ${engines_${engine}_observed})
      else()
        list(APPEND sources ${engines_${engine}_file})
      endif()
    endforeach()
    if(build IN_LIST observed_builds AND NOT sources)
      continue() # every chosen engine is for another game
    elseif(build IN_LIST observed_builds)
      plymeter_compile_for(${build} plymeter_for_${build} ${sources})
      add_dependencies(plymeter_for_${build} plymeter_traceable)
    else()
      plymeter_compile_for(${build} plymeter_for_${build} games/support/binding.c ${sources})
    endif()
    target_link_libraries(plymeter_for_${build} PRIVATE OpenMP::OpenMP_C)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:plymeter_for_${build}>)
  endforeach()
  plymeter_write_registry()
endfunction()
