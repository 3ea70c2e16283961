from collections import Counter

from game.engine.dice import Dice, derived_seed
from game.engine.world import World
from tests.engine.toy import GUARD, RUNNER, Trap, Wounds, toy_world


def test_a_copy_shares_no_changes_and_no_caches():
    world = toy_world()
    world.cache(list).append("remembered")
    twin = world.copy()
    assert (twin, twin.digest(), twin.cache(list)) == (world, world.digest(), [])
    twin.change(GUARD, Trap, bite=9)
    assert (world.get(GUARD, Trap).bite, twin == world, twin.digest() == world.digest()) == (3, False, False)
    assert twin.spawn() == world.spawn() == 3


def test_worlds_that_hold_the_same_facts_are_equal_however_they_came_by_them():
    first, second = World(), World()
    for world, order in ((first, (RUNNER, GUARD)), (second, (GUARD, RUNNER))):
        for entity in order:
            world.put(entity, Wounds(entity))
    second.put(GUARD, Trap(frozenset(), 1))
    assert first != second
    second.remove(GUARD, Trap)
    assert (first, first.digest()) == (second, second.digest())


def test_the_dice_are_splitmix64():
    dice = Dice(0)
    assert [dice.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_faces_and_shuffles_are_even():
    dice = Dice(5)
    faces = Counter(dice.roll(6000, 6))
    orders = Counter("".join(dice.shuffled("abc")) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in (*faces.values(), *orders.values()))


def test_derived_seeds_do_not_collide():
    assert len({derived_seed(seed, number) for seed in range(40) for number in range(40)}) == 1600
