#include "games/tree/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static void define(Definitions *definitions, Definition definition) {
    definitions->items = memory_grow(definitions->items, definitions->count, sizeof definition);
    definitions->items[definitions->count++] = definition;
}

static int compare_names(Span a, Span b) {
    if (a.length != b.length) return a.length < b.length ? -1 : 1;
    return memcmp(a.start, b.start, a.length);
}

static int by_place(const void *left, const void *right) {
    const Definition *a = left, *b = right;
    return (a->value > b->value) - (a->value < b->value);
}

static int by_name(const void *left, const void *right) {
    const Definition *a = left, *b = right;
    const int order = compare_names(a->name, b->name);
    return order ? order : by_place(a, b);
}

static void sort(Definitions *definitions, int (*order)(const void *, const void *)) {
    if (definitions->count)
        qsort(definitions->items, definitions->count, sizeof(Definition), order);
}

static bool has_name(const Definitions *definitions, size_t index, Span name) {
    return index < definitions->count && compare_names(definitions->items[index].name, name) == 0;
}

Definition *script_find(const Definitions *definitions, Span name) {
    size_t low = 0;
    for (size_t high = definitions->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (compare_names(definitions->items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return has_name(definitions, low, name) ? &definitions->items[low] : NULL;
}

bool script_is_redefined(const Definitions *definitions, const Definition *first) {
    return has_name(definitions, (size_t)(first - definitions->items) + 1, first->name);
}

/* The value of `name = value` or `name: type = value`, or NULL. */
static const char *assigned_value(const char *statement) {
    const Span name = python_name(statement);
    const char *sign = text_skip_space(statement + name.length);
    if (*sign == ':') sign = python_skip_until(sign, "=;\n");
    if (!name.length || *sign != '=' || sign[1] == '=') return NULL;
    const char *value = python_skip_blanks(sign + 1);
    if (*value == '\\') value = python_skip_blanks(value + 1);
    /* What is left of numpy's call only groups. */
    const char *bracket = python_skip_token(value);
    const Span call = {value, (size_t)(bracket - value)};
    return *bracket == '(' && (span_is(call, "np.array") || span_is(call, "numpy.array")) ? bracket
                                                                                          : value;
}

/* True for a tree on its own, with what may follow any position, or with a slip at its end. */
static bool stands_alone(const char *text) {
    const char *value = assigned_value(text);
    if (!value && (!*text || python_opening(text) || strchr("+-.0123456789", *text))) return true;
    const char *next = python_skip_blanks(python_skip_value(value ? value : text));
    if (!next[strspn(next, "; \t\n")]) return true;
    if (*next == ']' || *next == ',') return value && python_opening(value);
    const Span word = python_name(next);
    return (span_is(word, "max") || span_is(word, "min") || span_is(word, "moves")) &&
           ends_word(next[word.length]) && !assigned_value(next);
}

static void list_assignments(Script *script) {
    long body_indent = -1; /* of the outermost function or class that is open */
    const char *at = python_skip_blanks(script->text);
    while (*at) {
        long indent = 0;
        while (at - indent > script->text && at[-indent - 1] != '\n' && is_space(at[-indent - 1]))
            indent++;
        const bool starts_line = at - indent == script->text || at[-indent - 1] == '\n';
        if (starts_line && indent <= body_indent) body_indent = -1;
        text_take_word(&at, ">>>");
        at = text_skip_space(at);
        if (strncmp(at, "self.", strlen("self.")) == 0) at += strlen("self.");
        const Span name = python_name(at);
        if (body_indent < 0 && (span_is(name, "def") || span_is(name, "class")))
            body_indent = indent;
        const char *value = assigned_value(at);
        const char *end = python_skip_until(value ? value : at, ";\n");
        if (value)
            define(&script->variables,
                   (Definition){name, value, end, .is_local = body_indent >= 0});
        at = python_skip_blanks(*end ? end + 1 : end);
    }
    sort(&script->variables, by_name);
}

static const char *next_token(const char *token) {
    return python_skip_blanks(python_skip_token(token));
}

/* Brackets around numbers, names of nodes or variables; not a list of words, nor what is computed.
 */
static bool holds_data(const Script *script, const Definition *variable) {
    const bool is_dictionary = *variable->value == '{';
    if (!python_opening(variable->value) ||
        python_skip_blanks(python_skip_value(variable->value)) < variable->end ||
        (is_dictionary && !python_is_quote(*next_token(variable->value))))
        return false;
    bool has_values = is_dictionary;
    for (const char *at = variable->value; at < variable->end; at = next_token(at)) {
        const Span name = python_name(at);
        const bool is_float = span_is(name, "float");
        const bool is_call = name.length && python_closing(*next_token(at));
        if (span_is(name, "for") || (is_call && !is_float && !python_opening(at))) return false;
        has_values |= is_digit(at[*at == '-']) || is_float || script_find(&script->variables, name);
    }
    return has_values;
}

/* 0 for no data, 1 for flat data, and 2 if brackets nest in it. */
static int depth_of(const Definition *variable) {
    if (!variable->is_data) return 0;
    for (const char *at = next_token(variable->value); at < variable->end; at = next_token(at))
        if (python_closing(*at)) return 2;
    return 1;
}

/* What functions hold counts only if it looks more like a tree than all that is outside them. */
static void mark_data(Script *script) {
    Definition *variables = script->variables.items;
    int global = 0;
    for (size_t i = 0; i < script->variables.count; i++) {
        variables[i].is_data = holds_data(script, &variables[i]);
        if (!variables[i].is_local && depth_of(&variables[i]) > global)
            global = depth_of(&variables[i]);
    }
    for (size_t i = 0; i < script->variables.count; i++)
        variables[i].is_data &= !variables[i].is_local || depth_of(&variables[i]) > global;
}

/* A leaf may be listed without children, and have its value in another dictionary. */
static bool list_keys(Script *script, Definition *variable, Error *error) {
    Entry entry = {.end = variable->value};
    while (python_next_entry(&entry))
        if (!python_is_empty(entry.value))
            define(&script->keys,
                   (Definition){entry.key, entry.value, entry.end, .dictionary = variable});
    return python_check_closed(script->text, variable->value, &entry, error);
}

static void mark_used(Definitions *definitions, Span name) {
    const Definition *first = script_find(definitions, name);
    if (!first || first->is_used) return;
    for (size_t i = (size_t)(first - definitions->items); has_name(definitions, i, name); i++) {
        definitions->items[i].is_used = true;
        if (definitions->items[i].dictionary) definitions->items[i].dictionary->is_table = true;
    }
}

static void mark_children(Script *script, const Definition *variable) {
    const char *end = python_skip_value(variable->value);
    for (const char *at = variable->value; at < end; at = next_token(at)) {
        if (python_is_quote(*at) && *next_token(at) != ':')
            mark_used(&script->keys, python_string(at));
        else if (python_name(at).length)
            mark_used(&script->variables, python_name(at));
    }
}

static bool is_shaped_like_tree(const Definition *definition) {
    const char *end = python_skip_value(definition->value);
    for (const char *at = next_token(definition->value); at < end; at = next_token(at))
        if (python_closing(*at) || (*at == ',' && *definition->value != '{')) return true;
    return false;
}

typedef enum {
    NO_ROOT,
    BROKEN_ROOT, /* reading it tells what is wrong with it */
    POOR_ROOT,   /* such as a counter, [0], or a dictionary of plain numbers */
    GOOD_ROOT,
} Promise;

static Promise promise_of(const Definition *definition) {
    if (definition->is_used || definition->is_table || !python_opening(definition->value))
        return NO_ROOT;
    if (definition->dictionary) return definition->dictionary->is_table ? GOOD_ROOT : NO_ROOT;
    if (definition->is_data) return is_shaped_like_tree(definition) ? GOOD_ROOT : POOR_ROOT;
    return definition->is_local || python_is_empty(definition->value) ? NO_ROOT : BROKEN_ROOT;
}

static bool refuse_several(const Script *script, Definitions *roots, Error *error) {
    enum { MOST_NAMED = 8 };
    sort(roots, by_place);
    const int named = roots->count < MOST_NAMED ? (int)roots->count : MOST_NAMED;
    error_write(error, ERROR_INPUT, "there are %zu trees: ", roots->count);
    for (int i = 0; i < named; i++) {
        const Definition *root = &roots->items[i];
        const Span variable = root->dictionary ? root->dictionary->name : root->name;
        error_write_after(error, "%s%.*s", text_joint(i, named, " and "), span_shown(variable),
                          variable.start);
        if (root->dictionary)
            error_write_after(error, "['%.*s']", span_shown(root->name), root->name.start);
        error_write_after(error, " (line %ld)", python_line(script->text, root->name.start));
    }
    error->line = 0;
    return error_append(error, "; keep one");
}

static void add_roots(Script *script, Definitions *among, Promise promise, Definitions *roots) {
    for (size_t i = 0; i < among->count; i++) {
        if (promise_of(&among->items[i]) != promise) continue;
        script->root = &among->items[i];
        define(roots, *script->root);
    }
}

static bool refuse_rootless(const Script *script, Error *error) {
    if (script->keys.count)
        error_write(error, ERROR_INPUT,
                    "there is no root: every node that has children is itself a child");
    else
        error_write(error, ERROR_INPUT, "there is no tree; write one as tree = [[3,5],[6,9]]");
    return python_blame(script->text, script->text, error);
}

static bool choose_root(Script *script, Error *error) {
    Definition *variables = script->variables.items;
    for (size_t i = 0; i < script->variables.count; i++)
        if (variables[i].is_data && *variables[i].value == '{' &&
            !list_keys(script, &variables[i], error))
            return false;
    sort(&script->keys, by_name);
    for (size_t i = 0; i < script->variables.count; i++)
        if (variables[i].is_data) mark_children(script, &variables[i]);

    Definitions roots = {0};
    for (Promise promise = GOOD_ROOT; promise != NO_ROOT && !roots.count; promise--) {
        add_roots(script, &script->variables, promise, &roots);
        add_roots(script, &script->keys, promise, &roots);
    }
    if (roots.count == 0) refuse_rootless(script, error);
    if (roots.count > 1) refuse_several(script, &roots, error);
    free(roots.items);
    return roots.count == 1;
}

bool script_read(const char *text, bool takes_statements, Script *script, Error *error) {
    const char *first = python_skip_blanks(text);
    *script = (Script){text, .has_other_statements = takes_statements && !stands_alone(first)};
    if (script->has_other_statements) {
        list_assignments(script);
        mark_data(script);
        return choose_root(script, error);
    }
    const char *value = assigned_value(first);
    define(&script->variables, (Definition){value ? python_name(first) : (Span){first, 0},
                                            value ? value : first, .is_data = true});
    if (*script->variables.items->value == '{') return choose_root(script, error);
    script->root = script->variables.items;
    return true;
}

void script_free(Script *script) {
    free(script->variables.items);
    free(script->keys.items);
}
