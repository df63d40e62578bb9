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
    from scroller.app.launch import art_cache
    from scroller.app.settings import load_settings
    from scroller.folders import data_folder

    return art_cache(load_settings(data_folder()))


@commands.command()
def build(
    theme: ThemeName = None,
    seed: Seed = None,
    size: WindowSize = DEFAULT_SIZE,
    force: Annotated[bool, typer.Option("--force", help="Draw pages again even if they are there.")] = False,
) -> None:
    """Draw the opening stretch of one theme, or of all."""
    from scroller.app.prebuild import build_page, opening_pages, remove, stale_entries
    from scroller.app.progress import counting
    from scroller.theme.catalogue import find_theme, installed_themes

    cache, themes = users_cache(), installed_themes() if theme is None else [find_theme(theme)]
    remove(stale_entries(cache, themes))
    wanted = {found: opening_pages(found, found.seed(seed), size) for found in themes}
    for found, keys in wanted.items():
        with counting(keys, len(keys), "Drawing") as counted:
            drawn = sum(build_page(cache, found, key, force) for key in counted)
        print(f"{found.theme.name}: {drawn} pages drawn, {len(keys) - drawn} already there")
    if lost := sum(not cache.read(key) for keys in wanted.values() for key in keys):
        advice = "Raise cache_megabytes in settings.toml to keep them."
        print(f"scroller: {lost} of these pages do not fit in the cache. {advice}", file=sys.stderr)


@commands.command()
def info(as_json: AsJson = False) -> None:
    """Say where the cache is and what it holds."""
    from scroller.app.prebuild import report
    from scroller.pages.disk import MEGABYTE
    from scroller.theme.catalogue import installed_themes

    found = report(users_cache(), installed_themes())
    if as_json:
        print(json.dumps(asdict(found)))
        return
    print(found.folder)
    used, cap = found.bytes / MEGABYTE, found.cap_bytes / MEGABYTE
    print(f"{found.pages} pages ({found.stale_pages} stale), {used:.1f} of {cap:.0f} MB")
    for name, tally in found.themes.items():
        print(f"  {name}: {tally['pages']} pages, {tally['bytes'] / MEGABYTE:.1f} MB")


@commands.command()
def clear() -> None:
    """Delete the cached pages, and nothing else."""
    from scroller.app.prebuild import remove

    entries = users_cache().entries()
    remove(entries)
    print(f"Removed {len(entries)} pages.")
