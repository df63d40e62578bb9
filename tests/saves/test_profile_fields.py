import copy
import math

import pytest

from scroller.saves.profile import NewerProfile, checked


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("version", 0),
        ("coins", True),
        ("coins", 1.5),
        ("coins", 10**400),
        ("owned", "truck"),
        ("upgrades", {"truck": {"engine": -1}}),
        ("records", {"rally": {"desert": {"distance_seed": None}}}),
        ("totals", {"rally": {"distance": math.nan}}),
        ("seen", "lesson"),
        ("stages", {"desert": {"desert-1": {"seconds": "fast"}}}),
        ("missions", {"0": {"number": 0}}),
        ("missions_done", -1),
        ("daily", {"20270108": {"streak": "long"}}),
        ("daily", {"20270108": {"records": {"rally": {"desert": {"score": None}}}}}),
        ("theme_files", {"mine.py": {"name": "mine"}}),
    ],
)
def test_a_wrong_field_is_named(field, value):
    with pytest.raises(ValueError, match=field):
        checked({"version": 1, field: value})


def test_checking_changes_no_value_and_keeps_unknown_fields():
    record = {"distance": 5, "distance_seed": 2**64, "medal": "gold"}
    stored = {"version": 1, "hats": [1], "records": {"rally": {"desert": record}}}
    document = checked(copy.deepcopy(stored))
    assert repr({name: document[name] for name in stored}) == repr(stored)
    assert document["coins"] == 0 and "theme_files" not in document


def test_a_newer_profile_is_not_judged_by_the_fields_of_this_version():
    with pytest.raises(NewerProfile):
        checked({"version": 2, "coins": {"gold": 1}})
