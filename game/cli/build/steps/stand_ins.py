"""The few modules of the browser's library that are ours, each there to shorten the start."""

_SITECUSTOMIZE = b"""
import gc, sys

# Starting makes little garbage, so looking for it only takes time. The entry script ends this.
gc.disable()

# The slowest import of all, and used only once there is a traceback to format.
def load_colours(name):
    del sys.modules["_colorize"]
    vars(colours).update(vars(__import__("_colorize")))
    del colours.__getattr__
    return getattr(colours, name)

colours = sys.modules["_colorize"] = type(sys)("_colorize")
colours.__file__ = None  # what tools that list modules ask for
colours.__getattr__ = load_colours
"""

# The game installs no packages, and this is all that Pyodide asks of its installer as it starts.
_PACKAGE_LOADER = b"""
import site

class Folder:
    def __init__(self, path):
        self.path = path

    def __str__(self):
        return self.path

SITE_PACKAGES, DSO_DIR = Folder(site.getsitepackages()[0]), Folder("/usr/lib")

def init_loaded_packages():
    pass
"""

# A page cannot start a process, and this is all that asyncio needs in order to load.
_SUBPROCESS = b"PIPE, STDOUT, DEVNULL = -1, -2, -3"

SOURCES = {
    "sitecustomize.py": _SITECUSTOMIZE,
    "pyodide/_package_loader.py": _PACKAGE_LOADER,
    "subprocess.py": _SUBPROCESS,
}

SPARED = (
    *("pyodide._package_loader", "pyodide.common", "subprocess", "locale"),
    *("shutil", "tempfile", "zipfile", "pathlib", "glob", "fnmatch", "ntpath", "random"),
)
"""The modules that these replace, and those that are loaded for them alone."""
