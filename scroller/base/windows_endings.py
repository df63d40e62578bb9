"""Hears of the two orderly ends that Windows has no usable signal for.

Each `callback` runs on a thread of its own, and Windows kills the process once it returns.
"""

from __future__ import annotations

import sys

if sys.platform == "win32":
    import ctypes
    import threading
    from collections.abc import Callable
    from ctypes import wintypes
    from functools import cache

    WM_ENDSESSION = 0x16
    WINDOW_TITLE = "Scroller session"
    _CTRL_CLOSE_EVENT = 2  # those below are Ctrl-C and Ctrl-Break; those above, log-off and shutdown
    _GWLP_WNDPROC = -4
    _ConsoleHandler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
    _WindowProcedure = ctypes.WINFUNCTYPE(
        wintypes.LPARAM, wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM
    )
    _console_handlers: list[object] = []  # ctypes frees a callback that nothing refers to

    def on_console_close(callback: Callable[[], None]) -> None:
        """Call back when the console's window is closed."""

        def handle(event: int) -> bool:
            if event < _CTRL_CLOSE_EVENT:
                return False  # left to Python's signal handlers
            callback()
            return True

        _console_handlers.append(handler := _ConsoleHandler(handle))
        ctypes.WinDLL("kernel32").SetConsoleCtrlHandler(handler, True)

    @cache
    def on_log_off(callback: Callable[[], None]) -> None:
        """Call back at log-off or shutdown, of which a program with windows hears only through a window."""
        threading.Thread(target=_run_hidden_window, args=(callback,), daemon=True).start()

    def _run_hidden_window(callback: Callable[[], None]) -> None:
        user32 = ctypes.WinDLL("user32")
        default_procedure = _WindowProcedure(("DefWindowProcW", user32))

        def handle(window: int, message: int, wparam: int, lparam: int) -> int:
            if message == WM_ENDSESSION and wparam:  # 0 means that it was called off
                callback()
            return int(default_procedure(window, message, wparam, lparam))

        user32.CreateWindowExW.restype = wintypes.HWND
        no_parent_menu_instance_or_data = [None] * 4
        window = user32.CreateWindowExW(
            0, "STATIC", WINDOW_TITLE, 0, 0, 0, 0, 0, *no_parent_menu_instance_or_data
        )
        procedure = _WindowProcedure(handle)
        user32.SetWindowLongPtrW(wintypes.HWND(window), _GWLP_WNDPROC, procedure)
        message = ctypes.byref(wintypes.MSG())
        while user32.GetMessageW(message, None, 0, 0) > 0:
            user32.DispatchMessageW(message)
