#include "harness/run/programs.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "harness/formats/text_file.h"
#include "harness/os/file.h"
#include "harness/players/external/program_files.h"
#include "harness/run/older.h"
#include "harness/run/warnings.h"

/* A line is a hash of 16 digits, two spaces and a name. */
enum { NAME_OFFSET = 18, LARGEST_LIST = 64 << 20 };

typedef struct {
    Names names;
    uint64_t *hashes; /* by name */
    Names code;       /* those of the names that are known to be code */
} Listing;

static void listing_add(Listing *listing, const char *name, uint64_t hash) {
    const int count = listing->names.count;
    if (names_add(&listing->names, name) < count) return;
    listing->hashes = memory_grow(listing->hashes, (size_t)count, sizeof hash);
    listing->hashes[count] = hash;
}

static void listing_free(Listing *listing) {
    names_free(&listing->names);
    names_free(&listing->code);
    free(listing->hashes);
}

static Listing listing_of_entrants(const Entrant *entrants, int count) {
    Listing listing = {0};
    for (const Entrant *entrant = entrants; entrant < entrants + count; entrant++) {
        ProgramFiles files = program_files_find(entrant);
        for (int i = 0; i < files.count; i++) {
            const ProgramFile *file = &files.items[i];
            uint64_t hash;
            if (names_find(&listing.names, file->name) < 0 && file_hash(file->path, &hash))
                listing_add(&listing, file->name, hash);
            if (file->is_code) names_add(&listing.code, file->name);
        }
        program_files_free(&files);
    }
    return listing;
}

static Listing listing_of_text(const char *text) {
    Listing listing = {0};
    char *lines = memory_printf("%s", text);
    for (char *rest = lines; rest;) {
        const char *line = strsep(&rest, "\n");
        if (strlen(line) > NAME_OFFSET)
            listing_add(&listing, line + NAME_OFFSET, strtoull(line, NULL, 16));
    }
    free(lines);
    return listing;
}

/* Free the listing even if this fails. */
static bool listing_read(const char *folder, Listing *listing, Error *error) {
    char *path = folder_path(folder, PROGRAMS_FILE);
    char *text = text_file_read_all(path, LARGEST_LIST, error);
    const bool ok = text;
    *listing = listing_of_text(ok ? text : "");
    free(text);
    free(path);
    return ok;
}

/* The reader of the folder's file has made the typography of its names plain. */
static int listing_find(const Listing *listing, const char *name) {
    int index = names_find(&listing->names, name);
    for (int i = 0; index < 0 && i < listing->names.count; i++)
        if (names_are_same(listing->names.items[i], name)) index = i;
    return index;
}

static bool has_changed(const Listing *before, int index, const Listing *now) {
    const int found = listing_find(now, before->names.items[index]);
    return found < 0 || !now->hashes || now->hashes[found] != before->hashes[index];
}

static void print_line(const Listing *listing, int index, FILE *out) {
    fprintf(out, "%016" PRIx64 "  %s\n", listing->hashes[index], listing->names.items[index]);
}

char *programs_list(const Entrant *entrants, int count) {
    Listing listing = listing_of_entrants(entrants, count);
    Draft text;
    draft_begin(&text);
    for (int i = 0; i < listing.names.count; i++)
        print_line(&listing, i, text.out);
    listing_free(&listing);
    return draft_take(&text);
}

/* Before 1.2 the list had only a program and its first argument. */
static void warn_of_unlisted(const Plan *plan, const Listing *stored, FILE *warnings) {
    for (int i = 0; i < plan->setup.entrant_count; i++) {
        ProgramFiles files = program_files_find(&plan->setup.entrants[i]);
        const bool has_played = files.count && listing_find(stored, files.items[0].name) >= 0;
        for (int file = 1; has_played && file < files.count; file++)
            if (files.items[file].is_code && listing_find(stored, files.items[file].name) < 0)
                fprintf(warnings,
                        "the release that began this run kept no hash of %s, which may have "
                        "changed since\n",
                        files.items[file].name);
        program_files_free(&files);
    }
}

bool programs_match_folder(const Plan *plan, const char *list, const char *folder, FILE *warnings,
                           Error *error) {
    Listing now = listing_of_text(list);
    Listing stored;
    bool ok = listing_read(folder, &stored, error);
    for (int i = 0; ok && i < stored.names.count; i++)
        if (has_changed(&stored, i, &now))
            ok = error_set(error, "an engine's program has changed: %s lists another '%.200s'",
                           PROGRAMS_FILE, stored.names.items[i]);
    if (ok && !older_lists_all_files(folder)) warn_of_unlisted(plan, &stored, warnings);
    listing_free(&stored);
    listing_free(&now);
    return ok;
}

bool programs_review(const Plan *plan, const char *list, const char *folder, Error *error) {
    if (!*list || !folder_has(folder, PROGRAMS_FILE)) return true;
    Listing before = listing_of_text(list);
    Listing now = listing_of_entrants(plan->setup.entrants, plan->setup.entrant_count);
    Draft kept, warnings;
    draft_begin(&kept);
    draft_begin(&warnings);
    for (int i = 0; i < before.names.count; i++) {
        const char *name = before.names.items[i];
        const bool is_changed = has_changed(&before, i, &now);
        const bool is_code = names_find(&now.code, name) >= 0;
        const bool is_output = is_changed && !is_code && listing_find(&now, name) >= 0;
        if (is_output)
            setup_note(&plan->setup, "%s changed during the run, so it counts as output", name);
        else
            print_line(&before, i, kept.out);
        if (is_changed && is_code)
            fprintf(warnings.out,
                    "%s changed during the run, so two versions of it may have played\n", name);
    }
    const char *lines = draft_text(&warnings);
    const bool ok = draft_save(&kept, folder, PROGRAMS_FILE, error) &&
                    warnings_keep(folder, lines, strlen(lines), error);
    draft_discard(&warnings);
    listing_free(&before);
    listing_free(&now);
    return ok;
}
