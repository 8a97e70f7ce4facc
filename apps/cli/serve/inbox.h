/* The commands that `serve` is sent. A thread reads them ahead, so that `stop` and `isready` are
 * heeded during a search while all others wait their turn. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "harness/formats/text_file.h"

typedef enum {
    VERB_UNKNOWN,
    VERB_IGNORED, /* an empty line, `debug` or `register` */
    VERB_UCI,
    VERB_UGI,
    VERB_IS_READY,
    VERB_SET_OPTION,
    VERB_NEW_GAME,
    VERB_POSITION,
    VERB_QUERY,
    VERB_GO,
    VERB_STOP,
    VERB_PONDER_HIT,
    VERB_QUIT,
} Verb;

typedef struct Message {
    Verb verb;
    struct Message *next;
    char text[]; /* what follows the verb; the whole line if it has none */
} Message;

typedef struct {
    atomic_bool stop; /* for the search under way */

    TextFile *input;
    pthread_t reader;
    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t changed;
    Message *first, **end; /* the queue; `end` is the link that the next message goes into */
    long stops_waiting;    /* how many `stop` and `quit` are in the queue */
    bool is_searching, search_is_open_ended;
    bool has_ended;    /* there is no more input */
    bool is_abandoned; /* the input has ended, and nobody reads the output */
    bool is_closing;   /* inbox_close is waiting for the reader */
    bool failed;       /* the input could not be read, and `error` says why */
    Error error;
} Inbox;

/* True if the line starts with a command that only UCI and UGI have. */
bool inbox_is_uci_command(const char *line);

/* Starts the thread, which reads the input until `quit` or its end. */
bool inbox_open(Inbox *inbox, TextFile *input, Error *error);

/* Only once inbox_take has given NULL. False if the input could not be read. */
bool inbox_close(Inbox *inbox, Error *error);

/* Waits for the next message, which the caller frees. NULL after the last. */
Message *inbox_take(Inbox *inbox);

/* Around a search. An open-ended one would not end by itself, as after `go infinite`. The end of
 * input stops only such a search, so that commands can be piped in. */
void inbox_begin_search(Inbox *inbox, bool is_open_ended);
void inbox_end_search(Inbox *inbox);

/* Between those two: waits until `stop` is set or, if asked, a `ponderhit` is in the queue. */
void inbox_await_stop(Inbox *inbox, bool or_ponder_hit);
