"""Says what this Python needs in a sandbox, with its packages. sandbox.c runs it.

The argument is a folder that must stay out of sight. It prints settings of the environment, and then paths to be
read; each ends with a NUL, and an empty one comes before each list.
"""
import importlib.util
import os
import site
import sys


def is_within(path: str, folder: str) -> bool:
    return os.path.commonpath([os.path.realpath(path), os.path.realpath(folder)]) == os.path.realpath(folder)


def links_from(path: str) -> "list[str]":
    """The path, and each link on the way to its file."""
    chain = [path]
    while os.path.islink(chain[-1]) and os.path.exists(path):
        chain.append(os.path.normpath(os.path.join(os.path.dirname(chain[-1]), os.readlink(chain[-1]))))
    return chain


def main(hidden: str) -> None:
    if sys.version_info < (3, 9):
        sys.exit("plymeter needs Python 3.9 or later, and python3 is %d.%d" % sys.version_info[:2])
    # A path of modules that is only where the teacher works holds the teacher's files.
    private = [hidden, os.getcwd(), os.path.expanduser("~")]
    modules = [os.path.abspath(path) for path in sys.path if path and os.path.exists(path)]
    modules = [path for path in modules
               if not is_within(path, hidden) and not any(is_within(folder, path) for folder in private)]
    prefixes = [sys.base_prefix, sys.prefix]
    paths = [os.path.join(prefix, name) for prefix in prefixes for name in ("bin", "lib", "lib64", "pyvenv.cfg")]
    paths += modules + links_from(sys.executable)
    rules = importlib.util.find_spec("plymeter")
    if rules and rules.origin:
        paths += links_from(os.path.join(os.path.dirname(rules.origin), "libplymeter.so"))

    settings = ["PATH=" + os.path.dirname(sys.executable) + ":/usr/local/bin:/usr/bin:/bin",
                "PYTHONPATH=" + ":".join(modules), "PYTHONUSERBASE=" + site.getuserbase()]
    shown = []  # type: list[str]
    for path in paths:
        if os.path.exists(path) and not any((path + "/").startswith(other + "/") for other in shown):
            shown.append(path)
    sys.stdout.buffer.write(b"".join(os.fsencode(field) + b"\0" for field in ["", *settings, "", *shown]))


main(sys.argv[1])
