#include "apps/classroom/homework/scripts.h"

#include "base/compiler.h"
#include "harness/os/python_modules.h"

#define MARKER "apps.classroom.homework.marker."

/* Each imports only those before it. */
static const PythonModule MODULES[] = {
    /* clang-format off */
    {"harness.players.handins." "folder_list", (const char[]){
#include "embedded/folder_list.py.inc"
        '\0'}},
    {MARKER "naming", (const char[]){
#include "embedded/naming.py.inc"
        '\0'}},
    {MARKER "source", (const char[]){
#include "embedded/source.py.inc"
        '\0'}},
    {MARKER "choice", (const char[]){
#include "embedded/choice.py.inc"
        '\0'}},
    {MARKER "search_list", (const char[]){
#include "embedded/search_list.py.inc"
        '\0'}},
    {MARKER "loading", (const char[]){
#include "embedded/loading.py.inc"
        '\0'}},
    {MARKER "clues", (const char[]){
#include "embedded/clues.py.inc"
        '\0'}},
    {MARKER "trees", (const char[]){
#include "embedded/trees.py.inc"
        '\0'}},
    {MARKER "writing", (const char[]){
#include "embedded/writing.py.inc"
        '\0'}},
    {MARKER "records", (const char[]){
#include "embedded/records.py.inc"
        '\0'}},
    {MARKER "forms", (const char[]){
#include "embedded/forms.py.inc"
        '\0'}},
    {MARKER "calls", (const char[]){
#include "embedded/calls.py.inc"
        '\0'}},
    {MARKER "watcher", (const char[]){
#include "embedded/watcher.py.inc"
        '\0'}},
    {MARKER "cuts", (const char[]){
#include "embedded/cuts.py.inc"
        '\0'}},
    {MARKER "processes", (const char[]){
#include "embedded/processes.py.inc"
        '\0'}},
    {MARKER "trial", (const char[]){
#include "embedded/trial.py.inc"
        '\0'}},
    {MARKER "reading", (const char[]){
#include "embedded/reading.py.inc"
        '\0'}},
    {MARKER "probing", (const char[]){
#include "embedded/probing.py.inc"
        '\0'}},
    {MARKER "examiner", (const char[]){
#include "embedded/examiner.py.inc"
        '\0'}},
    {MARKER "marker", (const char[]){
#include "embedded/marker.py.inc"
        '\0'}},
    /* clang-format on */
};
enum { UP_TO_SEARCH_LIST = 5 };

CommandLine script_search_list(const char *function) {
    CommandLine command = python_command(MODULES, UP_TO_SEARCH_LIST);
    command_line_add(&command, function ? function : "");
    return command;
}

CommandLine script_marker(const char *file, const char *function, bool needs_move) {
    CommandLine command = python_command(MODULES, LENGTH(MODULES));
    command_line_add(&command, file, function, needs_move ? "move" : "");
    return command;
}
