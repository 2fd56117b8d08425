package nekohato.table.devices;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import nekohato.game.Roll;
import nekohato.game.Verdict;
import nekohato.store.StoreException;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.table.TableException;
import org.jspecify.annotations.Nullable;

/** A table that is being set up with real dice. It pairs their faces into rolls. */
final class RollCollector {
  private static final String LOST = "lost";

  private final Table table;
  private final DieOrder order;
  private final Set<String> held = new LinkedHashSet<>();
  private final Set<String> claimed = new LinkedHashSet<>();
  private TableDice.@Nullable Face first;
  private TableDice.@Nullable Note note;
  private String firstName = "";
  private List<String> moves;

  RollCollector(Table table, DieOrder order) {
    this.table = table;
    this.order = order;
    this.moves = table.moves();
  }

  String id() {
    return table.id();
  }

  List<String> held() {
    return List.copyOf(held);
  }

  void hold(String source) {
    claimed.remove(source);
    held.add(source);
  }

  void claim(String source) {
    claimed.add(source);
  }

  boolean claims(String source) {
    return claimed.contains(source);
  }

  void letGo(String source) {
    claimed.remove(source);
    if (held.remove(source) && first != null && first.source().equals(source)) {
      startAgain();
    }
  }

  boolean hasNoDice() {
    return held.isEmpty() && claimed.isEmpty();
  }

  /** A face that waited for one placement must not slip into the next, after a tap or an undo. */
  void catchUp() {
    List<String> now = table.moves();
    if (!now.equals(moves)) {
      moves = now;
      startAgain();
    }
  }

  void startAgain() {
    first = null;
    note = null;
  }

  /** Whether the next face is wanted from this source. */
  boolean wants(String source) {
    if (first != null) {
      return partnerOf(first.source()).orElse(first.source()).equals(source);
    }
    return partnerOf(source).isEmpty() || order.secondOf(source).isPresent();
  }

  /** Whether the latest roll fell on a sweet or a base. */
  boolean asksAgain() {
    return first == null && table.now().game().wantsRollAgain();
  }

  /** Returns whether the table took the throw. */
  boolean take(Source source, List<Integer> faces) {
    catchUp();
    if (faces.size() > 2) {
      return decline("too-many", source);
    }
    if (faces.size() == 2) {
      return play(faces.get(0), faces.get(1), order.isSwapped(source.id()), source.name(), source);
    }
    TableDice.Face waiting = first;
    if (waiting == null) {
      first = new TableDice.Face(faces.get(0), source.id());
      firstName = source.name();
      // The line that shows a gap comes at once after it, and must not wipe the warning out.
      note = note != null && note.code().equals(LOST) ? note : null;
      return true;
    }
    if (!wants(source.id())) {
      return decline("other-die", source);
    }
    if (waiting.source().equals(source.id())) {
      return play(waiting.face(), faces.get(0), false, source.name(), source);
    }
    boolean swapped = order.secondOf(source.id()).isPresent();
    String names = swapped ? source.name() + " + " + firstName : firstName + " + " + source.name();
    return play(waiting.face(), faces.get(0), swapped, names, source);
  }

  /** An undo key takes back the lone face, or else the latest roll. Returns whether it did. */
  boolean takeBack(Source source) {
    catchUp();
    boolean lone = first != null;
    startAgain();
    try {
      return lone || table.takeBackRoll(source.name());
    } catch (StoreException | TableException e) {
      return decline("not-saved", source);
    }
  }

  /** A throw went missing, so the waiting face may be out of step. Always false. */
  boolean lost(Source source) {
    if (first != null && (wants(source.id()) || first.source().equals(source.id()))) {
      first = null;
    }
    return decline(LOST, source);
  }

  /** Tells the players why a throw placed nothing. Always false, for the caller to return. */
  boolean decline(String code, Source source) {
    note = new TableDice.Note(code, source.id());
    return false;
  }

  TableDice view() {
    return new TableDice(held(), List.copyOf(claimed), first, note);
  }

  /** A table without dice is sent nothing, so that its phones hear of its moves alone. */
  void show() {
    TableDice view = hasNoDice() ? null : view();
    if (!Objects.equals(view, table.dice())) {
      table.showDice(view);
    }
  }

  SourceView.Holder asHolder() {
    Snapshot now = table.now();
    return new SourceView.Holder(id(), now.game().name(), now.players());
  }

  private boolean play(int one, int other, boolean swapped, String names, Source source) {
    startAgain();
    try {
      Roll roll = swapped ? new Roll(other, one) : new Roll(one, other);
      return table.roll(roll, names) instanceof Verdict.Accepted;
    } catch (StoreException | TableException e) {
      return decline("not-saved", source);
    } finally {
      moves = table.moves();
    }
  }

  /** Two dice are a pair only at a table that holds both. */
  private Optional<String> partnerOf(String source) {
    return order.partnerOf(source).filter(held::contains);
  }
}
