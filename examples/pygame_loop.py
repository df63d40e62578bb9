"""The scenery in a plain pygame loop: `python examples/pygame_loop.py [THEME]`. Arrows roll the ball."""

import sys

import pygame

from scroller.scenery import Scenery

pygame.display.init()
screen = pygame.display.set_mode((1280, 720), pygame.RESIZABLE)
clock, x, seconds = pygame.Clock(), 0.0, 0.0
with Scenery(*sys.argv[1:2]) as scenery:
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        step = min(clock.tick(60) / 1000, 0.1)
        keys = pygame.key.get_pressed()
        x += (8 + 16 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])) * step
        seconds += step

        scenery.draw(screen, x, hour=16 + seconds / 20, seconds=seconds)
        foot = pygame.Vector2(scenery.to_screen(x, scenery.ground(x)))
        middle = scenery.to_screen(x, scenery.ground(x) + 0.6)
        pygame.draw.aacircle(screen, "white", middle, foot.distance_to(middle))
        pygame.display.flip()
pygame.quit()
