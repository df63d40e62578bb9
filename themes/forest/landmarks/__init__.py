"""The rare sights. `sites` lists them."""
