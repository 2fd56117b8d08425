package nekohato.table;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;

/** When a table's timers begin to run, once they have been set. */
public enum ClockStart {
  NOW,
  FIRST_MOVE,
  /** When the referee changes it to {@link #NOW}. */
  REFEREE;

  @JsonValue
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static ClockStart of(String code) {
    return Arrays.stream(values())
        .filter(start -> start.code().equals(code))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("No such start"));
  }
}
