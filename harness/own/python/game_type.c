#include "harness/own/python/api.h"

#include "base/memory.h"
#include "base/rescue.h"
#include "base/text.h"
#include "harness/model/dice.h"
#include "harness/own/own.h"
#include "harness/own/python/game_type.h"
#include "harness/own/python/line.h"
#include "harness/own/python/rules.h"

typedef struct {
    PyObject base;
    GameCore core;
} GameObject;

/* What game.after(move) gives. */
typedef struct {
    PyObject base;
    PyObject *game, *move;
} AfterObject;

static PyTypeObject *game_type, *after_type;

static PyObject *refuse(const char *message) {
    return py.PyErr_Format(*py.PyExc_ValueError, "%s", message);
}

GameCore *game_core(PyObject *object) {
    if (!py.PyType_IsSubtype(Py_TYPE(object), game_type)) {
        py.PyErr_Format(*py.PyExc_TypeError, "%R is not a plymeter.Game", object);
        return NULL;
    }
    GameCore *core = &((GameObject *)object)->core;
    if (core->line.variant) return core;
    refuse("this Game is no longer in use");
    return NULL;
}

/* ---- Reading the position ---- */

static PyObject *name_object(MoveName name) { return python_text(name.text, strlen(name.text)); }

static PyObject *read_moves(GameCore *core) {
    Move moves[MAX_MOVES];
    const int count = position_moves(&core->line, moves);
    PyObject *names = py.PyList_New(count);
    for (int i = 0; names && i < count; i++)
        py.PyList_SetItem(names, i, name_object(position_name_move(&core->line, moves[i])));
    return names;
}

static PyObject *read_chances(GameCore *core) {
    core->has_read_chances = true;
    if (!position_awaits_roll(&core->line)) return python_hold(PYTHON_NONE);
    Rolls rolls;
    rolls_of(core->line.variant, position_state(&core->line), &rolls);
    PyObject *chances = py.PyList_New(rolls.count);
    for (int i = 0; chances && i < rolls.count; i++)
        py.PyList_SetItem(chances, i, python_number(rolls.weights[i] / (double)rolls.total_weight));
    return chances;
}

static void forget_rows(GameCore *core) {
    if (core->rows) py.Py_DecRef(core->rows);
    free(core->rows_text);
    core->rows = NULL;
    core->rows_text = NULL;
}

static bool make_rows(GameCore *core, const char *text) {
    forget_rows(core);
    core->rows = py.PyList_New(0);
    bool ok = core->rows;
    for (const char *row = text, *end; ok && (end = strchr(row, '\n')); row = end + 1) {
        PyObject *item = python_text(row, (size_t)(end - row));
        ok = item && py.PyList_Append(core->rows, item) == 0;
        py.Py_DecRef(item);
    }
    if (ok) core->rows_text = memory_printf("%s", text);
    return ok;
}

/* Makes only the rows that have changed, as long as each keeps its length. */
static bool update_rows(GameCore *core, const char *text, size_t length) {
    char *old = core->rows_text;
    if (!old || strlen(old) != length) return make_rows(core, text);
    Py_ssize_t row = 0;
    size_t start = 0;
    bool has_changed = false;
    for (size_t at = 0; at < length; at++) {
        has_changed |= text[at] != old[at];
        if (text[at] != '\n' && old[at] != '\n') continue;
        if (text[at] != old[at]) return make_rows(core, text);
        if (has_changed) {
            PyObject *item = python_text(text + start, at - start);
            if (!item) return make_rows(core, text);
            py.PyList_SetItem(core->rows, row, item);
        }
        row++;
        start = at + 1;
        has_changed = false;
    }
    memcpy(old, text, length);
    return true;
}

static PyObject *read_board(GameCore *core) {
    const Variant *variant = core->line.variant;
    if (!variant->game->info->print_board) return py.PyList_New(0);
    if (!core->board.out) draft_begin(&core->board);
    draft_cut(&core->board, 0);
    variant->game->info->print_board(variant->rules, position_state(&core->line), core->board.out);
    const char *text = draft_text(&core->board);
    return update_rows(core, text, core->board.length)
               ? py.PyList_GetSlice(core->rows, 0, PY_SSIZE_T_MAX)
               : NULL;
}

static PyObject *read_player(GameCore *core) {
    return py.PyLong_FromLong(position_mover(&core->line));
}

PyObject *game_outcome_text(Score score) {
    static const char *const OUTCOMES[] = {"loss", "draw", "win"};
    return py.Py_BuildValue("s", OUTCOMES[1 + score_sign(score)]);
}

static PyObject *read_outcome(GameCore *core) {
    Score score;
    return position_finished(&core->line, &score) ? game_outcome_text(score)
                                                  : python_hold(PYTHON_NONE);
}

static PyObject *read_state(GameCore *core) {
    const Variant *variant = core->line.variant;
    if (!own_game_is_python(variant)) return python_hold(PYTHON_NONE);
    return python_rules_state(python_rules_of(variant->rules),
                              (const ScriptedState *)position_state(&core->line));
}

static void borrow_steps(Position *whole, const Position *part) {
    for (int ply = 1; ply <= part->plies; ply++)
        whole->steps[++whole->plies] = part->steps[ply];
}

/* The game from its set-up. It borrows all but its array of steps, which the caller frees. */
static bool whole_game(GameCore *core, Position *whole) {
    if (core->is_below_origin && !core->way_down.variant)
        position_branch(core->origin, &core->way_down);
    if (core->is_below_origin && !line_find(&core->way_down, core->line.steps[0].state)) {
        refuse("the moves that led to this position are too many to find; use its board");
        return false;
    }
    const Position *first = core->origin ? core->origin : &core->line;
    *whole = position_at_ply(first, 0);
    const int most = first->plies + core->way_down.plies + core->line.plies;
    whole->steps = memory_zeroed((size_t)most + 1, sizeof(Step));
    whole->steps[0] = first->steps[0];
    if (core->origin) borrow_steps(whole, core->origin);
    if (core->is_below_origin) borrow_steps(whole, &core->way_down);
    borrow_steps(whole, &core->line);
    return true;
}

static PyObject *read_position(GameCore *core) {
    const bool needs_moves = !core->line.variant->game->info->print;
    Position whole = core->line;
    if (needs_moves && !whole_game(core, &whole)) return NULL;
    char *label = position_label(&whole);
    PyObject *text = python_text(label, strlen(label));
    free(label);
    if (needs_moves) free(whole.steps);
    return text;
}

static PyObject *read_history(GameCore *core) {
    Position whole;
    if (!whole_game(core, &whole)) return NULL;
    PyObject *names = py.PyList_New(whole.plies);
    for (int ply = 0; names && ply < whole.plies; ply++)
        py.PyList_SetItem(names, ply, name_object(position_name_played(&whole, ply)));
    free(whole.steps);
    return names;
}

static PyObject *read_evaluation(GameCore *core) {
    if (core->watch) return python_number(core->watch->evaluate(core->watch->context));
    const Variant *variant = core->line.variant;
    const State *state = position_state(&core->line);
    Score score; /* counted from the position that was set, so that a quicker win is worth more */
    const bool is_over = variant->game->finished(variant->rules, state,
                                                 score_min(core->line.plies, MAX_DEPTH), &score);
    if (own_game_has_estimate(variant) || !position_has_chance(&core->line))
        return python_number(is_over ? score : own_game_estimate(variant, state));
    if (!is_over) score = variant->game->evaluate(variant->rules, state);
    return python_number(chance_term(variant->game->scoring, score) /
                         position_score_unit(&core->line, &(Evaluation){0}));
}

typedef PyObject *Reader(GameCore *core);

static PyObject *get(PyObject *self, void *reader) {
    GameCore *core = game_core(self);
    if (!core) return NULL;
    python_enter();
    return python_leave_returning(((Reader *)reader)(core));
}

static PyObject *evaluate(PyObject *self, PyObject *nothing UNUSED) {
    return get(self, read_evaluation);
}

/* ---- Moving ---- */

bool game_read_move(GameCore *core, PyObject *name, Move *move) {
    const bool is_text = Py_TYPE(name) == py.PyUnicode_Type;
    PyObject *text = is_text ? python_hold(name)
                             : py.PyObject_CallMethod(python_loader(), "name_of", "(O)", name);
    char *word = python_copy_text(text);
    py.Py_DecRef(text);
    if (!word) return false;
    Error error;
    const bool ok = position_is_over(&core->line)
                        ? error_set(&error, "the game is over")
                        : position_parse_move(&core->line, word, move, &error);
    free(word);
    if (!ok) refuse(error.message);
    return ok;
}

static PyObject *play_move(GameCore *core, PyObject *name) {
    Move move;
    if (!game_read_move(core, name, &move)) return NULL;
    if (core->watch && !core->has_read_chances && position_awaits_roll(&core->line))
        return refuse("the dice decide here, and not a player: where game.chances is not None, "
                      "take the mean of game.moves by those chances");
    if (core->watch && !core->watch->enter(core->watch->context, move)) {
        py.PyErr_SetNone(python_stop());
        return NULL;
    }
    position_play(&core->line, move);
    return python_hold(PYTHON_NONE);
}

static PyObject *play(PyObject *self, PyObject *name) {
    GameCore *core = game_core(self);
    if (!core) return NULL;
    python_enter();
    return python_leave_returning(play_move(core, name));
}

static PyObject *take_back(GameCore *core) {
    if (!core->line.plies) return refuse("no move was played since the position was set");
    if (core->watch) core->watch->leave(core->watch->context);
    position_undo(&core->line);
    return python_hold(PYTHON_NONE);
}

static PyObject *undo(PyObject *self, PyObject *nothing UNUSED) { return get(self, take_back); }

static PyObject *after(PyObject *self, PyObject *name) {
    AfterObject *object = (AfterObject *)py.PyType_GenericAlloc(after_type, 0);
    if (!object) return NULL;
    object->game = python_hold(self);
    object->move = python_hold(name);
    return &object->base;
}

static PyObject *enter_after(PyObject *self, PyObject *nothing UNUSED) {
    const AfterObject *object = (AfterObject *)self;
    return object->game ? play(object->game, object->move) : refuse("use game.after(move)");
}

static PyObject *exit_after(PyObject *self, PyObject *exception UNUSED) {
    const AfterObject *object = (AfterObject *)self;
    return object->game ? undo(object->game, NULL) : refuse("use game.after(move)");
}

/* ---- Making and ending one ---- */

static void close_core(GameCore *core) {
    position_close(&core->line);
    position_close(&core->way_down);
    variant_close(&core->variant);
    if (core->board.out) draft_discard(&core->board);
    forget_rows(core);
    *core = (GameCore){0};
}

typedef struct {
    GameCore *core;
    const char *name, *position;
} Opening;

static bool open_core(void *context, Error *error) {
    const Opening *opening = context;
    GameCore *core = opening->core;
    return own_variant_open(opening->name, &core->variant, error) &&
           position_parse(&core->variant, opening->position, &core->line, NULL, error);
}

static int initialise(PyObject *self, PyObject *arguments, PyObject *keywords) {
    static char *NAMES[] = {"name", "position", NULL};
    Opening opening = {.core = &((GameObject *)self)->core, .position = "start"};
    if (!py.PyArg_ParseTupleAndKeywords(arguments, keywords, "s|s", NAMES, &opening.name,
                                        &opening.position))
        return -1;
    if (opening.core->line.variant) {
        refuse("this Game is open already");
        return -1;
    }
    python_enter();
    Error error;
    const bool ok = rescue_run(open_core, &opening, &error);
    if (!ok) close_core(opening.core);
    PyObject *result =
        python_leave_returning(ok ? python_hold(PYTHON_NONE) : refuse(error.message));
    py.Py_DecRef(result);
    return result ? 0 : -1;
}

static void free_object(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    ((freefunc)py.PyType_GetSlot(type, Py_tp_free))(self);
    py.Py_DecRef((PyObject *)type);
}

static void free_game(PyObject *self) {
    close_core(&((GameObject *)self)->core);
    free_object(self);
}

static void free_after(PyObject *self) {
    py.Py_DecRef(((AfterObject *)self)->game);
    py.Py_DecRef(((AfterObject *)self)->move);
    free_object(self);
}

static PyObject *refuse_copy(PyObject *self UNUSED, PyObject *nothing UNUSED) {
    return py.PyErr_Format(
        *py.PyExc_TypeError,
        "a Game cannot be copied: try a move with after(), or with play() and undo()");
}

/* One object stands for every position of a search, so a cache by it would be wrong in silence. */
static Py_hash_t hash_game(PyObject *self) {
    if (!((GameObject *)self)->core.origin) return (Py_hash_t)((uintptr_t)self >> 4);
    py.PyErr_Format(*py.PyExc_TypeError,
                    "a Game changes as moves are tried, so it cannot be a key: use "
                    "(tuple(game.board), game.player)");
    return -1;
}

PyObject *game_lend(const Variant *variant, const GameWatch *watch) {
    GameObject *game = (GameObject *)py.PyType_GenericAlloc(game_type, 0);
    if (!game) memory_exhausted();
    game->core.watch = watch;
    position_start(variant, &game->core.line);
    return &game->base;
}

void game_take_back(PyObject *game) {
    if (game) close_core(&((GameObject *)game)->core);
    py.Py_DecRef(game);
}

static void restart_line(GameCore *core, const State *state) {
    while (core->line.plies)
        position_undo(&core->line);
    memcpy(core->line.steps[0].state, state, core->line.variant->game->state_size);
}

void game_move_to_root(PyObject *game, const Position *origin) {
    GameCore *core = &((GameObject *)game)->core;
    position_close(&core->way_down);
    core->origin = origin;
    core->is_below_origin = false;
    restart_line(core, position_state(origin));
}

void game_move_to_leaf(PyObject *game, const State *state) {
    GameCore *core = &((GameObject *)game)->core;
    core->is_below_origin = true;
    restart_line(core, state);
}

void game_type_add(PyObject *module) {
    static PyGetSetDef MEMBERS[] = {
        {"position", get, NULL, "The position in the game's notation.", read_position},
        {"board", get, NULL, "The rows from the top.", read_board},
        {"moves", get, NULL, "The legal moves, or the rolls; none once the game is over.",
         read_moves},
        {"chances", get, NULL, "Of each of `moves` where dice are to be rolled; else None.",
         read_chances},
        {"history", get, NULL, "The moves since the position was set up.", read_history},
        {"player", get, NULL, "Who is to move, 0 or 1.", read_player},
        {"outcome", get, NULL, "For the player to move; None until the game is over.",
         read_outcome},
        {"state", get, NULL, "The state of a game in Python; else None.", read_state},
        {0}};
    static PyMethodDef METHODS[] = {
        {"evaluate", evaluate, METH_NOARGS, "What the position is worth to the player to move."},
        {"play", play, METH_O, "Plays a move."},
        {"undo", undo, METH_NOARGS, "Takes the last move back."},
        {"after", after, METH_O, "Plays the move for the length of a `with` block."},
        {"__reduce__", refuse_copy, METH_NOARGS, NULL},
        {0}};
    static PyMethodDef AFTER_METHODS[] = {{"__enter__", enter_after, METH_NOARGS, NULL},
                                          {"__exit__", exit_after, METH_VARARGS, NULL},
                                          {0}};
    PyType_Slot game_slots[] = {{Py_tp_doc, "A game and a position in it, written as on the "
                                            "command line. What it refuses is a ValueError."},
                                {Py_tp_new, py.PyType_GenericNew},
                                {Py_tp_init, initialise},
                                {Py_tp_dealloc, free_game},
                                {Py_tp_hash, hash_game},
                                {Py_tp_getset, MEMBERS},
                                {Py_tp_methods, METHODS},
                                {0}};
    PyType_Slot after_slots[] = {{Py_tp_dealloc, free_after}, {Py_tp_methods, AFTER_METHODS}, {0}};
    game_type = (PyTypeObject *)py.PyType_FromSpec(
        &(PyType_Spec){"plymeter.Game", sizeof(GameObject), 0,
                       Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, game_slots});
    after_type = (PyTypeObject *)py.PyType_FromSpec(
        &(PyType_Spec){"plymeter.After", sizeof(AfterObject), 0, Py_TPFLAGS_DEFAULT, after_slots});
    if (!game_type || !after_type) memory_exhausted();
    py.PyObject_SetAttrString(module, "Game", (PyObject *)game_type);
}
