#include "harness/own/python/api.h"

#include "base/memory.h"
#include "games/chance.h"
#include "games/support/notation.h"
#include "harness/formats/board/board.h"
#include "harness/model/position.h"
#include "harness/own/python/game.h"
#include "harness/own/python/rules.h"
#include "harness/own/trial.h"

typedef struct {
    Game game;
    GameInfo info;
    char *name;
    Parameters parameters;
    PythonRules rules;
} PythonGame;

static void start(const Rules *rules, State *state) {
    python_rules_start(python_rules_of(rules), (ScriptedState *)state);
}

static MoveName name_move(const Rules *rules, const State *state UNUSED, Move move) {
    python_enter();
    PyObject *names = py.PyObject_GetAttrString(python_rules_of(rules)->numbers, "names");
    char *text = python_copy_text(py.PyList_GetItem(names, move));
    py.PyErr_Clear();
    py.Py_DecRef(names);
    const MoveName name = move_name("%s", text ? text : "?");
    free(text);
    python_leave();
    return name;
}

static void print_board(const Rules *own, const State *handle, FILE *out) {
    PythonRules *rules = python_rules_of(own);
    python_enter();
    PyObject *state = python_rules_state(rules, (const ScriptedState *)handle);
    PyObject *rows = state ? py.PyObject_CallFunctionObjArgs(rules->board, state, NULL) : NULL;
    if (state && !rows) script_blame(rules->script);
    PyObject *joined =
        rows ? py.PyObject_CallMethod(python_loader(), "board_text", "(O)", rows) : NULL;
    char *text = python_copy_text(joined);
    if (text)
        fputs(text, out);
    else if (rows)
        script_refuse(rules->script, rules->board, rows, "rows of text");
    free(text);
    py.Py_DecRef(joined);
    py.Py_DecRef(rows);
    py.Py_DecRef(state);
    python_leave();
}

/* Rows of one length, with one plain character for each cell. */
static bool is_grid(const char *rows) {
    const size_t width = strcspn(rows, "\n");
    for (const char *at = rows; *at; at++) {
        const bool ends_row = (size_t)(at - rows) % (width + 1) == width;
        if (ends_row ? *at != '\n' : *at <= ' ' || *at > '~' || *at == '|') return false;
    }
    return width > 0;
}

static BoardKind board_kind_of(const Variant *variant) {
    Position position;
    position_start(variant, &position);
    char *rows = board_text(variant, position_state(&position));
    const BoardKind kind = is_grid(rows) ? BOARD_SQUARES : BOARD_TEXT;
    free(rows);
    position_close(&position);
    return kind;
}

static void release(void *own) {
    PythonGame *game = own;
    python_enter();
    python_rules_close(&game->rules);
    python_leave();
    parameters_free(&game->parameters);
    free(game->name);
    free(game);
}

static bool find_functions(PythonRules *rules, const Source *source) {
    rules->script = script_run(source);
    if (!rules->script) return false;
    rules->start = script_function(rules->script, "start", "", true);
    rules->player = script_function(rules->script, "player", "state", true);
    rules->moves = script_function(rules->script, "moves", "state", true);
    rules->play = script_function(rules->script, "play", "state, move", true);
    rules->outcome = script_function(rules->script, "outcome", "state", true);
    rules->evaluate = script_function(rules->script, "evaluate", "state", false);
    rules->board = script_function(rules->script, "board", "state", false);
    rules->chances = script_function(rules->script, "chances", "state", false);
    return !*python_failed();
}

static bool set_up(PythonGame *own, const char *text, Variant *variant, Error *error) {
    PythonRules *rules = &own->rules;
    Spec spec;
    if (!spec_split(text, &spec, error)) return error_prefix(error, "%s", own->name);
    if (!find_functions(rules, variant->source)) return false;
    parameters_read(rules->script, rules->start, 0, &spec, NULL, &own->parameters);
    own->info = (GameInfo){.name = own->name,
                           .summary = "Your own game",
                           .notation = "a position is its moves, with spaces between them",
                           .options = own->parameters.options,
                           .start = start,
                           .name_move = name_move,
                           .score = score_as_hundred,
                           .print_board = rules->board ? print_board : NULL};
    own->game = *SCRIPTED_BUILD.game;
    own->game.info = &own->info;
    if (rules->chances) own->game.clear_lead = SCORE_SURE / 2;
    variant->engines = SCRIPTED_BUILD.engines;
    variant->observed = SCRIPTED_BUILD.observed;
    if (!variant_configure(variant, &own->game, text, error)) return false;
    parameters_bind(rules->script, &rules->start, 0, &spec, own->info.options, variant->options);
    *(ScriptedRules *)variant->rules = python_rules_open(rules);
    python_seed(0);
    if (!trial_play(variant, error)) return false;
    if (rules->board) own->info.board_kind = board_kind_of(variant);
    return true;
}

bool python_game_open(const char *text, Variant *variant, Error *error) {
    PythonGame *own = memory_zeroed(1, sizeof *own);
    own->name = spec_name(text);
    variant->own = own;
    variant->release = release;
    python_enter();
    const bool ok = set_up(own, text, variant, error);
    return python_leave_checked(error) && ok;
}
