"""Each theme's plants and props."""
