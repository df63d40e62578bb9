"""Everything that can lie over the stage: menus, and the driving seat."""
