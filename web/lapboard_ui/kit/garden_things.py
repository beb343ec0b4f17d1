"""What a child can have in their garden. Each answers a touch with another picture and a sound."""

from typing import NamedTuple

from lapboard_ui.kit.i18n import N_


class Toy(NamedTuple):
    label: str
    asleep: str
    awake: str
    sound: str


# In the order in which they are offered.
THINGS = {
    "sunflower": Toy(N_("Sunflower"), "art:thing-sunflower", "art:thing-sunflower-awake", "boing"),
    "rabbit": Toy(N_("Rabbit"), "art:thing-rabbit", "art:thing-rabbit-awake", "chirp"),
    "tower": Toy(N_("Tower"), "art:thing-tower", "art:thing-tower-awake", "star"),
    "duck": Toy(N_("Duck"), "art:thing-duck", "art:thing-duck-awake", "chirp"),
    "toadstools": Toy(
        N_("Toadstools"), "art:thing-toadstools", "art:thing-toadstools-awake", "boing"
    ),
    "swing": Toy(N_("Swing"), "art:thing-swing", "art:thing-swing-awake", "star"),
    "hedgehog": Toy(N_("Hedgehog"), "art:thing-hedgehog", "art:thing-hedgehog-awake", "chirp"),
    "tulips": Toy(N_("Tulips"), "art:thing-tulips", "art:thing-tulips-awake", "boing"),
    "gate": Toy(N_("Gate"), "art:thing-gate", "art:thing-gate-awake", "star"),
    "butterfly": Toy(N_("Butterfly"), "art:thing-butterfly", "art:thing-butterfly-awake", "chirp"),
    "strawberries": Toy(
        N_("Strawberries"), "art:thing-strawberries", "art:thing-strawberries-awake", "boing"
    ),
    "fountain": Toy(N_("Fountain"), "art:thing-fountain", "art:thing-fountain-awake", "star"),
    "kitten": Toy(N_("Kitten"), "art:thing-kitten", "art:thing-kitten-awake", "chirp"),
    "cherry-tree": Toy(
        N_("Cherry tree"), "art:thing-cherry-tree", "art:thing-cherry-tree-awake", "boing"
    ),
    "tent": Toy(N_("Tent"), "art:thing-tent", "art:thing-tent-awake", "star"),
    "snail": Toy(N_("Snail"), "art:thing-snail", "art:thing-snail-awake", "chirp"),
    "lily-pond": Toy(N_("Lily pond"), "art:thing-lily-pond", "art:thing-lily-pond-awake", "boing"),
    "turret": Toy(N_("Turret"), "art:thing-turret", "art:thing-turret-awake", "star"),
    "lamb": Toy(N_("Lamb"), "art:thing-lamb", "art:thing-lamb-awake", "chirp"),
    "pumpkin": Toy(N_("Pumpkin"), "art:thing-pumpkin", "art:thing-pumpkin-awake", "boing"),
    "bridge": Toy(N_("Bridge"), "art:thing-bridge", "art:thing-bridge-awake", "star"),
    "ladybird": Toy(N_("Ladybird"), "art:thing-ladybird", "art:thing-ladybird-awake", "chirp"),
    "rose-arch": Toy(N_("Rose arch"), "art:thing-rose-arch", "art:thing-rose-arch-awake", "boing"),
    "well": Toy(N_("Well"), "art:thing-well", "art:thing-well-awake", "star"),
    "owl": Toy(N_("Owl"), "art:thing-owl", "art:thing-owl-awake", "chirp"),
    "carrots": Toy(N_("Carrots"), "art:thing-carrots", "art:thing-carrots-awake", "boing"),
    "windmill": Toy(N_("Windmill"), "art:thing-windmill", "art:thing-windmill-awake", "star"),
    "squirrel": Toy(N_("Squirrel"), "art:thing-squirrel", "art:thing-squirrel-awake", "chirp"),
    "bluebells": Toy(N_("Bluebells"), "art:thing-bluebells", "art:thing-bluebells-awake", "boing"),
    "lantern": Toy(N_("Lantern"), "art:thing-lantern", "art:thing-lantern-awake", "star"),
    "bee-hive": Toy(N_("Beehive"), "art:thing-bee-hive", "art:thing-bee-hive-awake", "chirp"),
    "fir-tree": Toy(N_("Fir tree"), "art:thing-fir-tree", "art:thing-fir-tree-awake", "boing"),
    "carriage": Toy(N_("Carriage"), "art:thing-carriage", "art:thing-carriage-awake", "star"),
    "pony": Toy(N_("Pony"), "art:thing-pony", "art:thing-pony-awake", "chirp"),
    "rainbow": Toy(N_("Rainbow"), "art:thing-rainbow", "art:thing-rainbow-awake", "boing"),
    "treasure": Toy(N_("Treasure chest"), "art:thing-treasure", "art:thing-treasure-awake", "star"),
}
