"""The heads of things that were born."""

from math import cos, pi, sin

from game.art.monsters.anatomy import Face, eye, gaze, swivelled
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import VIEW, Joint


def angler(neck: Joint, pose: Pose) -> Face:
    neck = neck.at(1, 0, 0, size=1.17)
    skull = neck.at(-5, 0, 1, pitch=-0.2 - 0.3 * pose.jaw).at(8)
    skull.lathe(Material.SKIN, (10, 0), (9.6, 4), (6.6, 8.5), (0, 10.5), long=1.15, lining=Material.MOUTH)
    jaw = neck.at(-5, 0, 0, pitch=0.2 + 0.5 * pose.jaw).at(10.5)
    jaw.lathe(Material.FLESH, (0, -7), (6.5, -6), (10, -3), (10.8, 0), long=1.25, lining=Material.DARK)
    jaw.limb(Material.BELLY, (-5, 0, -5.5, 4.5), (4, 0, -4.8, 3.2))
    jaw.limb(Material.MOUTH, (-5, 0, -2.6, 4.6), (4, 0, -2.4, 3.2))
    neck.ball(Material.DARK, -1, 0, 1, 6)
    rim = [step * pi / 6 for step in range(-4, 5)]
    jaw.limb(Material.FLESH, *((13.3 * cos(a), 10.6 * sin(a), 0, 1.4) for a in rim))
    skull.limb(Material.FLESH, *((11.3 * cos(a), 9.8 * sin(a), 0.6, 1.2) for a in rim))
    brows, jaws = [], []
    for (_, upper), (_, lower) in zip(skull.sides(), jaw.sides(), strict=True):
        for angle, length in ((0.22, 6.5), (0.66, 8), (1.15, 5)):
            x, y = 13.3 * cos(angle), 10.6 * sin(angle)
            lower.limb(
                Material.BONE,
                (x, y, 1, 0.8),
                (x * 1.04, y * 1.04, length * 0.5, 0.45),
                (x * 0.97, y, length, 0.4),
            )
        for angle in (0.48, 1, 1.5):
            x, y = 11.3 * cos(angle), 9.6 * sin(angle)
            upper.limb(Material.BONE, (x, y, -0.5, 0.55), (x, y, -3, 0.3))
        eye(upper.site((5, 6.8, 5.6, 0), (0.7, 0.75, 0.25)), 3.1, pose)
        upper.limb(Material.FLESH, (0, 8.4, 10.4, 0.6), (4.6, 7.4, 8.6, 1.6), (9, 4.4, 5.8, 1.2))
        gill = upper.at(-6, 8, 1, yaw=-0.5 - 0.5 * pose.jaw)
        gill.sheet(Material.WEB, ((0, 0, -3), (0, 0, 1), (0, 0, 5)), ((-7, 0, -5), (-6, 0, 2), (-7, 0, 9)))
        for root, tip in ((-3, -6), (1, 2), (5, 10)):
            gill.limb(Material.FLESH, (0, 0, root, 1), (-9, 0, tip, 0.5))
        brows += [
            upper.site((-0.5, 9, 5, 0), (0.2, 1, 0.3), 0.7),
            upper.site((-4, 7.4, 6.4, 0), (0, 1, 0.5), 0.55),
        ]
        jaws.append(lower.site((9, 9, 0, 0), (0.3, 0.3, 1)))

    bob, aim = sin(pose.cycle), max(0, pose.charge)
    # Seen from in front, the rod rears up so that the lure does not hang over the face.
    rear = 0.45 * neck.local(VIEW[2])[0] * (1 - pose.topple) + 0.25 * pose.jaw * (1 - aim)
    rod = neck.at(3, 0, 6.5, pitch=0.2 - rear + 0.4 * pose.topple)
    x, y, z = 16 + 8 * aim, 1.5 * cos(pose.cycle) * (1 - aim), 15 + bob * (1 - aim) - 5 * aim
    rod.limb(
        Material.FLESH,
        (0, 0, 0, 2),
        (0, 0, 9, 1.1),
        (x * 0.3, y / 2, 18, 0.8),
        (x - 3, y, z + 5.5, 0.6),
        (x, y, z + 3, 1.3),
    )
    lure = rod.at(x, y, z, size=0.9)
    lure.ball(Material.GLOW if pose.charge > -0.7 else Material.CLOUD, 0, 0, 0, 2.6)
    return Face(neck.at(8, 0, 7.5), 17.5, lure, brows, jaws, skull.at(-3, 0, 9.5), skull.at(11, 0, 0.5))


def stalks(neck: Joint, pose: Pose) -> Face:
    neck.limb(Material.SKIN, (-3, 0, 0, 7.5), (2, 0, 1, 7.2))
    gape = 3 * max(0, pose.jaw)
    neck.limb(Material.DARK, (6.4, -2, -gape / 3, 2.8 + gape / 3), (6.4, 2, -gape / 3, 2.8 + gape / 3))
    neck.limb(Material.BELLY, (5, -3.5, -4 - gape, 2.2), (7, 0, -4.4 - gape, 2.4), (5, 3.5, -4 - gape, 2.2))
    brows, jaws = [], []
    for side, half in neck.sides():
        droop, wobble = 4 * pose.wince, sin(pose.cycle + side)
        # In profile one eye would hide the other, so the near one leans back.
        near = half.local((0, -1, 0))[1]
        x, y, z = 6 + 0.8 * wobble + droop / 2 - 2.4 * near, 6.5 + droop / 2, 15 - droop + 2 * near
        half.limb(Material.FLESH, (2.5, 3, 6, 2), (3.5, 4.5, 11 - droop / 2, 1.1), (x, y, z, 1.3))
        eye(half.site((x, y, z, 0), (1, 0.1 + 0.5 * near, 0)), 3.7, pose)
        half.limb(Material.FLESH, (x - 1.4, y + 1, z + 3.6, 1.1), (x + 1, y - 2, z + 3, 1))
        half.limb(Material.FLESH, (4.5, 6, 1, 1.5), (8, 3, 3, 1.3), (9.4, 0, 2.6, 1.2))
        half.limb(Material.BONE, (6.5, 5, -1, 1.3), (10, 4 + gape, -2, 1), (11.5, 1.8 + gape, -3, 0.4))
        half.limb(Material.BONE, (9.3, 1.4, 1.6, 0.7), (9.6, 1.4, -0.2, 0.4))
        brows += [half.site((2, 0, 1, 7), (0.7, 0.3, 0.7), 0.7), half.site((2, 0, 1, 7), (0.2, 1, 0.5), 0.7)]
        jaws.append(half.site((7, 5, -3, 0), (1, 0.2, 0.5)))
    return Face(
        neck.at(6, 0, 10),
        14,
        neck.at(12, 0, -1),
        brows,
        jaws,
        neck.at(-3, 0, 7.5),
        neck.at(9.6, 0, 2, size=0.85),
    )


def morel(neck: Joint, pose: Pose) -> Face:
    neck.limb(Material.FLESH, (0, 0, -3, 9.4), (0, 0, 6, 9.2))
    cap = neck.at(-1.5, 0, 10, pitch=-0.25 - 0.12 * pose.jaw, roll=0.04 * sin(pose.cycle))
    cap.lathe(
        Material.CAP,
        (7, 0),
        (12, 2),
        (12.8, 7),
        (10.6, 14),
        (7, 21),
        (3.4, 27),
        (0, 30),
        lining=Material.DARK,
    )
    gape = 5 * max(0, pose.jaw)
    brows, jaws = [], []
    for _, half in neck.sides():
        half.limb(Material.DARK, (7.4, 3, 3.4, 2.6), (5.6, 5.4, 4.4, 3.1))
        eye(half.site((8.2, 4.9, 4, 0), (1, 0.5, 0)), 1.9, pose, pupil=False)
        half.limb(Material.FLESH, (9.6, 0.8, 5.4, 1), (6.4, 7, 8.4, 1.2))
        half.limb(Material.DARK, (7.6, 0, -3.4, 2.6), (6.8, 3.8, -3, 2.3), (4.4, 7.6, -0.8, 1.1))
        half.limb(Material.DARK, (7.4, 1, -3.4, 2.6), (7.2, 1.4, -3.6 - gape, 2.4 + gape * 0.15))
        for x, y, z in ((10.2, 1.8, -1), (8.2, 5.4, -0.4)):
            half.limb(Material.BONE, (x, y, z, 0.7), (x + 0.3, y, z - 2, 0.3))
        jaws.append(half.site((8, 4, -5 - gape, 0), (0.6, 0.3, 1)))
    for _, half in cap.sides():
        brows += [half.site((0, 0, 7, 12.2), (1, 0.5, 0.1)), half.site((0, 0, 13, 10.4), (0.5, 1, 0.2), 0.8)]
    return Face(neck.at(5, 0, 7), 17, neck.at(10, 0, -4), brows, jaws, cap.at(0, 0, 25), neck.at(10, 0, -1))


def cyclops(neck: Joint, pose: Pose) -> Face:
    gape = max(0, pose.jaw)
    neck.limb(Material.SKIN, (-5, 0, 1, 7.5), (-1, 0, 2, 8))
    skull = neck.at(-4, 0, 0, pitch=-0.5 * gape).at(4)
    socket = skull.at(5.5, 0, 5)
    if pose.wince > 0.75:
        socket.ball(Material.FLESH, 0, 0, 0, 7)
        socket.limb(Material.DARK, (3.6, -6, 1.5, 0.6), (7.2, 0, 0, 0.7), (3.6, 6, 1.5, 0.6))
    else:
        socket.ball(Material.IVORY, 0, 0, 0, 7)
        iris = gaze(socket.at(pitch=pi / 2 + 0.45 * gape))
        iris.ball(Material.EYE, 0, 0, 3.9, 4.3)
        iris.limb(Material.DARK, (-2.2, 0, 7.6, 0.5), (0, 0, 7.6, 1.4), (2.2, 0, 7.6, 0.5))
    lid = 6.6 - 2.6 * min(pose.wince, 0.6)
    jaw = neck.at(-3, 0, -4, pitch=0.12 + 0.85 * pose.jaw, size=1 + 0.3 * gape).at(8)
    jaw.lathe(Material.PALE, (0, -4), (5.5, -3), (7.4, 0), long=1.2, lining=Material.MOUTH)
    neck.ball(Material.MOUTH, 1, 0, -4, 5.4)
    brows, jaws = [], []
    for (side, half), (_, orbit), (_, lower) in zip(skull.sides(), socket.sides(), jaw.sides(), strict=True):
        orbit.limb(Material.FLESH, (-3, 6.6, 2, 1.6), (-0.5, 4.4, lid, 1.7), (2.4, 0, lid, 1.5))
        half.limb(Material.FLESH, (1, 7, -1, 2), (8, 5.4, -1.5, 1.4), (12, 0, -1.5, 1.3))
        lower.limb(Material.FLESH, (-4, 6.6, 0, 1.2), (3.5, 6.8, 0, 1.1), (8.8, 0, 0, 1.1))
        for x, y in ((7.6, 2.2), (3.6, 6)):
            lower.limb(Material.BONE, (x, y, 0.6, 0.9), (x + 0.4, y, 3 + 1.5 * gape, 0.4))
            half.limb(Material.BONE, (x + 3.4, y, -2.4, 0.9), (x + 3.6, y, -3 - 3 * gape, 0.4))
        # The feelers sweep back as the mouth opens, so that they do not hide it.
        curl = sin(pose.cycle + side)
        half.at(-2, 7, 0, yaw=1.25 + 0.5 * gape, pitch=-0.6 * gape).limb(
            Material.FLESH, (0, 0, 0, 3), (5, 1, -3, 2.2), (9, curl, -8, 1.4), (9, curl - 4, -12, 0.5)
        )
        brows += [
            half.site((-1, 0, 2, 8.2), (0, 0.8, 0.7), 0.8),
            half.site((-5, 0, 1, 7.5), (-0.2, 0.4, 1), 0.7),
        ]
        jaws.append(lower.site((5, 5, 0, 0), (0.6, 0.2, 0.8)))
    return Face(
        neck.at(7, 0, 2),
        14,
        neck.at(18, 0, -5, size=0.7),
        brows,
        jaws,
        skull.at(-1, 0, 10),
        skull.at(11.5, 0, -2),
    )


def beak(neck: Joint, pose: Pose) -> Face:
    skull = neck.at(0, 0, 2, pitch=-0.3 * pose.jaw)
    cranium = (0, 0, 1, 6.4)
    skull.limb(Material.FLESH, (-2, 0, -1, 5), cranium)
    skull.limb(Material.PALE, (5, 0, 0.6, 4.2), (11, 0, 0.8, 3.6), (15, 0, -0.4, 3.1))
    skull.limb(Material.DARK, (16, 0, -1, 2.9), (19, 0, -4, 2), (19, 0, -9, 0.5))
    jaw = neck.at(2, 0, -2, pitch=0.12 + 0.65 * pose.jaw)
    jaw.limb(Material.PALE, (1, 0, -1, 3), (8, 0, -1.6, 2.2), (14, 0, -2.4, 0.8))
    jaw.limb(Material.MOUTH, (2, 0, 0.6, 2.4), (10, 0, 0, 1))
    for index in range(3):
        plume = skull.at(-2, 0, 4, pitch=-0.25 - 0.5 * index + 0.4 * pose.jaw + 0.1 * sin(pose.cycle - index))
        plume.limb(Material.ACCENT, (0, 0, 0, 0.8), (-0.5, 0, 6, 1), (-2, 0, 9, 1.9), (-5, 0, 12, 0.4))
    brows, jaws = [], []
    for _, half in skull.sides():
        eye(half.site((2.2, 4.4, 3, 0), (0.6, 1, 0.15)), 2.9, pose)
        half.limb(Material.DARK, (-0.5, 5.4, 6.8, 0.7), (5.4, 3.2, 4.6, 0.9))
        for x in (8, 12):
            half.limb(Material.BONE, (x, 2.6, -2, 0.6), (x, 2.6, -4.4, 0.3))
        brows += [half.site(cranium, (-0.4, 1, 0.1), 0.7), half.site(cranium, (0.4, 0.3, 1), 0.6)]
        jaws.append(half.site((6, 3, -3, 0), (0.4, 0.5, 1), 0.8))
    crown, lip = skull.at(0, 0, 6.5, size=0.8), skull.at(11, 0, -2, size=0.8)
    return Face(neck.at(6, 0, 3), 14, neck.at(18, 0, -4, size=0.8), brows, jaws, crown, lip)


def lamprey(neck: Joint, pose: Pose) -> Face:
    dome = (-1, 0, 1, 9.4)
    neck.limb(Material.FLESH, (-5, 0, 0, 8), dome)
    maw = neck.at(7, 0, -1.5, size=0.95 + 0.3 * pose.jaw).at(pitch=pi / 2)
    maw.lathe(Material.FLESH, (8.4, -7), (8.6, -1), (9, 4))
    maw.lathe(Material.MOUTH, (8.6, 4), (4.4, 2.6), (0, 2.2))
    maw.decal(Material.DARK, lambda x, y, z: x * x + y * y < 22)
    maw.at(0, 0, 4).ring(Material.ACCENT, 8.8, 1.7)
    for tooth in range(8):
        maw.at(yaw=(tooth + 0.5) * pi / 4).limb(Material.BONE, (7, 0, 4.8, 1), (3.8 + pose.jaw, 0, 6.5, 0.3))
    brows, jaws = [], []
    for _, half in neck.sides():
        eye(half.site((3, 6.2, 8.6, 0), (1, 0.6, 0.3)), 3.1, pose)
        half.limb(Material.FLESH, (-1, 8.4, 11.6, 1.2), (3, 6, 12, 1.4), (6.5, 2.6, 9.6, 1.2))
        for x in (-1, -4):
            half.limb(Material.DARK, (x, 8.8, 1, 0.6), (x - 0.6, 8.6, -3, 0.6))
        brows += [half.site(dome, (-0.1, 1, 0.3), 0.8), half.site(dome, (-0.5, 0.8, 0.5), 0.65)]
        jaws.append(half.site((10, 7, -7, 0), (1, 0.4, 0.5)))
    return Face(
        neck.at(5, 0, 2), 15, neck.at(14, 0, -1.5), brows, jaws, neck.at(-3, 0, 10), neck.at(13, 0, 6)
    )


def owl(neck: Joint, pose: Pose) -> Face:
    neck = swivelled(neck)
    skull = (0, 0, 3, 8.8)
    neck.ball(Material.SKIN, *skull)
    gape = max(0, pose.jaw)
    brows, jaws = [], []
    for side, half in neck.sides():
        dish = half.site((6.4, 4.4, 4, 0), (1, 0.42, 0.12))
        dish.lathe(Material.PALE, (5, -2), (6.4, 1.4), (4, 1.6), (0, 1.8), long=1.15)
        dish.ball(Material.DARK, 0, 0, 0.6, 3.7)
        eye(dish.at(0, 0, 3.2), 1.7, pose, pupil=False)
        half.limb(Material.FLESH, (10.4, 0.4, 6, 0.9), (9, 4.5, 9.4, 1.3), (5.5, 10.5, 11.5, 0.6))
        feeler = half.at(3, 3, 10, roll=-0.45 - 0.5 * pose.wince, pitch=0.12 * sin(pose.cycle + side))
        feeler.limb(Material.PALE, (0, 0, 0, 0.8), (1, 0, 8, 0.6), (0, 2, 17, 0.4))
        for z, width in ((5.5, 2.6), (9, 3.6), (12.5, 2.8)):
            feeler.limb(Material.PALE, (0, -width, z + 2, 0.4), (1, 0.3, z, 0.5), (0, width + 1, z + 1, 0.4))
        brows += [half.site(skull, (0.45, 0.2, 1), 0.7), half.site(skull, (0, 1, 0.3), 0.8)]
        jaws.append(half.site((7, 4, -4, 0), (1, 0.4, 0.4), 0.8))
    neck.ball(Material.MOUTH, 7, 0, -2 - gape, 2 + 1.8 * gape)
    neck.limb(Material.DARK, (9, 0, 2, 1.5), (11.6, 0, 0, 1.2), (11.4, 0, -3, 0.4))
    # The tongue is a watch spring that uncoils as the mouth opens.
    turn, (x, z), coil = -0.9 + 0.6 * gape, (9.0, -3.0), []
    for link in range(8):
        coil.append((x, 0, z, 0.7))
        x, z = x + (4.2 - 0.35 * link) * cos(turn), z + (4.2 - 0.35 * link) * sin(turn)
        turn -= 0.95 * (1 - 0.8 * min(gape, 1))
    neck.limb(Material.ACCENT, *coil)
    crown, lip = neck.at(-1, 0, 11), neck.at(9, 0, -2, size=0.85)
    return Face(neck.at(5, 0, 5), 15, neck.at(13, 0, -4, size=0.8), brows, jaws, crown, lip)
