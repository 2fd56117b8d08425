package nekohato.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import nekohato.testing.Service;
import nekohato.tournament.Crosstable;
import nekohato.tournament.Meetings;
import nekohato.tournament.Pairing;
import nekohato.tournament.Seating;
import nekohato.tournament.SimulatedEvent;
import nekohato.tournament.Trf;

/**
 * Swiss pairing and seating. The one argument, if given, is an engine with bbpPairings' command
 * line, which then pairs events of the same seeds.
 */
public final class PairingBenchmark {
  private static final int EVENTS = 500;
  private static final int[][] SWISS = {{14, 4}, {15, 5}, {8, 7}, {101, 7}};
  private static final int[][] SEATINGS = {
    {16, 4, 5},
    {15, 5, 7},
    {20, 5, 5},
    {25, 5, 6},
    {24, 6, 6},
    {19, 4, 3},
    {14, 3, 4},
    {50, 10, 6},
    {200, 26, 10}
  };

  private PairingBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    for (int[] size : SEATINGS) {
      long start = System.nanoTime();
      var meetings = Meetings.of(Seating.plan(size[0], size[1], size[2]));
      System.out.printf(
          "%d people, %d tables, %d rounds: %d repeats, at most %d meetings, %.0f ms%n",
          size[0], size[1], size[2], meetings.repeats(), meetings.most(), millisSince(start));
    }
    try (var scratch = Scratch.create()) {
      Optional<Peer> peer =
          List.of(arguments).stream()
              .findFirst()
              .map(program -> new Peer(program, scratch.path().resolve("event.trf")));
      peer.ifPresent(PairingBenchmark::race);
      for (int[] size : SWISS) {
        simulate("ours", size[0], size[1], SimulatedEvent::pairEverybody);
        peer.ifPresent(it -> simulate("peer", size[0], size[1], it::pair));
      }
    }
  }

  private static void simulate(
      String name, int players, int rounds, Function<Crosstable, Optional<Pairing>> engine) {
    var gaps = new DoubleSummaryStatistics();
    double squares = 0;
    int imbalance = 0;
    for (int seed = 0; seed < EVENTS; seed++) {
      var event = new SimulatedEvent(players, rounds, false, seed);
      if (event.playAll(engine)) {
        gaps.accept(event.meanGap());
        squares += event.meanGap() * event.meanGap();
      }
      imbalance = Math.max(imbalance, event.worstImbalance());
    }
    double error =
        Math.sqrt((squares / gaps.getCount() - Math.pow(gaps.getAverage(), 2)) / gaps.getCount());
    System.out.printf(
        "%d x %d, %s: gap %.4f +- %.4f, %d dead ends of %d, worst imbalance %d%n",
        players,
        rounds,
        name,
        gaps.getAverage(),
        error,
        EVENTS - gaps.getCount(),
        EVENTS,
        imbalance);
  }

  /** Each engine's whole command, from a cold start, on the same rounds. */
  private static void race(Peer peer) {
    var event = new SimulatedEvent(500, 5, false, 0);
    for (int round = 1; round <= 5; round++) {
      long start = System.nanoTime();
      Pairing theirs = peer.pair(event.crosstable()).orElseThrow();
      double peerMillis = millisSince(start);
      start = System.nanoTime();
      output(Service.command("event", "pair", peer.file().toString()));
      double commandMillis = millisSince(start);
      start = System.nanoTime();
      Pairing ours = SimulatedEvent.pairEverybody(event.crosstable()).orElseThrow();
      System.out.printf(
          "500 players, round %d: peer %.0f ms, our command %.0f ms (%.2f), in the service %.0f ms; gaps %.1f and %.1f%n",
          round,
          peerMillis,
          commandMillis,
          commandMillis / peerMillis,
          millisSince(start),
          event.gapsOf(theirs),
          event.gapsOf(ours));
      event.play(ours);
    }
  }

  private record Peer(String program, Path file) {
    Optional<Pairing> pair(Crosstable table) {
      try {
        Files.writeString(file, Trf.write(table) + "XXC white1\r\n");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      var tables = new ArrayList<Pairing.Pair>();
      var byes = new ArrayList<Integer>();
      output(List.of(program, "--dutch", file.toString(), "-p")).stream()
          .skip(1)
          .map(line -> line.split(" ", 2))
          .forEach(
              pair -> {
                if (pair[1].equals("0")) {
                  byes.add(Integer.valueOf(pair[0]));
                } else {
                  tables.add(
                      new Pairing.Pair(Integer.parseInt(pair[0]), Integer.parseInt(pair[1])));
                }
              });
      return tables.isEmpty() ? Optional.empty() : Optional.of(new Pairing(tables, byes));
    }
  }

  /** Exit 1 is both engines' word for a dead end. */
  private static List<String> output(List<String> command) {
    try {
      Process process = new ProcessBuilder(command).start();
      List<String> lines = process.inputReader().lines().toList();
      if (process.onExit().join().exitValue() > 1) {
        throw new IllegalStateException(process.errorReader().lines().toList().toString());
      }
      return lines;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static double millisSince(long start) {
    return (System.nanoTime() - start) / 1e6;
  }
}
