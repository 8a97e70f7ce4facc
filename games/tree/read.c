/* Reads nested lists into a Tree. */
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "games/tree/node.h"

typedef struct {
    Tree tree;
    size_t capacity;
} NodeArray;

typedef struct {
    const char *start, *at;
    NodeArray done;    /* the children of lists that are closed */
    NodeArray pending; /* the children, so far, of lists that are still open */
    Error *error;
} Reader;

const char *tree_skip_blanks(const char *text) {
    for (text = text_skip_space(text); *text == '#'; text = text_skip_space(text))
        text += strcspn(text, "\n");
    return text;
}

/* Adds the line and column of `place` to the error. */
static bool fail_at(Reader *reader, const char *place) {
    long line = 1, column = 1;
    for (const char *at = reader->start; at < place; at += text_character_length(at)) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + 1;
    }
    error_write_before(reader->error, "column %ld", column);
    reader->error->line = line;
    return false;
}

#define REFUSE(reader, place, ...)                                                                 \
    (error_write((reader)->error, ERROR_INPUT, __VA_ARGS__), fail_at(reader, place))

static bool append(NodeArray *array, const TreeNode *nodes, uint32_t count, Error *error) {
    Tree *tree = &array->tree;
    if (tree->count + count > array->capacity) {
        array->capacity = 2 * array->capacity + count;
        TreeNode *larger = reallocarray(tree->nodes, array->capacity, sizeof *larger);
        if (!larger) return error_fail(error, "not enough memory for this tree");
        tree->nodes = larger;
    }
    memcpy(tree->nodes + tree->count, nodes, count * sizeof *nodes);
    tree->count += count;
    return true;
}

static bool read_leaf(Reader *reader, TreeNode *leaf) {
    const char *place = reader->at;
    int64_t value;
    if (!*place) return REFUSE(reader, place, "there is no tree; write one as [[3,5],[6,9]]");
    if (!text_take_integer(&reader->at, &value))
        return REFUSE(reader, place, "expected a number or '[', not '%.*s'",
                      text_character_length(place), place);
    if (*reader->at == '.') return REFUSE(reader, place, "leaves must be whole numbers");
    if (value > MAX_TREE_LEAF || value < -MAX_TREE_LEAF)
        return REFUSE(reader, place, "leaves must lie between -%d and %d", MAX_TREE_LEAF,
                      MAX_TREE_LEAF);
    *leaf = (TreeNode){.value = (int32_t)value};
    return true;
}

static bool read_node(Reader *reader, int nesting, TreeNode *node) {
    const char *opening = reader->at = tree_skip_blanks(reader->at);
    if (*opening != '[') return read_leaf(reader, node);
    if (nesting == MAX_DEPTH)
        return REFUSE(reader, opening, "lists are nested more than %d deep", MAX_DEPTH);

    int32_t count = 0;
    int64_t sum = 0;
    for (reader->at = tree_skip_blanks(opening + 1); *reader->at != ']';) {
        TreeNode child = {0};
        if (!*reader->at) return REFUSE(reader, opening, "this '[' is never closed");
        if (++count > MAX_TREE_CHILDREN)
            return REFUSE(reader, opening, "this list has more than %d items", MAX_TREE_CHILDREN);
        if (!read_node(reader, nesting + 1, &child) ||
            !append(&reader->pending, &child, 1, reader->error))
            return false;
        sum += child.value;

        const char *next = tree_skip_blanks(reader->at);
        if (*next && *next != ',' && *next != ']')
            return REFUSE(reader, next, "expected ',' or ']', not '%.*s'",
                          text_character_length(next), next);
        reader->at = tree_skip_blanks(next + (*next == ','));
    }
    if (!count) return REFUSE(reader, opening, "an empty list has no value");
    reader->at++;

    *node = (TreeNode){(int32_t)(sum / count), count, reader->done.tree.count};
    Tree *pending = &reader->pending.tree;
    pending->count -= (uint32_t)count;
    return append(&reader->done, pending->nodes + pending->count, (uint32_t)count, reader->error);
}

/* Past an `arbre =`, if there is one. */
static const char *skip_assignment(const char *text) {
    const char *at = text = tree_skip_blanks(text);
    while (is_letter(*at) || *at == '_' || (unsigned char)*at >= 0x80 ||
           (at > text && is_digit(*at)))
        at++;
    const char *sign = text_skip_space(at);
    return at > text && *sign == '=' ? sign + 1 : text;
}

bool tree_read(const char **text, Tree *tree, Error *error) {
    Reader reader = {.start = *text, .at = skip_assignment(*text), .error = error};
    TreeNode root = {0};
    bool ok = read_node(&reader, 0, &root) && append(&reader.done, &root, 1, error);
    const char *next = tree_skip_blanks(reader.at);
    if (ok && *next && strchr("[],", *next))
        ok = REFUSE(&reader, next, "'%c' comes after the end of the tree", *next);
    free(reader.pending.tree.nodes);
    *tree = reader.done.tree;
    *text = next;
    return ok;
}
