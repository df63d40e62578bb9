"""Keys' names as people type them, such as `Enter`, `Left Shift` and `-`."""

from __future__ import annotations

import re

from scroller.settings.actions import SCANCODES

_OTHER_NAMES = {
    "return": "enter",
    "escape": "esc",
    "space": "spacebar",
    "minus": "- dash hyphen",
    "equals": "= equal + plus",
    "leftbracket": "[",
    "rightbracket": "]",
    "backslash": "\\",
    "semicolon": ";",
    "apostrophe": "' quote",
    "grave": "` ~ backtick backquote tilde",
    "comma": ",",
    "period": ". dot fullstop",
    "slash": "/ forwardslash",
    "capslock": "caps",
    "printscreen": "prtsc prtscn",
    "pause": "break",
    "insert": "ins",
    "delete": "del",
    "pageup": "pgup",
    "pagedown": "pgdn pgdown",
    "left": "leftarrow arrowleft \u2190",
    "up": "uparrow arrowup \u2191",
    "right": "rightarrow arrowright \u2192",
    "down": "downarrow arrowdown \u2193",
    "kp_divide": "kp/ kpslash",
    "kp_multiply": "kp*",
    "kp_minus": "kp- kpsubtract",
    "kp_plus": "kp+ kpadd",
    "kp_period": "kp. kpdot kpdecimal",
}
_MODIFIERS = {
    "shift": "shift",
    "ctrl": "ctrl control",
    "alt": "alt option",
    "gui": "gui cmd command win windows super meta",
}


def _normal_spelling(typed: str) -> str:
    """The name in lower case, with no gaps. A last `-` stays, since it is the key itself."""
    name = re.sub(r"[\s_-]+(?=.)", "", typed.strip().lower())
    return re.sub(r"^(numpad|keypad|num)", "kp", name)


def _spellings() -> dict[str, tuple[str, ...]]:
    spellings: dict[str, tuple[str, ...]] = {_normal_spelling(key): (key,) for key in SCANCODES}
    spellings["altgr"] = ("ralt",)
    for key, names in _OTHER_NAMES.items():
        spellings |= dict.fromkeys(names.split(), (key,))
    for modifier, names in _MODIFIERS.items():
        left, right = f"l{modifier}", f"r{modifier}"
        for name in names.split():
            spellings[name] = left, right
            spellings |= dict.fromkeys((f"l{name}", f"left{name}", f"{name}left"), (left,))
            spellings |= dict.fromkeys((f"r{name}", f"right{name}", f"{name}right"), (right,))
    return spellings


_SPELLINGS = _spellings()


def keys_named(typed: str) -> tuple[str, ...]:
    """The keys that a name stands for: two for one such as `Shift`, and none if it is unknown."""
    return ("space",) if typed == " " else _SPELLINGS.get(_normal_spelling(typed), ())
