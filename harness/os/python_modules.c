#include "harness/os/python_modules.h"

/* Its arguments are each module's name and text, "--", and those of `main`. */
static const char START[] = "import sys\n"
                            "sys.path.pop(0)\n"
                            "end = sys.argv.index('--')\n"
                            "for name, text in zip(sys.argv[1:end:2], sys.argv[2:end:2]):\n"
                            "    parts = name.split('.')\n"
                            "    for count in range(1, len(parts) + 1):\n"
                            "        path = '.'.join(parts[:count])\n"
                            "        module = sys.modules.setdefault(path, type(sys)(path))\n"
                            "    module.__package__ = name.rpartition('.')[0]\n"
                            "    exec(compile(text, parts[-1] + '.py', 'exec'), vars(module))\n"
                            "module.main(*sys.argv[end + 1:])";

CommandLine python_command(const PythonModule *modules, int count) {
    CommandLine command = {0};
    command_line_add(&command, "python3", "-Wignore", "-BXutf8", "-c", START);
    for (int i = 0; i < count; i++)
        command_line_add(&command, modules[i].name, modules[i].text);
    command_line_add(&command, "--");
    return command;
}
