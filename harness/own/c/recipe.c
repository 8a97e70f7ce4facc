#include "harness/own/c/recipe.h"

#include <stdlib.h>
#include <string.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "base/text.h"
#include "harness/own/c/kit.h"

enum { OF_GAME, OF_ENGINE, OF_EVALUATION };
const char *const RECIPE_FOLDERS[] = {"own_game", "own_engine", "own_evaluation"};

/* A file that is compiled inside an engine may well use these of the engines' names for itself. */
static const char *const COMMON_NAMES[] = {
    "OPTIONS",  "evaluate", "search", "search_root", "create", "reset",   "expand",
    "simulate", "Node",     "Entry",  "Root",        "Search", "Outcome", "Task",
    "Team",     "Slot",     "Budget", "WON",         "LOST",   "DRAWN"};

static const char PLAY_DEFINITION[] = "void game_play(";

typedef struct {
    const Recipe *recipe;
    const char *kit;
    BuildFiles *files;
    int units;
} Writer;

static BuildFile *add_file(Writer *writer, char *name, char *text) {
    BuildFiles *files = writer->files;
    files->items = memory_grow(files->items, (size_t)files->count, sizeof(BuildFile));
    files->items[files->count] = (BuildFile){.name = name, .text = text};
    return &files->items[files->count++];
}

static bool has_file(const Writer *writer, const char *name) {
    for (int i = 0; i < writer->files->count; i++)
        if (strcmp(writer->files->items[i].name, name) == 0) return true;
    return false;
}

static bool is_c_file(const char *name) {
    const char *point = strrchr(name, '.');
    return point && strcmp(point, ".c") == 0;
}

/* The header of a game that is laid out as an extension; else NULL. The caller frees it. */
static char *header_of(const Source *game) {
    const char *name = game->files[0].name;
    char *header = memory_printf("%.*sh", (int)strlen(name) - 1, name);
    const char *text = source_find(game, header);
    if (text && !strstr(game->files[0].text, PLAY_DEFINITION)) return header;
    free(header);
    return NULL;
}

/* In parentheses, the definition of game_play is not taken for the macro of in_place.h. */
static char *copy_of(const char *text) {
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    Draft copy;
    draft_begin(&copy);
    for (const char *found; (found = strstr(text, PLAY_DEFINITION));) {
        fprintf(copy.out, "%.*svoid(game_play)(", (int)(found - text), text);
        text = found + strlen(PLAY_DEFINITION);
    }
    fputs(text, copy.out);
    return draft_take(&copy);
}

static void add_source(Writer *writer, const Source *source, int folder) {
    const char *main = source->files[0].name;
    const size_t stem = strcspn(main, ".");
    for (int i = 0; i < source->count; i++) {
        const SourceFile *own = &source->files[i];
        BuildFile *file = add_file(
            writer, memory_printf("%s/%s", RECIPE_FOLDERS[folder], own->name), copy_of(own->text));
        file->origin = memory_printf("%s%s", source->root, own->name);
        const bool is_in_subfolder = !strncmp(own->name, main, stem) && own->name[stem] == '/';
        file->is_compiled = is_in_subfolder && strchr(main, '/') && is_c_file(own->name);
    }
}

static void print_include(int folder, const char *name, FILE *out) {
    fprintf(out, "#include <%s/%s>\n", RECIPE_FOLDERS[folder], name);
}

/* With the folder's name before each of its common names. */
static void print_include_apart(int folder, const Source *source, FILE *out) {
    for (int i = 0; i < LENGTH(COMMON_NAMES); i++)
        fprintf(out, "#define %s %s_%s\n", COMMON_NAMES[i], RECIPE_FOLDERS[folder],
                COMMON_NAMES[i]);
    print_include(folder, source->files[0].name, out);
    for (int i = 0; i < LENGTH(COMMON_NAMES); i++)
        fprintf(out, "#undef %s\n", COMMON_NAMES[i]);
}

static void add_game_header(Writer *writer) {
    const Source *game = writer->recipe->game;
    char *header = game ? header_of(game) : NULL;
    Draft text;
    FILE *out = draft_begin(&text);
    fputs("#pragma once\n", out);
    if (!game) {
        fprintf(out, "#include \"games/%s.h\"\n", writer->recipe->game_name);
    } else if (header) {
        print_include(OF_GAME, header, out);
    } else {
        if (strstr(game->files[0].text, PLAY_DEFINITION))
            fputs("#include \"games/support/in_place.h\"\n", out);
        print_include_apart(OF_GAME, game, out);
        fputs("#undef game_play\n", out);
    }
    add_file(writer, memory_printf("own_game.h"), draft_take(&text));
    free(header);
}

static FILE *begin_unit(const Writer *writer, int number, Draft *text) {
    const Recipe *recipe = writer->recipe;
    FILE *out = draft_begin(text);
    fprintf(out,
            "#define GAME_HEADER <own_game.h>\n#define GAME_BUILD own\n"
            "#define GAME_INFO " MODULE_INFO "%d\n#define ENGINE_NAME engine_%d\n",
            number, number);
    if (recipe->is_standard) fputs("#define GAME_STANDARD_BUILD\n", out);
    if (recipe->is_observed) fputs("#define ENGINE_IS_OBSERVED\n", out);
    return out;
}

static void end_unit(Writer *writer, const char *name, Draft *text) {
    add_file(writer, memory_printf("%s", name), draft_take(text))->is_compiled = true;
}

/* Every module gets it, since the header may use what it defines. */
static void add_notation_unit(Writer *writer) {
    const Source *game = writer->recipe->game;
    char *header = game ? header_of(game) : NULL;
    if (!header) return;
    Draft text;
    FILE *out = begin_unit(writer, 0, &text);
    print_include(OF_GAME, header, out);
    fputs("#include \"games/support/in_place.h\"\n", out);
    print_include(OF_GAME, game->files[0].name, out);
    end_unit(writer, "notation.c", &text);
    free(header);
}

static void print_evaluation(const Source *evaluation, FILE *out) {
    fputs("#define HAS_EVALUATION_FILE\n#include \"games/evaluation.h\"\n", out);
    print_include_apart(OF_EVALUATION, evaluation, out);
    fputs("ALWAYS_INLINE double evaluation_file_estimate(const Rules *rules, const State *state,\n"
          "                                              const Weights *weights) {\n"
          "    return own_evaluation_evaluate(game_rules(rules), state, weights->values);\n"
          "}\n",
          out);
}

static void add_evaluation_unit(Writer *writer) {
    const Source *evaluation = writer->recipe->evaluation;
    Draft text;
    FILE *out = begin_unit(writer, 0, &text);
    print_evaluation(evaluation, out);
    fputs("double " MODULE_ESTIMATE "(const Rules *rules, const State *state, const Weights *w) {\n"
          "    return evaluation_file_estimate(rules, state, w);\n"
          "}\n",
          out);
    const bool has_options = strstr(evaluation->files[0].text, "Option OPTIONS[");
    fprintf(out, "const Option *const " MODULE_PARAMETERS " = %s;\n",
            has_options ? "own_evaluation_OPTIONS" : "0");
    end_unit(writer, "evaluation.c", &text);
}

/* A line that defines the function is not indented. */
static bool needs_function(const char *text, const char *name) {
    bool is_used = false;
    const size_t length = strlen(name);
    for (const char *at = strstr(text + 1, name); at; at = strstr(at + 1, name)) {
        if (!strchr(" (", at[-1]) || !at[length] || !strchr("(),;", at[length])) continue;
        const char *line = at;
        while (line > text && line[-1] != '\n')
            line--;
        if (is_letter(*line) && at[length] == '(' && !memchr(line, '{', (size_t)(at - line)))
            return false;
        is_used = true;
    }
    return is_used;
}

static void add_engine_unit(Writer *writer, const char *name, const char *file_in_kit) {
    const Recipe *recipe = writer->recipe;
    Draft text;
    FILE *out = begin_unit(writer, writer->units++, &text);
    if (recipe->evaluation) print_evaluation(recipe->evaluation, out);
    if (file_in_kit)
        fprintf(out, "#include \"%s/%s\"\n", writer->kit, file_in_kit);
    else
        print_include(OF_ENGINE, recipe->engine->files[0].name, out);
    end_unit(writer, name, &text);
}

static bool add_built_in_engine(Writer *writer, const char *file, Error *error);

/* The engines that one builds on. Each search in searches.h starts with its engine's name. */
static bool add_foundations(Writer *writer, const char *engine, Error *error) {
    char *searches = kit_read(writer->kit, "engines/support/searches.h", error);
    bool ok = searches;
    for (char *rest = searches; ok && rest;) {
        char name[64];
        if (sscanf(strsep(&rest, "\n"), "#define %63s", name) != 1) continue;
        if (*engine && needs_function(engine, name))
            ok = add_built_in_engine(
                writer, phrase("engines/%.*s.c", (int)strcspn(name, "_"), name).text, error);
    }
    free(searches);
    return ok;
}

static bool add_built_in_engine(Writer *writer, const char *file, Error *error) {
    const Phrase unit = phrase("unit_%s", basename(file));
    if (has_file(writer, unit.text)) return true;
    add_engine_unit(writer, unit.text, file);
    char *text = kit_read(writer->kit, file, error);
    const bool ok = text && add_foundations(writer, text, error);
    free(text);
    return ok;
}

bool recipe_write(const Recipe *recipe, const char *kit, BuildFiles *files, Error *error) {
    Writer writer = {.recipe = recipe, .kit = kit, .files = files};
    if (recipe->game) add_source(&writer, recipe->game, OF_GAME);
    if (recipe->engine) add_source(&writer, recipe->engine, OF_ENGINE);
    if (recipe->evaluation) add_source(&writer, recipe->evaluation, OF_EVALUATION);
    add_game_header(&writer);
    add_notation_unit(&writer);
    if (recipe->engine_file) return add_built_in_engine(&writer, recipe->engine_file, error);
    if (recipe->engine) {
        add_engine_unit(&writer, "engine.c", NULL);
        return add_foundations(&writer, recipe->engine->files[0].text, error);
    }
    if (recipe->evaluation) {
        add_evaluation_unit(&writer);
        return true;
    }
    Draft text;
    fputs("#include \"games/support/binding.c\"\n", begin_unit(&writer, 0, &text));
    end_unit(&writer, "game.c", &text);
    return true;
}

void build_files_free(BuildFiles *files) {
    for (int i = 0; i < files->count; i++) {
        free(files->items[i].name);
        free(files->items[i].text);
        free(files->items[i].origin);
    }
    free(files->items);
    *files = (BuildFiles){0};
}

const Source *recipe_subject(const Recipe *recipe) {
    if (recipe->engine) return recipe->engine;
    return recipe->evaluation ? recipe->evaluation : recipe->game;
}
