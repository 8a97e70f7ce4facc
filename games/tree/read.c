/* Reads lists, tuples, dictionaries and chance(...) into a Tree. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "games/tree/leaves.h"
#include "games/tree/odds.h"
#include "games/tree/script.h"

/* A few lines that use each other twice can describe a tree of any size. */
enum { MOST_BYTES_REPEATED = 1 << 20, MOST_OPEN_VALUES = 4 * MAX_DEPTH };

typedef struct {
    TreeNode node;
    Span name; /* its start is NULL until something has named the node, even as "" */
} Item;

/* Of a chance node's child. */
typedef struct {
    uint32_t node;
    int32_t weight;
} Weight;

typedef struct {
    void *items;
    size_t count, capacity;
} Array;

typedef struct {
    Script script;
    const char *at;
    Leaves leaves;
    int branching;
    Array nodes, names; /* of the children of lists that are closed */
    Array pending;      /* Items: the children, so far, of lists that are still open */
    Array weights;
    Tree *tree; /* once it is whole */
    int open_values;
    size_t bytes_repeated;
    Error *error;
} Reader;

#define REFUSE(reader, place, ...)                                                                 \
    (error_write((reader)->error, ERROR_INPUT, __VA_ARGS__),                                       \
     (void)python_blame((reader)->script.text, place, (reader)->error), false)

static bool append(Array *array, const void *item, size_t size, Error *error) {
    if (array->count == array->capacity) {
        array->capacity = 2 * array->capacity + 1;
        void *larger = reallocarray(array->items, array->capacity, size);
        if (!larger) return error_fail(error, "not enough memory for this tree");
        array->items = larger;
    }
    memcpy((char *)array->items + size * array->count++, item, size);
    return true;
}

static bool store(Reader *reader, const Item *item) {
    const Span name = item->name;
    if (name.length > MAX_NAME_BYTES)
        return REFUSE(reader, name.start, "a name may have at most %d bytes", MAX_NAME_BYTES);
    if (name.length && text_starts_formula(name.start))
        return REFUSE(reader, name.start,
                      "a name may not start with '%c', like a spreadsheet formula", *name.start);
    if (name.length) {
        TreeName stored = {.node = (uint32_t)reader->nodes.count};
        memcpy(stored.text, name.start, name.length);
        text_make_printable(stored.text);
        if (!append(&reader->names, &stored, sizeof stored, reader->error)) return false;
    }
    return append(&reader->nodes, &item->node, sizeof item->node, reader->error);
}

static const Item *pop(Reader *reader, size_t count) {
    reader->pending.count -= count;
    return (const Item *)reader->pending.items + reader->pending.count;
}

/* Makes the last `count` pending items the children of `parent`. */
static bool adopt(Reader *reader, int count, TreeNode *parent) {
    const uint32_t first = (uint32_t)reader->nodes.count;
    const Item *children = pop(reader, (size_t)count);
    for (int i = 0; i < count; i++)
        if (!store(reader, &children[i])) return false;
    *parent = (TreeNode){tree_mean((const TreeNode *)reader->nodes.items + first, count),
                         (int16_t)count, .first_child = first};
    return true;
}

/* `number` counts from 1. The leaves of a uniform tree close its nodes as digits carry. */
static bool add_child(Reader *reader, const char *opening, int number, Item child) {
    const int branching = reader->branching;
    if (!branching && number > MAX_TREE_CHILDREN)
        return REFUSE(reader, opening, "this list has more than %d items", MAX_TREE_CHILDREN);
    for (;; number /= branching) {
        if (!append(&reader->pending, &child, sizeof child, reader->error)) return false;
        if (!branching || number % branching) return true;
        child = (Item){0};
        if (!adopt(reader, branching, &child.node)) return false;
    }
}

/* If `only_wraps`, a single child is the node itself. */
static bool close_list(Reader *reader, const char *opening, int count, bool only_wraps,
                       Item *item) {
    const int branching = reader->branching;
    if (!count) return REFUSE(reader, opening, "an empty list has no value");
    if (branching && (count == 1 || reader->pending.count != 1))
        return REFUSE(
            reader, opening,
            "--branching %d needs %d, %d, %d or more leaves, a power of %d, but the list has %d",
            branching, branching, branching * branching, branching * branching * branching,
            branching, count);
    if (!branching && (count > 1 || !only_wraps)) return adopt(reader, count, &item->node);
    const Item *only = pop(reader, 1);
    item->node = only->node;
    if (only->name.length) item->name = only->name;
    return true;
}

static bool read_node(Reader *reader, int nesting, Item *item);

/* The leaves of a uniform tree need no brackets, and then no commas. */
static bool read_list(Reader *reader, int nesting, Item *item) {
    const char *opening = reader->at;
    const char closing = python_closing(*opening);
    int count = 0;
    bool has_comma = false;
    for (reader->at = python_skip_blanks(opening + (closing != 0)); *reader->at != closing;) {
        Item child = {0};
        if (!*reader->at) return REFUSE(reader, opening, "this '%c' is never closed", *opening);
        if (!read_node(reader, nesting + 1, &child)) return false;
        if (!add_child(reader, opening, ++count, child)) return false;
        const char *next = python_skip_blanks(reader->at);
        if (*next && *next != ',' && *next != closing && (closing || next == reader->at))
            return REFUSE(reader, next, "expected ',' or '%c', not '%.*s'", closing ? closing : ' ',
                          text_character_length(next), next);
        has_comma |= *next == ',';
        reader->at = python_skip_blanks(next + (*next == ','));
    }
    reader->at += closing != 0;
    return close_list(reader, opening, count, *opening == '(' && !has_comma, item);
}

/* A value that must reach to `end`, unless that is NULL. */
static bool read_value(Reader *reader, const char *value, const char *end, int nesting,
                       Item *item) {
    if (++reader->open_values > MOST_OPEN_VALUES)
        return REFUSE(reader, value, "values are nested more than %d deep", MOST_OPEN_VALUES);
    reader->at = value;
    if (!read_node(reader, nesting, item)) return false;
    reader->open_values--;
    const char *next = python_skip_blanks(reader->at);
    if (!end || next >= end) return true;
    return REFUSE(reader, next, "unexpected '%.*s' after the value; nothing is computed",
                  text_character_length(next), next);
}

static bool names_value(Span key) {
    return span_is(key, "value") || span_is(key, "val") || span_is(key, "score") ||
           span_is(key, "utility");
}

static bool names_content(Span key) {
    return names_value(key) || span_is(key, "children") || span_is(key, "kids");
}

/* As in {'name': 'B', 'children': [...]} and {'name': 'D', 'value': 3}. */
static bool is_record(const char *opening) {
    for (Entry entry = {.end = opening}; python_next_entry(&entry);)
        if (names_content(entry.key)) return true;
    return false;
}

static bool read_record(Reader *reader, Entry *entry, int nesting, Item *item) {
    const char *opening = entry->end;
    Entry children = {0}, value = {0};
    if (!item->name.start) item->name.start = opening;
    while (python_next_entry(entry)) {
        const Span key = entry->key;
        if (names_content(key)) {
            if (python_is_empty(entry->value)) continue;
            if (names_value(key))
                value = *entry;
            else
                children = *entry;
        } else if (!span_is(key, "name") && !span_is(key, "id") && !span_is(key, "label")) {
            return REFUSE(reader, key.start, "expected 'name', 'children' or 'value', not '%.*s'",
                          span_shown(key), key.start);
        } else if (python_is_quote(*entry->value)) {
            item->name = python_string(entry->value);
        }
    }
    const Entry *content = children.value ? &children : &value;
    if (!python_check_closed(reader->script.text, opening, entry, reader->error)) return false;
    if (!content->value) return REFUSE(reader, opening, "this node has no children and no value");
    return read_value(reader, content->value, content->end, nesting, item);
}

/* Where nothing else names a node, {'A': ...} is the node A, and not one above it. */
static bool read_entries(Reader *reader, Entry *entry, int nesting, Item *item) {
    const char *opening = entry->end;
    int count = 0;
    while (python_next_entry(entry)) {
        Item child = {.name = entry->key};
        if (!read_value(reader, entry->value, entry->end, nesting + 1, &child)) return false;
        if (!add_child(reader, opening, ++count, child)) return false;
    }
    if (!python_check_closed(reader->script.text, opening, entry, reader->error)) return false;
    return close_list(reader, opening, count, !item->name.start, item);
}

static bool read_dictionary(Reader *reader, int nesting, Item *item) {
    Entry entry = {.end = reader->at};
    const bool ok = is_record(reader->at) ? read_record(reader, &entry, nesting, item)
                                          : read_entries(reader, &entry, nesting, item);
    if (!ok) return false;
    reader->at = entry.end + 1;
    return true;
}

static bool read_definition(Reader *reader, Definition *definition, int nesting, Item *item) {
    if (definition->dictionary) item->name = definition->name;
    definition->is_open = true;
    if (!read_value(reader, definition->value, definition->end, nesting, item)) return false;
    definition->is_open = false;
    if (nesting && !item->name.length && item->node.child_count) item->name = definition->name;
    if (definition->was_read)
        reader->bytes_repeated += (size_t)(definition->end - definition->value);
    definition->was_read = true;
    if (reader->bytes_repeated <= MOST_BYTES_REPEATED) return true;
    return REFUSE(reader, definition->value,
                  "the subtrees that are used again come to more than %d MB",
                  MOST_BYTES_REPEATED >> 20);
}

/* The weights are a list, or a variable that holds one. `weights=` and its like may come first. */
NEVER_INLINE bool read_weights(Reader *reader, const TreeNode *node) {
    int32_t weights[MAX_ROLLS];
    for (int i = 0; i < node->child_count; i++)
        weights[i] = 1;
    if (*reader->at != ')') {
        const char *sign = python_skip_blanks(reader->at + python_name(reader->at).length);
        if (*sign == '=') reader->at = python_skip_blanks(sign + 1);
        const Span name = python_name(reader->at);
        const Definition *variable =
            name.length ? script_find(&reader->script.variables, name) : NULL;
        if (variable && script_is_redefined(&reader->script.variables, variable))
            return REFUSE(reader, name.start, "'%.*s' is defined more than once", span_shown(name),
                          name.start);
        const char *list = variable ? variable->value : reader->at;
        if (!odds_read_weights(&list, node->child_count, weights, reader->error))
            return python_blame(reader->script.text, list, reader->error);
        reader->at = python_skip_blanks(variable ? name.start + name.length : list);
    }
    for (int i = 0; i < node->child_count; i++) {
        const Weight weight = {node->first_child + (uint32_t)i, weights[i]};
        if (!append(&reader->weights, &weight, sizeof weight, reader->error)) return false;
    }
    return true;
}

/* chance([A, B]), or chance([A, B], [0.9, 0.1]). */
static bool read_chance(Reader *reader, int nesting, Item *item) {
    static const char USAGE[] =
        "write a chance node as chance([4, 7]) or chance([4, 7], [0.9, 0.1])";
    const char *place = reader->at;
    Item outcomes = {.name = {place, 0}};
    if (!read_value(reader, python_skip_blanks(python_opening(place) + 1), NULL, nesting,
                    &outcomes))
        return false;
    if (!outcomes.node.child_count || outcomes.node.is_chance)
        return REFUSE(reader, place, "%s", USAGE);
    if (outcomes.node.child_count > MAX_ROLLS)
        return REFUSE(reader, place, "a chance node may have at most %d outcomes", MAX_ROLLS);
    item->node = outcomes.node;
    item->node.is_chance = true;

    reader->at = python_skip_blanks(reader->at);
    if (*reader->at != ',' && *reader->at != ')') return REFUSE(reader, reader->at, "%s", USAGE);
    reader->at = python_skip_blanks(reader->at + (*reader->at == ','));
    if (!read_weights(reader, &item->node)) return false;
    reader->at = python_skip_blanks(reader->at + (*reader->at == ','));
    if (*reader->at != ')') return REFUSE(reader, reader->at, "%s", USAGE);
    reader->at++;
    return true;
}

/* A key in quotes, or a variable, stands for its value. */
static bool read_reference(Reader *reader, const Definitions *among, Span name, int nesting,
                           Item *item) {
    const char *place = reader->at;
    Definition *definition = script_find(among, name);
    if (!definition)
        return REFUSE(reader, place,
                      "'%.*s' has no value and no children; write a tree as [[4, 9], [2, 7]], or "
                      "with names as {'R': {'P': {'a': 4, 'b': 9}, 'Q': [2, 7]}}",
                      span_shown(name), name.start);
    const char *fault = script_is_redefined(among, definition) ? "is defined more than once"
                        : definition->is_open                  ? "lies below itself"
                                                               : NULL;
    if (fault) return REFUSE(reader, place, "'%.*s' %s", span_shown(name), name.start, fault);
    if (!read_definition(reader, definition, nesting, item)) return false;
    reader->at = python_is_quote(*place) ? python_skip_token(place) : name.start + name.length;
    if (*place != '-') return true;
    item->node.value = -item->node.value;
    if (item->node.child_count) return REFUSE(reader, place, "only a leaf may have a sign");
    return true;
}

static bool read_node(Reader *reader, int nesting, Item *item) {
    const char *place = reader->at;
    const Script *script = &reader->script;
    if (!*place)
        return REFUSE(reader, script->text, "there is no tree; write one as [[3,5],[6,9]]");
    if (python_closing(*place) && nesting == MAX_DEPTH)
        return REFUSE(reader, place, "lists are nested more than %d deep", MAX_DEPTH);
    if (reader->branching && python_opening(place) && (nesting || !strchr("[(", *place)))
        return REFUSE(reader, place, "--branching is for a flat list of leaves, such as [3,5,2,9]");
    if (*place == '{') return read_dictionary(reader, nesting, item);
    if (python_closing(*place) || (reader->branching && !nesting))
        return read_list(reader, nesting, item);
    if (python_opening(place)) return read_chance(reader, nesting, item);
    if (python_is_quote(*place))
        return read_reference(reader, &script->keys, python_string(place), nesting, item);
    const Span name = python_name(place + (*place == '-' || *place == '+'));
    if (name.length && script_find(&script->variables, name))
        return read_reference(reader, &script->variables, name, nesting, item);
    if (leaves_read(&reader->leaves, &reader->at, &item->node, reader->error)) return true;
    return python_blame(script->text, place, reader->error);
}

/* Puts the nodes, their names and any odds together. */
static bool make_tree(Reader *reader, Span variable) {
    const size_t nodes = reader->nodes.count * sizeof(TreeNode);
    const size_t items = reader->names.count * sizeof(TreeName);
    const size_t odds =
        reader->weights.count ? sizeof(TreeOdds) + reader->nodes.count * sizeof(int32_t) : 0;
    Tree *tree =
        realloc(reader->nodes.items, sizeof *tree + nodes + sizeof(TreeNames) + items + odds);
    if (!tree) return error_fail(reader->error, "not enough memory for this tree");
    memmove(tree->nodes, tree, nodes);
    tree->odds = NULL;
    tree->count = (uint32_t)reader->nodes.count;
    reader->nodes.items = NULL;
    reader->tree = tree;
    TreeNames *names = (void *)(tree->nodes + tree->count);
    snprintf(names->variable, sizeof names->variable, "%.*s", (int)variable.length, variable.start);
    names->count = (uint32_t)reader->names.count;
    if (items) memcpy(names->items, reader->names.items, items);
    if (!odds) return true;
    tree->odds = memset(names->items + names->count, 0, odds);
    const Weight *weights = reader->weights.items;
    for (size_t i = 0; i < reader->weights.count; i++)
        tree->odds->weights[weights[i].node] = weights[i].weight;
    return true;
}

static bool read_root(Reader *reader, const char **text) {
    Definition *root = reader->script.root;
    const Definition *variable = root->dictionary ? root->dictionary : root;
    Item item = {0};
    if (!read_definition(reader, root, 0, &item) || !store(reader, &item)) return false;
    if (reader->script.has_other_statements) {
        *text += strlen(*text);
        return make_tree(reader, variable->name);
    }
    *text = python_skip_blanks(root->dictionary ? python_skip_value(variable->value) : reader->at);
    if (**text && strchr("[](){},", **text))
        return REFUSE(reader, *text, "'%c' comes after the end of the tree", **text);
    return make_tree(reader, (Span){"", 0});
}

Tree *tree_read(const char **text, TreeSyntax syntax, Error *error) {
    Reader reader = {
        .leaves = {.only_whole = !syntax.is_lesson}, .branching = syntax.branching, .error = error};
    bool ok =
        script_read(*text, syntax.is_lesson, &reader.script, error) && read_root(&reader, text);
    Tree *tree = reader.tree;
    if (ok) leaves_rescale(&reader.leaves, tree);
    if (ok && tree->odds) ok = odds_apply(tree, error);
    free(reader.weights.items);
    free(reader.pending.items);
    free(reader.names.items);
    free(reader.nodes.items);
    script_free(&reader.script);
    if (ok) return tree;
    free(tree);
    return NULL;
}
