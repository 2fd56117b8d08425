package nekohato.table;

import nekohato.record.GameRecord;
import org.jspecify.annotations.Nullable;

/** What a table starts from. */
public record NewTable(GameRecord record, TableOptions options, @Nullable EventTable event) {
  public static NewTable of(GameRecord record) {
    return new NewTable(record, TableOptions.DEFAULT, null);
  }

  public NewTable with(TableOptions chosen) {
    return new NewTable(record, chosen, event);
  }

  public NewTable at(EventTable place) {
    return new NewTable(record, options, place);
  }
}
