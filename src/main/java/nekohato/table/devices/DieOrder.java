package nekohato.table.devices;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nekohato.dice.Shelf;

/** Which die is first, as the players chose it. It stays with the dice from game to game. */
final class DieOrder {
  private static final String SWAPPED = "swapped ";
  private static final String BEFORE = "before ";

  private final Shelf shelf;
  private final Map<String, String> choices;

  DieOrder(Shelf shelf) {
    this.shelf = shelf;
    this.choices = new HashMap<>(shelf.all());
  }

  /** Whether the second of two faces that come together is the first of the roll. */
  boolean isSwapped(String source) {
    return choices.containsKey(SWAPPED + source);
  }

  void swap(String source, boolean swapped) {
    if (swapped) {
      put(SWAPPED + source, "yes");
    } else {
      remove(SWAPPED + source);
    }
  }

  Optional<String> secondOf(String first) {
    return Optional.ofNullable(choices.get(BEFORE + first));
  }

  Optional<String> partnerOf(String source) {
    return secondOf(source).or(() -> firstOf(source));
  }

  void pair(String first, String second) {
    List.of(first, second).forEach(this::unpair);
    put(BEFORE + first, second);
  }

  void unpair(String source) {
    remove(BEFORE + firstOf(source).orElse(source));
  }

  private Optional<String> firstOf(String second) {
    return choices.entrySet().stream()
        .filter(choice -> choice.getKey().startsWith(BEFORE) && choice.getValue().equals(second))
        .map(choice -> choice.getKey().substring(BEFORE.length()))
        .findFirst();
  }

  private void put(String name, String value) {
    shelf.put(name, value);
    choices.put(name, value);
  }

  private void remove(String name) {
    if (choices.containsKey(name)) {
      shelf.remove(name);
      choices.remove(name);
    }
  }
}
