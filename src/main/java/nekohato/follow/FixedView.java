package nekohato.follow;

import java.awt.image.BufferedImage;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.grid.Quad;
import org.jspecify.annotations.Nullable;

/** Reads the frames of one fixed camera, looking for the board first where it last was. */
public final class FixedView {
  private final boolean loose;
  private @Nullable Quad given;
  private @Nullable Quad corners;

  public FixedView(boolean loose) {
    this.loose = loose;
  }

  public BoardReading read(BoardReader reader, BufferedImage frame) {
    if (loose) {
      return reader.readLoose(frame);
    }
    BoardReading reading = corners == null ? reader.read(frame) : reader.readNear(frame, corners);
    if (!reading.found() && given != null) {
      reading = reader.readWithin(frame, given);
    }
    if (reading.found()) {
      corners = reading.corners();
    }
    return reading;
  }

  /** Corners from a person, for a board that is not found by itself. */
  void lookWithin(Quad dragged) {
    given = dragged;
  }
}
