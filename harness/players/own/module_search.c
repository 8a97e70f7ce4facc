#include "harness/own/python/api.h"

#include "base/rescue.h"
#include "harness/own/python/game_type.h"
#include "harness/players/external/external.h"
#include "harness/players/measure/proof.h"
#include "harness/players/own/loading.h"
#include "harness/players/own/module_search.h"
#include "harness/players/player.h"

typedef struct {
    const Position *position;
    const char *engine;
    Turn turn;
    Decision decision;
} Question;

static bool ask(Question *question, Entrant *entrant, Player *player, Error *error) {
    static const double PATIENCE_SECONDS = 60; /* with another program, beyond its time limit */
    const Variant *variant = question->position->variant;
    if (!limits_check(question->turn.limits, error) ||
        !entrant_parse(question->engine, entrant, error) ||
        !entrant_load(entrant, variant, error) ||
        !entrant_check_bounded(entrant, variant, question->turn.limits, "a limit", error) ||
        !player_check_position(entrant, question->position, error))
        return false;
    const bool calls_python = own_game_is_python(variant) || entrant->evaluation.path;
    if (calls_python && entrant_threads(entrant) > 1)
        return error_set(error,
                         "%s: from Python, a search with a file of your own takes one thread",
                         entrant->label);
    if (!player_open(entrant, variant, player, error) || !player_new_game(player, error))
        return false;
    question->turn.patience =
        entrant_limits(entrant, question->turn.limits).seconds + PATIENCE_SECONDS;
    question->decision = player_think(player, question->position, question->turn);
    return !question->decision.forfeit ||
           error_fail(error, "%s %s", entrant->label, player->fault.cause);
}

static bool answer(void *question, Error *error) {
    Entrant entrant = {0};
    Player player = {0};
    const bool ok = ask(question, &entrant, &player, error);
    player_close(&player);
    entrant_close(&entrant);
    return ok;
}

/* The fields of plymeter.SearchResult. */
static PyObject *fields_of(const Question *question) {
    const SearchResult *result = &question->decision.result;
    const MoveName move = position_name_move(question->position, result->move);
    const char *outcome = proof_of(question->position, result).outcome;
    return py.Py_BuildValue(
        "zNziKd", *move.text ? move.text : NULL,
        result->has_value ? python_number(result_number(result)) : python_hold(PYTHON_NONE),
        *outcome ? outcome : NULL, result->depth,
        (unsigned long long)counters_nodes(&result->counters), question->decision.seconds);
}

static PyObject *search(PyObject *module UNUSED, PyObject *arguments) {
    PyObject *game;
    long long nodes;
    unsigned long long seed;
    Question question = {0};
    Limits *limits = &question.turn.limits;
    if (!py.PyArg_ParseTuple(arguments, "OsiLdK", &game, &question.engine, &limits->depth, &nodes,
                             &limits->seconds, &seed))
        return NULL;
    const GameCore *core = game_core(game);
    if (!core) return NULL;
    limits->nodes = (uint64_t)nodes;
    question.turn.seed = seed;
    question.position = &core->line;
    python_enter();
    Error error;
    if (!rescue_run(answer, &question, &error))
        return python_leave_returning(py.PyErr_Format(*py.PyExc_ValueError, "%s", error.message));
    if (core->watch) core->watch->count(core->watch->context, &question.decision.result.counters);
    return python_leave_returning(fields_of(&question));
}

void module_search_offer(void) {
    static PyMethodDef SEARCH = {"search", search, METH_VARARGS, NULL};
    python_enter();
    PyObject *function = py.PyCMethod_New(&SEARCH, NULL, NULL, NULL);
    py.PyObject_SetAttrString(python_native(), SEARCH.ml_name, function);
    py.Py_DecRef(function);
    python_leave();
}
