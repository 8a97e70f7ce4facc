/* After its point shapes, gnuplot's file is a row of groups, each of one style and in one panel.
 * They are copied as they are, into a picture whose view is that panel. */
#include "harness/report/svg.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "harness/formats/html.h"
#include "harness/formats/text_file.h"

enum { LARGEST_FILE = 64 << 20 };

/* What gnuplot keeps above the panels for the figure's title, which the page sets as text. */
static const double TITLE_BAND = 26;

typedef struct {
    double left, top, width, height;
} View;

static View view_of(const Layout *layout, int panel) {
    const int row = panel / layout->columns, column = panel % layout->columns;
    const double margin = (layout->width - layout->columns * layout->panel_width) / 2.0;
    const double height = (layout->height - TITLE_BAND) / layout->rows;
    return (View){margin + column * layout->panel_width, TITLE_BAND + row * height,
                  layout->panel_width, height};
}

/* The panel of the group's first words or point; -1 if it is empty, or is the figure's title. */
static int panel_of(const char *group, const char *end, const Layout *layout) {
    static const char *const LEADS[] = {"translate(", " d='M", " points = '"};
    for (int i = 0; i < LENGTH(LEADS); i++) {
        char *at = memmem(group, (size_t)(end - group), LEADS[i], strlen(LEADS[i]));
        if (!at) continue;
        const View first = view_of(layout, 0);
        const double x = strtod(at + strlen(LEADS[i]), &at), y = strtod(at + 1, NULL);
        if (y < TITLE_BAND + 4) return -1;
        return (int)fmin((y - first.top) / first.height, layout->rows - 1) * layout->columns +
               (int)fmin(fmax((x - first.left) / first.width, 0), layout->columns - 1);
    }
    return -1;
}

/* Just after the group's closing tag, or NULL. */
static const char *end_of(const char *group) {
    for (int depth = 0; (group = strchr(group, '<')); group++) {
        depth += !strncmp(group, "<g ", 3) - !strncmp(group, "</g>", 4);
        if (!depth) return group + strlen("</g>");
    }
    return NULL;
}

/* Every figure has the same ids, so each gets a name before them. Defaults are left out. */
static void copy(const char *at, const char *end, const char *name, FILE *out) {
    static const struct {
        const char *text;
        bool leads_id;
    } MARKS[] = {{" id='", true},
                 {"href='#", true},
                 {"url(#", true},
                 {" stroke-linecap=\"butt\" stroke-linejoin=\"miter\"", false},
                 {" font-family=\"sans\"", false}};
    for (bool is_in_tag = false; at < end;) {
        is_in_tag = *at == '<' || (is_in_tag && *at != '>');
        int i = is_in_tag ? 0 : LENGTH(MARKS);
        while (i < LENGTH(MARKS) && strncmp(at, MARKS[i].text, strlen(MARKS[i].text)) != 0)
            i++;
        if (i == LENGTH(MARKS)) {
            fputc(*at++, out);
            continue;
        }
        if (MARKS[i].leads_id) fprintf(out, "%s%s-", MARKS[i].text, name);
        at += strlen(MARKS[i].text);
    }
}

/* Without shapes it uses those of an earlier panel. Writes nothing for an empty place. */
static void write_panel(const char *shapes, const char *groups, const Plot *plot, int panel,
                        const char *id, FILE *out) {
    const Layout *layout = &plot->layout;
    bool is_open = false;
    for (const char *group, *end = groups;
         (group = strstr(end, "<g fill=")) && (end = end_of(group));) {
        if (panel_of(group, end, layout) != panel) continue;
        if (!is_open) {
            const View view = view_of(layout, panel);
            fputs("<div data-game=\"", out);
            html_text(out, panel < plot->panel_count ? plot->games[panel] : "");
            fprintf(out, "\"><svg viewBox=\"%g %g %g %g\" role=img aria-label=\"", view.left,
                    view.top, view.width, view.height);
            html_text(out, layout->title);
            fputs("\">", out);
            if (shapes) copy(shapes, groups, id, out);
        }
        is_open = true;
        copy(group, end, id, out);
    }
    if (is_open) fputs("</svg></div>\n", out);
}

bool svg_write_panels(const char *folder, const Plot *plot, int only, const char *id, FILE *out) {
    const Layout *layout = &plot->layout;
    char *path = memory_printf("%s/%s.svg", folder, layout->name);
    Error ignored;
    char *text = text_file_read_all(path, LARGEST_FILE, &ignored);
    const char *shapes = text ? strstr(text, "<defs>") : NULL;
    const char *shapes_end = shapes ? strstr(shapes, "</defs>") : NULL;
    const bool is_read = shapes_end != NULL;
    for (int panel = 0; is_read && panel < layout->rows * layout->columns; panel++) {
        if (only != EVERY_PANEL && panel != only) continue;
        write_panel(shapes, shapes_end + strlen("</defs>"), plot, panel, id, out);
        shapes = NULL;
    }
    free(text);
    free(path);
    return is_read;
}
