package nekohato.table.devices;

import java.util.Map;
import nekohato.dice.Shelf;
import nekohato.store.Store;

/** One of the store's shelves, for a dice source, which knows no store. */
public record StoreShelf(Store store, String shelf) implements Shelf {
  @Override
  public Map<String, String> all() {
    return store.shelf(shelf);
  }

  @Override
  public void put(String name, String value) {
    store.put(shelf, name, value);
  }

  @Override
  public void remove(String name) {
    store.remove(shelf, name);
  }
}
