package nekohato.vision.motion;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * What changed between two frames, apart from the light. A thing that comes or goes changes the hue
 * or makes an edge, and a lamp or a soft shadow does neither.
 */
public final class Difference {
  private static final float HUE = 0.12f;
  private static final float EDGE = 0.14f;
  private static final int EDGE_TILES = 2;

  /** One tile in so many is enough to find the light's share. */
  private static final int SAMPLING = 13;

  private final BitSet changed = new BitSet();
  private final float[] grey;
  private final float light;

  public Difference(Mosaic before, Mosaic after) {
    float[] red = rise(before, after, 0);
    float[] green = rise(before, after, 1);
    float[] blue = rise(before, after, 2);
    light = Math.max(removeLight(red), Math.max(removeLight(green), removeLight(blue)));
    grey = new float[after.size()];
    for (int tile = 0; tile < grey.length; tile++) {
      grey[tile] = (red[tile] + green[tile] + blue[tile]) / 3;
    }
    for (int tile = 0; tile < grey.length; tile++) {
      float hue = Math.max(Math.abs(red[tile] - grey[tile]), Math.abs(blue[tile] - grey[tile]));
      boolean atEdge = Math.abs(grey[tile]) > EDGE && edge(tile, after.columns) > EDGE;
      changed.set(tile, hue > HUE || atEdge);
    }
  }

  /** How much the whole picture grew brighter or darker, as a logarithm without a sign. */
  public float light() {
    return light;
  }

  public IntStream tiles() {
    return changed.stream();
  }

  public boolean at(int tile) {
    return changed.get(tile);
  }

  public boolean isDarker(int tile) {
    return grey[tile] < -EDGE / 2;
  }

  private static float[] rise(Mosaic before, Mosaic after, int channel) {
    float[] rise = new float[after.size()];
    for (int tile = 0; tile < rise.length; tile++) {
      rise[tile] = after.level(channel, tile) - before.level(channel, tile);
    }
    return rise;
  }

  private static float removeLight(float[] rise) {
    float[] sample = new float[rise.length / SAMPLING];
    for (int i = 0; i < sample.length; i++) {
      sample[i] = rise[i * SAMPLING];
    }
    float shared = Mosaic.median(sample);
    for (int tile = 0; tile < rise.length; tile++) {
      rise[tile] -= shared;
    }
    return Math.abs(shared);
  }

  /** How far a tile stands out from those to either side, which is nothing on an even slope. */
  private float edge(int tile, int columns) {
    int column = tile % columns;
    int down = EDGE_TILES * columns;
    boolean inColumns = column >= EDGE_TILES && column < columns - EDGE_TILES;
    boolean inRows = tile >= down && tile < grey.length - down;
    return Math.max(inColumns ? bend(tile, EDGE_TILES) : 0, inRows ? bend(tile, down) : 0);
  }

  private float bend(int tile, int step) {
    return Math.abs(grey[tile] - (grey[tile - step] + grey[tile + step]) / 2);
  }
}
