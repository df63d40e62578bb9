"""The one error that is shown to users as a message, not as a traceback."""


class ScrollerError(Exception):
    """Something the user can mend. The message names the cause in a line or two."""
