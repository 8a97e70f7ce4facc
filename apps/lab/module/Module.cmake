# The games, the engines and what the lab needs of the harness, as lab.wasm.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_library(OpenMP::OpenMP_C INTERFACE IMPORTED)
include_directories(apps/lab/module/stand-ins)
add_compile_definitions(TRACE_NODES=20000) # the page holds every node and step

plymeter_add_search_library(plymeter_search "support/threads\\.c$")
file(GLOB sources CONFIGURE_DEPENDS base/*.c apps/lab/module/*.c harness/model/*.c
  harness/players/*.c)
list(FILTER sources EXCLUDE REGEX "base/(pages|rescue|stack)\\.c$")
list(APPEND sources
  harness/formats/board/board.c harness/formats/board/board_json.c harness/formats/board/text_grid.c
  harness/formats/json.c harness/formats/table/numbers.c harness/players/measure/proof.c
  harness/stats/elo.c harness/stats/finding.c harness/stats/likelihood.c harness/stats/line.c harness/stats/looks.c
  harness/report/evidence.c harness/report/headline.c harness/report/names.c
  harness/rating/leads.c harness/rating/verdicts.c harness/kinds/growth/furthest.c
  harness/match/adjudication.c harness/match/perfect_play.c harness/match/referee.c harness/match/schedule.c
  apps/classroom/lesson/phrases.c apps/classroom/lesson/story.c apps/classroom/lesson/trace.c
  apps/classroom/play/advice.c apps/classroom/play/typed.c)
add_executable(lab.wasm ${sources} ${PROJECT_BINARY_DIR}/registry.c)
plymeter_embed(lab.wasm harness/formats/board/boards.js harness/formats/board/boards.css)
plymeter_embed_catalogue(lab.wasm)
target_link_libraries(lab.wasm PRIVATE plymeter_search)
# With the stack first, its overflow is a trap and spoils no data.
target_link_options(lab.wasm PRIVATE -mexec-model=reactor LINKER:--strip-all,--stack-first,-z,stack-size=8388608)

# The linker adds wasi-libc and the compiler's runtime. apps/lab/bundle.js puts their notices in the page.
string(REGEX MATCH "^[0-9]+" clang_release ${CMAKE_C_COMPILER_VERSION})
set(notices "$ENV{LAB_NOTICES}")
if(NOT notices)
  set(notices /usr/share/doc/wasi-libc/copyright /usr/share/doc/libclang-rt-${clang_release}-dev-wasm32/copyright)
endif()
foreach(file IN LISTS notices)
  if(NOT EXISTS ${file})
    message(FATAL_ERROR "${file} is missing; set LAB_NOTICES to the licence files of wasi-libc and compiler-rt")
  endif()
endforeach()
list(JOIN notices "\n" notices)
file(WRITE ${PROJECT_BINARY_DIR}/lab.wasm.notices "${notices}\n")
