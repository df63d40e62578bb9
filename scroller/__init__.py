"""An endless side-scrolling driving game, and the small engine under it."""

import os

# pygame would otherwise greet on stdout, where `--json` output goes.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
