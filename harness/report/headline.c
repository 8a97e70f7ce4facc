#include "harness/report/headline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { NONE = -1 };

static const double PRECISION = 1e-5; /* a fit's last digits depend on the order of its input */

typedef enum { SURELY_BEHIND, NOT_TOLD_APART } Relation;

/* A contender in the ranking. */
typedef struct {
    const Contender *contender;
    int index;
    double merit;      /* more is better */
    Relation relation; /* to the leader */
    int exhibit;       /* or NONE */
} Place;

typedef struct {
    const Field *field;
    Evidence *evidence;
    Language language;
    Place *places; /* the leader first */
    int count;
    bool is_circular; /* even the leader is surely behind another */
    FILE *out;
} Writer;

Margin margin_by_intervals(const void *context, int one, int other) {
    const Field *field = context;
    const Estimate *lower = &field->contenders[field->less_is_better ? one : other].estimate;
    const Estimate *higher = &field->contenders[field->less_is_better ? other : one].estimate;
    return (Margin){.is_sure = lower->high + PRECISION < higher->low};
}

static int compare_places(const void *left, const void *right) {
    const Place *a = left, *b = right;
    if (a->merit != b->merit) return a->merit > b->merit ? -1 : 1;
    return strcmp(a->contender->name.text, b->contender->name.text);
}

static Margin margin_of(const Writer *writer, int place, int other) {
    const Field *field = writer->field;
    return field->margin(field->context, writer->places[place].index, writer->places[other].index);
}

static bool is_beaten(const Writer *writer, int place) {
    for (int other = 0; other < writer->count; other++)
        if (other != place && margin_of(writer, other, place).is_sure) return true;
    return false;
}

/* By their estimates, but the leader is the first that is surely behind no other. */
static void rank(Writer *writer) {
    const Field *field = writer->field;
    for (int i = 0; i < field->count; i++) {
        const double value = field->contenders[i].estimate.value;
        const double merit = round((field->less_is_better ? -value : value) / PRECISION);
        if (!isnan(value))
            writer->places[writer->count++] =
                (Place){.contender = &field->contenders[i], .index = i, .merit = merit};
    }
    qsort(writer->places, (size_t)writer->count, sizeof(Place), compare_places);

    int leader = 0;
    while (leader < writer->count && is_beaten(writer, leader))
        leader++;
    writer->is_circular = leader == writer->count;
    if (writer->is_circular) return;
    const Place first = writer->places[leader];
    memmove(writer->places + 1, writer->places, (size_t)leader * sizeof(Place));
    writer->places[0] = first;
}

static const char *name_at(const Writer *writer, int place) {
    return writer->places[place].contender->name.text;
}

static bool has_short_names(const Writer *writer) {
    enum { LONGEST = 20 }; /* of two together, on a phone */
    for (int other = 1; other < writer->count; other++)
        if (text_width(name_at(writer, 0)) + text_width(name_at(writer, other)) > LONGEST)
            return false;
    return true;
}

static void label_gap(const Writer *writer, int place, Exhibit *gap) {
    gap->label = phrase("over %s", name_at(writer, place));
    if (has_short_names(writer))
        gap->label = phrase("%s %s", name_at(writer, 0), gap->label.text);
    else
        gap->subject = writer->places[0].contender->name;
}

static void add_exhibit(Writer *writer, int index) {
    Place *place = &writer->places[index];
    const Margin margin = index ? margin_of(writer, 0, index) : (Margin){.gap = {NAN, NAN, NAN}};
    place->relation = margin.is_sure ? SURELY_BEHIND : NOT_TOLD_APART;
    Exhibit exhibit = {.label = place->contender->name,
                       .estimate = place->contender->estimate,
                       .engine = place->contender->engine};
    if (writer->field->quotes_gaps) {
        label_gap(writer, index, &exhibit);
        exhibit.estimate = margin.gap;
        exhibit.lacks_verdict = index && !margin.is_sure && !margin_of(writer, index, 0).is_sure;
    }
    place->exhibit = isnan(exhibit.estimate.value) ? NONE : evidence_add(writer->evidence, exhibit);
}

static void add_exhibits(Writer *writer) {
    const Field *field = writer->field;
    writer->evidence->unit = field->unit;
    if (field->quotes_gaps && writer->count)
        writer->evidence->unit.axis =
            phrase("lead of %s, in %s", name_at(writer, 0), field->unit.axis.text);
    for (int given = 0; field->keeps_order && given < field->count; given++)
        for (int place = 0; place < writer->count; place++)
            if (writer->places[place].index == given) add_exhibit(writer, place);
    for (int place = 0; !field->keeps_order && place < writer->count; place++)
        add_exhibit(writer, place);
}

static int count_of(const Writer *writer, Relation relation) {
    int count = 0;
    for (int place = 1; place < writer->count; place++)
        count += writer->places[place].relation == relation;
    return count;
}

/* True if its engine has several settings beside the leader, and they all stand as it does. */
static bool stands_for_family(const Writer *writer, const Place *place) {
    int members = 0;
    for (const Place *other = writer->places + 1; other < writer->places + writer->count; other++) {
        if (!place->contender->family || other->contender->engine != place->contender->engine)
            continue;
        if (other->relation != place->relation) return false;
        members++;
    }
    return members > 1;
}

static Phrase name_in_list(const Writer *writer, const Place *place) {
    const Contender *contender = place->contender;
    if (!stands_for_family(writer, place)) return contender->name;
    const bool is_leaders = contender->engine == writer->places[0].contender->engine;
    return phrase(is_leaders ? "%s's other settings" : "every setting of %s", contender->family);
}

static void write_names(const Writer *writer, Relation relation, const char *last_joint) {
    enum { MOST_NAMED = 4 };
    Names names = {0};
    for (int place = 1; place < writer->count && names.count <= MOST_NAMED; place++)
        if (writer->places[place].relation == relation)
            names_add(&names, name_in_list(writer, &writer->places[place]).text);
    if (names.count > MOST_NAMED)
        fprintf(writer->out, translate(writer->language, "%d others"), count_of(writer, relation));
    for (int i = 0; names.count <= MOST_NAMED && i < names.count; i++)
        fprintf(writer->out, "%s%s", text_joint(i, names.count, last_joint), names.items[i]);
    names_free(&names);
}

/* The nearest that cannot be told from the leader, or else the nearest; and the last. */
static int choose_quoted(const Writer *writer, int quoted[2]) {
    int rival = NONE, nearest = NONE, last = NONE;
    for (int place = 1; place < writer->count; place++) {
        if (writer->places[place].exhibit == NONE) continue;
        if (rival == NONE && writer->places[place].relation == NOT_TOLD_APART) rival = place;
        if (nearest == NONE) nearest = place;
        last = place;
    }
    quoted[0] = rival == NONE ? nearest : rival;
    quoted[1] = last;
    if (last == NONE) return 0;
    return quoted[0] == last ? 1 : 2;
}

static Phrase quote(const Writer *writer, int place) {
    return evidence_quote(writer->evidence, writer->places[place].exhibit);
}

static void write_figures(const Writer *writer, const int *quoted, int count) {
    const Language language = writer->language;
    const bool quotes_gaps = writer->field->quotes_gaps;
    if (!quotes_gaps)
        fprintf(writer->out, translate(language, "%s, against "), quote(writer, 0).text);
    if (writer->count == 2 && writer->places[1].relation == SURELY_BEHIND) {
        fputs(quote(writer, 1).text, writer->out); /* the other has just been named */
        return;
    }
    for (int i = 0; i < count; i++) {
        fputs(text_joint(i, count, language_and(language)), writer->out);
        fprintf(writer->out,
                quotes_gaps ? translate(language, "%s against %s")
                            : translate(language, "%s for %s"),
                quote(writer, quoted[i]).text, name_at(writer, quoted[i]));
    }
}

static void write_winner(const Writer *writer) {
    const Field *field = writer->field;
    if (writer->count == 2)
        fprintf(writer->out, translate(writer->language, "%s %s than %s"), name_at(writer, 0),
                field->is_better, name_at(writer, 1));
    else
        fprintf(writer->out, "%s %s", name_at(writer, 0), field->is_best);
}

static void write_doubt(const Writer *writer) {
    const Language language = writer->language;
    FILE *out = writer->out;
    fprintf(out, translate(language, "It is not yet known which %s"),
            writer->count == 2 ? writer->field->is_better : writer->field->is_best);
    if (writer->count == 2) return;
    if (writer->is_circular) {
        fputs(translate(language, ": each is surely behind another"), out);
        return;
    }
    /* The others are still in their order, so the second place has the best of their results. */
    fprintf(out,
            writer->places[0].merit > writer->places[1].merit
                ? translate(language, ": %s has the best result overall, but cannot be told from ")
                : translate(language, ": %s cannot be told from "),
            name_at(writer, 0));
    write_names(writer, NOT_TOLD_APART, translate(language, " or "));
    if (!count_of(writer, SURELY_BEHIND)) return;
    fputs(translate(language, "; it is surely ahead of "), out);
    write_names(writer, SURELY_BEHIND, language_and(language));
}

/* The first whose gap looks sure but has no verdict; or NONE. */
static int find_withheld(const Writer *writer) {
    for (int place = 1; writer->field->caution && place < writer->count; place++)
        if (writer->places[place].exhibit != NONE &&
            evidence_is_withheld(writer->evidence, writer->places[place].exhibit))
            return place;
    return NONE;
}

static void introduce_figures(const Writer *writer, bool has_winner) {
    const Language language = writer->language;
    const bool has_named_leader = writer->count > 2 && !writer->is_circular;
    FILE *out = writer->out;
    if (writer->field->quotes_gaps && has_winner)
        fprintf(out, translate(language, ": it %s "), writer->field->has);
    else if (writer->field->quotes_gaps)
        fprintf(out, ". %s %s ", has_named_leader ? "It" : name_at(writer, 0), writer->field->has);
    else if (has_winner)
        fputs(translate(language, ": "), out);
    else if (has_named_leader)
        fputs(translate(language, ". It has "), out);
    else
        fprintf(out, translate(language, ". %s has "), name_at(writer, 0));
}

/* More samples could not part them. */
static bool are_exactly_level(const Writer *writer) {
    for (const Place *place = writer->places; place < writer->places + writer->count; place++) {
        const Estimate *estimate = &place->contender->estimate;
        if (estimate->low != estimate->high || place->merit != writer->places->merit) return false;
    }
    return !writer->field->quotes_gaps;
}

static void write_level(const Writer *writer) {
    fprintf(writer->out, translate(writer->language, "%s is level with "), name_at(writer, 0));
    write_names(writer, NOT_TOLD_APART, language_and(writer->language));
    fprintf(writer->out, translate(writer->language, ", at %s"), quote(writer, 0).text);
    fputc('.', writer->out);
}

static void write_sentences(const Writer *writer) {
    if (are_exactly_level(writer)) {
        write_level(writer);
        return;
    }
    const bool has_winner = !count_of(writer, NOT_TOLD_APART);
    if (has_winner)
        write_winner(writer);
    else
        write_doubt(writer);

    int quoted[2];
    const int count = choose_quoted(writer, quoted);
    if (count) {
        introduce_figures(writer, has_winner);
        write_figures(writer, quoted, count);
    }
    fputc('.', writer->out);
    const int withheld = find_withheld(writer);
    if (withheld != NONE)
        fprintf(writer->out,
                " Against %s the interval excludes zero, but that is no verdict, since %s.",
                name_at(writer, withheld), writer->field->caution);
}

Headline headline_write(const Field *field, Evidence *evidence, FILE *out) {
    Writer writer = {.field = field,
                     .evidence = evidence,
                     .language = evidence->language,
                     .places = memory_zeroed((size_t)field->count + 1, sizeof(Place)),
                     .out = out};
    rank(&writer);
    add_exhibits(&writer);
    if (out && writer.count > 1) write_sentences(&writer);
    const Headline headline = {.leader = writer.count > 0 ? writer.places[0].index : NONE,
                               .runner_up = writer.count > 1 ? writer.places[1].index : NONE,
                               .gives_caution = out && find_withheld(&writer) != NONE};
    free(writer.places);
    return headline;
}
