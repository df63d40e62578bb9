"""Each theme's hills, rock and clouds."""
