package nekohato.cli;

import picocli.CommandLine.Command;

/** The {@code board} commands. */
@Command(
    name = "board",
    description = "Try the board reader without a table.",
    subcommands = {BoardReadCommand.class, BoardFollowCommand.class})
final class BoardCommand {}
