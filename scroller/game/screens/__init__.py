"""The menus and the driving screen."""
