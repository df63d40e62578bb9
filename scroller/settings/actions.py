"""What the player can ask for, and the keys that ask for it by default."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

DEFAULT_KEYS: dict[str, tuple[str, ...]] = {
    "gas": ("right", "d", "space"),
    "brake": ("left", "a"),
    "fire": ("up", "w"),
    "bomb": ("down", "s"),
    "restart": ("r",),
    "pause": ("escape",),
    "photo": ("p",),
    "next_theme": ("t",),
    **{f"theme_{number}": (str(number),) for number in range(1, 10)},
    "mute": ("m",),
    "quieter": ("minus",),
    "louder": ("equals",),
    "fullscreen": ("f11",),
    "diagnostics": ("f3",),
    "quit": ("q",),
    "player_1_gas": ("d",),
    "player_1_brake": ("a",),
    "player_2_gas": ("right",),
    "player_2_brake": ("left",),
}
"""Keys are named for what a US keyboard has in that position, whatever the layout."""

TWO_PLAYER_ACTIONS = tuple(action for action in DEFAULT_KEYS if action.startswith("player_"))
_ANY_PLAYERS_ACTIONS = ("restart", "pause", "mute", "quieter", "louder", "fullscreen", "diagnostics", "quit")
"""These work on a split screen too."""

MENU_KEYS = {
    **{name: name for name in ("up", "down", "left", "right")},
    "w": "up",
    "s": "down",
    "a": "left",
    "d": "right",
    "tab": "down",
    **dict.fromkeys(("return", "kp_enter", "space"), "confirm"),
    **dict.fromkeys(("escape", "backspace"), "back"),
}
"""These cannot be rebound, so that no binding can lock the player out of the menus."""


def _numbered(first: int, names: str) -> dict[str, int]:
    return {name: code for code, name in enumerate(names.split(), first)}


SCANCODES = (
    _numbered(4, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0")
    | _numbered(40, "return escape backspace tab space minus equals leftbracket rightbracket backslash")
    | _numbered(51, "semicolon apostrophe grave comma period slash capslock")
    | _numbered(58, "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 printscreen scrolllock pause")
    | _numbered(73, "insert home pageup delete end pagedown right left down up")
    | _numbered(84, "kp_divide kp_multiply kp_minus kp_plus kp_enter")
    | _numbered(89, "kp_1 kp_2 kp_3 kp_4 kp_5 kp_6 kp_7 kp_8 kp_9 kp_0 kp_period nonusbackslash")
    | _numbered(224, "lctrl lshift lalt lgui rctrl rshift ralt rgui")
)
"""SDL's numbers for key positions, which are those of the USB keyboard standard."""

KEY_NAMES = {code: name for name, code in SCANCODES.items()}


def clash(action: str, other: str) -> bool:
    """Whether both actions can be in use at once, so that they cannot share a key."""
    if action in _ANY_PLAYERS_ACTIONS or other in _ANY_PLAYERS_ACTIONS:
        return True
    return (action in TWO_PLAYER_ACTIONS) == (other in TWO_PLAYER_ACTIONS)


def rebound(keys: Mapping[str, tuple[str, ...]], action: str, key: str) -> dict[str, tuple[str, ...]]:
    """The bindings with `key` as the action's only key. An action left with none gets the freed one."""
    changed = {**keys, action: (key,)}
    for other, names in keys.items():
        if other != action and key in names and clash(action, other):
            kept = tuple(name for name in names if name != key)
            changed[other] = kept or unclaimed(keys[action], other, changed)[:1]
    return changed


def unclaimed(names: Iterable[str], action: str, keys: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    """Those of these keys that `action` could have without taking one from another."""
    return tuple(name for name in names if owner_of(name, action, keys) is None)


def owner_of(key: str, action: str, keys: Mapping[str, tuple[str, ...]]) -> str | None:
    """The other action that keeps `action` from having this key, if there is one."""
    rivals = (other for other in keys if other != action and clash(action, other))
    return next((other for other in rivals if key in keys[other]), None)
