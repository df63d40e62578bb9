"""From a theme's providers to coverage masks: rasterizer, cache, bank and tiler."""
