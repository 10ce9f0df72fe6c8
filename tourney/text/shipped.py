"""The titles and descriptions in the files under `data`. A file's name, not its title, identifies it."""

from tourney.text.language import current_language
from tourney.text.messages import Message

# Babel reads only Python, so the words are listed here for it to find. A test compares them with the files.
SHIPPED_WORDS = (
    # data/chipsets
    Message("Card room, 100 to 100,000", "shipped file"),
    Message("300 dice chips, five colours", "shipped file"),
    Message("500 dice chips, five colours", "shipped file"),
    Message("500 chips, 5 to 1,000", "shipped file"),
    Message("1,000 chips, 25 to 25,000", "shipped file"),
    Message("300 chips, 25 to 5,000", "shipped file"),
    Message("400 chips, 25 to 5,000", "shipped file"),
    Message("500 chips, 25 to 5,000", "shipped file"),
    # data/formulas
    Message("Dr. Neau", "shipped file"),
    Message("Rewards larger fields and buy-ins, and marks down rebuys and add-ons.", "shipped file"),
    Message("Fixed places", "shipped file"),
    Message(
        "A win always beats a third place: 25, 18, 15, 12 and so on, down to 1 for playing.", "shipped file"
    ),
    Message("Linear", "shipped file"),
    Message("One point for playing and one for each player beaten.", "shipped file"),
    Message("Logarithmic", "shipped file"),
    Message("A rating up to 100 from the average night, so that missing one costs nothing.", "shipped file"),
    Message("Square root", "shipped file"),
    Message("Whole points that favour the top places; the last place gets one.", "shipped file"),
    Message("Table", "shipped file"),
    Message("Set points for the first eight places, and the size of the field for everyone.", "shipped file"),
    # data/presets
    Message("Bounty", "shipped file"),
    Message("A fifth of the entry sits on each head, for whoever takes it.", "shipped file"),
    Message("Deep stack", "shipped file"),
    Message("30,000 chips and long levels, with a big blind ante from level 2.", "shipped file"),
    Message("Freezeout", "shipped file"),
    Message("One buy-in each, and out is out.", "shipped file"),
    Message("Home rebuy", "shipped file"),
    Message("Rebuys for the first hour, and an add-on until the first break ends.", "shipped file"),
    Message("Re-entry", "shipped file"),
    Message("One more entry each through level 6, with a big blind ante.", "shipped file"),
    Message("Turbo", "shipped file"),
    Message("Eight-minute levels: one table is done in about two hours.", "shipped file"),
)


def shipped_text(english: str) -> str:
    return current_language().translate(english, "shipped file")
