#include "harness/run/steering.h"

#include "harness/run/kind.h"

static bool see_row(void *context, const void *row, Error *error) {
    RunState *state = context;
    return state->plan->kind->steering.see(state, row, error);
}

bool steering_replay(RunState *state, const char *folder, Error *error) {
    return schema_read(state->plan->kind->tables[0].schema, folder, see_row, state, error);
}
