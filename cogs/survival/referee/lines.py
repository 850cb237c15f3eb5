"""The lines that a turn is told with.

They are in the past tense, in which "you" and a name take the same verb, so that one line serves the doer, the victim
and a bystander. `{a}` is the doer and `{b}` the other character; `{A}` starts a sentence and `{a_s}` is a possessive.
`{their}` is the doer's. A line must not use "was" or "were" of either.
"""

from bot.survival.rules.referee.events import Happened
from bot.survival.rules.referee.forest import Sound

Lines = tuple[str, ...]
ByAmount = tuple[Lines, Lines, Lines]
"""For a Failure, a Moderate Success and a Complete Success."""

WITH_A_WEAPON: ByAmount = (
    (
        "{A} swung the {thing} at {b} and hit only air.",
        "{B} saw the {thing} coming, and ducked under {a_s} swing.",
        "{A} lunged at {b}, slipped on wet leaves, and nearly lost the {thing}.",
        "{A_s} {thing} bit into a tree where {b} had just stood.",
        "{A} feinted with the {thing}, but {b} did not fall for it.",
        "{B} caught {a_s} wrist, and the {thing} stopped an inch short.",
    ),
    (
        "{A} caught {b} across the arm with the {thing}.",
        "{B} twisted away from {a_s} {thing}, not quite fast enough.",
        "{A} drove {b} back with the {thing}, and the third swing drew blood.",
        "{A_s} {thing} glanced off {b_s} shoulder.",
        "{A} swung low, and the {thing} found {b_s} shin.",
        "{B} threw up a hand against {a_s} {thing}, and paid for it.",
        "{A} circled {b}, waited for a stumble, and jabbed with the {thing}.",
    ),
    (
        "{A} put everything behind the {thing}, and {b} took all of it.",
        "{A_s} {thing} struck {b} in the ribs, and something gave.",
        "{B} stepped the wrong way, straight into {a_s} {thing}.",
        "{A} brought the {thing} down on {b} with both hands.",
        "{A} broke through {b_s} guard, and the {thing} came back red.",
        "{A_s} {thing} knocked {b} flat among the roots.",
        "{A} hit {b} twice with the {thing} before the birds had left the trees.",
    ),
)
BARE_HANDED: ByAmount = (
    (
        "{A} threw a wild punch at {b}, and fell over a root.",
        "{A} grabbed at {b} and came away with a scrap of sleeve.",
        "{A} charged, and {b} simply stepped aside.",
        "{A} swung a branch at {b}. It burst into rotten dust.",
        "{A} hurled a stone at {b}, and frightened a squirrel.",
    ),
    (
        "{A} split {b_s} lip with an elbow.",
        "{A} dragged {b} down into the mud and got one good blow in.",
        "{A} cracked a dead branch over {b_s} back.",
        "{A} kicked {b_s} knee sideways.",
        "{A} shoved {b} hard into a trunk.",
        "{A} flung dirt in {b_s} eyes and followed it with a fist.",
    ),
    (
        "{A} picked up a rock, and {b} never saw it coming.",
        "{A} lifted {b} clear of the ground and threw {b_them} onto the stones.",
        "{A} got both hands round {b_s} throat and held on.",
        "{A} wrenched {b_s} arm until it cracked.",
        "{A} ran {b} head first into an oak.",
    ),
)
SHOTS: ByAmount = (
    (
        "{A} aimed the {thing} at {b}, and killed a fern.",
        "{A_s} shot hissed past {b_s} ear.",
        "{B} dropped flat, and {a_s} shot went into the trees.",
        "{A_s} hands shook on the {thing}, and the shot flew wide of {b}.",
    ),
    (
        "{A} raised the {thing}, and the shot grazed {b_s} side.",
        "{B} dived for cover, but {a_s} shot got there first.",
        "{A} snapped off a shot with the {thing} and clipped {b_s} arm.",
        "{A_s} shot tore through the leaves and into {b_s} calf.",
        "{A} shot from the hip, and {b} yelped.",
    ),
    (
        "{A} breathed out, steadied the {thing}, and hit {b} squarely.",
        "{A_s} shot spun {b} right round.",
        "{A} waited until {b} stood still. The {thing} did the rest.",
        "{B} looked down, and only then felt {a_s} shot.",
        "{A} led {b} by half a step, and the shot went home.",
    ),
)
SPELLS: ByAmount = (
    (
        "{A} pointed at {b} and spoke a word, but the wrong one.",
        "{A} called on the forest to take {b}. The forest misheard.",
        "Green fire gathered in {a_s} hands, and would not leave them for {b}.",
        "{A} began a curse on {b}, and lost the end of it.",
    ),
    (
        "{A} whispered, and frost raced up {b_s} arms.",
        "{A} closed a fist, and brambles closed round {b}.",
        "{A} laughed, and blood ran from {b_s} ears.",
        "{A} drew a sign in the air, and it opened on {b_s} skin.",
        "{A} whistled, and every crow in the wood came down on {b}.",
        "{A_s} shadow stretched across the ground and bit {b}.",
    ),
    (
        "{A} spoke one word, and lightning found {b} under a clear sky.",
        "{A} raised a hand, and {b} rose with it, and then fell a long way.",
        "{A_s} eyes went white, and green fire poured over {b}.",
        "{A} stamped, and roots burst from the earth and through {b}.",
        "{A} hummed a lullaby, and {b_s} heart forgot its work.",
    ),
)
LURES: ByAmount = (
    (
        "{A} backed invitingly towards a snare, but {b} had seen the loop.",
        "{A} faked a limp to draw {b} on, and fooled nobody.",
        "{A} tugged a hidden line, and a log swung harmlessly past {b}.",
        "{A} taunted {b} from behind a pit. {B} walked round it.",
    ),
    (
        "{A} let a bent branch go, just as {b} stepped in front of it.",
        "{A} gave ground, and {b} followed, straight into a snare.",
        "{A} shouted a warning, and {b} dodged the wrong way, into the thorns.",
        "{A} drew {b} onto a rotten log, which did what rotten logs do.",
        "{A} kicked a wedge loose, and stones rattled down on {b}.",
        "{A} pretended to stumble. {B} rushed in and found the tripline.",
    ),
    (
        "{A} stood quite still and let {b} charge. The ground between was only leaves.",
        "{A} cut one cord, and half a tree came down on {b}.",
        "{A} begged for mercy until {b} stood on exactly the right spot.",
        "{A} led {b} a dance that ended on sharpened stakes.",
        "{A} smiled and looked up. So did {b}, too late.",
    ),
)
TRAPS: ByAmount = (
    (
        "{A} worked on a trap for an hour, and it fell apart at a touch.",
        "{A} dug a pit, and struck rock at ankle depth.",
        "{A} set a snare so plain that a rabbit stopped to look at it.",
    ),
    (
        "{A} strung a tripline across the way in.",
        "{A} bent a sapling back and pegged it beside the path.",
        "{A} hid a snare where a newcomer would put a foot.",
        "{A} loosened the stones on the only easy way in.",
    ),
    (
        "{A} dug a pit, staked it, and swept the leaves back over.",
        "{A} hauled a log high above the path and left it hanging by a thread.",
        "{A} built a trap so well hidden that it took a moment to find it again.",
        "{A} made two traps: one to be noticed, and one where a person would step to avoid it.",
    ),
)
TENDING: ByAmount = (
    (
        "{A} tried to bind {whose} wound, but the knot would not hold.",
        "{A} packed {whose} wound with moss, and it bled straight through.",
        "{A} took a good look at {whose} wound, and had to sit down.",
    ),
    (
        "{A} washed {whose} wound and bound it tight.",
        "{A} pressed on {whose} wound until the bleeding stopped.",
        "{A} patched the worst of {whose} hurts. It would do.",
        "{A} tied up {whose} wound with quick, cold fingers.",
    ),
    (
        "{A} closed {whose} wounds as neatly as a surgeon.",
        "{A} cleaned and dressed {whose} wounds, and the pain drew back.",
        "{A} set what was broken, and {whose} breath came easily again.",
        "{A} stitched {whose} wounds by feel, and made a good job of it.",
    ),
)

PLAIN: dict[Happened, Lines] = {
    Happened.SPRANG: (
        "{A} burst out of the ferns.",
        "What had looked like a stump stood up, and turned out to be {a}.",
        "{A} dropped from a branch without a sound.",
        "{A} stepped out of the shadows, right behind {b}.",
        "A twig snapped, and there stood {a}.",
    ),
    Happened.TOO_LATE: (
        "{A} turned to {b}, who had already fallen.",
        "{A} reached {b} too late to matter.",
        "{A} made for {b}, but it was over already.",
    ),
    Happened.LOST_SIGHT: (
        "{A} went for {b}, and found only a swaying branch.",
        "{A} spun round, looking for {b}, and saw nothing but trees.",
        "{A} closed in on the spot where {b} had been.",
    ),
    Happened.BACKFIRED: (
        "The spell turned and bit {them} instead.",
        "The magic had to go somewhere, and it went up {their} arm.",
        "It burst in {their} face.",
    ),
    Happened.HID: (
        "{A} slid into the bracken, and vanished.",
        "{A} melted away among the trunks.",
        "{A} went to ground, and the leaves closed over the place.",
        "{A} stepped behind a tree, and did not come out on the other side.",
        "{A} found the one patch of deep shadow, and became part of it.",
    ),
    Happened.STAYED_HIDDEN: (
        "{A} lay still, and listened.",
        "A beetle walked over {a_s} hand. {A} let it.",
        "{A} stayed hidden, and counted heartbeats.",
        "{A} did not move, though one leg had gone dead.",
        "A deer grazed within a yard of {a}, and never knew.",
    ),
    Happened.FAILED_TO_HIDE: (
        "{A} crouched behind a bush that was far too small.",
        "{A} dived for cover, and put up a screaming pheasant.",
        "{A} tried to climb out of sight, and the branch broke.",
        "{A} hid in a nettle bed, briefly.",
    ),
    Happened.LEFT: (
        "{A} made off towards the {goal}.",
        "{A} turned and ran for the {goal}.",
        "{A} backed away, then took the path to the {goal}.",
        "{A} slipped off in the direction of the {goal}.",
    ),
    Happened.ARRIVED: (
        "{A} came out of the trees.",
        "Footsteps drew near, and {a} walked in.",
        "{A} arrived, out of breath.",
        "The branches parted, and {a} pushed through.",
    ),
    Happened.LOST_THE_WAY: (
        "{A} set out for the {goal}, walked for an hour, and came back to the {place}.",
        "{A} made for the {goal}, but the path ended in thorns.",
        "{A} ran for the {goal}, fell in a ditch, and got no farther.",
    ),
    Happened.TURNED_BACK: (
        "{A} got within sight of the {goal}, saw that someone had laid a trap there, and turned back.",
    ),
    Happened.SPOTTED_TRAP: (
        "The leaves on the path lay too neatly. {A} sprang the trap with a stick.",
        "{A} stopped with one foot in the air above a tripline, and cut it.",
        "{A} noticed fresh earth, and took someone's trap apart.",
    ),
    Happened.TRAPPED: (
        "Something clicked under {a_s} foot. It was a trap.",
        "{A} walked straight into a trap.",
        "A cord snapped tight round {a_s} ankle, and the trap did its work.",
        "{A} felt the tripline a moment before the trap struck.",
    ),
    Happened.TRAP_SPRUNG: (
        "A scream came from the {place}. Someone had found {their} trap.",
        "Far off at the {place}, {their} trap went off, and somebody howled.",
    ),
    Happened.FLUSHED_OUT: (
        "{A} followed a line of bent grass, and found {b} hiding at the end of it.",
        "{A} heard breathing, pulled a branch aside, and looked {b} in the eye.",
        "{A} noticed a boot under a bush. It had {b} in it.",
    ),
    Happened.PICKED_UP: (
        "{A} picked up the {thing}.",
        "{A} took the {thing}. Finders keepers.",
        "{A} gathered up the {thing}.",
        "{A} snatched up the {thing}.",
    ),
    Happened.FOUND: (
        "{A} reached into a hollow log, and drew out {a_thing}.",
        "Under a flat stone {a} found {a_thing}, wrapped in oilcloth.",
        "{A} came upon an old rucksack, with {a_thing} inside.",
        "{A} found some bones, and {a_thing} that had not saved their owner.",
        "{A} spotted {a_thing} hanging from a nail in a tree.",
    ),
    Happened.FOUND_TRACKS: (
        "{A} came across fresh footprints, leading to the {goal}.",
        "From the top of a tree, {a} saw someone moving at the {goal}.",
        "{A} held still, and heard a cough from the direction of the {goal}.",
        "A trail of snapped twigs told {a} that someone was at the {goal}.",
    ),
    Happened.FOUND_NOTHING: (
        "{A} combed the {place}. Nobody was hiding there.",
        "{A} looked behind everything at the {place}, and found no one.",
        "{A} searched the {place} from end to end: old tracks, but nobody in hiding.",
        "{A} beat the bushes, and only a hare was hiding in them.",
    ),
    Happened.SEARCHED_BADLY: (
        "{A} searched, but every shadow looked like a person. Anyone could be here.",
        "{A} poked about the {place}, and felt no surer of being alone.",
        "Midges drove {a} back before the search was half done.",
    ),
    Happened.BURNED: (
        "The fire swept through the {place}, and caught {a}.",
        "Burning branches rained down on {a}.",
        "{A} breathed in, and the air itself was on fire.",
        "A pine went up like a torch, right beside {a}.",
        "The wind turned, and threw a sheet of flame over {a}.",
        "Sparks settled on {a} faster than anyone could beat them out.",
    ),
    Happened.IDLED: ("{A} stood and stared at the trees.", "{A} let the hour go by."),
    Happened.KILLED: (
        "{B} fell, and did not get up.",
        "{B} took one more step, and died.",
        "That was the end of {b}.",
        "{B} sank against a tree, and the forest went quiet.",
        "{B} tried to say something, and died with it unsaid.",
        "{B} looked surprised, and then looked like nothing at all.",
        "The leaves settled over {b}.",
        "{B} went down on one knee, then on both, and then lay still.",
        "{B} would never leave the {place}.",
    ),
    Happened.DIED: ("{A} did not survive it.", "That was one wound too many, and {a} died there."),
    Happened.GAVE_UP: ("{A} lay down under the trees, and never woke.",),
}
UNEVENTFUL = "An hour passed, and nothing came of it."
NO_TIME = "Your own move came too late."
ALL_ARRIVED = ("{A} came in from the trees.", "{A} arrived, one after another.")
ALSO_DEAD = ("In the confusion, {a} died too.", "When the dust settled, {a} lay dead as well.")
ALL_AROUND = ("All around, others fought on.", "More was happening than one pair of eyes could follow.")

REACHING = (
    "You made your way to the {place}.",
    "You pushed through the undergrowth to the {place}.",
    "A deer track brought you to the {place}.",
    "You kept low, and reached the {place}.",
    "You came down a bank and out at the {place}.",
)
SCENERY = {
    "Old Mill": ("The wheel still turns, though the stream is dry.", "Flour dust hangs in the doorway."),
    "Black Pond": ("The water reflects nothing at all.", "Something large rolls over, far from the bank."),
    "Hollow Oak": ("It is big enough to live in, and someone once did.", "The wind hums in its empty trunk."),
    "Quarry": ("Every footstep comes back twice.", "Grit trickles down the rock face."),
    "Chapel": ("Ivy has taken the roof, but one candle is warm.", "The bell rope sways by itself."),
    "Fern Gully": ("The fronds meet over your head.", "Everything drips, and everything rustles."),
    "Watchtower": ("Its ladder ends well short of the ground.", "A shutter bangs, high above."),
    "Ford": ("The water is loud enough to cover any footstep.", "One stepping stone is still wet."),
    "Stone Circle": ("You count the stones twice, and get two answers.", "No bird flies over it."),
    "Orchard": ("The apples are perfect, and smell of nothing.", "Wasps crawl, drunk, in the long grass."),
    "Bear Cave": ("The bear is out. The bones are in.", "Warm, sour air breathes from the dark."),
    "Rope Bridge": ("Every third plank is missing.", "It creaks as if someone had just crossed."),
    "Marsh": ("Small pale lights drift over the reeds.", "The mud sucks at every step."),
    "Logging Camp": ("Six mugs stand on a table, still full.", "The sawdust is fresh."),
    "Waterfall": ("The roar drowns out your own thoughts.", "Spray has made every rock slick."),
    "Graveyard": ("The newest stones have no names yet.", "Someone has been digging."),
    "Birch Grove": ("Every white trunk looks like a person standing.", "The bark peels off like old letters."),
    "Ridge": ("From here, the forest has no edge.", "The wind tastes of smoke."),
    "Wrecked Bus": ("No road leads here, and none ever did.", "Its sign still reads NOT IN SERVICE."),
    "Dry Well": ("You drop a pebble in, and never hear it land.", "The bucket has been wound up."),
    "Bramble Maze": ("Scraps of cloth hang on the thorns.", "The paths are not where they were."),
    "Boathouse": ("There are oars for four boats, and no boat.", "Water slaps beneath the boards."),
    "Meadow": ("The grass is tall enough to lie down in, unseen.", "Larks sing as if nothing were wrong."),
    "Railway Cut": ("The rails hum, but no train comes.", "The signal stands at danger."),
}

SOUNDS: dict[Sound, Lines] = {
    Sound.FIGHT: (
        "Shouts and blows carry from {places}.",
        "There is fighting at {places}.",
        "Crows go up from {places}, where someone is fighting.",
        "The noise of a struggle comes from {places}.",
    ),
    Sound.SHOT: ("Someone is shooting at {places}.", "A shot echoes from {places}."),
    Sound.MAGIC: (
        "A green light flickers over {places}.",
        "The air over {places} bends, and teeth ache for a mile around.",
        "Thunder rolls from {places}, under a clear sky.",
    ),
    Sound.CRY: ("A crack and a scream come from {places}.", "Someone cries out at {places}, just once."),
}
QUIET = (
    "Nothing stirs but the leaves.",
    "The forest holds its breath.",
    "Somewhere a woodpecker is working.",
    "It is quiet, and nobody trusts it.",
    "Mist creeps between the trunks.",
    "An owl calls twice, and thinks better of it.",
)
CRATES = (
    "A crate drifts down on a parachute, and lands at the {place}.",
    "An engine drones above the clouds, and a crate drops at the {place}.",
    "A red flare marks a crate at the {place}.",
)
