/* Picks the command, runs it, and turns its error into a message and an exit status. */
#include <errno.h>
#include <signal.h>
#include <string.h>

#include "apps/cli/commands.h"
#include "apps/cli/openmp.h"
#include "apps/cli/python.h"
#include "base/rescue.h"
#include "base/stack.h"
#include "harness/os/descriptor.h"
#include "harness/os/interrupt.h"
#include "harness/own/c/crash.h"
#include "harness/run/briefing.h"
#include "harness/run/machine.h"
#include "harness/run/workers/cluster.h"

static void print_overview(FILE *out) {
    fputs("plymeter measures game-tree search and plays tournaments between engines.\n\n"
          "Usage: plymeter COMMAND [OPTION...]\n\nCommands:\n",
          out);
    for (int i = 0; commands_nth(i); i++)
        fprintf(out, "  %-12s%s\n", commands_nth(i)->name, commands_nth(i)->summary);
    fprintf(out, "\n'plymeter COMMAND --help' tells more.\n\nExample:\n  %s\n",
            KINDS[0]->command->example);
}

typedef struct {
    int count;
    char **words;
} Words;

static bool run(void *context, Error *error) {
    const int count = ((const Words *)context)->count;
    char **words = ((const Words *)context)->words;
    const bool asks_help =
        !strcmp(words[0], "help") || !strcmp(words[0], "--help") || !strcmp(words[0], "-h");
    if (asks_help && count == 1) {
        print_overview(stdout);
        return true;
    }
    if (strcmp(words[0], "--version") == 0) {
        printf("plymeter %s\n", machine_program_version());
        return true;
    }
    const char *name = asks_help ? words[1] : words[0];
    const Command *command = commands_find(name, error);
    if (!command) return false;

    Arguments arguments = {.wants_help = true};
    bool ok = asks_help || arguments_parse(command, count, words, &arguments, error);
    if (ok && arguments.wants_help)
        command_print_help(command, stdout);
    else if (ok)
        ok = command->run(&arguments, error);
    arguments_free(&arguments);
    return ok;
}

/* Under MPI, every rank but the first follows the first one's orders. */
static void help_leader(int count, char **words) {
    Error mistake;
    Arguments arguments = {0};
    const Command *command = commands_find(words[0], &mistake);
    const bool ok = command && arguments_parse(command, count, words, &arguments, &mistake);
    briefing_follow(&arguments, ok ? NULL : &mistake);
    arguments_free(&arguments);
}

static int run_program(int argc, char **argv) {
    Error error = {0};
    bool ok = true;
    if (cluster_is_helper())
        help_leader(argc - 1, argv + 1);
    else
        ok = rescue_run(run, &(Words){argc - 1, argv + 1}, &error);
    errno = EIO; /* in case the failed write was an earlier one */
    if (ok && (fflush(stdout) != 0 || ferror(stdout)))
        ok = error_fail(&error, "cannot write to standard output: %s", strerror(errno));
    if (!ok) console_note("%s", error.message);
    cluster_leave();
    interrupt_pass_on();
    return ok ? 0 : (int)error.kind;
}

int main(int argc, char **argv) {
    descriptor_fill_standard();
    if (argc < 2) {
        print_overview(stderr);
        return ERROR_INPUT;
    }
    signal(SIGXFSZ, SIG_IGN); /* a limit on file sizes then fails like a full disk */
    openmp_settle(argv);
    python_offer_module();
    relay_start();
    crash_watch();
    return stack_run(run_program, argc, argv);
}
