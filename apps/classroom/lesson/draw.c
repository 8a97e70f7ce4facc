#include "apps/classroom/lesson/draw.h"

#include <errno.h>
#include <libgen.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "apps/classroom/lesson/dot.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "base/text.h"
#include "harness/formats/board/board.h"
#include "harness/os/folder.h"
#include "harness/os/tool.h"

const char *draw_find_format(const char *name) {
    static const char *const FORMATS[] = {"svg", "png", "pdf", "dot"};
    const int found = text_find(name, FORMATS, LENGTH(FORMATS));
    return found < 0 ? NULL : FORMATS[found];
}

static const char *format_of(const char *path) {
    const char *point = strrchr(path, '.');
    return point ? draw_find_format(point + 1) : NULL;
}

static char *folder_of(const char *path) {
    char *copy = memory_printf("%s", path);
    char *folder = memory_printf("%s", dirname(copy));
    free(copy);
    return folder;
}

bool draw_check_path(const char *path, Error *error) {
    if (!format_of(path))
        return error_set(
            error, "cannot draw to '%s': the name must end in .svg, .png, .pdf or .dot", path);
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(error, "cannot draw to '%s': it is not a plain file", path);
    char *folder = folder_of(path);
    bool ok = true;
    if (access(folder, W_OK) != 0)
        ok = error_set(error, "cannot draw to '%s': %s: %s", path, folder, strerror(errno));
    free(folder);
    return ok;
}

static bool check_size(const Trace *trace, const DrawOptions *options, Error *error) {
    int leaves = 0;
    int plies = 0;
    for (const TraceNode *node = trace->nodes; node < trace->nodes + trace->node_count; node++) {
        if (!dot_shows(trace, options, node)) continue;
        const bool shows_children =
            node->child_count && dot_shows(trace, options, &trace->nodes[node->first_child]);
        if (!shows_children) leaves++;
        if (node->ply > plies) plies = node->ply;
    }
    const bool is_wide = leaves > MAX_DRAWN_LEAVES;
    if (!is_wide && plies <= MAX_DRAWN_PLIES) return true;
    return error_set(error,
                     "this tree is too large to read in a drawing: it is %d %s, and the most is "
                     "%d; %s, or use --trace",
                     is_wide ? leaves : plies, is_wide ? "leaves wide" : "plies deep",
                     is_wide ? MAX_DRAWN_LEAVES : MAX_DRAWN_PLIES, trace_advice_to_shrink(trace));
}

/* In memory, so that Graphviz never sees a user's file name, and never spoils an old picture. */
static bool run_dot(char *const *words, const Draft *source, Draft *picture, Error *error) {
    int status = 0;
    const int failure = tool_filter(words, source, picture, &status);
    if (failure == ENOENT)
        return error_fail(error, "Graphviz is missing. Install it (on Debian: apt install "
                                 "graphviz), or draw to a .dot file");
    if (failure) return error_fail(error, "cannot run Graphviz's dot: %s", strerror(failure));
    if (status || !picture->length) return error_fail(error, "Graphviz gave no picture");
    return true;
}

/* The plain format opens with "graph SCALE WIDTH HEIGHT", in inches. */
static bool measure(const Draft *source, double *width, double *height, Error *error) {
    static const double POINTS_PER_INCH = 72;
    Draft plain;
    draft_begin(&plain);
    const bool ok = run_dot((char *[]){"dot", "-Tplain", NULL}, source, &plain, error);
    char *rest = plain.text + strcspn(plain.text, " ");
    (void)strtod(rest, &rest); /* skips the scale */
    *width = POINTS_PER_INCH * strtod(rest, &rest);
    *height = POINTS_PER_INCH * strtod(rest, &rest);
    draft_discard(&plain);
    return ok;
}

/* Graphviz has no paper sizes for PDF, but it centres a viewport of any size on the graph. */
static Phrase a4_viewport(double width, double height) {
    static const double LONG_SIDE = 841.89; /* in points, as are the next two */
    static const double SHORT_SIDE = 595.28;
    static const double MARGINS = 60;
    static const double LARGEST_ZOOM = 1.4;
    const double page_width = width > height ? LONG_SIDE : SHORT_SIDE;
    const double page_height = width > height ? SHORT_SIDE : LONG_SIDE;
    const double zoom = fmin((page_width - MARGINS) / width, (page_height - MARGINS) / height);
    return phrase("-Gviewport=%g,%g,%g", page_width, page_height, fmin(zoom, LARGEST_ZOOM));
}

static bool render(const Draft *source, const char *format, bool is_on_a4, Draft *picture,
                   Error *error) {
    Phrase type = phrase("-T%s", format);
    if (!is_on_a4) return run_dot((char *[]){"dot", type.text, NULL}, source, picture, error);
    double width, height;
    if (!measure(source, &width, &height, error)) return false;
    Phrase viewport = a4_viewport(width, height);
    return run_dot((char *[]){"dot", type.text, "-Gmargin=0", viewport.text, NULL}, source, picture,
                   error);
}

static bool save(const char *path, const Draft *draft, Error *error) {
    char *folder = folder_of(path);
    const char *slash = strrchr(path, '/');
    const bool ok =
        folder_save(folder, slash ? slash + 1 : path, draft->text, draft->length, error);
    free(folder);
    return ok;
}

bool draw_in_memory(const Trace *trace, const DrawOptions *options, const char *format,
                    Draft *picture, Error *error) {
    if (!check_size(trace, options, error)) return false;
    Draft source;
    dot_print(trace, options, draft_begin(&source));
    fflush(source.out);
    const bool is_source = strcmp(format, "dot") == 0;
    if (is_source) fputs(source.text, picture->out);
    fflush(picture->out);
    const bool ok = is_source || render(&source, format, options->is_on_a4, picture, error);
    draft_discard(&source);
    return ok;
}

bool draw_trace(const Trace *trace, const DrawOptions *options, const char *path, Error *error) {
    if (!draw_check_path(path, error)) return false;
    const char *format = format_of(path);
    DrawOptions fitted = *options;
    if (strcmp(format, "pdf") == 0 && board_exists(trace->position->variant->game))
        fitted.is_on_a4 = true;
    Draft picture;
    draft_begin(&picture);
    bool ok = draw_in_memory(trace, &fitted, format, &picture, error);
    if (ok)
        ok = save(path, &picture, error);
    else if (error->kind == ERROR_RUN)
        ok = error_prefix(error, "cannot draw %s", path);
    draft_discard(&picture);
    return ok;
}
