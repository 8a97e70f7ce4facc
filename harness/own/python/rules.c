#include "harness/own/python/api.h"

#include "base/memory.h"
#include "games/info.h"
#include "harness/own/python/rules.h"
#include "harness/own/python/state_key.h"

static bool has_failed(void) { return atomic_load_explicit(python_failed(), memory_order_relaxed); }

/* Notes the exception, if there is no result. */
static PyObject *call(const PythonRules *rules, PyObject *function, PyObject *first,
                      PyObject *second) {
    PyObject *result = py.PyObject_CallFunctionObjArgs(function, first, second, NULL);
    if (!result) script_blame(rules->script);
    return result;
}

/* Takes the state over. */
static KeptState *keep(PythonRules *rules, uint64_t serial, PyObject *state) {
    if (!state) return NULL;
    KeptState *kept = &rules->kept[serial % KEPT_STATES];
    py.Py_DecRef(kept->state);
    if (kept->moves) py.Py_DecRef(kept->moves);
    if (kept->weights) py.Py_DecRef(kept->weights);
    kept->serial = serial;
    kept->state = state;
    kept->moves = NULL;
    kept->weights = NULL;
    return kept;
}

/* -1 after a mistake. */
static long number_of(PythonRules *rules, PyObject *move) {
    uint64_t key;
    const bool has_key = state_key(move, &key);
    const size_t known = key_set_find(&rules->known_moves, key);
    if (has_key && known < rules->known_moves.count) return rules->known_numbers[known];

    PyObject *given =
        has_key ? py.PyObject_CallMethod(rules->numbers, "number", "(O)", move) : NULL;
    if (!given) {
        script_blame(rules->script);
        return -1;
    }
    const long number = py.PyLong_AsLong(given);
    py.Py_DecRef(given);
    if (rules->known_moves.count < SCRIPTED_MOVE_RANGE)
        rules->known_numbers[key_set_number(&rules->known_moves, key)] = (uint16_t)number;
    return number;
}

static bool number_moves(PythonRules *rules, KeptState *kept, PyObject *list) {
    const Py_ssize_t count = py.PyList_Size(list);
    if (count < 1 || count > SCRIPTED_MAX_MOVES) {
        script_refuse(rules->script, rules->moves, list,
                      count ? "at most 1000 moves"
                            : "a move, since outcome says that the game goes on; a pass is a move");
        return false;
    }
    if (count > kept->capacity) {
        free(kept->numbers);
        kept->capacity = 2 * (int)count;
        kept->numbers = memory_zeroed((size_t)kept->capacity, sizeof *kept->numbers);
    }
    kept->count = (int)count;
    rules->listings++;
    for (int i = 0; i < kept->count; i++) {
        const long number = number_of(rules, py.PyList_GetItem(list, i));
        if (number < 0) return false;
        if (rules->last_listed[number] == rules->listings) {
            script_refuse(rules->script, rules->moves, list, "moves that differ in their names");
            return false;
        }
        rules->last_listed[number] = rules->listings;
        kept->numbers[i] = (uint16_t)number;
    }
    return true;
}

/* Takes the list over, and gives the rolls of it that can happen; NULL after a mistake. */
static PyObject *weigh_rolls(PythonRules *rules, KeptState *kept, PyObject *list) {
    PyObject *given = call(rules, rules->chances, kept->state, NULL);
    PyObject *weighed =
        given ? py.PyObject_CallMethod(python_loader(), "weigh", "OOi", list, given, MAX_ROLLS)
              : NULL;
    PyObject *rolls = NULL;
    if (weighed == PYTHON_NONE) {
        script_refuse(rules->script, rules->chances, given,
                      "None, or a weight of 0 or more for each of moves(state), with 1 to 256 of "
                      "them above 0");
    } else if (weighed) {
        rolls = python_hold(py.PyTuple_GetItem(weighed, 0));
        kept->weights = python_hold(py.PyTuple_GetItem(weighed, 1));
    } else if (given) {
        script_blame(rules->script);
    }
    py.Py_DecRef(weighed);
    py.Py_DecRef(given);
    py.Py_DecRef(list);
    return rolls;
}

static bool list_moves(PythonRules *rules, KeptState *kept) {
    if (kept->moves) return true;
    PyObject *list = call(rules, rules->moves, kept->state, NULL);
    if (list && Py_TYPE(list) != py.PyList_Type) {
        PyObject *given = list;
        list = py.PySequence_List(given);
        if (given == PYTHON_NONE)
            script_refuse(rules->script, rules->moves, given, "a list");
        else if (!list)
            script_blame(rules->script);
        py.Py_DecRef(given);
    }
    if (list && kept->awaits_roll) list = weigh_rolls(rules, kept, list);
    if (list && number_moves(rules, kept, list))
        kept->moves = list;
    else
        py.Py_DecRef(list);
    return kept->moves;
}

static KeptState *find(PythonRules *rules, const ScriptedState *state);

/* A new reference; NULL after a mistake. */
static PyObject *state_after(PythonRules *rules, const ScriptedState *state, Move move) {
    KeptState *kept = find(rules, state);
    if (!kept || !list_moves(rules, kept)) return NULL;
    int index = 0;
    while (index < kept->count && kept->numbers[index] != move)
        index++;
    if (index >= kept->count || index >= py.PyList_Size(kept->moves)) {
        script_refuse(rules->script, rules->moves, kept->moves,
                      "the same moves whenever it is given the same state");
        return NULL;
    }
    PyObject *next = call(rules, rules->play, kept->state, py.PyList_GetItem(kept->moves, index));
    if (next != PYTHON_NONE) return next;
    script_refuse(rules->script, rules->play, next,
                  "the next state, and leave the one that it is given as it is");
    py.Py_DecRef(next);
    return NULL;
}

/* NULL after a mistake. */
static KeptState *find(PythonRules *rules, const ScriptedState *state) {
    if (has_failed()) return NULL;
    KeptState *kept = &rules->kept[state->serial % KEPT_STATES];
    if (kept->serial == state->serial) return kept;
    kept = keep(rules, state->serial,
                state->previous ? state_after(rules, state->previous, state->move)
                                : call(rules, rules->start, NULL, NULL));
    if (kept) kept->awaits_roll = state->awaits_roll;
    return kept;
}

static void read_outcome(const PythonRules *rules, PyObject *state, ScriptedState *handle) {
    static const char *const OUTCOMES[] = {"loss", "draw", "win"};
    PyObject *outcome = call(rules, rules->outcome, state, NULL);
    handle->is_over = outcome != PYTHON_NONE;
    if (outcome && handle->is_over) {
        int index = Py_TYPE(outcome) == py.PyUnicode_Type ? 0 : LENGTH(OUTCOMES);
        while (index < LENGTH(OUTCOMES) &&
               py.PyUnicode_CompareWithASCIIString(outcome, OUTCOMES[index]) != 0)
            index++;
        if (index < LENGTH(OUTCOMES))
            handle->result = index - 1;
        else
            script_refuse(rules->script, rules->outcome, outcome,
                          "None, or \"win\", \"draw\" or \"loss\" for the player to move");
    }
    py.Py_DecRef(outcome);
}

static void read_player(const PythonRules *rules, PyObject *state, ScriptedState *handle) {
    PyObject *player = call(rules, rules->player, state, NULL);
    const long mover = player ? py.PyLong_AsLong(player) : 0;
    if (mover == 0 || mover == 1)
        handle->mover = (uint8_t)mover;
    else
        script_refuse(rules->script, rules->player, player, "0 or 1");
    py.Py_DecRef(player);
}

static void read_chances(const PythonRules *rules, PyObject *state, ScriptedState *handle) {
    enum { MOST_IN_A_ROW = 100 };
    const ScriptedState *previous = handle->previous;
    if (previous && previous->awaits_roll) handle->rolls_in_a_row = previous->rolls_in_a_row + 1;
    PyObject *chances = call(rules, rules->chances, state, NULL);
    handle->awaits_roll = chances && chances != PYTHON_NONE;
    if (handle->awaits_roll && handle->rolls_in_a_row == MOST_IN_A_ROW) {
        script_refuse(
            rules->script, rules->chances, chances,
            "None after at most 100 rolls in a row; leave out a roll that is thrown again");
        handle->is_over = true;
    }
    py.Py_DecRef(chances);
}

/* Its remainder is its place among the kept states. */
static uint64_t new_serial(PythonRules *rules, const ScriptedState *previous) {
    const uint64_t ply = previous ? (previous->serial / KEPT_PER_PLY + 1) % KEPT_PLIES : 0;
    rules->states_made++;
    return rules->states_made * KEPT_STATES + ply * KEPT_PER_PLY +
           rules->states_made % KEPT_PER_PLY;
}

/* Takes the state over. After a mistake the game is over, so that searches soon end. */
static void add_state(PythonRules *rules, PyObject *state, ScriptedState *handle) {
    handle->serial = new_serial(rules, handle->previous);
    handle->is_over = true;
    KeptState *kept = keep(rules, handle->serial, state);
    if (!kept) return;
    read_player(rules, state, handle);
    read_outcome(rules, state, handle);
    if (rules->chances && !handle->is_over) read_chances(rules, state, handle);
    kept->awaits_roll = handle->awaits_roll;
}

void python_rules_start(PythonRules *rules, ScriptedState *state) {
    python_enter();
    *state = (ScriptedState){0};
    add_state(rules, has_failed() ? NULL : call(rules, rules->start, NULL, NULL), state);
    python_leave();
}

static void play(void *rules, const ScriptedState *state, Move move, ScriptedState *next) {
    python_enter();
    PyObject *after = state_after(rules, state, move);
    *next = (ScriptedState){.previous = state, .move = (uint16_t)move};
    add_state(rules, after, next);
    python_leave();
}

static int moves(void *rules, const ScriptedState *state, uint16_t *numbers) {
    python_enter();
    KeptState *kept = find(rules, state);
    int count = 1; /* engines count on a move, even after a mistake */
    numbers[0] = 0;
    if (kept && list_moves(rules, kept)) {
        count = kept->count;
        memcpy(numbers, kept->numbers, (size_t)count * sizeof *numbers);
    }
    python_leave();
    return count;
}

static int roll_weight(void *rules, const ScriptedState *state, Move roll) {
    python_enter();
    KeptState *kept = find(rules, state);
    long weight = 1; /* engines count on one, even after a mistake */
    for (int i = 0; kept && list_moves(rules, kept) && i < kept->count; i++)
        if (kept->numbers[i] == roll)
            weight = py.PyLong_AsLong(py.PyTuple_GetItem(kept->weights, i));
    python_leave();
    return (int)weight;
}

static uint64_t key(void *context, const ScriptedState *state) {
    PythonRules *rules = context;
    python_enter();
    const KeptState *kept = find(rules, state);
    uint64_t found = 0;
    if (kept && !state_key(kept->state, &found)) script_blame(rules->script);
    python_leave();
    return found;
}

static double estimate(void *context, const ScriptedState *state) {
    PythonRules *rules = context;
    python_enter();
    const KeptState *kept = find(rules, state);
    const double number =
        kept ? script_call_for_number(rules->script, rules->evaluate, kept->state) : 0;
    python_leave();
    return number;
}

PyObject *python_rules_state(PythonRules *rules, const ScriptedState *state) {
    const KeptState *kept = find(rules, state);
    return kept ? python_hold(kept->state) : NULL;
}

ScriptedRules python_rules_open(PythonRules *rules) {
    rules->numbers =
        py.PyObject_CallMethod(python_loader(), "MoveNumbers", "OOii", rules->script, rules->moves,
                               SCRIPTED_MOVE_RANGE, (int)sizeof(MoveName) - 1);
    if (!rules->numbers) memory_exhausted();
    return (ScriptedRules){.script = rules,
                           .moves = moves,
                           .play = play,
                           .key = key,
                           .estimate = rules->evaluate ? estimate : NULL,
                           .roll_weight = rules->chances ? roll_weight : NULL};
}

void python_rules_close(PythonRules *rules) {
    for (int i = 0; i < KEPT_STATES; i++) {
        py.Py_DecRef(rules->kept[i].state);
        py.Py_DecRef(rules->kept[i].moves);
        py.Py_DecRef(rules->kept[i].weights);
        free(rules->kept[i].numbers);
    }
    PyObject *held[] = {rules->start, rules->player,  rules->moves,
                        rules->play,  rules->outcome, rules->evaluate,
                        rules->board, rules->chances, rules->numbers};
    for (int i = 0; i < LENGTH(held); i++)
        py.Py_DecRef(held[i]);
    key_set_free(&rules->known_moves);
    script_close(rules->script);
}
