package nekohato.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import nekohato.game.Roll;
import nekohato.game.Status;
import nekohato.record.GameRecord;
import nekohato.store.RawLogs;
import nekohato.store.Store;
import nekohato.store.StoreException;
import nekohato.store.Write;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
  private final AtomicLong nanos = new AtomicLong();
  @TempDir Path data;
  private Store store;
  private Tables tables;
  private Table table;

  @BeforeEach
  void open() {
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
  void movingAndTakingBackCostsTheOtherSideNothing() {
    table.configure(referee(), clock(false));
    for (int trick = 0; trick < 5; trick++) {
      pass(1);
      play("+hN2");
      pass(20);
      table.takeBack(as("referee"));
    }

    assertThat(reloaded().now().timers())
        .isEqualTo(
            new Timers(true, 5_000, Map.of("red", 60_000L, "green", 55_000L), false, List.of()));
  }

  @Test
  void neitherAFallenFlagNorAPausedClockEarnsAnIncrement() {
    table.configure(referee(), clock(false));
    pass(61);
    play("+hN2");
    table.pause(true, null);
    play("+TW1");

    assertThat(reloaded().now().timers())
        .isEqualTo(
            new Timers(
                false, 0, Map.of("red", 60_000L, "green", -1_000L), false, List.of("green")));
  }

  @Test
  void clocksWaitForTheFirstMoveOrTheReferee() {
    table.configure(
        referee(), Map.of("clockSeconds", 60, "incrementSeconds", 2, "clockStart", "referee"));
    pass(30);
    play("+hN2");
    pass(30);
    assertThat(table.now().timers())
        .isEqualTo(new Timers(false, 0, Map.of("red", 60_000L, "green", 60_000L), true, List.of()));

    table.configure(referee(), Map.of("clockStart", "first-move"));
    pass(30);
    play("+TW1");
    pass(3);
    assertThat(table.now().timers())
        .isEqualTo(
            new Timers(true, 3_000, Map.of("red", 60_000L, "green", 57_000L), false, List.of()));
  }

  @Test
  void aStopLosesNoTimeAndTimeSwitchedOffCostsNone() {
    table.configure(referee(), clock(false));
    pass(51);
    store.close();
    pass(9000);
    store = Store.open(data);

    assertThat(reloaded().now().timers().leftMillis()).containsEntry("green", 9_000L);
  }

  @Test
  void aRunningClockIsStoredUnaskedSoThatAKillLosesLittle() {
    table.configure(referee(), clock(false));
    pass(51);

    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> store.logs().notes(table.id()).containsValue("1 51000"));
  }

  @Test
  void onlyARunningClockIsWritten() {
    table.configure(referee(), clock(true));
    pass(5);
    tables.clocks().save(false);
    assertThat(store.logs().notes(table.id())).isEmpty();

    table.pause(false, null);
    pass(5);
    tables.clocks().save(false);
    pass(3600);
    tables.clocks().save(false);
    assertThat(reloaded().now().timers().turnMillis()).as("abandoned").isEqualTo(5_000);
  }

  @Test
  void pausesDoNotPushARulingOffTheList() {
    play("correct b.;BY green");
    for (int change = 0; change < 50; change++) {
      table.pause(change % 2 == 0, null);
    }

    assertThat(table.now().events())
        .hasSize(21)
        .first()
        .extracting(Activity::kind)
        .isEqualTo("ruling");
  }

  @Test
  void inferredMovesArePlayedAndTakenBackTogether() {
    assertThatThrownBy(() -> table.playInferred(as("red"), List.of("+hN2", "+AE1")))
        .isInstanceOf(RefusedException.class);
    assertThatThrownBy(() -> table.playInferred(as("red"), List.of("resign green")))
        .hasMessage("not-inferable");

    Snapshot after = table.playInferred(as("red"), List.of("+hN2", "+TW1"));

    assertThat(after.revision()).isOne();
    assertThat(reloaded().now().hasInferredMoves()).isTrue();
    assertThat(tables.create(table.record()).now().hasInferredMoves()).isTrue();
    assertThat(tables.record(table.id())).endsWith("+hN2  # inferred\n+TW1  # inferred\n");
    assertThat(table.takeBack(as("red")).moves()).containsExactly("+AE1");
    assertThat(reloaded().now().hasInferredMoves()).isFalse();
    assertThat(table.record().replay().game()).isEqualTo(table.now().game());
  }

  @Test
  void theCamerasMovesAreTakenBackByItOrFromAPhone() {
    table.playInferred(0, List.of("+hN2", "+TW1"), "camera");
    assertThatThrownBy(() -> table.takeBackInferred(0, "camera")).hasMessage("stale-revision");
    assertThat(table.takeBackInferred(1, "camera").moves()).containsExactly("+AE1", "+hN2");

    table.playInferred(2, List.of("+MW1"), "camera");
    assertThatThrownBy(() -> table.takeBack(as("green"))).hasMessage("not-your-move");
    assertThat(table.takeBack(as("player")).moves()).containsExactly("+AE1", "+hN2");
  }

  @Test
  void againstTheOpponentATakeBackGoesToBeforeOnesOwnMove() {
    table =
        tables
            .create(
                NewTable.of(GameRecord.read("game: doves"))
                    .with(TableOptions.DEFAULT.with(Map.of("opponent", "gentle"))),
                Creation.PLAIN)
            .table();
    List.of("+AE1", "+hN2", "+TW1", "+tN1W1").forEach(move -> table.move(as("player"), move));

    assertThat(table.takeBack(as("player")).moves()).containsExactly("+AE1", "+hN2");
    assertThat(table.takeBack(as("player")).moves()).isEmpty();
    assertThat(tables.summary(table.id()).orElseThrow().practice()).isTrue();
  }

  @Test
  void atAnEventATakeBackNeedsConsentAndAResultIsFinal() {
    table = tables.createAll(List.of(eventTable(1)), ids -> Write.NOTHING).get(0);
    table.move(as("green"), "+AE1");

    assertThat(table.takeBack(as("red")).takeBackAsked()).contains("red");
    assertThatThrownBy(() -> table.answerTakeBack(as("red"), true)).hasMessage("needs-consent");
    assertThat(reloaded().now().takeBackAsked()).contains("red");
    assertThat(table.answerTakeBack(as("green"), true).moves()).isEmpty();
    assertThatThrownBy(() -> table.answerTakeBack(as("green"), true)).hasMessage("not-asked");

    assertThatThrownBy(() -> table.configure(referee(), Map.of("help", true)))
        .hasMessage("no-help-at-events");
    assertThatThrownBy(() -> table.move(as("red"), "resign green")).hasMessage("not-your-seat");
    table.move(as("red"), "resign red");
    assertThatThrownBy(() -> table.takeBack(as("red"))).hasMessage("result-final");
    assertThat(table.undo(referee()).game().status()).isEqualTo(Status.PLAYING);
  }

  @Test
  void aRoundIsStoredWholeOrNotAtAll() {
    List<NewTable> round = IntStream.range(0, 200).mapToObj(TableTest::eventTable).toList();

    assertThatThrownBy(() -> tables.createAll(round, ids -> RawLogs.failing()))
        .isInstanceOf(StoreException.class);
    assertThat(store.listings().count()).isOne();
    assertThat(tables.recent()).containsExactly(table.id());

    tables.createAll(round, ids -> store.putting("test", "tables", "" + ids.size()));
    assertThat(store.get("test", "tables")).contains("200");
    assertThat(tables.search(new HistoryQuery("", null, null, null, "cup", null), 0, 500))
        .hasSize(200);
  }

  @Test
  void theHallPutsLiveGamesFirstAndOutlastsARestart() {
    Table live = tables.create(GameRecord.read("game: doves"));
    play("resign red");
    assertThat(tables.recent()).containsExactly(live.id(), table.id());

    var restarted = new Tables(store, nanos::get);
    assertThat(restarted.recent()).containsExactly(live.id(), table.id());
  }

  @Test
  void oneAddressCanStoreOnlyItsShare() {
    var wanted = NewTable.of(GameRecord.read("game: doves"));
    var phone = new Creation(null, "phone", false, null, true);
    tables.create(wanted, phone);
    RawLogs.execute(store, "UPDATE origins SET weight = ?", TableMaker.SHARE - 1);
    String last = tables.create(wanted, phone).table().id();

    assertThatThrownBy(() -> tables.create(wanted, phone)).hasMessage("share-used");
    tables.create(wanted, new Creation(null, "another", false, null, true));
    tables.delete(last);
    assertThat(tables.create(wanted, phone).fresh()).isTrue();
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

  private Request as(String role) {
    return new Request(new Role(role), table.now().revision(), null, null, null);
  }

  private static NewTable eventTable(int number) {
    return NewTable.of(GameRecord.read("game: doves")).at(new EventTable("cup", 1, number));
  }

  private void pass(int seconds) {
    nanos.addAndGet(Duration.ofSeconds(seconds).toNanos());
  }

  private Table reloaded() {
    return new Tables(store, nanos::get).get(table.id());
  }
}
