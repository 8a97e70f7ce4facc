#include "harness/os/console.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"

static const char WIPE_LINE[] = "\r\033[K";
static const double REDRAW_SECONDS = 0.1;
static const double LOG_SECONDS = 60; /* between lines, where there is no terminal */

void console_note(const char *format, ...) {
    fflush(stdout);
    fprintf(stderr, "%splymeter: ", isatty(STDERR_FILENO) ? WIPE_LINE : "");
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

void console_warn(const char *lines) {
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1)
        console_note("warning: %.*s", (int)(end - lines), lines);
}

static void print_line(const Progress *progress, double now) {
    fprintf(stderr, "%.30s: %ld", progress->label, progress->done);
    if (progress->total) fprintf(stderr, " of %ld", progress->total);
    fprintf(stderr, " %s", progress->unit);
    const Phrase remark = progress->remark ? progress->remark(progress->context) : (Phrase){""};
    if (*remark.text) fprintf(stderr, ", %s", remark.text);
    if (progress->done == progress->skipped || !progress->total) return;
    const double each = (now - progress->started) / (double)(progress->done - progress->skipped);
    const long left = (long)(each * (double)(progress->total - progress->done)) + 1;
    if (left >= 3600)
        fprintf(stderr, ", about %ld h %02ld min left", left / 3600, left / 60 % 60);
    else if (left >= 60)
        fprintf(stderr, ", about %ld min %02ld s left", left / 60, left % 60);
    else
        fprintf(stderr, ", about %ld s left", left);
}

/* Without wrapping, since a wrapped line cannot be wiped. */
static void draw(Progress *progress, double now) {
    progress->last_drawn = now;
    fprintf(stderr, "\033[?7l%s", WIPE_LINE);
    print_line(progress, now);
    fputs("\033[?7h", stderr);
}

Progress progress_begin(const char *label, long total, const char *unit) {
    Progress progress = {.label = label,
                         .unit = unit,
                         .total = total,
                         .started = clock_seconds(),
                         .on_terminal = isatty(STDERR_FILENO)};
    if (progress.on_terminal) draw(&progress, progress.started);
    return progress;
}

void progress_advance(Progress *progress) {
    progress->done++;
    const double now = clock_seconds();
    if (progress->on_terminal) {
        if (now - progress->last_drawn >= REDRAW_SECONDS) draw(progress, now);
    } else if (now - fmax(progress->started, progress->last_drawn) >= LOG_SECONDS) {
        progress->last_drawn = now;
        fputs("plymeter: ", stderr);
        print_line(progress, now);
        fputc('\n', stderr);
    }
}

void progress_skip(Progress *progress, long steps) {
    progress->done += steps;
    progress->skipped += steps;
}

void progress_clear(Progress *progress) {
    if (progress->on_terminal && progress->last_drawn > 0) fputs(WIPE_LINE, stderr);
    progress->last_drawn = 0;
}

void progress_make_way(Progress *progress) {
    if (progress->on_terminal && isatty(STDOUT_FILENO)) progress_clear(progress);
}
