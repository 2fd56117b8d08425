package nekohato.follow;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.motion.Mosaic;
import nekohato.vision.motion.Stillness;
import nekohato.vision.picture.Pictures;
import org.jspecify.annotations.Nullable;

/** How long the board has been still. People who move beside it do not count. */
public final class RestTimer {
  private final Stillness stillness = new Stillness();
  private final int rate;
  private @Nullable Rectangle region;

  /** Time is counted in frames, at this many a second, so a stall is never taken for rest. */
  public RestTimer(int rate) {
    this.rate = rate;
  }

  /** Takes the next frame's thumbnail, and returns the seconds of rest. */
  public double see(BufferedImage thumbnail) {
    var watched = new Rectangle(thumbnail.getWidth(), thumbnail.getHeight());
    if (region != null && region.intersects(watched)) {
      watched = region.intersection(watched);
    }
    BufferedImage part = thumbnail.getSubimage(watched.x, watched.y, watched.width, watched.height);
    return (double) stillness.see(Mosaic.ofThumbnail(part)) / rate;
  }

  /**
   * Watches these corners of the whole frame from now on, unless it does already.
   *
   * @param margin how far beyond them a piece may come to lie, in pixels
   */
  public void watch(Quad corners, double margin) {
    var wanted = new Rectangle(-1, -1);
    for (Point corner : corners.scaled(1.0 / Pictures.THUMBNAIL_STEP).points()) {
      wanted.add((int) corner.x(), (int) corner.y());
    }
    int tiles = (int) Math.ceil(margin / Pictures.THUMBNAIL_STEP);
    wanted.grow(tiles, tiles);
    if (region == null || !region.contains(wanted)) {
      // With room to spare, since a new region starts the count again.
      wanted.grow(2, 2);
      region = wanted;
    }
  }
}
