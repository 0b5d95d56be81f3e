"""What each key of the format is for. The schema, the comments that `new` writes and `explain` all read it here."""

from generator.model import blocks, dice, documents, entries, game
from generator.model.base import Model

# The keys that loading reads itself, before any model.
DOCUMENT = {
    "kind": "What this file is: sheet, deck, filled, list, form, or the id of one of the game's forms.",
    "game": "The game that this is for: a bundled game's id, or the path of a pack. Not needed inside a pack.",
    "name": "The name that is printed.",
    "format": "The version of the content format.",
    "blocks": "What goes on the page, in order. Each block has a type.",
    "extra": "Blocks of your own, printed with the form's.",
    "entries": "The entries, for blocks and decks to share through 'from'.",
    "card": "The id of the form that each card fills in.",
    "cards": "A list of cards, the path of a CSV, TSV, XLSX or ODS file, {from: list-id} or {from: playbook.moves}.",
    "encoding": "How a CSV or TSV file was saved, such as windows-1252, if it is not UTF-8.",
    "worksheet": "Which worksheet of an XLSX or ODS file holds the cards.",
    "sheet": "The id of the printed sheet that is filled in.",
    "answers": "What is pencilled in, by block id. An unanswered block prints blank.",
    "advanced": "True for a character who has played, which lifts the rules for starting picks and stats.",
    "append": "In a form: content that follows the document's.",
}

# By the model that declares the key. A model's own description wins over its parent's.
_BY_MODEL: dict[type, dict[str, str]] = {
    game.Game: {
        "format": DOCUMENT["format"],
        "name": "The game's name, printed on its sheets and its guide.",
        "credits": "Who made it. Printed on the guide.",
        "license": "The terms on which it may be shared. Printed on the guide.",
        "language": "A code such as en or fr, for hyphenation and the PDF's metadata.",
        "extends": "A bundled game or a pack's path, whose settings and documents this one inherits.",
        "theme": "The look: a theme's name, or a mapping of base, accent, fonts and css.",
        "emblem": "The image for documents that have none of their own.",
        "players": "How many play, not counting the GM, such as 3..5. Copies are counted for the middle.",
        "dice": "What is rolled, such as 2d6, or a mapping with roll. The odds are worked out from it.",
        "results": "Named results with their ranges, such as {hit: 7+, miss: 6-}.",
        "stats": "The stats, as a list of names or a mapping to a short gloss.",
        "terms": "Other names that a [[reference]] may use, as a list or a mapping to a short gloss.",
        "aliases": "Other spellings that references may use, each to the name that it stands for.",
        "labels": "Replacements for the words that templates print.",
        "bundles": "Name to an ordered list of ids or path patterns. The one called table is the default.",
        "exclude": "Path patterns of YAML files that are not documents.",
        "rules": "Rule id to error, warning or ignore.",
    },
    dice.Dice: {
        "roll": "Dice to add up, such as 2d6, or a list of those that a character might roll.",
        "beside": "Dice that are rolled as well. The higher of the two totals counts.",
        "explode": "A die that shows its top face is rolled again and added, without limit.",
        "modifiers": "The modifiers to give odds for, such as -1..3.",
        "targets": "The target numbers to give odds for, such as 3..10, in place of modifiers.",
        "outcomes": "What to give the odds of, by name. By default, the game's results and its moves' usual ranges.",
        "reading": "How the rule was read. Printed with the odds.",
    },
    dice.Outcome: {
        "total": "The totals that give it, such as 10+.",
        "multiple": "It takes a total of at least this many times the target.",
        "natural": "It takes every die showing this face. Such a roll counts for no other outcome.",
    },
    game.Theme: {
        "base": "The theme to start from.",
        "accent": 'The one colour, in quotes, such as "#1f4e79".',
        "fonts": "Font files of your own.",
        "css": "Stylesheets of your own, applied after the theme's.",
    },
    game.Fonts: {
        "text": "The font file for ordinary text.",
        "bold": "The font file for bold text.",
        "italic": "The font file for italic text.",
        "bold_italic": "The font file for bold italic text.",
        "display": "The font file for titles and headings.",
        "fallback": "Font files that supply the letters which the others lack.",
    },
    documents.Settings: {
        "emblem": "An image's path, or an icon's name.",
        "for": "Who gets a copy: players (one each), everyone (the GM too), gm, table (one) or extra.",
        "template": "The page's design: a bundled template, or a file in the pack's templates folder.",
        "checks": "Rules of your own, each a test with a message.",
    },
    documents.PageSettings: {
        "orientation": "Which way the page lies: portrait or landscape.",
        "columns": "How many columns a page has, from 1 to 6.",
        "pages": "The number of pages that it must fit.",
        "title": "The masthead's title, or a list with one a page. By default, the name.",
        "subtitle": "The line under the title, or a list with one a page. By default, the game's name.",
        "footer": "The line at the foot, or a list with one a page.",
        "filler": "False leaves spare room empty, where it would be ruled for notes.",
    },
    documents.CardSettings: {
        "size": "The cards' size: poker, bridge, tarot, mini, square, or one such as 63x88mm.",
        "back": "The cards' back: text, {image: path}, or false for none.",
        "covers": "Block id to a range, each value of which a deck must hold exactly once.",
    },
    documents.DeckSettings: {
        "blanks": "How many empty cards to add.",
        "pool": "True lets the deck repeat or skip the values that its form covers.",
    },
    documents.CardExtras: {
        "name": "The card's name.",
        "copies": "How many of this card to print.",
        "back": "This card's own back: text, {image: path}, or false for none.",
    },
    documents.Check: {
        "id": "The name under which a failure is reported.",
        "of": "What the test sees: a document's content, or a filled sheet's answers.",
        "test": "A Jinja expression that must be true.",
        "message": "What to say when it is not.",
        "at": "The id of the block to point at.",
        "level": "Whether a failure is an error or a warning.",
    },
    blocks.Block: {
        "type": "What sort of block this is.",
        "id": "The key by which a document fills the block, or a filled sheet answers it.",
        "title": "The heading.",
        "hint": "A few words beside the heading.",
        "note": "Text above the content.",
        "after": "Text below the content.",
        "style": "One or a list of banner, accent, panel and callout.",
        "from": "Takes the content from a list, or from a block of every document of a kind, as in playbook.moves.",
        "brief": "With 'from': takes only each entry's name, text and icon.",
        "break": "Starts a new column or page before the block.",
        "grow": "Takes the spare room.",
        "span": "How many columns the block runs over.",
        "columns": "Sets the block's own items side by side.",
        "place": "Puts a small block in the masthead, beside the title.",
        "required": "Every document must give this block's content.",
        "count": "How many items the content should have, as a number or a range.",
        "range": "The numbers allowed, such as -1..3.",
        "values": "The values allowed, or a list's id.",
        "choose": "How many a player picks, as a number or a range.",
        "rows": "How many lines to write on.",
        "shape": "The shape of the boxes.",
    },
    blocks.FieldBlock: {"box": "Draws a box that holds a number."},
    blocks.LinesBlock: {"sketch": "True for a frame to draw in, or an image or icon to put in it."},
    blocks.ListBlock: {"numbered": "Numbers the entries."},
    blocks.RatingsBlock: {"dots": "How many dots each entry has."},
    blocks.OptionsBlock: {"open": "Allows answers that are not listed."},
    blocks.StatsBlock: {
        "names": "The stats, as a list or a mapping to glosses. By default, the game's.",
        "sum": "What the stats should add up to.",
        "raise": "How many points a player adds to the printed stats.",
        "assign": "The values that a player shares out among the stats.",
    },
    blocks.MovesBlock: {"boxes": "How many boxes stand before each move."},
    blocks.TableBlock: {"columns": "The columns: each a name, or a mapping of name, boxes and width."},
    blocks.ImageBlock: {"alt": "What the image shows, for screen readers.", "rows": "Its height, in writing lines."},
    entries.Pick: {
        "name": "Its name, by which references and answers know it.",
        "text": "What it says.",
        "icon": "An icon's name, or an image's path.",
        "marked": "Taken from the start, on top of what a player chooses.",
        "requires": "A name, or a list of all that must be taken first.",
    },
    entries.Entry: {
        "boxes": "How many times it can be taken.",
        "later": "Earned in play, so grey and closed to a starting character.",
        "divider": "Draws a rule above it.",
        "entries": "Entries nested under this one.",
        "choose": "How many of its nested entries a player picks.",
    },
    entries.Move: {
        "roll": "A stat, a term, a list of them, or flat.",
        "tag": "A few words printed where the roll would be.",
        "owner": "Whose move it is, on a sheet that gathers several documents' moves.",
        "results": "A range such as 10+, or a result that the game names, to its text.",
        "options": "Entries to pick from, printed before the miss.",
        "after": "Closing text.",
        "rows": "How many lines to write on.",
        "replaces": "The names of the moves that this one replaces.",
    },
    entries.Threat: {"impulses": "What it wants.", "subtypes": "Its varieties.", "moves": "What it does."},
    entries.Column: {
        "name": "The column's heading.",
        "boxes": "How many boxes each cell has.",
        "width": "Its width, in percent.",
    },
}


def describe(model: type[Model], key: str) -> str:
    if key == "content" and issubclass(model, blocks.Block):
        return model.takes
    if model is game.Labels:
        return f"Printed in place of '{model.model_fields[key].default}'."
    found = (_BY_MODEL[parent][key] for parent in model.__mro__ if key in _BY_MODEL.get(parent, ()))
    return next(found, "")


def document_key(key: str) -> str:
    """A key at the top of a document, whatever its kind."""
    models = (documents.PageSettings, documents.CardSettings, documents.DeckSettings)
    return DOCUMENT.get(key) or next(filter(None, (describe(model, key) for model in models)), "")
