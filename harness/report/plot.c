#include "harness/report/plot.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "harness/os/tool.h"
#include "harness/report/gnuplot.h"

/* gnuplot does not notice a full disk, so look for the picture's last bytes. */
static bool is_whole(const char *folder, const char *name, const char *format, const char *ending) {
    char *path = memory_printf("%s/%s.%s", folder, name, format);
    char tail[16];
    FILE *file = fopen(path, "rb");
    bool whole = false;
    if (file) {
        const bool has_tail = fseek(file, -(long)sizeof tail, SEEK_END) == 0 &&
                              fread(tail, sizeof tail, 1, file) == 1;
        whole = has_tail && memmem(tail, sizeof tail, ending, strlen(ending));
        fclose(file);
    }
    if (!whole) unlink(path);
    free(path);
    return whole;
}

static bool run_script(const Figure *figure, const char *folder, char *name, Gnuplot *gnuplot,
                       Error *error) {
    const Phrase png = phrase("%s.png", figure->name);
    int status = 0;
    char *words[] = {"gnuplot", "--default-settings", name, NULL};
    if (gnuplot->is_missing) return true;
    const int failure = tool_run(
        words, (ToolPlace){.folder = folder, .input = -1, .output = STDERR_FILENO}, &status);
    gnuplot->is_missing = failure == ENOENT;
    if (gnuplot->is_missing) return true;
    if (failure) return error_fail(error, "cannot run gnuplot: %s", strerror(failure));

    const bool has_svg = is_whole(folder, figure->name, "svg", "</svg>");
    const bool lacks_png = !folder_has(folder, png.text);
    gnuplot->lacks_png |= lacks_png;
    const bool has_png = is_whole(folder, figure->name, "png", "IEND");
    if (status == 0 && has_svg && (has_png || lacks_png)) return true;
    return error_fail(error,
                      "gnuplot could not draw %s/%s (is the disk full, or gnuplot older than "
                      "5.4?); the CSV files are complete",
                      folder, name);
}

bool plot_draw(const Figure *figure, const Names *engines, Ledger *ledger, Gnuplot *gnuplot,
               Error *error) {
    Phrase name = phrase("%s.gp", figure->name);
    char *script = gnuplot_script(figure, engines);
    const bool is_saved = ledger_save(ledger, name.text, script, strlen(script), error);
    free(script);
    if (!is_saved) return false;

    const Phrase pictures[] = {phrase("%s.svg", figure->name), phrase("%s.png", figure->name)};
    Replacement replacements[LENGTH(pictures)];
    int begun = 0;
    bool ok = true;
    while (ok && begun < LENGTH(pictures)) {
        ok = ledger_begin(ledger, pictures[begun].text, &replacements[begun], error);
        if (ok) begun++;
    }
    if (ok) ok = run_script(figure, ledger->folder, name.text, gnuplot, error);
    for (int i = 0; i < begun; i++)
        ledger_end(ledger, &replacements[i], ok && !gnuplot->is_missing);
    return ok;
}

bool plot_print(const Panel *panel, const Names *engines, const char *folder, Ledger *ledger,
                const char *name, Error *error) {
    char *text = gnuplot_script_for_print(panel, engines);
    Draft script, pdf;
    fputs(text, draft_begin(&script));
    draft_text(&script);
    draft_begin(&pdf);
    int status = 0;
    char *words[] = {"gnuplot", "--default-settings", NULL};
    const int failure = tool_filter_in(folder, words, &script, &pdf, &status);
    bool ok = false;
    if (failure)
        error_write(error, ERROR_RUN, "the figures need gnuplot, which cannot be run: %s",
                    strerror(failure));
    else if (status || !memmem(pdf.text, pdf.length, "%%EOF", strlen("%%EOF")))
        error_write(error, ERROR_RUN, "gnuplot could not draw %s; it needs the terminal pdfcairo",
                    name);
    else
        ok = ledger_save(ledger, name, pdf.text, pdf.length, error);
    draft_discard(&script);
    draft_discard(&pdf);
    free(text);
    return ok;
}
