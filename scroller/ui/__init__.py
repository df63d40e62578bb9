"""The widgets that menus and the HUD are made of."""
