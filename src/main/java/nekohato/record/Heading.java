package nekohato.record;

import java.util.List;
import java.util.Map;
import nekohato.game.Game;

/**
 * All that stands above a record's moves.
 *
 * @param notes its title, and the comments among its headers
 * @param names as given, so none where the record gives none
 */
record Heading(List<String> notes, List<String> names, Provenance provenance, Game start) {
  static final int FORMAT = 1;

  /** Defaults are written too, so that a stored game never depends on them. */
  String write() {
    var text = new StringBuilder();
    notes.forEach(note -> text.append(comment(note)).append('\n'));
    text.append("format: " + FORMAT + "\n").append(HeaderLine.write("game", start.name()));
    if (!names.isEmpty()) {
      text.append("players: ").append(Names.write(names)).append('\n');
    }
    text.append(write(provenance.headers()));
    return text.append(write(start.headers())).append('\n').toString();
  }

  static String write(Map<String, String> headers) {
    var text = new StringBuilder();
    headers.forEach(
        (name, value) -> text.append(value.isEmpty() ? "" : HeaderLine.write(name, value)));
    return text.toString();
  }

  static String comment(String words) {
    return Typing.note(words).map(note -> "# " + note).orElse("");
  }
}
