"""What there is to achieve in races. The store counts most of these measures as a stage or a cup ends."""

from __future__ import annotations

from scroller.saves.achievements import Achievement, Counted
from scroller.saves.missions import MissionTemplate

COUNTED = (Counted("clean_finish"),)

ACHIEVEMENTS = (
    Achievement("race_finish", "Chequered Flag", "Finish a stage", "stage_finished", "life", 1, 25),
    Achievement("race_medal", "Something Shiny", "Win a medal", "new_medal", "life", 1, 25),
    Achievement("race_win", "Top Step", "Finish a stage first", "stage_won", "life", 1, 50),
    Achievement("race_clean", "Not a Scratch", "Finish 5 times with no crash", "clean_finish", "life", 5, 50),
    Achievement("race_best", "Ghost Hunter", "Beat your own time 5 times", "stage_best", "life", 5, 75),
    Achievement("race_gold", "Gold Standard", "Win a gold medal", "new_gold", "life", 1, 100),
    Achievement("race_cup", "Silverware", "Win a cup", "cup_won", "life", 1, 150),
    Achievement("race_medals", "Full Cabinet", "Win medals on 12 stages", "new_medal", "life", 12, 250),
    Achievement("race_golds", "Midas", "Win gold on 12 stages", "new_gold", "life", 12, 500),
)
MISSIONS = (
    MissionTemplate("finishes", "Finish {a stage|# stages}", "stage_finished", "life", 2, 8),
    MissionTemplate(
        "medal_times", "Drive {a medal time|# medal times}", "medal_time", "life", 1, 6, once_done=True
    ),
    MissionTemplate("wins", "Finish first in {a race|# races}", "stage_won", "life", 1, 5, once_done=True),
    MissionTemplate(
        "own_times", "Beat your own time {once|# times}", "stage_best", "life", 1, 2, from_rank=2
    ),
    MissionTemplate(
        "gold_times", "Drive {a gold time|# gold times}", "gold_time", "life", 1, 3, once_done=True
    ),
    MissionTemplate("cups", "Finish {a cup|# cups}", "cup_finished", "life", 1, 2, once_done=True),
)
