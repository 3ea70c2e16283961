"""A Red Alert monster as the lab shows it, and the weapon designer that forces share."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.blueprints import Blueprint, Dial, Edit, Shelf, Trait, Weapon, judged
from game.rules.cards import Tag
from game.rules.musters import pool_trait
from game.rules.red_alert.designs import SCORES, Build, power_price
from game.rules.red_alert.judging import limit_faults
from game.rules.red_alert.upgrades import KNACKS
from game.rules.red_alert.weapons import CLASSES, TECHS, Gun

FIRST_GUN = Gun("blastgun", 1, 6)
_GISTS = (
    "Moves it",
    "Hits and dodges",
    "Absorbs damage",
    "Spots stealth",
    "Keeps it alive",
    "Blows a turn",
    "Of each blow",
)


def budget_trait(build: Build) -> Trait:
    return pool_trait(
        build.pool,
        (100, 200, 300, 400),
        "RED-force-points",
        lambda it: judged(replace(build, pool=it), limit_faults),
    )


def weapon_of(
    guns: tuple[Gun, ...], slot: int, points: int, rearmed: Callable[[tuple[Gun, ...]], Edit]
) -> Weapon:
    gun, dials = guns[slot], []

    def swapped(*new: Gun) -> Edit:
        return rearmed((*guns[:slot], *new, *guns[slot + 1 :]))

    for part, prices in CLASSES[gun.kind].items():
        sizes, size = list(prices), getattr(gun, part)
        place = sizes.index(size)
        up = (
            swapped(replace(gun, **{part: sizes[place + 1]}))
            if size < sizes[-1]
            else Edit(refusal="That is the most.")
        )
        down = (
            swapped(replace(gun, **{part: sizes[place - 1]})) if place else Edit(refusal="That is the least.")
        )
        rule, reads = ("RED-weapon-damage", str(size)) if part == "damage" else (gun.rule, f"{size} in")
        dials.append(
            Dial(
                part.capitalize(),
                rule,
                place + bool(sizes[0]),
                len(sizes) - (not sizes[0]),
                up,
                down,
                reads=reads,
            )
        )
    kinds = {kind: Tag(kind.capitalize(), f"RED-weapon-{kind}") for kind in CLASSES}
    techs = {"": Tag("None", "RED-force-tech-limit")} | {
        tech: Tag(tech.capitalize(), f"RED-tech-{tech}") for tech in TECHS
    }
    traits = (
        Trait("Class", kinds[gun.kind], {tag: swapped(gun.as_class(kind)) for kind, tag in kinds.items()}),
        Trait(
            "Technology",
            techs[gun.tech],
            {tag: swapped(replace(gun, tech=tech)) for tech, tag in techs.items()},
        ),
    )
    return Weapon(*gun.tag, points, tuple(dials), traits, swapped())


def blueprint(build: Build) -> Blueprint:
    beast = build.monster
    assert beast is not None

    def changed(**fields: object) -> Edit:
        return judged(replace(build, monster=replace(beast, **fields)), limit_faults)

    scores, shelves = [], []
    for (score, prices), gist in zip(SCORES.items(), _GISTS, strict=True):
        value, label = getattr(beast, score), score.removeprefix("natural_").upper()
        up, down = (changed(**{score: value + step}) for step in (1, -1))
        scores.append(
            Dial(
                label, "RED-build-stats", value, max(prices), up, down, gist, str(value) * (max(prices) > 10)
            )
        )
    for name, knack in KNACKS.items():
        rest = tuple(each for each in beast.knacks if each != name)
        down = changed(knacks=rest) if name in beast.knacks else Edit(refusal="It does not have that.")
        dial = Dial(
            knack.name,
            f"RED-build-{name}",
            int(name in beast.knacks),
            1,
            changed(knacks=(*beast.knacks, name)),
            down,
        )
        shelves.append(Shelf(f"{knack.name} ({knack.price})", dial.rule, (dial,)))
    left = f"{build.pool - build.points} of {build.pool} points left"
    weapons = (
        weapon_of(beast.guns, slot, power_price(gun), lambda guns: changed(guns=guns))
        for slot, gun in enumerate(beast.guns)
    )
    new = (Tag("Power attack", "RED-build-powers"), changed(guns=(*beast.guns, FIRST_GUN)))
    return Blueprint(
        tuple(scores),
        left,
        tuple(shelves),
        left,
        (budget_trait(build),),
        weapons=tuple(weapons),
        new_weapons=(new,),
    )
