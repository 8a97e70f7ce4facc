#include "harness/report/layout.h"

#include "base/text.h"
#include "games/types.h"

enum { PIXELS_PER_LETTER = 9 }; /* as gnuplot reckons in SVG */
enum { PHONE_WIDTH = 420 };     /* of a panel whose letters can be read on one */

typedef struct {
    int width, height;
} Size;

static int longest_tic(const Axis *axis) {
    int letters = 0;
    for (int i = 0; i < axis->tic_count; i++)
        letters = score_max(letters, text_width(axis->tics[i].label.text));
    return letters;
}

static Size size_of_table(const Panel *panel) {
    const int cells = score_max(4, panel->y.tic_count);
    const bool is_brief = panel->series_count && panel->series[0].is_brief;
    const int cell_width = is_brief ? 32 : 58;
    const int cell_height = is_brief ? 26 : 40;
    return (Size){.width = 60 + PIXELS_PER_LETTER * longest_tic(&panel->y) + cell_width * cells,
                  .height = 120 + cell_height * cells};
}

static Size size_of_list(const Panel *panel) {
    return (Size){.width = 230 + PIXELS_PER_LETTER * longest_tic(&panel->y),
                  .height = 130 + 30 * panel->y.tic_count};
}

static Size size_of_captioned_list(const Panel *panel) {
    enum { NARROW_LETTER = 8, MARGINS = 50, ROW_HEIGHT = 40 };
    int letters = text_width(panel->x.label.text);
    for (const Tic *tic = panel->y.tics; tic < panel->y.tics + panel->y.tic_count; tic++)
        letters =
            score_max(letters, text_width(tic->label.text) + 1 + text_width(tic->caption.text));
    return (Size){.width = MARGINS + NARROW_LETTER * letters,
                  .height = 130 + ROW_HEIGHT * panel->y.tic_count};
}

/* gnuplot may give the key a single column. */
static Size size_of_graph(const Panel *panel) {
    enum { SAMPLE_LETTERS = 6, LINE_HEIGHT = 20 };
    int entries = 0, letters = 0;
    for (int i = 0; i < panel->series_count; i++) {
        if (*panel->series[i].title.text) entries++;
        letters = score_max(letters, text_width(panel->series[i].title.text));
    }
    return (Size){.width = PIXELS_PER_LETTER * (letters + SAMPLE_LETTERS),
                  .height = entries ? 320 + LINE_HEIGHT * entries : 380};
}

static Size size_of(const Panel *panel) {
    if (panel->x.is_list) return size_of_table(panel);
    if (panel->y.has_captions) return size_of_captioned_list(panel);
    return panel->y.is_list ? size_of_list(panel) : size_of_graph(panel);
}

Layout layout_of(const Figure *figure) {
    enum { TITLE_HEIGHT = 40, NARROWEST = 760, WIDEST_OF_THREE = 520, TITLE_MARGINS = 90 };
    Size largest = {.width = PHONE_WIDTH, .height = 0};
    for (int i = 0; i < figure->panel_count; i++) {
        const Panel *panel = &figure->panels[i];
        const Size size = size_of(panel);
        const int title_width = TITLE_MARGINS + PIXELS_PER_LETTER * text_width(panel->title.text);
        largest.width = score_max(largest.width, score_max(size.width, title_width));
        largest.height = score_max(largest.height, size.height);
    }
    const int panels = score_max(1, figure->panel_count);
    const int most_columns = largest.width <= WIDEST_OF_THREE && panels > 4 ? 3 : 2;
    const int columns = score_min(panels, most_columns);
    const int rows = (panels + columns - 1) / columns;
    return (Layout){.width = score_max(NARROWEST, columns * largest.width),
                    .height = rows * largest.height + TITLE_HEIGHT,
                    .columns = columns,
                    .rows = rows,
                    .panel_width = largest.width};
}

Print print_of(const Panel *panel) {
    static const double COLUMN_WIDTH = 3.3, FONT_SIZE = 11;
    enum { TITLE_HEIGHT = 40 };
    const Size size = size_of(panel);
    const double shrinking = (double)PHONE_WIDTH / score_max(size.width, PHONE_WIDTH);
    const double inches_per_pixel = shrinking * COLUMN_WIDTH / PHONE_WIDTH;
    return (Print){.width = COLUMN_WIDTH,
                   .height = (size.height - TITLE_HEIGHT) * inches_per_pixel,
                   .font_size = shrinking * FONT_SIZE};
}
