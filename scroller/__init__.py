"""An endless side-scrolling driving game, and the small engine under it."""
