#include "harness/classwork/scripts.h"

#include <string.h>

#include "base/compiler.h"

/* Each imports only those before it. */
static const struct {
    const char *name, *text;
} MODULES[] = {
    /* clang-format off */
    {"naming", (const char[]){
#include "embedded/naming.py.inc"
        '\0'}},
    {"source", (const char[]){
#include "embedded/source.py.inc"
        '\0'}},
    {"choice", (const char[]){
#include "embedded/choice.py.inc"
        '\0'}},
    {"class_list", (const char[]){
#include "embedded/class_list.py.inc"
        '\0'}},
    {"loading", (const char[]){
#include "embedded/loading.py.inc"
        '\0'}},
    {"clues", (const char[]){
#include "embedded/clues.py.inc"
        '\0'}},
    {"trees", (const char[]){
#include "embedded/trees.py.inc"
        '\0'}},
    {"writing", (const char[]){
#include "embedded/writing.py.inc"
        '\0'}},
    {"records", (const char[]){
#include "embedded/records.py.inc"
        '\0'}},
    {"forms", (const char[]){
#include "embedded/forms.py.inc"
        '\0'}},
    {"calls", (const char[]){
#include "embedded/calls.py.inc"
        '\0'}},
    {"watcher", (const char[]){
#include "embedded/watcher.py.inc"
        '\0'}},
    {"cuts", (const char[]){
#include "embedded/cuts.py.inc"
        '\0'}},
    {"processes", (const char[]){
#include "embedded/processes.py.inc"
        '\0'}},
    {"trial", (const char[]){
#include "embedded/trial.py.inc"
        '\0'}},
    {"reading", (const char[]){
#include "embedded/reading.py.inc"
        '\0'}},
    {"probing", (const char[]){
#include "embedded/probing.py.inc"
        '\0'}},
    {"examiner", (const char[]){
#include "embedded/examiner.py.inc"
        '\0'}},
    {"marker", (const char[]){
#include "embedded/marker.py.inc"
        '\0'}},
    /* clang-format on */
};

/* Its arguments are each module's name and text, "--", and those of the last module's `main`. */
static const char START[] =
    "import sys\n"
    "sys.path.pop(0)\n"
    "end = sys.argv.index('--')\n"
    "sys.modules['_classwork'] = type(sys)('_classwork')\n"
    "for name, text in zip(sys.argv[1:end:2], sys.argv[2:end:2]):\n"
    "    module = sys.modules['_classwork.' + name] = type(sys)('_classwork.' + name)\n"
    "    module.__package__ = '_classwork'\n"
    "    exec(compile(text, name + '.py', 'exec'), vars(module))\n"
    "module.main(*sys.argv[end + 1:])";

CommandLine script_command(const char *module) {
    CommandLine command = {0};
    command_line_add(&command, "python3", "-Wignore", "-BXutf8", "-c", START);
    for (int i = 0; i < LENGTH(MODULES); i++) {
        command_line_add(&command, MODULES[i].name, MODULES[i].text);
        if (!strcmp(MODULES[i].name, module)) break;
    }
    command_line_add(&command, "--");
    return command;
}
