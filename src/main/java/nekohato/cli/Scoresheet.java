package nekohato.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import nekohato.game.Excerpt;
import nekohato.game.Game;
import nekohato.game.View;
import nekohato.record.GameRecord;
import nekohato.record.Replay;
import nekohato.text.Language;

/** A replayed record, drawn for a terminal: the board, the score, and any refused move. */
final class Scoresheet {
  private Scoresheet() {}

  static String of(GameRecord record) {
    Replay replay = record.replay();
    Game game = replay.game();
    List<String> labels = game.seats().stream().map(seat -> label(record, seat)).toList();
    View view = game.view();
    var sheet = new StringBuilder(view.drawing(labels)).append(standing(record, view.cause()));
    Replay.Refused refused = replay.refused();
    return (refused == null ? sheet : sheet.append("\n\n").append(pointAt(refused))).toString();
  }

  private static String standing(GameRecord record, String cause) {
    Game game = record.replay().game();
    String winners = game.winners().stream().map(it -> label(record, it)).collect(joining(" and "));
    String result =
        switch (game.winners().size()) {
          case 0 -> "Nobody wins";
          case 1 -> winners + " wins";
          default -> winners + " share the win";
        };
    return switch (game.status()) {
      case SETUP -> "Setting up: waiting for a roll.";
      case PLAYING -> label(record, game.turn().orElseThrow()) + " is to play.";
      case FINISHED -> "Finished. " + result + cause + ".";
    };
  }

  private static String pointAt(Replay.Refused refused) {
    String margin = "Line " + refused.line() + ": ";
    String indent = " ".repeat(margin.length());
    return String.join(
        "\n",
        margin + Excerpt.printable(refused.move()),
        indent + "^ refused (" + refused.refusal().code() + ")",
        Language.ENGLISH.say(refused.refusal().message()),
        "The board shows the game before this move.");
  }

  private static String label(GameRecord record, String seat) {
    String name = record.players().get(record.start().seats().indexOf(seat));
    return (seat + " " + Excerpt.printable(name)).strip();
  }
}
