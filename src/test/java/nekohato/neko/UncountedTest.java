package nekohato.neko;

import static nekohato.neko.Drawn.playing;
import static nekohato.neko.Drawn.settingUp;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import nekohato.game.Game;
import nekohato.game.Gap;
import nekohato.game.Move;
import nekohato.game.Status;
import nekohato.game.Verdict;
import nekohato.record.GameRecord;
import nekohato.record.Replay;
import nekohato.text.Language;
import nekohato.web.view.GameView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games whose deck nobody counted, or counted wrongly. */
class UncountedTest {
  private static final String[] BASES = {"roll 2 2", "roll 4 4", "roll 5 2"};

  private static Drawn three(String... headers) {
    return settingUp(3, headers).after(BASES);
  }

  @Test
  void theReferenceGamesScoreTheSameWithNoCount() {
    List<GameRecord> whole =
        Gap.nekoGames()
            .filter(it -> it.replay().refused() == null)
            .filter(it -> it.replay().game().status() == Status.FINISHED)
            .toList();
    assertThat(whole).hasSizeGreaterThan(50);
    for (GameRecord record : whole) {
      String text = record.write().replaceFirst("discarded: \\d+", "discarded: unknown") + "end";
      Replay replay = GameRecord.read(text).replay();
      assertThat(replay.refused()).as(text).isNull();
      assertThat(replay.game().standings()).isEqualTo(record.replay().game().standings());
      assertThat(replay.game().winners()).isEqualTo(record.replay().game().winners());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"discarded: Unknown", "without: god wizard\nchips: unknown"})
  void turnsGoRoundAndNoCountIsShown(String header) {
    Drawn game = three(header);
    for (int round = 0; round < 30; round++) {
      game = game.after("1P trade 2P", "2P trade 3P", "3P trade 1P");
    }

    JsonNode state = GameView.of(List.of("a", "b", "c"), game.game());
    assertThat(game.turn()).isEqualTo("1P");
    assertThat(state.get("counted").asBoolean()).isFalse();
    assertThat(state.get("deck").isNull()).isTrue();
    assertThat(state.findValues("hand")).hasSize(3).allMatch(JsonNode::isNull);
    assertThat(state.at("/rules").toString()).contains("unknown");
  }

  @Test
  void aDiscardClaimsALastChipAndIsStillChecked() {
    Drawn game = three("discarded: unknown");

    assertThat(game.verdict("1P discard road NS")).startsWith("must-play");
    Drawn later = game.after("1P discard can black", "2P trade 3P", "3P trade 2P");
    assertThat(later.turn()).isEqualTo("2P");
    assertThat(later.prompts()).containsExactly("trade [3P, 2P]");
    assertThat(later.verdict("2P trade 1P")).isEqualTo("empty-hand");
  }

  @Test
  void endIsAnybodysOnlyWhereThereIsNoCount() {
    assertThat(three().game().play("end").move().kind()).isEqualTo(Move.Kind.RULING);
    assertThat(three().game().play("finished").move().kind()).isEqualTo(Move.Kind.DECLARATION);
    assertThat(three("discarded: unknown").game().play("end").move().kind())
        .isEqualTo(Move.Kind.DECLARATION);
    assertThat(three().after("finished").game().winners()).isNotEmpty();
    assertThat(three().after("finished").verdict("still holding")).isEqualTo("game-over");
    assertThat(three("discarded: unknown").after("end").verdict("end")).isEqualTo("game-over");
  }

  /** Whenever they say it, and whatever was entered, the counts become those of the true game. */
  @ParameterizedTest
  @ValueSource(strings = {"boxed", "revised"})
  void anEmptyDeckGivesTheTrueCounts(String edition) {
    for (int discarded = 30; discarded < 36; discarded++) {
      for (String entered : List.of("unknown", "0", "37")) {
        NekoGame truth = three("edition: " + edition, "discarded: " + discarded).game();
        NekoGame ours = three("edition: " + edition, "discarded: " + entered).game();
        Seat drewLast = null;
        for (int late = 0; late < 8; late += truth.deck() == 0 ? 1 : 0) {
          var god = new Action.PlayGod(new Seat(1), new Seat(2));
          truth = truth.after(god);
          ours = (ours.toMove().isEmpty() ? after(ours, "still holding") : ours).after(god);
          for (Prompt prompt : truth.prompts()) {
            if (prompt.task() == Prompt.Task.DRAW) {
              drewLast = prompt.seats().get(prompt.seats().size() - 1);
            }
          }
          if (truth.deck() == 0 && ours.toMove().isPresent()) {
            int holds = truth.players().get(drewLast.number() - 1).hand();
            String claim = "deck empty " + drewLast + (late == 0 ? "" : " " + holds);
            assertThat(new Drawn(after(ours, claim)).hands())
                .as("%s for %d, %d moves late", entered, discarded, late)
                .isEqualTo(new Drawn(truth).hands());
          }
        }
      }
    }
  }

  @Test
  void aDrawThatFoundNoChipIsTakenBack() {
    Drawn round = three("discarded: unknown").after("1P trade 2P", "2P trade 3P", "3P trade 1P");

    assertThat(round.after("deck empty").hands()).containsExactly(5, 5, 5);
    assertThat(round.after("deck empty").game().isCounted()).isTrue();
    assertThat(round.verdict("deck empty 4P")).isEqualTo("no-such-player");
    assertThat(round.verdict("deck empty 2P 7")).isEqualTo("cannot-hold");
  }

  @Test
  void thoseWhoStillHoldChipsPlayOnFromTheNextSeat() {
    Drawn over = playing("S 1 2 3", "hand 1P 1", "hand 2P 0", "hand 3P 0").after("1P god 2P 3P");

    assertThat(over.game().status()).isEqualTo(Status.FINISHED);
    assertThat(over.game().declarations()).containsExactly(new Entry.StillHolding());
    Drawn on = over.after("still holding");
    assertThat(on.turn()).isEqualTo("2P");
    assertThat(on.game().winners()).isEmpty();
    assertThat(on.after("2P trade 1P", "3P trade 1P", "end").game().winners()).isNotEmpty();
  }

  @Test
  void yellowCornersAreAskedForOnlyWhenATieNeedsThem() {
    Drawn tied = playing("S . 1 . 2", "caught 1P 1", "caught 2P 1").after("end");
    Drawn clear = playing("S . 1 . 2", "caught 1P 2", "caught 2P 1").after("end");

    assertThat(view(tied.game(), Map.of()).get("yellowMatters")).hasToString("[\"1P\",\"2P\"]");
    assertThat(view(clear.game(), Map.of()).get("yellowMatters")).isEmpty();
    assertThat(tied.after("yellow 2P 1").game().winners()).containsExactly("2P");
    assertThat(tied.verdict("yellow 2P 2")).isEqualTo("too-many-marks");
  }

  @Test
  void aTakeBackLeavesItsDrawsMade() {
    Drawn first = three();
    Drawn last = first.after("1P trade 2P", "2P trade 3P");
    Map<String, Integer> drawn = last.after("3P trade 1P").game().draws();

    assertThat(view(last.game(), drawn).get("drawnAhead"))
        .hasToString("{\"1P\":1,\"2P\":1,\"3P\":1}");
    assertThat(view(first.game(), drawn).findValues("made")).hasSize(2);
    Drawn again = last.after("3P trade 2P");
    assertThat(view(again.game(), drawn).findValues("made")).hasSize(1);
    assertThat(view(again.game(), drawn).get("drawnAhead")).isEmpty();
    Drawn beyond = again.after("1P trade 2P", "2P trade 3P", "3P trade 1P");
    assertThat(view(beyond.game(), drawn).findValues("made")).isEmpty();
  }

  @Test
  void everyDeclarationThatIsOfferedIsAcceptedAndKeepsTheGamePlayable() {
    var random = new Random(11);
    for (int games = 0; games < 20; games++) {
      NekoGame game = three("discarded: " + (games % 2 == 0 ? "unknown" : "40")).game();
      for (int moves = 0; moves < 60; moves++) {
        List<Entry> offered = game.declarations();
        for (Entry entry : offered) {
          after(game, entry.move().text());
        }
        if (game.toMove().isEmpty() || random.nextInt(10) == 0) {
          game = after(game, offered.get(0).move().text());
        } else {
          game = game.after(game.legalActions().get(random.nextInt(game.legalActions().size())));
        }
      }
    }
  }

  @Test
  void aTitleMayStillSayFinished() {
    GameRecord record = GameRecord.read("Finished\ngame: neko\nplayers: a, b\n");

    assertThat(GameView.report(record.players(), record.replay(), Language.ENGLISH).get("deck"))
        .hasToString("53");
  }

  private static JsonNode view(Game game, Map<String, Integer> drawn) {
    return GameView.of(game.seats(), game, drawn);
  }

  private static NekoGame after(NekoGame game, String move) {
    Verdict verdict = game.play(move);
    assertThat(verdict).as(move).isInstanceOf(Verdict.Accepted.class);
    return (NekoGame) ((Verdict.Accepted) verdict).game();
  }
}
