/* A trace as a picture, through Graphviz. */
#pragma once

#include "apps/classroom/lesson/trace.h"
#include "base/draft.h"

typedef struct {
    Language language;
    bool is_blank;       /* a sheet to fill in: the shapes, and only the leaves' values */
    bool is_on_a4;       /* else the picture is the size of its tree */
    const char *caption; /* plain text, with \n between lines; NULL for one that names the engine */
} DrawOptions;

/* The name in lower case, or NULL if it is not svg, png, pdf or dot. */
const char *draw_find_format(const char *name);

/* Refuses a name that does not end in .svg, .png, .pdf or .dot, or whose folder is missing. */
bool draw_check_path(const char *path, Error *error);

/* Adds the picture to a draft that has begun. */
bool draw_in_memory(const Trace *trace, const DrawOptions *options, const char *format,
                    Draft *picture, Error *error);

/* Writes the file whole or not at all, in the format of its extension. Only .dot needs no Graphviz.
 * A tree too large to read is refused. */
bool draw_trace(const Trace *trace, const DrawOptions *options, const char *path, Error *error);
