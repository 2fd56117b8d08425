package nekohato.record;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nekohato.game.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * Which game a record is of, when it began and how long it took. Each is null if the record does
 * not say.
 */
public record Provenance(@Nullable String id, @Nullable Instant date, @Nullable Duration length) {
  static final List<String> HEADERS = List.of("id", "date", "length");

  private static final Pattern ID = Pattern.compile("[\\w.:-]{1,64}");
  private static final Pattern DAY = Pattern.compile("(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)");
  private static final Pattern CLOCK =
      Pattern.compile("(\\d{1,9}):([0-5]\\d):([0-5]\\d(?:\\.\\d{1,3})?)");
  private static final Pattern MINUTES = Pattern.compile("(?i)(\\d{1,6}) ?(?:min(?:utes?)?|分|분)");

  static Provenance read(Map<String, String> headers) {
    return new Provenance(
        value(headers, "id", text -> ID.matcher(text).matches() ? text : null),
        value(headers, "date", Provenance::date),
        value(headers, "length", Provenance::length));
  }

  /** Each is empty where nothing is known. */
  Map<String, String> headers() {
    Map<String, String> headers = new LinkedHashMap<>();
    headers.put("id", id == null ? "" : id);
    headers.put("date", date == null ? "" : date.toString());
    headers.put("length", length == null ? "" : write(length));
    return headers;
  }

  private static <T> @Nullable T value(
      Map<String, String> headers, String name, Function<String, @Nullable T> reader) {
    String text = headers.getOrDefault(name, "").strip();
    T value = text.isEmpty() ? null : reader.apply(text);
    if (value == null && !text.isEmpty()) {
      throw Unreadable.of("bad-" + name, Excerpt.of(text)).inHeader(name);
    }
    return value;
  }

  /** A day alone means its noon in UTC, which is the same day nearly everywhere. */
  private static @Nullable Instant date(String text) {
    try {
      Matcher day = DAY.matcher(text);
      OffsetDateTime time =
          day.matches()
              ? LocalDate.of(number(day, 1), number(day, 2), number(day, 3))
                  .atTime(12, 0)
                  .atOffset(ZoneOffset.UTC)
              : OffsetDateTime.parse(text.replace(' ', 'T'));
      int year = time.withOffsetSameInstant(ZoneOffset.UTC).getYear();
      return year < 1970 || year > 9999 ? null : time.toInstant();
    } catch (DateTimeException malformed) {
      return null;
    }
  }

  private static @Nullable Duration length(String text) {
    Matcher clock = CLOCK.matcher(text);
    if (clock.matches()) {
      return Duration.parse(clock.replaceFirst("PT$1H$2M$3S"));
    }
    Matcher minutes = MINUTES.matcher(text);
    return minutes.matches() ? Duration.ofMinutes(number(minutes, 1)) : null;
  }

  private static String write(Duration length) {
    String clock =
        String.format(
            Locale.ROOT,
            "%d:%02d:%02d",
            length.toHours(),
            length.toMinutesPart(),
            length.toSecondsPart());
    int millis = length.toMillisPart();
    return millis == 0 ? clock : clock + String.format(Locale.ROOT, ".%03d", millis);
  }

  private static int number(Matcher matcher, int group) {
    return Integer.parseInt(matcher.group(group));
  }
}
