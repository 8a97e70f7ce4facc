/* Counts the records of a file that are of no use, for a note. */
#pragma once

#include "base/phrase.h"
#include "base/text.h"

typedef struct {
    long count, first_line;
} LeftOut;

/* Is true, since the reading goes on. */
static inline bool left_out_add(LeftOut *left, long line) {
    if (!left->count++) left->first_line = line;
    return true;
}

/* As in "left out 3 games without a result, the first at line 22". */
static inline Phrase left_out_describe(const LeftOut *left, const char *record, const char *why) {
    return phrase("left out %ld %s%s %s, %sat line %ld", left->count, record,
                  text_plural(left->count), why, left->count > 1 ? "the first " : "",
                  left->first_line);
}

/* Why a record cannot be read. A zeroed Damage is none. */
typedef struct {
    long line;
    Phrase cause;
} Damage;

/* Keeps the first cause, from which later ones may follow. */
static inline void damage_note(Damage *damage, long line, const char *cause) {
    if (!damage->line) *damage = (Damage){line, phrase("%s", cause)};
}

typedef struct {
    LeftOut records;
    Damage first;
} Damaged;

/* `line` is the record's first. Is true, since the reading goes on. */
static inline bool damaged_add(Damaged *damaged, long line, const Damage *damage) {
    if (!damaged->records.count) damaged->first = *damage;
    return left_out_add(&damaged->records, line);
}

static inline Phrase damaged_describe(const Damaged *damaged) {
    const Damage *first = &damaged->first;
    const Phrase count = left_out_describe(&damaged->records, "game", "that cannot be read");
    if (first->line == damaged->records.first_line)
        return phrase("%s: %s", count.text, first->cause.text);
    return phrase("%s: in line %ld, %s", count.text, first->line, first->cause.text);
}
