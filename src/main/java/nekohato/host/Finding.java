package nekohato.host;

import java.util.Locale;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.text.Language;

/**
 * One line of the doctor's report.
 *
 * @param topic has a sentence {@code doctor.topic.TOPIC}
 * @param text what was found and, unless all is well, what to do about it
 */
public record Finding(Level level, String topic, Message text) {
  /** How much a finding matters. */
  public enum Level {
    OK,
    /** Something is missing that nothing here is set up to use. */
    NOTE,
    PROBLEM;

    public String code() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Here and below, the key names a sentence in {@code messages/doctor}. */
  public static Finding ok(String topic, String key, Object... arguments) {
    return new Finding(Level.OK, topic, Message.of("doctor." + key, arguments));
  }

  public static Finding note(String topic, String key, Object... arguments) {
    return new Finding(Level.NOTE, topic, Message.of("doctor." + key, arguments));
  }

  public static Finding problem(String topic, String key, Object... arguments) {
    return new Finding(Level.PROBLEM, topic, Message.of("doctor." + key, arguments));
  }

  public static Finding lack(boolean needed, String topic, Message text) {
    return new Finding(needed ? Level.PROBLEM : Level.NOTE, topic, text);
  }

  public Message title() {
    return Message.of("doctor.topic." + topic);
  }

  /** For a terminal, which a die's advertised name must not steer. */
  public String line() {
    return "%-8s %-12s %s"
        .formatted(
            level == Level.PROBLEM ? level.name() : level.code(),
            Language.ENGLISH.say(title()),
            Excerpt.printable(Language.ENGLISH.say(text).strip()));
  }
}
