/* The lab's side of WebAssembly. The page sends keys and values, and gets an object of JSON, whose
 * members page/answers.ts declares. A request carries its whole position, so the page may end a
 * search by throwing the module away. */
#pragma once

#include "harness/formats/json.h"
#include "harness/model/language.h"
#include "harness/players/player.h"

typedef struct {
    const char *fields; /* keys and values in turn, each ended by a zero; then an empty key */
    FILE *out;          /* for members of the answer, each after a comma */
    Error error;
    const char *blamed; /* the key whose value was last looked at, and so is at fault */
    Language language;
    Variant variant;
    Position position;
    int set_up_plies; /* of its steps, those that came with `position` */
} Request;

/* NULL if it is missing or empty. */
const char *request_value(Request *request, const char *key);

/* Leaves the number as it is if the key is missing. */
bool request_count(Request *request, const char *key, int64_t least, int64_t most, int64_t *number);

/* Opens `game`. The second also reads `position`, and plays `moves`. */
bool request_game(Request *request);
bool request_position(Request *request);

/* From `depth`, `nodes` and `time`. */
bool request_limits(Request *request, Limits *limits);

/* A member for a text that the page keeps, and so may have to show in another language. */
typedef void TextWriter(const void *context, Language language, FILE *out);
void request_write_in_each_language(Request *request, const char *key, TextWriter *write,
                                    const void *context);

static inline const char *json_truth(bool truth) { return truth ? "true" : "false"; }

/* The player of `engine`, which stays from one request to the next with the same `seat`. NULL on
 * error. */
Player *request_player(Request *request);

bool answer_list(Request *request);
bool answer_position(Request *request);
bool answer_search(Request *request);
bool answer_scores(Request *request);
bool answer_trace(Request *request);
bool answer_growth(Request *request);
bool answer_fit(Request *request);
bool answer_reaches(Request *request);
bool answer_terms(Request *request);
bool answer_match(Request *request);
bool answer_pair(Request *request);
