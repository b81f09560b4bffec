"""Reads a window's controls with pywinauto's win32 back end.

The arguments are folders of packages. Each window handle on stdin is answered with a line of JSON.
"""

import contextlib
import io
import json
import site
import sys

for folder in sys.argv[1:]:
    site.addsitedir(folder)

# With comtypes it would load its UI Automation back end too, for which Wine has no type library.
sys.modules["comtypes"] = None

from pywinauto.controls.hwndwrapper import HwndWrapper


def read_controls(handle: int) -> list:
    """What a look gives too: each visible control's kind, place, state and texts, which include its rows."""
    window = HwndWrapper(handle)
    return [
        [control.friendly_class_name(), str(control.rectangle()), control.is_enabled(), control.texts()]
        for control in window.descendants()
        if control.is_visible()
    ]


for line in sys.stdin:
    # It prints remarks of its own.
    with contextlib.redirect_stdout(io.StringIO()):
        controls = read_controls(int(line))
    print(json.dumps(controls), flush=True)
