package nekohato.store;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Which tables to list. A null part lets all through.
 *
 * @param text part of a name in any case or width, or a table's whole id
 */
public record ListingFilter(
    String text,
    @Nullable String status,
    @Nullable String game,
    @Nullable String event,
    @Nullable Collection<String> ids) {
  public static final ListingFilter ALL = new ListingFilter("", null, null, null, null);
}
