package nekohato.vision.motion;

import org.jspecify.annotations.Nullable;

/**
 * Counts the frames in which nothing has moved. Each is compared with the first, so drift shows.
 */
public final class Stillness {
  private static final int MOVING_TILES = 8;
  private static final float FLICKER = 0.1f;

  private @Nullable Mosaic first;
  private int frames;

  /** Takes the next frame, and returns {@link #frames}. */
  public int see(Mosaic now) {
    if (hasMoved(now)) {
      first = now;
      frames = 0;
    } else {
      frames++;
    }
    return frames;
  }

  /** 0 if something moved in the latest frame. */
  public int frames() {
    return frames;
  }

  private boolean hasMoved(Mosaic now) {
    if (first == null || first.columns != now.columns || first.rows != now.rows) {
      return true;
    }
    var difference = new Difference(first, now);
    return difference.light() > FLICKER || difference.tiles().count() >= MOVING_TILES;
  }
}
