#include "apps/cli/serve/inbox.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "apps/cli/serve/reply.h"
#include "base/memory.h"
#include "base/text.h"

static const struct {
    const char *word;
    Verb verb;
} VERBS[] = {{"position", VERB_POSITION},
             {"go", VERB_GO},
             {"isready", VERB_IS_READY},
             {"query", VERB_QUERY},
             {"stop", VERB_STOP},
             {"ponderhit", VERB_PONDER_HIT},
             {"quit", VERB_QUIT},
             {"uci", VERB_UCI},
             {"ugi", VERB_UGI},
             {"ucinewgame", VERB_NEW_GAME},
             {"uginewgame", VERB_NEW_GAME},
             {"setoption", VERB_SET_OPTION},
             {"debug", VERB_IGNORED},
             {"register", VERB_IGNORED}};

/* UCI asks that unknown words before a command be skipped. */
static Verb take_verb(const char **line) {
    for (const char *at = *line; *at; at = text_skip_space(at + strcspn(at, " \t\v\f")))
        for (int i = 0; i < LENGTH(VERBS); i++)
            if (text_take_word(&at, VERBS[i].word)) {
                *line = at;
                return VERBS[i].verb;
            }
    return **line ? VERB_UNKNOWN : VERB_IGNORED;
}

static bool stops(Verb verb) { return verb == VERB_STOP || verb == VERB_QUIT; }

/* Call it after every change: it updates `stop`, releases the lock and wakes whoever waits. */
static void announce(Inbox *inbox) {
    const bool would_never_end = inbox->has_ended && inbox->search_is_open_ended;
    atomic_store(&inbox->stop, inbox->stops_waiting || inbox->is_abandoned || would_never_end);
    pthread_mutex_unlock(&inbox->lock);
    pthread_cond_broadcast(&inbox->changed);
}

static void deliver(Inbox *inbox, Verb verb, const char *text) {
    pthread_mutex_lock(&inbox->lock);
    if (verb == VERB_IS_READY && inbox->is_searching && !inbox->stops_waiting) {
        reply("readyok");
    } else {
        Message *message = memory_zeroed(1, sizeof *message + strlen(text) + 1);
        message->verb = verb;
        memcpy(message->text, text, strlen(text) + 1);
        *inbox->end = message;
        inbox->end = &message->next;
        if (stops(verb)) inbox->stops_waiting++;
    }
    announce(inbox);
}

/* A long search must not outlive a GUI that has died. */
static void watch_output(Inbox *inbox) {
    enum { POLL_MILLISECONDS = 10 };
    for (bool is_done = false; !is_done;) {
        struct pollfd output = {.fd = STDOUT_FILENO};
        const bool has_hung_up = poll(&output, 1, POLL_MILLISECONDS) > 0;
        pthread_mutex_lock(&inbox->lock);
        inbox->is_abandoned = has_hung_up;
        is_done = has_hung_up || inbox->is_closing;
        announce(inbox);
    }
}

static void *read_input(void *context) {
    Inbox *inbox = context;
    TextFile *file = inbox->input;
    Verb verb = VERB_IGNORED;
    while (verb != VERB_QUIT && text_file_next(file, &inbox->error)) {
        const char *text = text_trim(file->line);
        verb = take_verb(&text);
        deliver(inbox, verb, text_skip_space(text));
    }
    pthread_mutex_lock(&inbox->lock);
    inbox->has_ended = true;
    inbox->failed = file->failed;
    announce(inbox);
    if (verb != VERB_QUIT) watch_output(inbox);
    return NULL;
}

bool inbox_is_uci_command(const char *line) {
    for (int i = 0; i < LENGTH(VERBS); i++)
        if (VERBS[i].verb != VERB_QUIT && text_take_word(&line, VERBS[i].word)) return true;
    return false;
}

bool inbox_open(Inbox *inbox, TextFile *input, Error *error) {
    *inbox = (Inbox){.input = input,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .changed = PTHREAD_COND_INITIALIZER,
                     .end = &inbox->first};
    const int cause = pthread_create(&inbox->reader, NULL, read_input, inbox);
    return !cause || error_fail(error, "cannot start a thread: %s", strerror(cause));
}

bool inbox_close(Inbox *inbox, Error *error) {
    pthread_mutex_lock(&inbox->lock);
    inbox->is_closing = true;
    announce(inbox);
    pthread_join(inbox->reader, NULL);
    if (inbox->failed) *error = inbox->error;
    return !inbox->failed;
}

static Message *unlink_message(Inbox *inbox, Message **link) {
    Message *message = *link;
    *link = message->next;
    if (!*link) inbox->end = link;
    if (stops(message->verb)) inbox->stops_waiting--;
    return message;
}

Message *inbox_take(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    while (!inbox->first && !inbox->has_ended)
        pthread_cond_wait(&inbox->changed, &inbox->lock);
    Message *message = inbox->first ? unlink_message(inbox, &inbox->first) : NULL;
    announce(inbox);
    return message;
}

/* Answers each `isready` that was queued before the search began. One that follows a `stop` waits
 * for the move, as in deliver. */
static void answer_waiting_pings(Inbox *inbox) {
    for (Message **link = &inbox->first; *link && !stops((*link)->verb);) {
        if ((*link)->verb == VERB_IS_READY) {
            free(unlink_message(inbox, link));
            reply("readyok");
        } else {
            link = &(*link)->next;
        }
    }
}

void inbox_begin_search(Inbox *inbox, bool is_open_ended) {
    pthread_mutex_lock(&inbox->lock);
    inbox->is_searching = true;
    inbox->search_is_open_ended = is_open_ended;
    answer_waiting_pings(inbox);
    announce(inbox);
}

static bool has_ponder_hit(const Inbox *inbox) {
    for (const Message *message = inbox->first; message; message = message->next)
        if (message->verb == VERB_PONDER_HIT) return true;
    return false;
}

void inbox_await_stop(Inbox *inbox, bool or_ponder_hit) {
    pthread_mutex_lock(&inbox->lock);
    while (!atomic_load(&inbox->stop) && !(or_ponder_hit && has_ponder_hit(inbox)))
        pthread_cond_wait(&inbox->changed, &inbox->lock);
    pthread_mutex_unlock(&inbox->lock);
}

void inbox_end_search(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    inbox->is_searching = false;
    announce(inbox);
}
