"""playpress schema"""

import click

from generator.cli import completion


@click.command()
@click.argument("game", required=False, shell_complete=completion.sources)
def schema(game: str | None) -> None:
    """Print a JSON Schema for all of a game's files, for an editor to complete and check them.

    GAME is a bundled game's id or a pack's folder. With none, it is the pack in this folder.
    """
    from generator.authoring.games import open_game
    from generator.authoring.schema import schema_text

    click.echo(schema_text(open_game(game)[1]), nl=False)
