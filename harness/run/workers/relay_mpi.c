/* Messages over MPI. Not every fabric allows a fork after MPI_Init, and workers, engines and
 * gnuplot all need one. So a rank forks first: the child is the program, and the parent only passes
 * messages between MPI and a socket. */
#include <mpi.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "harness/os/descriptor.h"
#include "harness/os/interrupt.h"
#include "harness/os/system.h"
#include "harness/run/workers/relay.h"

enum { THE_RELAY = -2 }; /* a message to it says that the program has finished */

/* Set once, as MPI's own state is. */
static struct {
    int socket, rank, count;
    pid_t program;
} self;

typedef struct {
    MPI_Request *requests;
    Message **messages; /* that each request sends from */
    int count;
} Outbox;

static Message *message_create(Message head) {
    Message *message = memory_zeroed(sizeof head + head.size + 1, 1);
    *message = head;
    return message;
}

/* NULL if the other end has gone. */
static Message *read_message(void) {
    Message head;
    if (!descriptor_read(self.socket, &head, sizeof head)) return NULL;
    Message *message = message_create(head);
    if (descriptor_read(self.socket, message->bytes, head.size)) return message;
    free(message);
    return NULL;
}

/* A broadcast's copies share one message, which the last of them frees. */
static void post(Outbox *outbox, Message *message) {
    const bool is_for_all = message->rank == ALL_HELPERS;
    const int last = is_for_all ? self.count - 1 : message->rank;
    for (int rank = is_for_all ? 1 : last; rank <= last; rank++) {
        const size_t place = (size_t)outbox->count;
        outbox->requests = memory_grow(outbox->requests, place, sizeof(MPI_Request));
        outbox->messages = memory_grow(outbox->messages, place, sizeof(Message *));
        outbox->messages[place] = rank == last ? message : NULL;
        MPI_Isend(message->bytes, (int)message->size, MPI_BYTE, rank, message->tag, MPI_COMM_WORLD,
                  &outbox->requests[place]);
        outbox->count++;
    }
}

static bool is_all_sent(Outbox *outbox) {
    int is_sent = true;
    if (outbox->count) MPI_Testall(outbox->count, outbox->requests, &is_sent, MPI_STATUSES_IGNORE);
    while (is_sent && outbox->count)
        free(outbox->messages[--outbox->count]);
    return is_sent;
}

/* The first probe may only fetch a message that the second then finds. */
static Message *take_from_mpi(void) {
    MPI_Status status;
    int is_found = 0;
    for (int i = 0; i < 2 && !is_found; i++)
        MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &is_found, &status);
    if (!is_found) return NULL;
    int size;
    MPI_Get_count(&status, MPI_BYTE, &size);
    Message *message = message_create(
        (Message){.rank = status.MPI_SOURCE, .tag = status.MPI_TAG, .size = (size_t)size});
    MPI_Recv(message->bytes, size, MPI_BYTE, message->rank, message->tag, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    return message;
}

/* As much as the socket takes now, since the program may be busy sending to us. */
static void deliver(Message **message, size_t *done) {
    const size_t size = sizeof **message + (*message)->size;
    const ssize_t sent =
        send(self.socket, (char *)*message + *done, size - *done, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent > 0) *done += (size_t)sent;
    if (*done < size) return;
    free(*message);
    *message = NULL;
    *done = 0;
}

/* It naps, where MPI's own waiting would spin on a core that an engine needs. False if the program
 * has gone without finishing. */
static bool pass_messages(void) {
    enum { SHORTEST_NAP_NS = 20000, LONGEST_NAP_NS = 2000000 };
    Outbox outbox = {0};
    Message *incoming = NULL;
    size_t delivered = 0;
    bool is_finished = false, is_open = true;
    for (long nap = 0; is_open && !(is_all_sent(&outbox) && is_finished);) {
        if (!incoming) incoming = take_from_mpi();
        struct pollfd watched = {.fd = is_finished ? -1 : self.socket,
                                 .events = (short)(POLLIN | (incoming ? POLLOUT : 0))};
        if (ppoll(&watched, 1, &(struct timespec){.tv_nsec = nap}, NULL) <= 0) {
            if (nap < LONGEST_NAP_NS) nap += nap / 4 + SHORTEST_NAP_NS;
            continue;
        }
        nap = 0;
        if (incoming && watched.revents & POLLOUT) deliver(&incoming, &delivered);
        if (!(watched.revents & ~POLLOUT)) continue;
        Message *outgoing = read_message();
        is_open = outgoing;
        is_finished = is_open && outgoing->rank == THE_RELAY;
        if (is_open && !is_finished) post(&outbox, outgoing);
    }
    return is_open;
}

static void pass_signal_on(int number) { kill(self.program, number); }

static _Noreturn void be_relay(void) {
    const struct sigaction action = {.sa_handler = pass_signal_on, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &self.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &self.count);
    send(self.socket, (int[]){self.rank, self.count}, 2 * sizeof(int), MSG_NOSIGNAL);
    if (pass_messages()) MPI_Finalize();
    int status = 0;
    waitpid(self.program, &status, 0);
    if (WIFSIGNALED(status)) {
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    exit(WEXITSTATUS(status));
}

void relay_start(void) {
    int ends[2], place[2];
    const bool has_sockets = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0;
    if (has_sockets) self.program = fork();
    if (!has_sockets || self.program < 0) {
        perror("plymeter: cannot start");
        exit(EXIT_FAILURE);
    }
    const bool is_relay = self.program != 0;
    self.socket = ends[is_relay ? 0 : 1];
    close(ends[is_relay ? 1 : 0]);
    if (is_relay) be_relay();
    system_die_with_parent();
    if (!descriptor_read(self.socket, place, sizeof place)) exit(EXIT_FAILURE);
    self.rank = place[0];
    self.count = place[1];
}

void relay_finish(void) { relay_send(THE_RELAY, 0, NULL, 0); }
int relay_rank(void) { return self.rank; }
int relay_rank_count(void) { return self.count; }

void relay_send(int rank, int tag, const void *bytes, size_t size) {
    descriptor_write(self.socket, &(Message){.rank = rank, .tag = tag, .size = size},
                     sizeof(Message));
    descriptor_write(self.socket, bytes, size);
}

Message *relay_receive(bool waits) {
    enum { WATCH_MS = 50 };
    while (!interrupt_is_raised()) {
        struct pollfd watched = {.fd = self.socket, .events = POLLIN};
        if (poll(&watched, 1, waits ? WATCH_MS : 0) > 0) return read_message();
        if (!waits) break;
    }
    return NULL;
}
