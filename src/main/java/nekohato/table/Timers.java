package nekohato.table;

import java.util.List;
import java.util.Map;

/**
 * What the timers show at one instant.
 *
 * @param leftMillis by seat; empty with no chess clock, and negative once a seat is out of time
 * @param waiting whether they are set, and wait for the first move or the referee
 * @param flagged the seats whose time has run out
 */
public record Timers(
    boolean running,
    long turnMillis,
    Map<String, Long> leftMillis,
    boolean waiting,
    List<String> flagged) {}
