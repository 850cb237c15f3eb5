"""The name of each thing that can be carried, by the id that is stored for it."""

from typing import NamedTuple

from bot.language import Text


class Noun(NamedTuple):
    bare: Text | str
    with_article: Text | str


_FORMS = (
    (Text("knife"), Text("a knife")),
    (Text("machete"), Text("a machete")),
    (Text("axe"), Text("an axe")),
    (Text("ax"), Text("an ax")),
    (Text("hatchet"), Text("a hatchet")),
    (Text("tomahawk"), Text("a tomahawk")),
    (Text("sword"), Text("a sword")),
    (Text("katana"), Text("a katana")),
    (Text("sabre"), Text("a sabre")),
    (Text("saber"), Text("a saber")),
    (Text("rapier"), Text("a rapier")),
    (Text("dagger"), Text("a dagger")),
    (Text("blade"), Text("a blade")),
    (Text("cleaver"), Text("a cleaver")),
    (Text("spear"), Text("a spear")),
    # For translators: A long stick.
    (Text("staff"), Text("a staff")),
    # For translators: A heavy stick.
    (Text("club"), Text("a club")),
    # For translators: As in baseball.
    (Text("bat"), Text("a bat")),
    (Text("baton"), Text("a baton")),
    # For translators: A heavy club.
    (Text("mace"), Text("a mace")),
    (Text("crowbar"), Text("a crowbar")),
    (Text("hammer"), Text("a hammer")),
    (Text("sledgehammer"), Text("a sledgehammer")),
    (Text("chainsaw"), Text("a chainsaw")),
    (Text("scythe"), Text("a scythe")),
    (Text("sickle"), Text("a sickle")),
    (Text("pickaxe"), Text("a pickaxe")),
    (Text("pitchfork"), Text("a pitchfork")),
    (Text("whip"), Text("a whip")),
    (Text("taser"), Text("a taser")),
    (Text("cane"), Text("a cane")),
    # For translators: For a fire.
    (Text("poker"), Text("a poker")),
    (Text("frying pan"), Text("a frying pan")),
    (Text("hockey stick"), Text("a hockey stick")),
    (Text("weapon"), Text("a weapon")),
    (Text("pistol"), Text("a pistol")),
    (Text("revolver"), Text("a revolver")),
    (Text("handgun"), Text("a handgun")),
    (Text("gun"), Text("a gun")),
    (Text("rifle"), Text("a rifle")),
    (Text("shotgun"), Text("a shotgun")),
    (Text("glock"), Text("a glock")),
    (Text("musket"), Text("a musket")),
    (Text("bow"), Text("a bow")),
    (Text("longbow"), Text("a longbow")),
    (Text("crossbow"), Text("a crossbow")),
    (Text("slingshot"), Text("a slingshot")),
    # For translators: The weapon.
    (Text("sling"), Text("a sling")),
    (Text("catapult"), Text("a catapult")),
    (Text("harpoon"), Text("a harpoon")),
    (Text("speargun"), Text("a speargun")),
    (Text("blowgun"), Text("a blowgun")),
    (Text("javelin"), Text("a javelin")),
    (Text("boomerang"), Text("a boomerang")),
    (Text("throwing knife"), Text("a throwing knife")),
    (Text("throwing axe"), Text("a throwing axe")),
    (Text("firearm"), Text("a firearm")),
    (Text("hunting bow"), Text("a hunting bow")),
    (Text("ranged weapon"), Text("a ranged weapon")),
    (Text("first-aid kit"), Text("a first-aid kit")),
    (Text("medical kit"), Text("a medical kit")),
    (Text("med kit"), Text("a med kit")),
    (Text("medkit"), Text("a medkit")),
    (Text("trauma kit"), Text("a trauma kit")),
    (Text("suture kit"), Text("a suture kit")),
    (Text("medical bag"), Text("a medical bag")),
    (Text("doctor's bag"), Text("a doctor's bag")),
    (Text("bandage"), Text("a bandage")),
    (Text("gauze"), Text("a gauze")),
    (Text("tourniquet"), Text("a tourniquet")),
    (Text("medicine"), Text("a medicine")),
    (Text("medication"), Text("a medication")),
    (Text("painkiller"), Text("a painkiller")),
    (Text("antibiotic"), Text("an antibiotic")),
    (Text("aspirin"), Text("an aspirin")),
    (Text("morphine"), Text("a morphine")),
    (Text("pill"), Text("a pill")),
    (Text("salve"), Text("a salve")),
    (Text("ointment"), Text("an ointment")),
    (Text("herb"), Text("a herb")),
    (Text("food"), Text("a food")),
    (Text("ration"), Text("a ration")),
    (Text("roll of bandages"), Text("a roll of bandages")),
    (Text("jar of salve"), Text("a jar of salve")),
    (Text("remedy"), Text("a remedy")),
    (Text("rope"), Text("a rope")),
    (Text("wire"), Text("a wire")),
    # For translators: The tool.
    (Text("saw"), Text("a saw")),
    (Text("shovel"), Text("a shovel")),
    (Text("spade"), Text("a spade")),
    (Text("net"), Text("a net")),
    (Text("snare"), Text("a snare")),
    (Text("trap"), Text("a trap")),
    (Text("cord"), Text("a cord")),
    (Text("twine"), Text("a twine")),
    (Text("fishing line"), Text("a fishing line")),
    (Text("duct tape"), Text("a duct tape")),
    (Text("multitool"), Text("a multitool")),
    (Text("toolbox"), Text("a toolbox")),
    (Text("tool"), Text("a tool")),
    (Text("glue gun"), Text("a glue gun")),
    (Text("swiss army knife"), Text("a swiss army knife")),
    (Text("coil of wire"), Text("a coil of wire")),
    (Text("folding spade"), Text("a folding spade")),
    (Text("length of rope"), Text("a length of rope")),
)
NOUNS = {bare.message: Noun(bare, with_article) for bare, with_article in _FORMS}
"""The id is the bare noun in English, as `things.py` has it."""


def name_of(noun: str) -> Noun:
    """Return a thing's name. An id that is not in the table shows as it was stored, so its message still goes out."""
    return NOUNS.get(noun, Noun(noun, noun))
