/* Writes the man page from the commands' own declarations, when plymeter is built. */
#include <stdlib.h>

#include "apps/cli/commands.h"
#include "harness/run/machine.h"

static const char OPENING[] = {
#include "embedded/opening.1.inc"
    0};
static const char CLOSING[] = {
#include "embedded/closing.1.inc"
    0};

/* `starts_line` is true if a dot or an apostrophe at its start would be a request. */
static void print_text(const char *text, bool starts_line, FILE *out) {
    for (; *text; text++) {
        if (starts_line && *text == '.') fputs("\\&", out);
        if (*text == '-')
            fputs("\\-", out);
        else if (*text == '\'')
            fputs("\\(aq", out);
        else if (*text == '`')
            fputs("\\(ga", out);
        else if (*text == '\\')
            fputs("\\e", out);
        else
            fputc(*text, out);
        starts_line = *text == '\n';
    }
}

static void print_flag(const Flag *flag, FILE *out) {
    fputs(".TP\n", out);
    if (flag->letter) fprintf(out, "\\fB\\-%c\\fR, ", flag->letter);
    fputs("\\fB\\-\\-", out);
    print_text(flag->name, false, out);
    fputs("\\fR", out);
    if (flag->value_name) fprintf(out, " \\fI%s\\fR", flag->value_name);
    fputc('\n', out);
    print_text(flag->help, true, out);
    if (flag->fallback) fprintf(out, " (default: %s)", flag->fallback);
    fputc('\n', out);
}

static void print_command(const Command *command, FILE *out) {
    fprintf(out, ".SS \"%s%s", command->name, *command->operands ? " " : "");
    print_text(command->operands, false, out);
    fputs("\"\n", out);
    print_text(command->description, true, out);
    fputc('\n', out);
    for (const Flag *const *flag = command->flags; *flag; flag++)
        print_flag(*flag, out);
    fputs(".PP\nExample:\n.B ", out);
    print_text(command->example, false, out);
    fputc('\n', out);
}

int main(int argc, char **argv) {
    FILE *out = argc == 2 ? fopen(argv[1], "w") : NULL;
    if (!out) return EXIT_FAILURE;
    fprintf(out, ".TH PLYMETER 1 %s \"plymeter %s\"\n%s", RELEASE_DATE, machine_program_version(),
            OPENING);
    for (int i = 0; commands_nth(i); i++)
        print_command(commands_nth(i), out);
    fputs(CLOSING, out);
    return fclose(out) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
