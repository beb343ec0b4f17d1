"""The part of Python's standard library that the browser gets.

A browser test imports everything that Lapboard's code names, so a module that is needed cannot
stay on this list unnoticed.
"""

from lapboard_cli.builder.cache import Files

_UNUSED = """
    __hello__ __phello__ _aix_support _android_support _apple_support _ios_support
    _osx_support _pydatetime _pyio _pyrepl antigravity bdb cProfile cmd compileall ctypes dbm
    difflib doctest filecmp fileinput ftplib getopt getpass imaplib mailbox modulefinder
    multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty pyclbr pydoc
    rlcompleter sched shelve smtplib socketserver symtable tabnanny this timeit tomllib trace tty
    unittest wave wsgiref xml xmlrpc zipapp zoneinfo
"""
_ENCODINGS = "__init__ aliases ascii cp437 latin_1 utf_8 utf_8_sig utf_16 utf_16_be utf_16_le \
utf_32 utf_32_be utf_32_le unicode_escape raw_unicode_escape idna punycode"


def trimmed(library: Files) -> Files:
    unused = set(_UNUSED.split())
    encodings = set(_ENCODINGS.split())

    def is_needed(path: str) -> bool:
        package, _, module = path.removesuffix(".py").partition("/")
        return module in encodings if package == "encodings" else package not in unused

    return {path: content for path, content in library.items() if is_needed(path)}
