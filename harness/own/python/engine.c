#include "harness/own/python/api.h"

#include "base/memory.h"
#include "harness/own/python/engine.h"
#include "harness/own/python/walk.h"

enum { GIVEN_ARGUMENTS = 2 };

typedef struct {
    const Source *source;
    const char *spec;
    const Option *options;
    const int64_t *values;
    PyObject *script, *function;
    bool has_searched;             /* since the file was run */
    uint64_t nodes, earlier_nodes; /* of the last two iterations */
    Walk walk;
} PythonEngine;

static PyObject *find_search(PyObject *script) {
    return script_function(script, "search", "game, depth", true);
}

static void start_script(PythonEngine *engine) {
    python_seed(0);
    engine->script = script_run(engine->source);
    if (engine->script) engine->function = find_search(engine->script);
    Spec spec;
    if (engine->function && spec_split(engine->spec, &spec, &(Error){0}))
        parameters_bind(engine->script, &engine->function, GIVEN_ARGUMENTS, &spec, engine->options,
                        engine->values);
    engine->has_searched = false;
}

/* False, having noted the mistake, unless the answer is a legal move and a number. */
static bool read_answer(PythonEngine *engine, PyObject *answer, Move *move, double *number) {
    const bool is_pair =
        py.PyType_IsSubtype(Py_TYPE(answer), py.PyTuple_Type) && py.PyTuple_Size(answer) == 2;
    *number = is_pair ? py.PyFloat_AsDouble(py.PyTuple_GetItem(answer, 1)) : NAN;
    if (isnan(*number) || py.PyErr_Occurred()) {
        script_refuse(engine->script, engine->function, answer, "(move, value)");
        return false;
    }
    if (game_read_move(game_core(engine->walk.game), py.PyTuple_GetItem(answer, 0), move))
        return true;
    script_refuse(engine->script, engine->function, answer,
                  "(move, value), with one of game.moves");
    return false;
}

/* False, leaving `result` as it was, if the budget ran out first. */
static bool search_to_depth(PythonEngine *engine, int depth, SearchResult *result) {
    Walk *walk = &engine->walk;
    do {
        if (!walk_begin(walk)) return false;
        PyObject *answer = py.PyObject_CallFunction(engine->function, "Oi", walk->game, depth);
        const bool is_stopped = budget_is_spent(walk->meter.budget);
        if (!answer && !is_stopped) script_blame(engine->script);
        py.PyErr_Clear();
        walk_end(walk);
        Move move;
        double number;
        const bool ok = answer && !is_stopped && read_answer(engine, answer, &move, &number);
        py.Py_DecRef(answer);
        if (!ok) return false;
        if (walk->wins_were_too_small) continue;
        result->move = move;
        result->depth = depth;
        walk_take_value(walk, number, result);
    } while (walk->wins_were_too_small);
    return true;
}

/* One that takes its answers from a table may fall short of the depth too, but estimates nothing.
 */
static bool ignores_depth(const PythonEngine *engine, int depth) {
    const Walk *walk = &engine->walk;
    if (!walk->most_plies) return true; /* it has never tried a move */
    return walk->has_estimated && walk->deepest < depth && engine->nodes == engine->earlier_nodes;
}

/* True if searching deeper would change nothing. */
static bool is_final(const PythonEngine *engine, const SearchResult *result) {
    const Walk *walk = &engine->walk;
    const bool is_won_or_lost =
        walk->game_rules->scoring == SCORING_WINS && score_is_decided(result->value);
    return is_won_or_lost || walk_has_solved(walk) || ignores_depth(engine, result->depth);
}

static SearchResult search(const SearchRequest *request) {
    PythonEngine *engine = request->memory;
    Walk *walk = &engine->walk;
    Budget budget;
    budget_open(&budget, request);
    walk_open(walk, request, &budget);
    SearchResult result = {.move = MOVE_NONE, .lacks_cuts = true};
    engine->has_searched = true;
    if (!engine->function) return result;

    const Limits *limits = &request->limits;
    const bool may_run_out = limits->nodes || limits->seconds > 0;
    const int deepest = limits->depth ? limits->depth : MAX_DEPTH;
    const bool deepens = may_run_out || (!limits->depth && walk->game_rules->outlasts_search);
    for (int depth = deepens ? 1 : deepest; depth <= deepest; depth++) {
        budget.is_binding = depth > 1; /* there must be a move to play */
        if (!search_to_depth(engine, depth, &result)) break;
        engine->earlier_nodes = engine->nodes;
        engine->nodes = counters_nodes(&walk->meter.counters) - counters_nodes(&result.counters);
        result.counters = walk->meter.counters;
        const Listener *listener = request->listener;
        if (listener && listener->after_iteration)
            listener->after_iteration(listener->context, &result);
        if (is_final(engine, &result)) break;
    }
    if (!may_run_out) {
        if (budget_is_spent(&budget)) result = (SearchResult){.move = MOVE_NONE, .timed_out = true};
        result.depth = limits->depth;
    }
    result.counters = walk->meter.counters;
    return result;
}

static void end_script(PythonEngine *engine) {
    py.Py_DecRef(engine->function);
    script_close(engine->script);
    engine->function = NULL;
    engine->script = NULL;
}

/* The file runs again, so that no game depends on what its globals kept from an earlier one. */
static void reset(void *memory) {
    PythonEngine *engine = memory;
    if (!engine->has_searched) return;
    python_enter();
    end_script(engine);
    start_script(engine);
    python_leave();
}

static void destroy(void *memory) {
    PythonEngine *engine = memory;
    python_enter();
    end_script(engine);
    walk_free(&engine->walk);
    python_leave();
    free(engine);
}

bool python_engine_create(const Source *source, const char *spec, const Option *options,
                          const int64_t *values, const Variant *variant, void **memory,
                          Error *error) {
    PythonEngine *engine = memory_zeroed(1, sizeof *engine);
    *engine = (PythonEngine){.source = source, .spec = spec, .options = options, .values = values};
    *memory = engine;
    python_enter();
    walk_create(&engine->walk, variant);
    start_script(engine);
    return python_leave_checked(error);
}

bool python_engine_describe(const Source *source, const Spec *spec, Parameters *parameters,
                            Engine *engine, Error *error) {
    static const char *const RESERVED[] = {"name", "depth", "nodes", "time", "eval", NULL};
    python_enter();
    PyObject *script = script_run(source);
    PyObject *function = script ? find_search(script) : NULL;
    if (function) {
        parameters_read(script, function, GIVEN_ARGUMENTS, spec, RESERVED, parameters);
        parameters->options[option_count(parameters->options)] = (Option)EVAL_OPTION;
        *engine = (Engine){.options = parameters->options,
                           .is_exact = script_flag(script, "is_exact"),
                           .is_selective = script_flag(script, "is_selective"),
                           .is_traceable = true,
                           .search = search,
                           .reset = reset,
                           .destroy = destroy};
    }
    py.Py_DecRef(function);
    script_close(script);
    return python_leave_checked(error);
}
