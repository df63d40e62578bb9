"""At the wheel, and watching or photographing a drive."""
