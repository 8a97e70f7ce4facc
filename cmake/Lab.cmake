# The target `lab` makes lab.html, with this build's games and engines. Only it needs the tools that
# scripts/lab installs.
file(CONFIGURE OUTPUT build-lab.cmake @ONLY CONTENT [[
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
execute_process(COMMAND "@CMAKE_COMMAND@" -S "@PROJECT_SOURCE_DIR@" -B "@PROJECT_BINARY_DIR@/wasm"
  --toolchain "@PROJECT_SOURCE_DIR@/apps/lab/module/wasi.cmake" -DPLYMETER_NATIVE=OFF
  "-DPLYMETER_WERROR=@PLYMETER_WERROR@" "-DPLYMETER_EXTENSIONS=@PLYMETER_EXTENSIONS@"
  "-DPLYMETER_GAMES=@PLYMETER_GAMES@" "-DPLYMETER_ENGINES=@PLYMETER_ENGINES@" -DCMAKE_RULE_MESSAGES=OFF
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "@CMAKE_COMMAND@" --build "@PROJECT_BINARY_DIR@/wasm" --parallel ${cores}
  COMMAND_ERROR_IS_FATAL ANY)
set(folder "@PROJECT_SOURCE_DIR@/apps/lab")
if("${folder}/package-lock.json" IS_NEWER_THAN "${folder}/node_modules/.package-lock.json")
  execute_process(COMMAND npm ci --no-audit --no-fund WORKING_DIRECTORY "${folder}" COMMAND_ERROR_IS_FATAL ANY)
endif()
execute_process(COMMAND node bundle.js "@PROJECT_BINARY_DIR@/wasm/lab.wasm" "@PROJECT_BINARY_DIR@/lab.html"
  WORKING_DIRECTORY "${folder}" COMMAND_ERROR_IS_FATAL ANY)
]])
add_custom_target(lab COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS --unset=MAKELEVEL ${CMAKE_COMMAND} -P ${PROJECT_BINARY_DIR}/build-lab.cmake VERBATIM)
