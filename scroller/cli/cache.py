"""`scroller cache build | info | clear`."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from scroller.cli.groups import group
from scroller.cli.values import DEFAULT_SIZE, AsJson, Seed, ThemeName, WindowSize

if TYPE_CHECKING:
    from scroller.pages.disk import DiskCache

commands = group(help="The art cache: pages drawn ahead of time.")


def users_cache() -> DiskCache:
    """The art cache, with the size limit from the player's settings."""
    from scroller.base.folders import data_folder
    from scroller.game.launch import art_cache
    from scroller.settings.settings import load_settings

    return art_cache(load_settings(data_folder()))


@commands.command()
def build(
    theme: ThemeName = None,
    seed: Seed = None,
    size: WindowSize = DEFAULT_SIZE,
    force: Annotated[bool, typer.Option("--force", help="Draw pages again even if they are there.")] = False,
) -> None:
    """Draw the opening stretch of one theme, or of all."""
    from scroller.base.progress import counting
    from scroller.catalogue.loading import find_theme, installed_themes
    from scroller.cli.cache_tasks import build_page, opening_pages, remove, stale_entries

    cache = users_cache()
    themes = installed_themes() if theme is None else [find_theme(theme)]
    remove(stale_entries(cache, themes))
    wanted = {loaded: opening_pages(loaded, loaded.seed(seed), size) for loaded in themes}
    for loaded, keys in wanted.items():
        with counting(keys, len(keys), "Drawing") as counted:
            drawn = sum(build_page(cache, loaded, key, force) for key in counted)
        print(f"{loaded.theme.name}: {drawn} pages drawn, {len(keys) - drawn} already there")
    if lost := sum(not cache.read(key) for keys in wanted.values() for key in keys):
        advice = "Raise cache_megabytes in settings.toml to keep them."
        print(f"scroller: {lost} of these pages do not fit in the cache. {advice}", file=sys.stderr)


@commands.command()
def info(as_json: AsJson = False) -> None:
    """Say where the cache is and what it holds."""
    from scroller.catalogue.loading import installed_themes
    from scroller.cli.cache_tasks import report
    from scroller.pages.disk import MEGABYTE

    summary = report(users_cache(), installed_themes())
    if as_json:
        print(json.dumps(asdict(summary)))
        return
    print(summary.folder)
    used = summary.bytes / MEGABYTE
    cap = summary.cap_bytes / MEGABYTE
    print(f"{summary.pages} pages ({summary.stale_pages} stale), {used:.1f} of {cap:.0f} MB")
    for name, tally in summary.themes.items():
        print(f"  {name}: {tally['pages']} pages, {tally['bytes'] / MEGABYTE:.1f} MB")


@commands.command()
def clear() -> None:
    """Delete the cached pages, and nothing else."""
    from scroller.cli.cache_tasks import remove

    entries = users_cache().entries()
    remove(entries)
    print(f"Removed {len(entries)} pages.")
