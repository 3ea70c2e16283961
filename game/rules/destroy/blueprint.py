"""A Destroy build as the lab shows it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.blueprints import Blueprint, Dial, Edit, Shelf, Trait, Weapon, judged
from game.rules.cards import Tag
from game.rules.destroy.builds import ATTRIBUTES, Build, faults
from game.rules.destroy.purchases import AREA_STEP, MODIFIERS, POWERS, TYPES, Purchase, rule_of

_GISTS = ("Hits", "Resists harm", "Pays for powers", "Moves it", "Keeps it alive")
_WIDEST_AREA = 12


def blueprint(build: Build) -> Blueprint:
    left = f"{build.budget - build.points()} of {build.budget} points left"
    weaknesses = {_weakness(kind): judged(replace(build, weakness=kind), faults) for kind in TYPES}
    shelves = (
        Shelf(f"{listing.name} ({listing.cost})", rule_of(power), tuple(_power_dials(build, power)))
        for power, listing in sorted(POWERS.items())
        if not listing.spreads
    )
    fresh = [
        Purchase(power, TYPES[0] if listing.types else "")
        for power, listing in POWERS.items()
        if listing.spreads and (listing.tunable or power not in build.owned)
    ]
    return Blueprint(
        tuple(_score_dial(build, *pair) for pair in zip(ATTRIBUTES, _GISTS, strict=True)),
        left,
        tuple(shelves),
        left,
        (Trait("Weakness", _weakness(build.weakness), weaknesses),),
        weapons=tuple(
            _weapon(build, slot) for slot, each in enumerate(build.powers) if POWERS[each.id].spreads
        ),
        new_weapons=tuple(
            (Tag(POWERS[each.id].name, rule_of(each.id)), _with(build, len(build.powers), each))
            for each in fresh
        ),
    )


def _weakness(kind: str) -> Tag:
    return Tag(kind.capitalize(), "DAM-weakness-roll")


def _with(build: Build, slot: int, *purchase: Purchase) -> Edit:
    """With that slot filled anew, or emptied."""
    return judged(replace(build, powers=(*build.powers[:slot], *purchase, *build.powers[slot + 1 :])), faults)


def _score_dial(build: Build, attribute: str, gist: str) -> Dial:
    score = build.score(attribute)
    up, down = (judged(replace(build, **{attribute: score + step}), faults) for step in (1, -1))
    return Dial(attribute.upper(), f"DAM-attribute-{attribute}", score, 10, up, down, gist)


def _power_dials(build: Build, power: str) -> Iterator[Dial]:
    for purchase in (Purchase(power, kind) for kind in (TYPES if POWERS[power].types else ("",))):
        if purchase in build.powers:
            up, down = Edit(refusal="It has that already."), _with(build, build.powers.index(purchase))
        else:
            up, down = _with(build, len(build.powers), purchase), Edit(refusal="It does not have that.")
        yield Dial(purchase.name, rule_of(power), int(purchase in build.powers), 1, up, down)


def _weapon(build: Build, slot: int) -> Weapon:
    purchase = build.powers[slot]

    def changed(**fields: object) -> Edit:
        return _with(build, slot, replace(purchase, **fields))

    def modifier(name: str) -> Tag:
        return Tag(name.replace("-", " ").title() or "None", rule_of(name or purchase.id))

    wider, narrower = (changed(area=purchase.area + step) for step in (AREA_STEP, -AREA_STEP))
    reads = f"{purchase.area} in" if purchase.area else "None"
    steps, most = purchase.area // AREA_STEP, _WIDEST_AREA // AREA_STEP
    area = Dial("Area", "DAM-power-area-effect", steps, most, wider, narrower, reads=reads)
    kinds = {Tag(kind.capitalize(), "DAM-weakness-types"): changed(type=kind) for kind in TYPES}
    modifiers = {modifier(it): changed(modifier=it) for it in ("", *MODIFIERS)}
    listing = POWERS[purchase.id]
    traits = (Trait("Type", Tag(purchase.type.capitalize(), "DAM-weakness-types"), kinds),) * bool(
        listing.types
    )
    traits += (Trait("Modifier", modifier(purchase.modifier), modifiers),) * listing.tunable
    label, rule = purchase.tag
    return Weapon(label, rule, purchase.cost(), (area,), traits, _with(build, slot))
