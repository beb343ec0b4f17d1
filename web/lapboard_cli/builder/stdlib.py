"""The part of Python's standard library that the browser gets.

e2e/site/test_standard_library.py fails if anything that Lapboard needs is left out here.
"""

from lapboard_cli.builder.packages.cache import Files

# Modules and packages, by their paths.
_UNUSED = """
    __hello__ __phello__ _aix_support _android_support _apple_support _ios_support _osx_support
    _pydatetime _pyio _pyrepl _strptime antigravity argparse asyncio/proactor_events
    asyncio/windows_events asyncio/windows_utils bdb cProfile calendar cmd code codeop colorsys
    compileall concurrent/futures/process configparser csv ctypes dbm decimal difflib doctest
    filecmp fileinput fractions ftplib getopt getpass gzip hmac http imaplib logging/config
    logging/handlers mailbox mimetypes modulefinder multiprocessing netrc numbers optparse pdb
    pickle pickletools plistlib poplib pprint profile pstats pty py_compile pyclbr pydoc
    pyodide/console quopri rlcompleter runpy sched secrets shelve shlex smtplib socketserver
    statistics stringprep symtable tabnanny this timeit tomllib trace tracemalloc tty unittest
    urllib/request urllib/robotparser uuid wave wsgiref xml xmlrpc zipapp zoneinfo
"""
# Of these packages only the named modules stay. Pyodide imports `email`, but reads no message.
_EMAIL = "__init__"
_ENCODINGS = """
    __init__ aliases ascii cp437 latin_1 raw_unicode_escape unicode_escape utf_8 utf_8_sig
    utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
_SITECUSTOMIZE = b"""
import functools, gc, sys, zipimport

# Looking for garbage among thousands of new functions only slows the start. index.html ends this.
gc.disable()
# zipimport unpacks each module twice: to learn its file's name, and then to run it. It has no
# setting for that, and no upstream issue is known.
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)


class WheelFolder(zipimport.zipimporter):
    # zipimport would look for each package on the disk first, and Pyodide is slow to say no.
    def __init__(self, path):
        wheel, is_inside, folder = path.partition(".whl/")
        if not is_inside:
            raise ImportError(path)
        self.archive, self.prefix = f"{wheel}.whl", f"{folder}/"


sys.path_hooks.insert(0, WheelFolder)
"""


def trimmed(library: Files) -> Files:
    unused = tuple(f"{module}/" for module in _UNUSED.split())
    kept_of = {"email": _EMAIL.split(), "encodings": _ENCODINGS.split()}

    def is_needed(path: str) -> bool:
        package, _, module = path.removesuffix(".py").partition("/")
        if package in kept_of:
            return module in kept_of[package]
        return not f"{path.removesuffix('.py')}/".startswith(unused)

    needed = {path: content for path, content in library.items() if is_needed(path)}
    return needed | {"sitecustomize.py": _SITECUSTOMIZE}
