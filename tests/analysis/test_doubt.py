"""Rules act only on a sentence whose parse can be trusted."""

import pytest

import revision
from revision.analysis.source import analyse

FOREIGN = [
    "Die alte Mühle (ein Bau aus Ziegeln) brannte am Sonntag völlig nieder.",
    "Le vieux moulin (un bâtiment en briques) a brûlé dimanche pendant la nuit.",
    "El viejo molino (un edificio de ladrillo) ardió el domingo por la noche.",
    "Старая мельница (кирпичное здание) сгорела в воскресенье.",
    "古い製粉所(れんが造り)は日曜日に焼けた。",
]


@pytest.mark.parametrize(
    ("text", "sound"),
    [
        ("The mill burned on Sunday.", True),
        ('The owner said, "The mill is gone."', True),
        ("Fire at the mill", False),
        ("Did the mill burn on Sunday?", False),
        ("Close the gate at night.", False),
        ("THE MILL BURNED ON SUNDAY.", False),
        ("The mill (a ruin burned on Sunday.", False),
        ("The mill burned on Sunday.[4]", False),
        ("The mill held " + "wheat, rye, " * 40 + "and oats.", False),
        ("The mill held " + "wheat, rye, " * 400 + "and oats.", False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_only_a_finite_statement_is_sound(text, sound):
    assert analyse(text).sound == [sound]


@pytest.mark.parametrize("text", FOREIGN, ids=["de", "fr", "es", "ru", "ja"])
def test_another_language_is_left_alone(text):
    assert analyse(text).sound == [False]
    for condition in ("A+E", "joint"):
        assert revision.revise(text, rate=0.7, condition=condition).text == text


def test_english_beside_another_language_is_still_revised():
    source = f"The old mill (a brick building) burned on Sunday. {FOREIGN[0]}"
    assert (
        revision.revise(source, rate=1, condition="E").text == f"The old mill burned on Sunday. {FOREIGN[0]}"
    )
