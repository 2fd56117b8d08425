package nekohato.follow;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import nekohato.game.Message;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.Quad;
import org.jspecify.annotations.Nullable;

/**
 * A reading as a page draws it. Points are shares of the picture's width and height.
 *
 * @param corners null when no board was found
 * @param cells all but those that are surely empty
 */
public record BoardSighting(
    @Nullable List<List<Double>> corners, List<Piece> cells, List<Message> advice) {

  /** The candidates are best first, with empty text for no piece; a hidden cell has none. */
  public record Piece(
      String cell, boolean sure, List<String> candidates, List<List<Double>> outline) {}

  public static BoardSighting of(BufferedImage picture, BoardReading reading) {
    Quad corners = reading.corners();
    return new BoardSighting(
        corners == null ? null : shares(corners, picture),
        reading.cells().entrySet().stream()
            .filter(it -> !it.getValue().isEmpty())
            .map(
                it ->
                    new Piece(
                        it.getKey().toString(),
                        it.getValue().sure(),
                        it.getValue().candidates(),
                        shares(it.getValue().outline(), picture)))
            .toList(),
        reading.faults().stream()
            .sorted()
            .map(
                it ->
                    Message.of(
                        "camera.advice." + it.name().toLowerCase(Locale.ROOT).replace('_', '-')))
            .toList());
  }

  public static List<List<Double>> shares(Quad quad, BufferedImage picture) {
    return quad.points().stream()
        .map(it -> List.of(share(it.x(), picture.getWidth()), share(it.y(), picture.getHeight())))
        .toList();
  }

  /** The opposite of {@link #shares}. */
  public static Quad pixels(List<List<Double>> shares, BufferedImage picture) {
    return new Quad(
        shares.stream()
            .map(it -> new Point(it.get(0) * picture.getWidth(), it.get(1) * picture.getHeight()))
            .toList());
  }

  private static double share(double pixels, int whole) {
    return Math.round(pixels / whole * 1e4) / 1e4;
  }
}
