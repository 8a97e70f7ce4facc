/* After its point shapes, gnuplot's file is a row of groups, each of one style and in one panel.
 * They are copied as they are, into a picture whose view is that panel. */
#include "harness/report/svg.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "harness/formats/html.h"
#include "harness/formats/text_file.h"
#include "harness/report/gnuplot.h"
#include "harness/report/layout.h"

enum { LARGEST_FILE = 64 << 20 };

/* What gnuplot keeps above the panels for the figure's title, which the page sets as text. */
static const double TITLE_BAND = 26;

typedef struct {
    double left, top, width, height;
} View;

static View view_of(const Layout *layout, int panel) {
    const int row = panel / layout->columns;
    const int column = panel % layout->columns;
    const double margin = (layout->width - layout->columns * layout->panel_width) / 2.0;
    const double height = (layout->height - TITLE_BAND) / layout->rows;
    return (View){.left = margin + column * layout->panel_width,
                  .top = TITLE_BAND + row * height,
                  .width = layout->panel_width,
                  .height = height};
}

/* Just after the group's closing tag, or NULL. */
static const char *end_of(const char *group) {
    int depth = 0;
    for (const char *tag = strchr(group, '<'); tag; tag = strchr(tag + 1, '<')) {
        if (strncmp(tag, "<g ", 3) == 0) depth++;
        if (strncmp(tag, "</g>", 4) == 0) depth--;
        if (!depth) return tag + strlen("</g>");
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
    bool is_in_tag = false;
    while (at < end) {
        if (*at == '<') is_in_tag = true;
        if (*at == '>') is_in_tag = false;
        /* Only a tag can hold a mark; LENGTH(MARKS) stands for none. */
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

static void open_panel(const Figure *figure, int panel, FILE *out) {
    const Layout layout = layout_of(figure);
    const View view = view_of(&layout, panel);
    fputs("<div data-game=\"", out);
    html_text(out, figure->panels[panel].game.text);
    fprintf(out, "\"><svg viewBox=\"%g %g %g %g\" role=img aria-label=\"", view.left, view.top,
            view.width, view.height);
    html_text(out, figure->title);
    fputs("\">", out);
}

/* The first panel gets the point shapes, and the others use those. */
static void write_panels(const char *shapes, const char *groups, const Figure *figure,
                         const char *id, FILE *out) {
    static const char SPECK[] = "<polygon fill = '" PANEL_SPECK;
    int panel = -1;
    bool is_open = false;
    bool has_shapes = false;
    const char *end = groups;
    while (true) {
        const char *group = strstr(end, "<g fill=");
        if (!group) break;
        end = end_of(group);
        if (!end) break;
        /* Each panel starts with the group that draws its speck. */
        if (memmem(group, (size_t)(end - group), SPECK, strlen(SPECK))) {
            if (is_open) fputs("</svg></div>\n", out);
            panel++;
            is_open = panel < figure->panel_count;
            if (is_open) open_panel(figure, panel, out);
            if (is_open && !has_shapes) {
                copy(shapes, groups, id, out);
                has_shapes = true;
            }
        }
        if (is_open) copy(group, end, id, out);
    }
    if (is_open) fputs("</svg></div>\n", out);
}

bool svg_write_panels(const char *folder, const Figure *figure, const char *id, FILE *out) {
    char *path = memory_printf("%s/%s.svg", folder, figure->name);
    char *text = text_file_read_all(path, LARGEST_FILE, &(Error){0});
    const char *shapes = text ? strstr(text, "<defs>") : NULL;
    const char *shapes_end = shapes ? strstr(shapes, "</defs>") : NULL;
    const bool is_read = shapes_end != NULL;
    if (is_read) write_panels(shapes, shapes_end + strlen("</defs>"), figure, id, out);
    free(text);
    free(path);
    return is_read;
}
