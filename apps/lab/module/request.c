#include "apps/lab/module/request.h"

#include <stdlib.h>
#include <string.h>

#include "apps/classroom/play/play.h"
#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/model/quantity.h"

const char *request_value(Request *request, const char *key) {
    request->blamed = key;
    const char *at = request->fields;
    while (*at) {
        const char *value = at + strlen(at) + 1;
        if (strcmp(at, key) == 0) return *value ? value : NULL;
        at = value + strlen(value) + 1;
    }
    return NULL;
}

bool request_count(Request *request, const char *key, int64_t least, int64_t most,
                   int64_t *number) {
    const char *text = request_value(request, key);
    if (!text) return true;
    return quantity_count(key, text, least, most, number, &request->error);
}

bool request_game(Request *request) {
    const char *game = request_value(request, "game");
    return variant_open(game ? game : "", &request->variant, &request->error);
}

bool request_position(Request *request) {
    if (!request->variant.game && !request_game(request)) return false;
    const char *given = request_value(request, "position");
    char *text = memory_printf("%s", given ? given : "");
    text_plain_typography(text);
    const bool ok =
        position_parse(&request->variant, text, &request->position, NULL, &request->error);
    free(text);
    if (!ok && request->error.line > 1)
        return error_prefix(&request->error, "line %ld", request->error.line);
    if (!ok) return false;
    request->set_up_plies = request->position.plies;
    const char *moves = request_value(request, "moves");
    if (!moves) return true;
    return position_play_typed(&request->position, moves, &request->error);
}

bool request_limits(Request *request, Limits *limits) {
    const char *depth = request_value(request, "depth");
    const char *nodes = request_value(request, "nodes");
    const char *time = request_value(request, "time");
    request->blamed = "limit";
    return limits_parse("", depth, nodes, time, limits, &request->error);
}

void request_write_in_each_language(Request *request, const char *key, TextWriter *write,
                                    const void *context) {
    static const struct {
        const char *code;
        Language language;
    } LANGUAGES[] = {{"en", LANGUAGE_ENGLISH}, {"fr", LANGUAGE_FRENCH}};
    fprintf(request->out, ",\"%s\":", key);
    for (int i = 0; i < LENGTH(LANGUAGES); i++) {
        Draft text;
        write(context, LANGUAGES[i].language, draft_begin(&text));
        fprintf(request->out, "%c\"%s\":", i ? ',' : '{', LANGUAGES[i].code);
        json_quote(request->out, draft_text(&text));
        draft_discard(&text);
    }
    fputc('}', request->out);
}

Player *request_player(Request *request) {
    static struct {
        Player player;
        char *purpose;
    } seats[3];
    int64_t seat = 0;
    if (!request_count(request, "seat", 0, LENGTH(seats) - 1, &seat)) return NULL;
    const bool goes_on = request_value(request, "goesOn");
    const char *given = request_value(request, "engine");
    const char *engine = given ? given : PLAY_ENGINE;
    Player *player = &seats[seat].player;
    char *purpose = memory_printf("%s %s", request->variant.label, engine);
    if (!player->engine || strcmp(purpose, seats[seat].purpose) != 0) {
        player_close(player);
        if (!player_open_named(engine, &request->variant, player, &request->error))
            player_close(player);
    }
    free(seats[seat].purpose);
    seats[seat].purpose = purpose;
    if (player->engine && !goes_on) player_forget(player);
    return player->engine ? player : NULL;
}

static bool answer(Request *request) {
    static const struct {
        const char *name;
        bool (*answer)(Request *request);
    } QUESTIONS[] = {
        {"list", answer_list},     {"position", answer_position}, {"search", answer_search},
        {"scores", answer_scores}, {"trace", answer_trace},       {"growth", answer_growth},
        {"fit", answer_fit},       {"reaches", answer_reaches},   {"terms", answer_terms},
        {"match", answer_match},   {"pair", answer_pair}};
    if (!language_parse(request_value(request, "lang"), &request->language, &request->error))
        return false;
    const char *question = request_value(request, "ask");
    for (int i = 0; question && i < LENGTH(QUESTIONS); i++)
        if (strcmp(question, QUESTIONS[i].name) == 0) return QUESTIONS[i].answer(request);
    return error_set(&request->error, "there is no such question");
}

#define EXPORT(name) __attribute__((export_name(name)))

/* Room for a request. */
EXPORT("reserve") char *lab_reserve(size_t size) { return memory_zeroed(size, 1); }

/* Frees the request. The answer lasts until the next. */
EXPORT("ask") const char *lab_ask(char *fields) {
    static char *last;
    Draft text;
    Request request = {.fields = fields, .out = draft_begin(&text)};
    fputs("{\"ok\":true", request.out);
    if (!answer(&request)) {
        draft_cut(&text, 0);
        fputs("{\"ok\":false", request.out);
        json_member(request.out, "field", request.blamed);
        json_member(request.out, "message", request.error.message);
    }
    fputc('}', request.out);
    position_close(&request.position);
    variant_close(&request.variant);
    free(fields);
    free(last);
    last = draft_take(&text);
    return last;
}
