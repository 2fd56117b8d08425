package nekohato.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import nekohato.game.Roll;
import nekohato.game.Status;
import nekohato.record.GameRecord;
import nekohato.store.RawLogs;
import nekohato.store.Store;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
  private final AtomicLong nanos = new AtomicLong();
  private Store store;
  private Tables tables;
  private Table table;

  @BeforeEach
  void open(@TempDir Path data) {
    store = Store.open(data);
    tables = new Tables(store, nanos::get);
    table = tables.create(GameRecord.read("game: doves\nreturns: on\n+AE1 # imported\n"));
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void undoWorksAfterTheEndAndBackIntoImportedMoves() {
    play("resign green");
    assertThat(table.now().game().status()).isEqualTo(Status.FINISHED);

    table.undo(referee());
    table.undo(referee());

    assertThat(table.now().game()).isEqualTo(table.record().start());
    assertThat(table.now().revision()).isEqualTo(3);
    assertThatThrownBy(() -> table.undo(referee())).hasMessage("nothing-to-undo");
  }

  @Test
  void redoBringsMovesBackInOrderUntilAnotherIsPlayed() {
    play("+hN2");
    table.undo(referee());
    table.undo(referee());

    table.redo(referee());
    assertThat(table.moves()).containsExactly("+AE1");
    assertThat(table.now().nextRedo()).contains("+hN2");

    play("+tN2");
    assertThatThrownBy(() -> table.redo(referee())).hasMessage("nothing-to-redo");
  }

  @Test
  void theRecordKeepsWhoUndidAndCorrectedWhat() {
    table.undo(referee());
    table.move(
        new Request(Role.REFEREE, 1, null, "Aki", "wrong card\nresign green"),
        "correct b.;BY green");

    String record = reloaded().record().write();

    assertThat(record)
        .contains("undone by Aki (referee): +AE1: imported", "by Aki (referee): wrong card");
    assertThat(GameRecord.read(record).replay().game()).isEqualTo(table.now().game());
  }

  @Test
  void aRollIsRecordedWithItsSourceAndOnlyARollIsTakenBackByADie() {
    assertThat(table.takeBackRoll("keypad")).isFalse();
    table = tables.create(GameRecord.read("game: neko\nplayers: A, B\n"));

    table.roll(new Roll(4, 3), "keypad");

    assertThat(table.record().write()).containsPattern("roll 4 3 +# dice: keypad");
    assertThat(table.takeBackRoll("keypad")).isTrue();
    assertThat(table.moves()).isEmpty();
  }

  @Test
  void theChessClockChargesWhoeverIsOnTurnAndStopsForPausesAndRestarts() {
    pass(500);
    table.configure(referee(), clock(false));
    pass(10);
    play("+hN2");
    pass(4);
    table.configure(referee(), clock(true));
    pass(100);
    table.configure(referee(), clock(false));
    pass(1);

    assertThat(table.now().timers())
        .isEqualTo(
            new Timers(true, 5_000, Map.of("red", 55_000L, "green", 52_000L), false, List.of()));
    tables.clocks().save(false);
    assertThat(reloaded().now().timers()).isEqualTo(table.now().timers());
    assertThat(table.now().summary().durationMillis()).isEqualTo(514_000);
  }

  @Test
  void takingAMoveBackReturnsItsIncrement() {
    table.configure(referee(), clock(false));
    play("+hN2");

    table.takeBack(referee());

    assertThat(table.now().timers().leftMillis()).containsEntry("green", 60_000L);
  }

  @Test
  void listenersHearOfAChangeOnlyOnceItIsStored() {
    var stored = new ArrayList<Integer>();
    tables.listen(changed -> stored.add(RawLogs.log(store, changed.id()).size()));

    play("+hN2");

    assertThat(stored).containsExactly(2);
  }

  @Test
  void aFullRecordTakesNoMoreMovesButCanBeUndone() {
    String record = "game: doves\nreturns: on\n" + "+AE1 +aN2 -A -a\n".repeat(2500);
    table = tables.create(GameRecord.read(record));

    assertThatThrownBy(() -> play("+AE1")).hasMessage("record-full");
    assertThat(table.undo(referee()).moves()).hasSize(GameRecord.MAX_MOVES - 1);
  }

  @Test
  void aTableLeavesTheHallAfterAnIdleHour() {
    assertThat(tables.recent()).containsExactly(table.id());

    pass(3601);

    assertThat(tables.recent()).isEmpty();
  }

  private static Map<String, ?> clock(boolean paused) {
    return Map.of("clockSeconds", 60, "incrementSeconds", 2, "paused", paused);
  }

  private void play(String move) {
    table.move(referee(), move);
  }

  private Request referee() {
    return new Request(Role.REFEREE, table.now().revision(), null, "Aki", null);
  }

  private void pass(int seconds) {
    nanos.addAndGet(Duration.ofSeconds(seconds).toNanos());
  }

  private Table reloaded() {
    return new Tables(store, nanos::get).get(table.id());
  }
}
