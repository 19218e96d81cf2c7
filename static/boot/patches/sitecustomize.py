"""Every patch to Python's library. Python runs this first, in a built site only.

Its sibling runtime.js patches the JavaScript. docs/architecture.md gives the gains.
"""

import _thread
import sys
from _frozen_importlib import ModuleSpec


def _nothing():
    return {"__all__": ()}


def _unused(*names):
    return {name: type(name, (), {}) for name in names}


def _package_loader():
    """The game installs no packages, and this is all that Pyodide asks of its installer."""
    import site

    # Unused, but a memory snapshot counts on the original having looked it up.
    from pyodide_js import loadedPackages

    class Folder:
        def __init__(self, path):
            self.path = path

        def __str__(self):
            return self.path

    return {
        "SITE_PACKAGES": Folder(site.getsitepackages()[0]),
        "DSO_DIR": Folder("/usr/lib"),
        "init_loaded_packages": lambda: None,
        "loadedPackages": loadedPackages,
    }


def _unix_events():
    """Pyodide's policy for event loops derives from the default one, and overrides it all."""
    from asyncio.events import _BaseDefaultEventLoopPolicy

    return {"__all__": (), "_DefaultEventLoopPolicy": _BaseDefaultEventLoopPolicy}


_STAND_INS = {
    "pyodide._package_loader": _package_loader,
    # A page has neither sockets nor processes, and Pyodide brings its own event loop.
    "asyncio.base_events": _nothing,
    "asyncio.streams": _nothing,
    "asyncio.subprocess": _nothing,
    "asyncio.unix_events": _unix_events,
    "socket": lambda: {"AF_UNSPEC": 0, "AI_PASSIVE": 1},
    "subprocess": lambda: {"PIPE": -1, "STDOUT": -2, "DEVNULL": -3},
    "asyncio.protocols": _nothing,
    "asyncio.transports": _nothing,
    "asyncio.runners": lambda: {"__all__": ("run",), "run": None},  # Pyodide replaces it
    # The game's tasks are few, and hand nothing to each other.
    "asyncio.queues": _nothing,
    "asyncio.taskgroups": _nothing,
    # A page has no threads and no log. What is left of `asyncio` reads only these names.
    "asyncio.graph": _nothing,
    "asyncio.threads": _nothing,
    "threading": lambda: {
        "Lock": _thread.LockType,
        "RLock": _thread.RLock,
        "local": _thread._local,
    },
    "concurrent.futures": lambda: {
        name: name for name in ("FIRST_COMPLETED", "FIRST_EXCEPTION", "ALL_COMPLETED")
    },
    "logging": lambda: {"DEBUG": 10},
    # The game uses only PyScript's `when`, which needs `web` just to tell its classes apart.
    "pyscript.display": lambda: _unused("HTML", "display"),
    "pyscript.fetch": lambda: _unused("fetch"),
    "pyscript.storage": lambda: _unused("Storage", "storage"),
    "pyscript.web": lambda: _unused("Element", "ElementCollection"),
    "pyscript.websocket": lambda: _unused("WebSocket"),
    "pyscript.workers": lambda: _unused("create_named_worker", "workers"),
}
"""Modules that are replaced, each with the function that makes its contents."""


class _StandIns:
    def find_spec(self, name, path=None, target=None):
        return ModuleSpec(name, self) if name in _STAND_INS else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        vars(module).update(_STAND_INS[module.__name__]())


sys.meta_path.insert(0, _StandIns())
