"""The `sigil-casino` command."""

import io
import sys

import click

from sigil_server.cli.campaign import campaign as campaign_commands
from sigil_server.cli.play import demo, odds
from sigil_server.cli.play import play as play_command
from sigil_server.cli.records import backup, export, ledger, verify
from sigil_server.cli.serve import serve as serve_command


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sigil-casino")
def _commands() -> None:
    """Sigil Casino: a casino for tabletop role-playing groups."""


for _command in (serve_command, campaign_commands, play_command, demo, odds):
    _commands.add_command(_command)
for _command in (export, verify, ledger, backup):
    _commands.add_command(_command)


def main() -> None:
    # A name in a script that the terminal lacks should not stop the program.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    _commands(prog_name="sigil-casino")
