"""The lines that a turn is told with.

They are in the past tense, in which "you" and a name take the same verb, so that one line serves the doer, the victim
and a bystander. `{a}` is the doer and `{b}` the other character; `{A}` starts a sentence and `{a_s}` is a possessive.
`{their}` is the doer's. A line must not use "was" or "were" of either.
"""

from bot.language import Text
from bot.survival.rules.referee.events import EventKind
from bot.survival.rules.referee.forest import Sound

Lines = tuple[Text, ...]
ByAmount = tuple[Lines, Lines, Lines]
"""For a Failure, a Moderate Success and a Complete Success."""

# For translators: The reader's character, as {a} or {b} in a line of the story. {A} and {B} add a capital.
YOU = Text("you")
# For translators: The reader's character, as {a_s}, {b_s}, {their} or {whose} in a line of the story.
YOUR = Text("your")
# For translators: Another character, as {a_s}, {b_s} or {whose} in a line of the story.
POSSESSIVE = Text("{name}'s")
# For translators: One character of any gender, as {their} or {whose} in a line of the story.
THEIR = Text("their")
# For translators: One character of any gender, as {them} or {b_them} in a line of the story.
THEM = Text("them")

WITH_A_WEAPON: ByAmount = (
    (
        Text("{A} swung the {thing} at {b} and hit only air."),
        Text("{B} saw the {thing} coming, and ducked under {a_s} swing."),
        Text("{A} lunged at {b}, slipped on wet leaves, and nearly lost the {thing}."),
        Text("{A_s} {thing} bit into a tree where {b} had just stood."),
        Text("{A} feinted with the {thing}, but {b} did not fall for it."),
        Text("{B} caught {a_s} wrist, and the {thing} stopped an inch short."),
    ),
    (
        Text("{A} caught {b} across the arm with the {thing}."),
        Text("{B} twisted away from {a_s} {thing}, not quite fast enough."),
        Text("{A} drove {b} back with the {thing}, and the third swing drew blood."),
        Text("{A_s} {thing} glanced off {b_s} shoulder."),
        Text("{A} swung low, and the {thing} found {b_s} shin."),
        Text("{B} threw up a hand against {a_s} {thing}, and paid for it."),
        Text("{A} circled {b}, waited for a stumble, and jabbed with the {thing}."),
    ),
    (
        Text("{A} put everything behind the {thing}, and {b} took all of it."),
        Text("{A_s} {thing} struck {b} in the ribs, and something gave."),
        Text("{B} stepped the wrong way, straight into {a_s} {thing}."),
        Text("{A} brought the {thing} down on {b} with both hands."),
        Text("{A} broke through {b_s} guard, and the {thing} came back red."),
        Text("{A_s} {thing} knocked {b} flat among the roots."),
        Text("{A} hit {b} twice with the {thing} before the birds had left the trees."),
    ),
)
BARE_HANDED: ByAmount = (
    (
        Text("{A} threw a wild punch at {b}, and fell over a root."),
        Text("{A} grabbed at {b} and came away with a scrap of sleeve."),
        Text("{A} charged, and {b} simply stepped aside."),
        Text("{A} swung a branch at {b}. It burst into rotten dust."),
        Text("{A} hurled a stone at {b}, and frightened a squirrel."),
    ),
    (
        Text("{A} split {b_s} lip with an elbow."),
        Text("{A} dragged {b} down into the mud and got one good blow in."),
        Text("{A} cracked a dead branch over {b_s} back."),
        Text("{A} kicked {b_s} knee sideways."),
        Text("{A} shoved {b} hard into a trunk."),
        Text("{A} flung dirt in {b_s} eyes and followed it with a fist."),
    ),
    (
        Text("{A} picked up a rock, and {b} never saw it coming."),
        Text("{A} lifted {b} clear of the ground and threw {b_them} onto the stones."),
        Text("{A} got both hands round {b_s} throat and held on."),
        Text("{A} wrenched {b_s} arm until it cracked."),
        Text("{A} ran {b} head first into an oak."),
    ),
)
SHOTS: ByAmount = (
    (
        Text("{A} aimed the {thing} at {b}, and killed a fern."),
        Text("{A_s} shot hissed past {b_s} ear."),
        Text("{B} dropped flat, and {a_s} shot went into the trees."),
        Text("{A_s} hands shook on the {thing}, and the shot flew wide of {b}."),
    ),
    (
        Text("{A} raised the {thing}, and the shot grazed {b_s} side."),
        Text("{B} dived for cover, but {a_s} shot got there first."),
        Text("{A} snapped off a shot with the {thing} and clipped {b_s} arm."),
        Text("{A_s} shot tore through the leaves and into {b_s} calf."),
        Text("{A} shot from the hip, and {b} yelped."),
    ),
    (
        Text("{A} breathed out, steadied the {thing}, and hit {b} squarely."),
        Text("{A_s} shot spun {b} right round."),
        Text("{A} waited until {b} stood still. The {thing} did the rest."),
        Text("{B} looked down, and only then felt {a_s} shot."),
        Text("{A} led {b} by half a step, and the shot went home."),
    ),
)
SPELLS: ByAmount = (
    (
        Text("{A} pointed at {b} and spoke a word, but the wrong one."),
        Text("{A} called on the forest to take {b}. The forest misheard."),
        Text("Green fire gathered in {a_s} hands, and would not leave them for {b}."),
        Text("{A} began a curse on {b}, and lost the end of it."),
    ),
    (
        Text("{A} whispered, and frost raced up {b_s} arms."),
        Text("{A} closed a fist, and brambles closed round {b}."),
        Text("{A} laughed, and blood ran from {b_s} ears."),
        Text("{A} drew a sign in the air, and it opened on {b_s} skin."),
        Text("{A} whistled, and every crow in the wood came down on {b}."),
        Text("{A_s} shadow stretched across the ground and bit {b}."),
    ),
    (
        Text("{A} spoke one word, and lightning found {b} under a clear sky."),
        Text("{A} raised a hand, and {b} rose with it, and then fell a long way."),
        Text("{A_s} eyes went white, and green fire poured over {b}."),
        Text("{A} stamped, and roots burst from the earth and through {b}."),
        Text("{A} hummed a lullaby, and {b_s} heart forgot its work."),
    ),
)
LURES: ByAmount = (
    (
        Text("{A} backed invitingly towards a snare, but {b} had seen the loop."),
        Text("{A} faked a limp to draw {b} on, and fooled nobody."),
        Text("{A} tugged a hidden line, and a log swung harmlessly past {b}."),
        Text("{A} taunted {b} from behind a pit. {B} walked round it."),
    ),
    (
        Text("{A} let a bent branch go, just as {b} stepped in front of it."),
        Text("{A} gave ground, and {b} followed, straight into a snare."),
        Text("{A} shouted a warning, and {b} dodged the wrong way, into the thorns."),
        Text("{A} drew {b} onto a rotten log, which did what rotten logs do."),
        Text("{A} kicked a wedge loose, and stones rattled down on {b}."),
        Text("{A} pretended to stumble. {B} rushed in and found the tripline."),
    ),
    (
        Text("{A} stood quite still and let {b} charge. The ground between was only leaves."),
        Text("{A} cut one cord, and half a tree came down on {b}."),
        Text("{A} begged for mercy until {b} stood on exactly the right spot."),
        Text("{A} led {b} a dance that ended on sharpened stakes."),
        Text("{A} smiled and looked up. So did {b}, too late."),
    ),
)
TRAPS: ByAmount = (
    (
        Text("{A} worked on a trap for an hour, and it fell apart at a touch."),
        Text("{A} dug a pit, and struck rock at ankle depth."),
        Text("{A} set a snare so plain that a rabbit stopped to look at it."),
    ),
    (
        Text("{A} strung a tripline across the way in."),
        Text("{A} bent a sapling back and pegged it beside the path."),
        Text("{A} hid a snare where a newcomer would put a foot."),
        Text("{A} loosened the stones on the only easy way in."),
    ),
    (
        Text("{A} dug a pit, staked it, and swept the leaves back over."),
        Text("{A} hauled a log high above the path and left it hanging by a thread."),
        Text("{A} built a trap so well hidden that it took a moment to find it again."),
        Text("{A} made two traps: one to be noticed, and one where a person would step to avoid it."),
    ),
)
TENDING: ByAmount = (
    (
        Text("{A} tried to bind {whose} wound, but the knot would not hold."),
        Text("{A} packed {whose} wound with moss, and it bled straight through."),
        Text("{A} took a good look at {whose} wound, and had to sit down."),
    ),
    (
        Text("{A} washed {whose} wound and bound it tight."),
        Text("{A} pressed on {whose} wound until the bleeding stopped."),
        Text("{A} patched the worst of {whose} hurts. It would do."),
        Text("{A} tied up {whose} wound with quick, cold fingers."),
    ),
    (
        Text("{A} closed {whose} wounds as neatly as a surgeon."),
        Text("{A} cleaned and dressed {whose} wounds, and the pain drew back."),
        Text("{A} set what was broken, and {whose} breath came easily again."),
        Text("{A} stitched {whose} wounds by feel, and made a good job of it."),
    ),
)

PLAIN: dict[EventKind, Lines] = {
    EventKind.SPRANG: (
        Text("{A} burst out of the ferns."),
        Text("What had looked like a stump stood up, and turned out to be {a}."),
        Text("{A} dropped from a branch without a sound."),
        Text("{A} stepped out of the shadows, right behind {b}."),
        Text("A twig snapped, and there stood {a}."),
    ),
    EventKind.TOO_LATE: (
        Text("{A} turned to {b}, who had already fallen."),
        Text("{A} reached {b} too late to matter."),
        Text("{A} made for {b}, but it was over already."),
    ),
    EventKind.LOST_SIGHT: (
        Text("{A} went for {b}, and found only a swaying branch."),
        Text("{A} spun round, looking for {b}, and saw nothing but trees."),
        Text("{A} closed in on the spot where {b} had been."),
    ),
    EventKind.BACKFIRED: (
        Text("The spell turned and bit {them} instead."),
        Text("The magic had to go somewhere, and it went up {their} arm."),
        Text("It burst in {their} face."),
    ),
    EventKind.HID: (
        Text("{A} slid into the bracken, and vanished."),
        Text("{A} melted away among the trunks."),
        Text("{A} went to ground, and the leaves closed over the place."),
        Text("{A} stepped behind a tree, and did not come out on the other side."),
        Text("{A} found the one patch of deep shadow, and became part of it."),
    ),
    EventKind.STAYED_HIDDEN: (
        Text("{A} lay still, and listened."),
        Text("A beetle walked over {a_s} hand. {A} let it."),
        Text("{A} stayed hidden, and counted heartbeats."),
        Text("{A} did not move, though one leg had gone dead."),
        Text("A deer grazed within a yard of {a}, and never knew."),
    ),
    EventKind.FAILED_TO_HIDE: (
        Text("{A} crouched behind a bush that was far too small."),
        Text("{A} dived for cover, and put up a screaming pheasant."),
        Text("{A} tried to climb out of sight, and the branch broke."),
        Text("{A} hid in a nettle bed, briefly."),
    ),
    EventKind.LEFT: (
        Text("{A} made off towards the {goal}."),
        Text("{A} turned and ran for the {goal}."),
        Text("{A} backed away, then took the path to the {goal}."),
        Text("{A} slipped off in the direction of the {goal}."),
    ),
    EventKind.ARRIVED: (
        Text("{A} came out of the trees."),
        Text("Footsteps drew near, and {a} walked in."),
        Text("{A} arrived, out of breath."),
        Text("The branches parted, and {a} pushed through."),
    ),
    EventKind.LOST_THE_WAY: (
        Text("{A} set out for the {goal}, walked for an hour, and came back to the {place}."),
        Text("{A} made for the {goal}, but the path ended in thorns."),
        Text("{A} ran for the {goal}, fell in a ditch, and got no farther."),
    ),
    EventKind.TURNED_BACK: (
        Text("{A} got within sight of the {goal}, saw that someone had laid a trap there, and turned back."),
    ),
    EventKind.SPOTTED_TRAP: (
        Text("The leaves on the path lay too neatly. {A} sprang the trap with a stick."),
        Text("{A} stopped with one foot in the air above a tripline, and cut it."),
        Text("{A} noticed fresh earth, and took someone's trap apart."),
    ),
    EventKind.TRAPPED: (
        Text("Something clicked under {a_s} foot. It was a trap."),
        Text("{A} walked straight into a trap."),
        Text("A cord snapped tight round {a_s} ankle, and the trap did its work."),
        Text("{A} felt the tripline a moment before the trap struck."),
    ),
    EventKind.TRAP_SPRUNG: (
        Text("A scream came from the {place}. Someone had found {their} trap."),
        Text("Far off at the {place}, {their} trap went off, and somebody howled."),
    ),
    EventKind.FLUSHED_OUT: (
        Text("{A} followed a line of bent grass, and found {b} hiding at the end of it."),
        Text("{A} heard breathing, pulled a branch aside, and looked {b} in the eye."),
        Text("{A} noticed a boot under a bush. It had {b} in it."),
    ),
    EventKind.PICKED_UP: (
        Text("{A} picked up the {thing}."),
        Text("{A} took the {thing}. Finders keepers."),
        Text("{A} gathered up the {thing}."),
        Text("{A} snatched up the {thing}."),
    ),
    EventKind.FOUND: (
        Text("{A} reached into a hollow log, and drew out {a_thing}."),
        Text("Under a flat stone {a} found {a_thing}, wrapped in oilcloth."),
        Text("{A} came upon an old rucksack, with {a_thing} inside."),
        Text("{A} found some bones, and {a_thing} that had not saved their owner."),
        Text("{A} spotted {a_thing} hanging from a nail in a tree."),
    ),
    EventKind.FOUND_TRACKS: (
        Text("{A} came across fresh footprints, leading to the {goal}."),
        Text("From the top of a tree, {a} saw someone moving at the {goal}."),
        Text("{A} held still, and heard a cough from the direction of the {goal}."),
        Text("A trail of snapped twigs told {a} that someone was at the {goal}."),
    ),
    EventKind.FOUND_NOTHING: (
        Text("{A} combed the {place}. Nobody was hiding there."),
        Text("{A} looked behind everything at the {place}, and found no one."),
        Text("{A} searched the {place} from end to end: old tracks, but nobody in hiding."),
        Text("{A} beat the bushes, and only a hare was hiding in them."),
    ),
    EventKind.SEARCHED_BADLY: (
        Text("{A} searched, but every shadow looked like a person. Anyone could be here."),
        Text("{A} poked about the {place}, and felt no surer of being alone."),
        Text("Midges drove {a} back before the search was half done."),
    ),
    EventKind.BURNED: (
        Text("The fire swept through the {place}, and caught {a}."),
        Text("Burning branches rained down on {a}."),
        Text("{A} breathed in, and the air itself was on fire."),
        Text("A pine went up like a torch, right beside {a}."),
        Text("The wind turned, and threw a sheet of flame over {a}."),
        Text("Sparks settled on {a} faster than anyone could beat them out."),
    ),
    EventKind.IDLED: (Text("{A} stood and stared at the trees."), Text("{A} let the hour go by.")),
    EventKind.KILLED: (
        Text("{B} fell, and did not get up."),
        Text("{B} took one more step, and died."),
        Text("That was the end of {b}."),
        Text("{B} sank against a tree, and the forest went quiet."),
        Text("{B} tried to say something, and died with it unsaid."),
        Text("{B} looked surprised, and then looked like nothing at all."),
        Text("The leaves settled over {b}."),
        Text("{B} went down on one knee, then on both, and then lay still."),
        Text("{B} would never leave the {place}."),
    ),
    EventKind.DIED: (Text("{A} did not survive it."), Text("That was one wound too many, and {a} died there.")),
    EventKind.GAVE_UP: (Text("{A} lay down under the trees, and never woke."),),
}
UNEVENTFUL = Text("An hour passed, and nothing came of it.")
NO_TIME = Text("Your own move came too late.")
ALL_ARRIVED = (Text("{A} came in from the trees."), Text("{A} arrived, one after another."))
ALSO_DEAD = (Text("In the confusion, {a} died too."), Text("When the dust settled, {a} lay dead as well."))
ALL_AROUND = (Text("All around, others fought on."), Text("More was happening than one pair of eyes could follow."))

REACHING = (
    Text("You made your way to the {place}."),
    Text("You pushed through the undergrowth to the {place}."),
    Text("A deer track brought you to the {place}."),
    Text("You kept low, and reached the {place}."),
    Text("You came down a bank and out at the {place}."),
)
SCENERY = {
    Text("Old Mill"): (
        Text("The wheel still turns, though the stream is dry."),
        Text("Flour dust hangs in the doorway."),
    ),
    Text("Black Pond"): (
        Text("The water reflects nothing at all."),
        Text("Something large rolls over, far from the bank."),
    ),
    Text("Hollow Oak"): (
        Text("It is big enough to live in, and someone once did."),
        Text("The wind hums in its empty trunk."),
    ),
    Text("Quarry"): (Text("Every footstep comes back twice."), Text("Grit trickles down the rock face.")),
    Text("Chapel"): (Text("Ivy has taken the roof, but one candle is warm."), Text("The bell rope sways by itself.")),
    Text("Fern Gully"): (Text("The fronds meet over your head."), Text("Everything drips, and everything rustles.")),
    Text("Watchtower"): (Text("Its ladder ends well short of the ground."), Text("A shutter bangs, high above.")),
    Text("Ford"): (Text("The water is loud enough to cover any footstep."), Text("One stepping stone is still wet.")),
    Text("Stone Circle"): (Text("You count the stones twice, and get two answers."), Text("No bird flies over it.")),
    Text("Orchard"): (
        Text("The apples are perfect, and smell of nothing."),
        Text("Wasps crawl, drunk, in the long grass."),
    ),
    Text("Bear Cave"): (Text("The bear is out. The bones are in."), Text("Warm, sour air breathes from the dark.")),
    Text("Rope Bridge"): (Text("Every third plank is missing."), Text("It creaks as if someone had just crossed.")),
    Text("Marsh"): (Text("Small pale lights drift over the reeds."), Text("The mud sucks at every step.")),
    Text("Logging Camp"): (Text("Six mugs stand on a table, still full."), Text("The sawdust is fresh.")),
    Text("Waterfall"): (Text("The roar drowns out your own thoughts."), Text("Spray has made every rock slick.")),
    Text("Graveyard"): (Text("The newest stones have no names yet."), Text("Someone has been digging.")),
    Text("Birch Grove"): (
        Text("Every white trunk looks like a person standing."),
        Text("The bark peels off like old letters."),
    ),
    Text("Ridge"): (Text("From here, the forest has no edge."), Text("The wind tastes of smoke.")),
    Text("Wrecked Bus"): (Text("No road leads here, and none ever did."), Text("Its sign still reads NOT IN SERVICE.")),
    Text("Dry Well"): (Text("You drop a pebble in, and never hear it land."), Text("The bucket has been wound up.")),
    Text("Bramble Maze"): (Text("Scraps of cloth hang on the thorns."), Text("The paths are not where they were.")),
    Text("Boathouse"): (Text("There are oars for four boats, and no boat."), Text("Water slaps beneath the boards.")),
    Text("Meadow"): (
        Text("The grass is tall enough to lie down in, unseen."),
        Text("Larks sing as if nothing were wrong."),
    ),
    Text("Railway Cut"): (Text("The rails hum, but no train comes."), Text("The signal stands at danger.")),
}
"""By the place's name in `PLACES`."""

SOUNDS: dict[Sound, Lines] = {
    Sound.FIGHT: (
        Text("Shouts and blows carry from {places}."),
        Text("There is fighting at {places}."),
        Text("Crows go up from {places}, where someone is fighting."),
        Text("The noise of a struggle comes from {places}."),
    ),
    Sound.SHOT: (Text("Someone is shooting at {places}."), Text("A shot echoes from {places}.")),
    Sound.MAGIC: (
        Text("A green light flickers over {places}."),
        Text("The air over {places} bends, and teeth ache for a mile around."),
        Text("Thunder rolls from {places}, under a clear sky."),
    ),
    Sound.CRY: (Text("A crack and a scream come from {places}."), Text("Someone cries out at {places}, just once.")),
}
QUIET = (
    Text("Nothing stirs but the leaves."),
    Text("The forest holds its breath."),
    Text("Somewhere a woodpecker is working."),
    Text("It is quiet, and nobody trusts it."),
    Text("Mist creeps between the trunks."),
    Text("An owl calls twice, and thinks better of it."),
)
CRATES = (
    Text("A crate drifts down on a parachute, and lands at the {place}."),
    Text("An engine drones above the clouds, and a crate drops at the {place}."),
    Text("A red flare marks a crate at the {place}."),
)
