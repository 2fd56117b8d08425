package nekohato.doves;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nekohato.game.Message;
import nekohato.game.Refusal;
import nekohato.game.UnreadableException;

/** Doves as somebody laid them out: a position only once nothing is wrong with it. */
record Layout(List<PlacedDove> doves) {
  private static final String EMPTY_CELLS = " .-";
  private static final int MAX_LENGTH = 200;

  static Layout read(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new UnreadableException(Message.of("doves.position-too-long", MAX_LENGTH));
    }
    List<PlacedDove> doves = new ArrayList<>();
    String[] rows = text.split(";", -1);
    for (int row = 0; row < rows.length; row++) {
      int[] letters = rows[row].codePoints().toArray();
      for (int column = 0; column < letters.length; column++) {
        if (EMPTY_CELLS.indexOf(letters[column]) < 0) {
          doves.add(new PlacedDove(dove(letters[column]), new Cell(row, column)));
        }
      }
    }
    return new Layout(doves);
  }

  Position position() {
    List<Refusal> faults = faults();
    if (!faults.isEmpty()) {
      List<Message> causes = faults.stream().map(Refusal::message).toList();
      throw new UnreadableException(Message.of("doves.unsound", causes), faults);
    }
    return new Position(doves).centred();
  }

  List<Refusal> faults() {
    List<Refusal> faults = new ArrayList<>();
    for (Dove dove : Dove.ALL) {
      List<PlacedDove> copies = copiesOf(dove);
      if (copies.size() > 1) {
        faults.add(fault("duplicate-dove", copies, dove.label(), copies.size()));
      } else if (copies.isEmpty() && dove.breed() == Breed.BOSS) {
        faults.add(fault("no-boss", copies, dove.label()));
      }
    }
    if (!doves.isEmpty()) {
      Field field = Field.around(doves);
      if (!field.fits()) {
        faults.add(fault("too-wide", field.outermost(doves), field.rows(), field.columns()));
      }
    }
    for (PlacedDove lonely : new Position(doves).isolated()) {
      faults.add(fault("isolated", List.of(lonely), lonely.dove().label()));
    }
    return faults;
  }

  /** Names the cells from the red boss; without one they have no names. */
  private Refusal fault(String code, List<PlacedDove> involved, Object... arguments) {
    Optional<Cell> origin = copiesOf(Side.RED.boss()).stream().map(PlacedDove::cell).findFirst();
    List<String> cells =
        involved.stream()
            .flatMap(placed -> origin.map(boss -> placed.cell().minus(boss).name()).stream())
            .toList();
    return new Refusal(code, cells, Message.of("doves.fault." + code, arguments));
  }

  private List<PlacedDove> copiesOf(Dove dove) {
    return doves.stream().filter(placed -> placed.dove().equals(dove)).toList();
  }

  private static Dove dove(int letter) {
    return Dove.lettered(letter)
        .orElseThrow(
            () ->
                new UnreadableException(
                    Message.of("doves.unknown-letter", Character.toString(letter))));
  }
}
