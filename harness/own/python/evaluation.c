#include "harness/own/python/api.h"

#include "base/memory.h"
#include "harness/own/python/evaluation.h"
#include "harness/own/python/game_type.h"
#include "harness/own/python/rules.h"

typedef struct {
    PyObject *script, *function;
    PyObject *game; /* NULL for a game's own, whose script is the game's */
    Parameters parameters;
} PythonEvaluation;

static double estimate(const Rules *rules, const State *state, const Weights *weights) {
    const PythonEvaluation *own = weights->script;
    if (atomic_load_explicit(python_failed(), memory_order_relaxed)) return 0;
    python_enter();
    double number = 0;
    if (own->game) {
        game_move_to_leaf(own->game, state);
        number = script_call_for_number(own->script, own->function, own->game);
    } else {
        PyObject *object = python_rules_state(python_rules_of(rules), (const ScriptedState *)state);
        if (object) number = script_call_for_number(own->script, own->function, object);
        py.Py_DecRef(object);
    }
    python_leave();
    return number;
}

bool python_evaluation_open(const Source *source, const Variant *variant, const Spec *settings,
                            Weights *weights, const Option **parameters, Error *error) {
    PythonEvaluation *own = memory_zeroed(1, sizeof *own);
    weights->script = own;
    weights->estimate = estimate;
    *parameters = own->parameters.options;
    python_enter();
    if (source) {
        own->game = game_lend(variant, NULL);
        python_seed(0);
        own->script = script_run(source);
        if (own->script) own->function = script_function(own->script, "evaluate", "game", true);
    } else {
        const PythonRules *rules = python_rules_of(variant->rules);
        own->script = rules->script;
        own->function = python_hold(rules->evaluate);
    }
    if (own->function)
        parameters_read(own->script, own->function, 1, settings, NULL, &own->parameters);
    return python_leave_checked(error);
}

void python_evaluation_set(Weights *weights, const Spec *settings, const int64_t *values) {
    PythonEvaluation *own = weights->script;
    python_enter();
    parameters_bind(own->script, &own->function, 1, settings, own->parameters.options, values);
    python_leave();
}

void python_evaluation_begin(Weights *weights, const Position *root) {
    const PythonEvaluation *own = weights->script;
    if (!own->game) return;
    python_enter();
    game_move_to_root(own->game, root);
    python_leave();
}

void python_evaluation_close(Weights *weights) {
    PythonEvaluation *own = weights->script;
    python_enter();
    py.Py_DecRef(own->function);
    if (own->game) script_close(own->script);
    game_take_back(own->game);
    python_leave();
    parameters_free(&own->parameters);
    free(own);
}
