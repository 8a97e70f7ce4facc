/* Experiment files. They are read, and never run. */
#include "harness/run/experiment_file.h"
#include "tests/fuzz/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Input input = input_open(data, size);
    Arguments arguments;
    Error error = {0};
    experiment_file_read(input.path, &arguments, &error);
    arguments_free(&arguments);
    input_close(&input);
    return 0;
}
