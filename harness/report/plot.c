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
    const bool whole = file && fseek(file, -(long)sizeof tail, SEEK_END) == 0 &&
                       fread(tail, sizeof tail, 1, file) == 1 &&
                       memmem(tail, sizeof tail, ending, strlen(ending));
    if (file) fclose(file);
    if (!whole) unlink(path);
    free(path);
    return whole;
}

static bool run_script(const Figure *figure, const char *folder, char *name, Gnuplot *gnuplot,
                       Error *error) {
    const Phrase png = phrase("%s.png", figure->name);
    int status = 0;
    char *words[] = {"gnuplot", "--default-settings", name, NULL};
    const int failure = gnuplot->is_missing
                            ? ENOENT
                            : tool_run(words, (ToolPlace){folder, -1, STDERR_FILENO}, &status);
    gnuplot->is_missing = failure == ENOENT;
    if (failure)
        return gnuplot->is_missing ||
               error_fail(error, "cannot run gnuplot: %s", strerror(failure));
    const bool has_svg = is_whole(folder, figure->name, "svg", "</svg>");
    const bool lacks_png = !folder_has(folder, png.text);
    gnuplot->lacks_png |= lacks_png;
    const bool has_png = is_whole(folder, figure->name, "png", "IEND");
    return (status == 0 && has_svg && (has_png || lacks_png)) ||
           error_fail(error,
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
    while (begun < LENGTH(pictures) &&
           ledger_begin(ledger, pictures[begun].text, &replacements[begun], error))
        begun++;
    const bool ok =
        begun == LENGTH(pictures) && run_script(figure, ledger->folder, name.text, gnuplot, error);
    for (int i = 0; i < begun; i++)
        ledger_end(ledger, &replacements[i], ok && !gnuplot->is_missing);
    return ok;
}
