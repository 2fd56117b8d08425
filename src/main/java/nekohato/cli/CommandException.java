package nekohato.cli;

/** Stops a command with one plain sentence and exit status 2. */
final class CommandException extends RuntimeException {
  CommandException(String sentence) {
    super(sentence);
  }

  /** An option's value, if it is in range. */
  static int within(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new CommandException(
          option + " must be from " + least + " to " + most + ", not " + value + ".");
    }
    return value;
  }
}
