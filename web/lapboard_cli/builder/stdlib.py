"""The part of Python's standard library that the browser gets.

e2e/test_standard_library.py fails if anything that Lapboard needs is left out here.
"""

from lapboard_cli.builder.cache import Files

# Modules and packages, by their paths.
_UNUSED = """
    __hello__ __phello__ _aix_support _android_support _apple_support _ios_support _osx_support
    _pydatetime _pyio _pyrepl _strptime antigravity argparse bdb cProfile cmd compileall
    concurrent/futures/process configparser ctypes dbm difflib doctest email/mime filecmp fileinput
    ftplib getopt getpass http imaplib logging/config logging/handlers mailbox mimetypes
    modulefinder multiprocessing netrc optparse pdb pickle pickletools plistlib poplib profile
    pstats pty pyclbr pydoc rlcompleter sched shelve smtplib socketserver statistics symtable
    tabnanny this timeit tomllib trace tty unittest urllib/request urllib/robotparser uuid wave
    wsgiref xml xmlrpc zipapp zoneinfo asyncio/proactor_events asyncio/windows_events
    asyncio/windows_utils
"""
_ENCODINGS = """
    __init__ aliases ascii cp437 latin_1 raw_unicode_escape unicode_escape utf_8 utf_8_sig
    utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
# Looking for garbage among thousands of new functions only slows the start. index.html ends this.
_SITECUSTOMIZE = b"import gc\ngc.disable()\n"


def trimmed(library: Files) -> Files:
    unused = tuple(f"{module}/" for module in _UNUSED.split())
    encodings = {f"encodings/{name}.py" for name in _ENCODINGS.split()}

    def is_needed(path: str) -> bool:
        if path.startswith("encodings/"):
            return path in encodings
        return not f"{path.removesuffix('.py')}/".startswith(unused)

    needed = {path: content for path, content in library.items() if is_needed(path)}
    return needed | {"sitecustomize.py": _SITECUSTOMIZE}
