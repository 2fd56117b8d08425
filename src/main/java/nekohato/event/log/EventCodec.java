package nekohato.event.log;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.Map;
import java.util.Optional;
import nekohato.event.log.EventEntry.Answered;
import nekohato.event.log.EventEntry.ApartSet;
import nekohato.event.log.EventEntry.Called;
import nekohato.event.log.EventEntry.Claimed;
import nekohato.event.log.EventEntry.Configured;
import nekohato.event.log.EventEntry.Decided;
import nekohato.event.log.EventEntry.Ended;
import nekohato.event.log.EventEntry.Entered;
import nekohato.event.log.EventEntry.Freed;
import nekohato.event.log.EventEntry.GamesCopied;
import nekohato.event.log.EventEntry.Opened;
import nekohato.event.log.EventEntry.PresenceSet;
import nekohato.event.log.EventEntry.RefereesRevoked;
import nekohato.event.log.EventEntry.Reopened;
import nekohato.event.log.EventEntry.ReportRejected;
import nekohato.event.log.EventEntry.Reported;
import nekohato.event.log.EventEntry.Reseated;
import nekohato.event.log.EventEntry.RoundOffSet;
import nekohato.event.log.EventEntry.RoundStarted;
import nekohato.event.log.EventEntry.RoundUndone;

/** An event's entries as JSON. What a later release wrote is never half understood. */
public final class EventCodec {
  private static final int VERSION = 1;

  private static final Map<String, Class<? extends EventEntry>> KINDS =
      Map.ofEntries(
          Map.entry("opened", Opened.class),
          Map.entry("configured", Configured.class),
          Map.entry("entered", Entered.class),
          Map.entry("presence", PresenceSet.class),
          Map.entry("round-off", RoundOffSet.class),
          Map.entry("apart", ApartSet.class),
          Map.entry("claimed", Claimed.class),
          Map.entry("freed", Freed.class),
          Map.entry("referees-revoked", RefereesRevoked.class),
          Map.entry("round", RoundStarted.class),
          Map.entry("reseated", Reseated.class),
          Map.entry("round-undone", RoundUndone.class),
          Map.entry("ended", Ended.class),
          Map.entry("reported", Reported.class),
          Map.entry("rejected", ReportRejected.class),
          Map.entry("decided", Decided.class),
          Map.entry("reopened", Reopened.class),
          Map.entry("games", GamesCopied.class),
          Map.entry("called", Called.class),
          Map.entry("answered", Answered.class));

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .build();

  /** An entry with digests of its request's key and content; both are empty without a key. */
  public record Stamped(EventEntry entry, String key, String request) {}

  private record Envelope(int v, String kind, String key, String request, JsonNode entry) {}

  private EventCodec() {}

  public static String write(Stamped stamped) {
    String kind =
        KINDS.entrySet().stream()
            .filter(known -> known.getValue().isInstance(stamped.entry))
            .findFirst()
            .orElseThrow()
            .getKey();
    JsonNode entry = JSON.valueToTree(stamped.entry);
    return JSON.valueToTree(new Envelope(VERSION, kind, stamped.key, stamped.request, entry))
        .toString();
  }

  public static String write(StoredListing listing) {
    return JSON.valueToTree(listing).toString();
  }

  /** Empty for an entry of an unknown version, kind or shape. */
  public static Optional<Stamped> read(String json) {
    try {
      Envelope stored = JSON.readValue(json, Envelope.class);
      Class<? extends EventEntry> type = stored == null ? null : KINDS.get(stored.kind);
      if (stored == null || type == null || stored.v != VERSION) {
        return Optional.empty();
      }
      return Optional.<EventEntry>ofNullable(JSON.treeToValue(stored.entry, type))
          .map(entry -> new Stamped(entry, stored.key, stored.request));
    } catch (JsonProcessingException unknown) {
      return Optional.empty();
    }
  }

  public static Optional<StoredListing> readListing(String json) {
    try {
      return Optional.ofNullable(
          JSON.readerFor(StoredListing.class)
              .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
              .<StoredListing>readValue(json));
    } catch (JsonProcessingException damaged) {
      return Optional.empty();
    }
  }
}
