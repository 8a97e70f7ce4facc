#include "apps/cli/serve/server.h"
#include "harness/players/own/loading.h"

#include <stdlib.h>

#include "apps/cli/serve/go.h"
#include "apps/cli/serve/gtp.h"
#include "apps/cli/serve/options.h"
#include "apps/cli/serve/reply.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/run/machine.h"

typedef struct {
    const Variant *variant;
    Entrant *entrant;
    char *name;
    Player player;
    Turn base;
    Position position;
    char *position_text;
    bool has_position; /* false after a bad one, so that no move answers the one before */
    Inbox inbox;
} Server;

static void introduce(const Server *server, const char *protocol) {
    reply("id name plymeter %s %s", machine_program_version(), server->name);
    reply("id author the plymeter project");
    options_offer(server->entrant);
    reply("%sok", protocol);
}

/* The moves that `text` adds to the last position's; or NULL. A runner sends the whole game on
 * every turn, and playing it all again would take longer than a quick search. */
static const char *added_moves(const Server *server, const char *text) {
    if (!server->has_position || !server->position.plies) return NULL;
    const size_t length = strlen(server->position_text);
    if (strncmp(text, server->position_text, length) != 0 || text[length] != ' ') return NULL;
    return text + length;
}

static void set_position(Server *server, const char *words) {
    Error error;
    text_take_word(&words, "fen");
    words = text_skip_space(words);
    const char *added = added_moves(server, words);
    const bool is_extended =
        added && position_play_text(&server->position, &added, &error) && !*added;
    if (!is_extended) {
        position_close(&server->position);
        if (*words)
            server->has_position =
                position_parse(server->variant, words, &server->position, NULL, &error);
        else
            server->has_position = error_set(&error, "expected 'startpos' or 'fen'");
    }
    free(server->position_text);
    server->position_text = memory_printf("%s", words);
    if (!server->has_position) reply("info string bad position: %s", error.message);
}

/* A refused setting leaves the engine as it was. */
static void set_option(Server *server, const char *words) {
    Entrant changed;
    Player player = {0};
    Error error;
    if (options_change(server->entrant, words, &changed, &error) &&
        entrant_load(&changed, server->variant, &error) &&
        player_open(&changed, server->variant, &player, &error)) {
        player_close(&server->player);
        entrant_close(server->entrant);
        *server->entrant = changed;
        server->player = player;
        server->player.entrant = server->entrant;
        return;
    }
    reply("info string setoption: %s", error.message);
    player_close(&player);
    entrant_close(&changed);
}

/* NULL if the question is unknown. */
static const char *response_to(const char *question, const Position *position) {
    Score score;
    const bool is_over = position_finished(position, &score);
    const bool is_p1 = !position_mover(position);
    if (text_take_word(&question, "p1turn")) return is_p1 ? "true" : "false";
    if (text_take_word(&question, "gameover")) return is_over ? "true" : "false";
    if (!text_take_word(&question, "result")) return NULL;
    if (!is_over) return "none";
    if (score == 0) return "draw";
    return (score > 0) == is_p1 ? "p1win" : "p2win";
}

static void answer_query(const Server *server, const char *question) {
    const char *response = server->has_position ? response_to(question, &server->position) : NULL;
    if (!response)
        reply("info string %s", server->has_position ? "the queries are p1turn, gameover and result"
                                                     : "the last position was refused");
    reply("response %s", response ? response : "none");
}

static void obey(Server *server, const Message *message) {
    switch (message->verb) {
    case VERB_UCI:
    case VERB_UGI: introduce(server, message->verb == VERB_UCI ? "uci" : "ugi"); break;
    case VERB_IS_READY: reply("readyok"); break;
    case VERB_SET_OPTION: set_option(server, message->text); break;
    case VERB_NEW_GAME:
        player_forget(&server->player);
        set_position(server, "startpos");
        break;
    case VERB_POSITION: set_position(server, message->text); break;
    case VERB_QUERY: answer_query(server, message->text); break;
    case VERB_GO:
        go_answer(message->text, &server->player, server->has_position ? &server->position : NULL,
                  server->base, &server->inbox);
        break;
    case VERB_UNKNOWN: reply("info string unknown command '%.40s'", message->text); break;
    case VERB_STOP: /* the inbox has seen to these */
    case VERB_PONDER_HIT:
    case VERB_QUIT:
    case VERB_IGNORED: break;
    }
}

static bool starts_with_gtp(const Variant *variant, TextFile *input, Error *error) {
    if (!game_has_format(variant->game, GAME_FORMAT_GTP_STONES)) return false;
    while (text_file_next(input, error)) {
        if (!*text_skip_space(input->line)) continue;
        text_file_put_back(input);
        return !inbox_is_uci_command(input->line);
    }
    return false;
}

/* Answers UCI or UGI commands until `quit` or the end of the input. */
static bool serve_uci(Server *server, TextFile *input, Error *error) {
    if (!inbox_open(&server->inbox, input, error)) return false;
    for (;;) {
        Message *message = inbox_take(&server->inbox);
        if (!message) break;
        obey(server, message);
        free(message);
    }
    return inbox_close(&server->inbox, error);
}

bool server_run(const Variant *variant, Entrant *entrant, Turn base, Error *error) {
    base.limits = entrant_limits(entrant, base.limits);
    entrant->limits = (Limits){0}; /* or they would override the clock */
    Server server = {.variant = variant,
                     .entrant = entrant,
                     .name = memory_printf("%s", entrant->label),
                     .base = base};
    set_position(&server, "startpos");
    TextFile input = {0};
    bool ok =
        player_open(entrant, variant, &server.player, error) && text_file_open("-", &input, error);
    const bool is_gtp = ok && starts_with_gtp(variant, &input, error);
    if (is_gtp) player_close(&server.player);
    ok = ok && !input.failed;
    if (is_gtp)
        ok = ok && gtp_serve(variant, entrant, base, &input, error);
    else
        ok = ok && serve_uci(&server, &input, error);
    text_file_close(&input);
    player_close(&server.player);
    position_close(&server.position);
    free(server.position_text);
    free(server.name);
    return ok;
}
