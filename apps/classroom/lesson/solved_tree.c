#include "apps/classroom/lesson/solved_tree.h"

bool solved_tree_open(const Variant *trees, const char *literal, CutRule cut_rule,
                      SolvedTree *solved, Error *error) {
    *solved = (SolvedTree){0};
    const bool ok =
        entrant_parse("alphabeta", &solved->alphabeta, error) &&
        position_parse(trees, literal, &solved->position, NULL, error) &&
        trace_record(&solved->alphabeta, &solved->position, 0, cut_rule, &solved->trace, error);
    solved->trace.is_binary = false;
    return ok;
}

void solved_tree_close(SolvedTree *solved) {
    trace_free(&solved->trace);
    position_close(&solved->position);
    entrant_close(&solved->alphabeta);
}
