"""The names that the bot gives out. People can take a character's name from the same list as computer players do."""

CHARACTERS = (
    *("Ada", "Aiko", "Alba", "Amara", "Anders", "Anouk", "Arlo", "Asha", "Astrid", "Bas", "Bea", "Benno", "Bex"),
    *("Bianca", "Bodhi", "Bram", "Bruno", "Caio", "Calla", "Cas", "Cleo", "Cora", "Cyrus", "Dara", "Dario", "Dee"),
    *("Dmitri", "Dov", "Edda", "Eli", "Elke", "Emeka", "Enzo", "Esme", "Ezra", "Farah", "Felix", "Fen", "Finn"),
    *("Freya", "Gil", "Greta", "Gus", "Hal", "Hana", "Hugo", "Ida", "Idris", "Ilse", "Imani", "Ines", "Ivo", "Jas"),
    *("Joss", "Juno", "Kai", "Kato", "Kira", "Kit", "Kofi", "Lars", "Leif", "Lena", "Leo", "Lio", "Lotte", "Luca"),
    *("Lupe", "Mags", "Malik", "Mara", "Mateo", "Mei", "Milo", "Mina", "Moss", "Nadia", "Nico", "Nils", "Noor"),
    *("Odile", "Olga", "Omar", "Oona", "Orla", "Otto", "Paz", "Petra", "Pia", "Priya", "Quinn", "Rafa", "Ravi"),
    *("Remy", "Rhea", "Rook", "Rosa", "Rui", "Sami", "Sanna", "Sasha", "Silas", "Sol", "Suki", "Tam", "Tariq"),
    *("Tess", "Theo", "Tove", "Ugo", "Uma", "Vera", "Vik", "Wim", "Xan", "Yara", "Yuri", "Zara", "Zeke", "Zofia"),
)
COMPUTER_PLAYERS = tuple(
    f"🤖 {name}"
    for name in (
        *("Bolt", "Chip", "Cog", "Pixel", "Volt", "Widget", "Byte", "Dynamo", "Gizmo", "Rivet", "Servo", "Spark"),
        *("Cache", "Diode", "Fuse", "Glitch", "Laser", "Modem", "Piston", "Radar", "Rotor", "Socket", "Turbo", "Watt"),
    )
)
