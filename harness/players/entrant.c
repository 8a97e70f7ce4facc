#include "harness/players/entrant.h"

#include <stdlib.h>
#include <strings.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "base/text.h"
#include "harness/model/escapes.h"
#include "harness/model/quantity.h"
#include "harness/model/words.h"
#include "harness/players/external/protocol.h"

bool limits_parse(const char *prefix, const char *depth, const char *nodes, const char *time,
                  Limits *limits, Error *error) {
    static const int64_t MOST_NODES = 1000000000000000;
    int64_t plies = 0, node_count = 0;
    double seconds = 0;
    if (depth &&
        !quantity_count(phrase("%sdepth", prefix).text, depth, 1, MAX_DEPTH, &plies, error))
        return false;
    if (nodes &&
        !quantity_count(phrase("%snodes", prefix).text, nodes, 1, MOST_NODES, &node_count, error))
        return false;
    if (time && !quantity_seconds(phrase("%stime", prefix).text, time, &seconds, error))
        return false;
    *limits = (Limits){.depth = (int)plies, .nodes = (uint64_t)node_count, .seconds = seconds};
    return true;
}

/* As on the command line. Other programs are sent these numbers, and might overflow. */
bool limits_check(Limits limits, Error *error) {
    if (limits.depth < 0 || limits.depth > MAX_DEPTH)
        return error_set(error, "the depth must be from 0 to %d", MAX_DEPTH);
    if ((double)limits.nodes > 1e15)
        return error_set(error, "the nodes must be from 0 to 1e15; 0 is no limit");
    if (limits.seconds >= 0 && limits.seconds <= 1e7) return true;
    return error_set(error, "the seconds must be from 0 to 1e7; 0 is no limit");
}

static bool check_name(const char *name, Error *error) {
    if (!*name) return error_set(error, "name is empty");
    if (strlen(name) > MAX_NAME_BYTES)
        return error_set(error, "name is longer than %d bytes", MAX_NAME_BYTES);
    if (text_starts_formula(name))
        return error_set(
            error, "name cannot start with '%c': spreadsheets would run it as a formula", *name);
    return true;
}

/* The NAME of a key eval.NAME, or NULL. */
static const char *weight_name(const char *key) {
    const size_t length = strlen("eval.");
    return strncmp(key, "eval.", length) == 0 && key[length] ? key + length : NULL;
}

/* Removes from the spec what no option can hold. */
static EvaluationChoice take_evaluation(Spec *spec) {
    EvaluationChoice choice = {.path = spec_evaluation_file(spec)};
    if (choice.path) spec_take(spec, "eval");
    Draft settings;
    draft_begin(&settings);
    for (int i = 0; i < spec->count;) {
        const char *key = spec->settings[i].key;
        const char *name = weight_name(key);
        if (name)
            fprintf(settings.out, "%c%s=%s", ftell(settings.out) ? ',' : ':', name,
                    spec_take(spec, key));
        else
            i++;
    }
    if (*draft_text(&settings)) choice.settings = memory_printf("%s", settings.text);
    draft_discard(&settings);
    return choice;
}

static const char *const COMMON_KEYS[] = {"name", "depth", "nodes", "time", "clock", NULL};

static bool read_options(const Spec *spec, Entrant *entrant, Error *error) {
    const Option *options = entrant_engine(entrant)->options;
    const EvaluationChoice *evaluation = &entrant->evaluation;
    if (!spec_resolve(spec, options, COMMON_KEYS, entrant->options, error)) return false;
    if ((evaluation->path || evaluation->settings) &&
        option_of_kind(options, OPTION_IS_EVALUATION) < 0)
        return error_set(error, "it takes no eval=; 'plymeter list' shows the engines that do");
    if (evaluation->settings && entrant_option(entrant, OPTION_IS_EVALUATION, 0) != EVAL_DEFAULT)
        return error_set(error, "eval=%s has no weights to set", spec_value(spec, "eval"));
    return true;
}

bool entrant_take_description(Entrant *entrant, const Engine *engine, Error *error) {
    OwnEngine *own = entrant->own;
    own->engine = *engine;
    own->engine.name = own->name;
    own->engine.rank = 0;
    Spec spec;
    if (!spec_split(entrant->spec, &spec, error)) return false;
    for (const char *const *key = COMMON_KEYS; *key; key++)
        spec_take(&spec, *key);
    EvaluationChoice again = take_evaluation(&spec);
    free(again.path);
    free(again.settings);
    return read_options(&spec, entrant, error) || error_prefix(error, "%s", own->name);
}

/* The caller frees it. */
static char *unquoted(const char *value) {
    const size_t length = strlen(value);
    const bool is_quoted = length > 1 && *value == '"' && value[length - 1] == '"';
    if (!is_quoted) return memory_printf("%s", value);
    return memory_printf("%.*s", (int)length - 2, value + 1);
}

static void add_setting(Entrant *entrant, const char *name, const char *value) {
    entrant->settings =
        memory_grow(entrant->settings, (size_t)entrant->setting_count, sizeof(EngineSetting));
    char *bare = unquoted(value);
    entrant->settings[entrant->setting_count++] =
        (EngineSetting){.name = memory_printf("%s", name), .value = escapes_remove(bare)};
    free(bare);
}

static bool apply_external(Spec *spec, Entrant *entrant, Error *error) {
    const Protocol *protocol = entrant->protocol;
    const bool has_options = protocol->has_options;
    const char *const keys[] = {"cmd",
                                "startup",
                                "name",
                                "depth",
                                "nodes",
                                "time",
                                "clock",
                                "dir",
                                has_options ? "option.NAME" : NULL,
                                protocol->apply_file ? "file" : NULL,
                                NULL};
    const char *command = spec_take(spec, "cmd");
    const char *startup = spec_take(spec, "startup");
    for (int i = 0; has_options && i < spec->count;) {
        const char *key = spec->settings[i].key;
        const char *name = spec_engine_option(key);
        if (name)
            add_setting(entrant, name, spec_take(spec, key));
        else
            i++;
    }
    if (command && entrant->file) return error_set(error, "give cmd or file, not both");
    if (spec_value(spec, "dir") && entrant->file)
        return error_set(error, "a file= starts in its own folder, so it takes no dir");
    if (!entrant->file) entrant->folder = spec_take_path(spec, "dir");
    if (!command && !entrant->file)
        return error_set(error, "name the program, as in %s:cmd=./engine",
                         entrant_engine(entrant)->name);
    if (!spec_resolve(spec, NULL, keys, entrant->options, error))
        return error_append(error, " (a comma that belongs to the command needs quotes around it)");
    if (!quantity_seconds("startup", startup ? startup : "30s", &entrant->startup_seconds, error))
        return false;
    if (entrant->file) return true;
    entrant->command = words_split(command, error);
    if (!entrant->command) return error_prefix(error, "cmd");
    return true;
}

static char *without_folder(const void *context UNUSED, const char *path) {
    return memory_printf("%s", path_last_name(path));
}

/* A file's folder is no part of a name, so that a copy of the file is the same engine. */
static char *label_with_files(const Entrant *entrant) {
    char *text = spec_map_files(entrant->spec, without_folder, NULL);
    char *label =
        memory_printf("%s%s", entrant_engine(entrant)->name, text + spec_head_length(text));
    free(text);
    return label;
}

/* A long command is shortened in the middle, since its end tells more than its folders. */
static char *default_label(const Entrant *entrant) {
    if (!entrant->protocol) return label_with_files(entrant);
    const size_t length = strlen(entrant->spec);
    const size_t kept = MAX_NAME_BYTES - strlen("uci:...");
    if (length <= MAX_NAME_BYTES) return memory_printf("%s", entrant->spec);
    char *label =
        memory_printf("%s:...%s", entrant_engine(entrant)->name, entrant->spec + length - kept);
    text_make_printable(label);
    return label;
}

/* Those of fastchess and Cute Chess, for a program. */
static bool check_no_foreign_key(const Spec *spec, Error *error) {
    static const char *const KEYS[][2] = {{"tc", "clock="},
                                          {"st", "time="},
                                          {"plies", "depth="},
                                          {"timemargin", "--margin"},
                                          {"proto", "the protocol before the colon"},
                                          {"args", "the arguments into cmd="},
                                          {"arg", "the arguments into cmd="}};
    for (int i = 0; i < LENGTH(KEYS); i++)
        if (spec_value(spec, KEYS[i][0]))
            return error_set(error, "'%s' is as in fastchess or Cute Chess; here, write %s",
                             KEYS[i][0], KEYS[i][1]);
    return true;
}

static bool take_clock(Spec *spec, Entrant *entrant, Error *error) {
    const char *clock = spec_take(spec, "clock");
    if (!clock) return true;
    entrant->clock_text = memory_printf("%s", clock);
    return game_clock_parse("clock", clock, &entrant->clock, error);
}

static bool apply_settings(Spec *spec, Entrant *entrant, Error *error) {
    const char *name = spec_take(spec, "name");
    const char *depth = spec_take(spec, "depth");
    const char *nodes = spec_take(spec, "nodes");
    const char *time = spec_take(spec, "time");
    /* Without a comma, quotes are part of the name, as stored results have it. */
    if (name) entrant->label = strchr(name, ',') ? unquoted(name) : memory_printf("%s", name);
    const Protocol *protocol = entrant->protocol;
    char *path = protocol && protocol->apply_file ? spec_take_path(spec, "file") : NULL;
    if (path) protocol->apply_file(path, entrant);
    free(path);
    if (!entrant->label)
        entrant->label = default_label(entrant);
    else if (!check_name(entrant->label, error))
        return false;
    if (!limits_parse("", depth, nodes, time, &entrant->limits, error)) return false;
    if (!take_clock(spec, entrant, error)) return false;
    if (entrant->protocol)
        return check_no_foreign_key(spec, error) && apply_external(spec, entrant, error);
    entrant->evaluation = take_evaluation(spec);
    return entrant->own || read_options(spec, entrant, error);
}

static OwnEngine *own_engine_of(const char *text) {
    OwnEngine *own = memory_zeroed(1, sizeof *own);
    own->path = spec_file(text);
    own->name = spec_name(text);
    own->engine.name = own->name;
    return own;
}

static bool parse_escaped(const char *text, Entrant *entrant, Error *error) {
    if (spec_is_file(text)) {
        if (!spec_check_file_name(text, error)) return false;
        entrant->own = own_engine_of(text);
    } else if (!entrant->protocol) {
        entrant->engine = registry_find_engine(text, error);
        if (entrant->engine < 0) return false;
    }
    const char *name = entrant_engine(entrant)->name;
    Spec spec;
    if (!spec_split(text, &spec, error)) return error_prefix(error, "%s", name);
    char *head = spec_head(text);
    entrant->spec = spec_label(&spec, entrant->own ? head : name);
    free(head);
    return apply_settings(&spec, entrant, error) || error_prefix(error, "%s", name);
}

bool entrant_parse(const char *text, Entrant *entrant, Error *error) {
    *entrant = (Entrant){.protocol = external_find(text)};
    char *escaped = escapes_add(text);
    const bool ok = parse_escaped(escaped, entrant, error);
    free(escaped);
    return ok;
}

static void free_own_engine(OwnEngine *own) {
    if (own->parameters) own->free_parameters(own->parameters);
    free(own->path);
    free(own->name);
    free(own);
}

void entrant_close(Entrant *entrant) {
    for (int i = 0; i < entrant->setting_count; i++) {
        free(entrant->settings[i].name);
        free(entrant->settings[i].value);
    }
    free(entrant->settings);
    if (entrant->own) free_own_engine(entrant->own);
    free(entrant->evaluation.path);
    free(entrant->evaluation.settings);
    words_free(entrant->command);
    free(entrant->file);
    free(entrant->folder);
    free(entrant->log);
    free(entrant->clock_text);
    free(entrant->label);
    free(entrant->spec);
    *entrant = (Entrant){0};
}

const Engine *entrant_engine(const Entrant *entrant) {
    if (entrant->own) return &entrant->own->engine;
    return entrant->protocol ? &entrant->protocol->engine : BUILDS[0].engines[entrant->engine];
}

void entrant_set_option(Entrant *entrant, OptionKind kind, int64_t value) {
    const int index = option_of_kind(entrant_engine(entrant)->options, kind);
    if (index >= 0) entrant->options[index] = value;
}

int entrant_threads(const Entrant *entrant) {
    int64_t threads = entrant_option(entrant, OPTION_IS_THREADS, 1);
    for (int i = 0; i < entrant->setting_count; i++) {
        const EngineSetting *setting = &entrant->settings[i];
        int64_t given;
        if (!strcasecmp(setting->name, "threads") && text_to_integer(setting->value, &given) &&
            given > 1)
            threads = given;
    }
    return threads < MAX_THREADS ? (int)threads : MAX_THREADS;
}

/* Without an evaluation, captures change nothing. */
bool entrant_quiesces(const Entrant *entrant) {
    return entrant_option(entrant, OPTION_IS_QUIESCENCE, 0) &&
           entrant_option(entrant, OPTION_IS_EVALUATION, EVAL_DEFAULT) != EVAL_NONE;
}

static char *copy_of(const char *text) { return text ? memory_printf("%s", text) : NULL; }

void entrant_copy_evaluation(Entrant *entrant, const Entrant *from) {
    entrant->evaluation = (EvaluationChoice){.path = copy_of(from->evaluation.path),
                                             .source = from->evaluation.source,
                                             .settings = copy_of(from->evaluation.settings)};
}

Assurance entrant_assurance(const Entrant *entrant) {
    const Assurance answer = entrant_promise(entrant).answer;
    const bool is_like_minimax =
        !entrant_quiesces(entrant) && entrant_has_default_evaluation(entrant);
    return answer >= ANSWER_VALUE && !is_like_minimax ? ANSWER_LEGAL : answer;
}

bool entrant_sets_threads(const Entrant *entrant) {
    return strstr(entrant->spec, ":threads=") || strstr(entrant->spec, ",threads=");
}

bool entrant_is_known(const char *text) {
    return spec_is_file(text) || external_find(text) || registry_find_engine(text, NULL) >= 0;
}

bool entrant_check_bounded(const Entrant *entrant, const Variant *variant, Limits of_command,
                           const char *remedy, Error *error) {
    const Limits limits = entrant_limits(entrant, of_command);
    if (limits_are_set(&limits) || entrant_option(entrant, OPTION_IS_PLAYOUTS, 0)) return true;
    if (variant->game->info->is_endless)
        return error_set(error, "%s never ends, so it needs %s", variant->label, remedy);
    if (entrant->protocol) return error_set(error, "%s needs %s", entrant->label, remedy);
    return true;
}

bool entrant_check_no_clock(const Entrant *entrant, Error *error) {
    if (!entrant->clock_text) return true;
    return error_set(
        error, "%s: only tournament, sweep and tune keep a clock; give it time=", entrant->label);
}

bool entrant_takes_all_cores(const Entrant *entrant) {
    const Option *options = entrant_engine(entrant)->options;
    const int index = option_of_kind(options, OPTION_IS_THREADS);
    return index >= 0 && options[index].fallback == OPTION_CORES && !entrant_sets_threads(entrant);
}
