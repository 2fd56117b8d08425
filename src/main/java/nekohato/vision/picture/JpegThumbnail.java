package nekohato.vision.picture;

import static nekohato.vision.picture.JpegFrame.divideUp;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import nekohato.vision.picture.JpegFrame.Component;
import nekohato.vision.picture.JpegFrame.Segment;

/**
 * A JPEG at an eighth of its size, from the mean of each block alone. ImageIO always decodes every
 * pixel, which is too slow to watch for motion, and too large for a huge progressive file.
 */
final class JpegThumbnail {
  private static final int HUFFMAN_TABLES = 0xC4;
  private static final int QUANTIZERS = 0xDB;
  private static final int RESTART_INTERVAL = 0xDD;

  private final ByteBuffer file;
  private final JpegBits.Table[] tables = new JpegBits.Table[32];
  private final int[] quantizers = new int[16];
  private final List<Plane> planes = new ArrayList<>();
  private int restartInterval;

  /** One component's block means, and how the current scan codes them. */
  private static final class Plane {
    final Component component;
    final int stride;
    final short[] means;
    int tables;
    int last;
    boolean scanned;

    Plane(JpegFrame frame, Component component) {
      this.component = component;
      stride = frame.unitsAcross() * component.across();
      means = new short[stride * frame.unitsDown() * component.down()];
    }
  }

  private JpegThumbnail(byte[] jpeg) {
    file = ByteBuffer.wrap(jpeg);
  }

  /** Throws some runtime exception for a damaged file. */
  static BufferedImage of(byte[] jpeg) {
    return new JpegThumbnail(jpeg).decode();
  }

  private BufferedImage decode() {
    JpegFrame frame = null;
    int scans = 0;
    for (var next = JpegFrame.next(file); next.isPresent(); next = JpegFrame.next(file)) {
      Segment segment = next.get();
      if (segment.isFrame() && frame == null) {
        frame = JpegFrame.of(segment);
        allocate(frame);
      } else if (segment.marker() != JpegFrame.START_OF_SCAN) {
        define(segment.marker(), segment.body());
      } else if (frame != null && scans++ < Pictures.MAX_SCANS) {
        scan(frame, segment.body());
      }
    }
    if (frame == null || !planes.stream().allMatch(it -> it.scanned)) {
      throw new IllegalArgumentException("A component is missing");
    }
    return paint(frame);
  }

  private void allocate(JpegFrame frame) {
    Pictures.requireSize(frame.width(), frame.height());
    int components = frame.components().size();
    if (components != 1 && components != 3) {
      throw Pictures.tooManyPixels();
    }
    frame.components().forEach(it -> planes.add(new Plane(frame, it)));
  }

  private void define(int marker, ByteBuffer body) {
    if (marker == RESTART_INTERVAL) {
      restartInterval = body.getChar();
    }
    while (marker == HUFFMAN_TABLES && body.hasRemaining()) {
      tables[body.get()] = new JpegBits.Table(body);
    }
    while (marker == QUANTIZERS && body.hasRemaining()) {
      int kind = body.get();
      boolean wide = kind > 15;
      quantizers[kind & 15] = wide ? body.getChar() : Byte.toUnsignedInt(body.get());
      body.position(body.position() + (wide ? 126 : 63));
    }
  }

  private void scan(JpegFrame frame, ByteBuffer header) {
    var scanned = new ArrayList<Plane>();
    for (int left = header.get(); left > 0; left--) {
      int id = header.get();
      Plane plane = planes.stream().filter(it -> it.component.id() == id).findFirst().orElseThrow();
      plane.tables = header.get();
      plane.last = 0;
      scanned.add(plane);
    }
    boolean detailOnly = header.get() != 0;
    header.get();
    int precision = header.get();
    if (!frame.progressive() || !detailOnly) {
      var bits = new JpegBits(file.array(), file.position());
      units(frame, scanned, bits, frame.progressive() ? precision : 0);
      bits.requireWhole();
      file.position(bits.position());
      scanned.forEach(plane -> plane.scanned = true);
    }
  }

  /** A scan of one component has a block for its unit, whatever the sampling. */
  private void units(JpegFrame frame, List<Plane> scanned, JpegBits bits, int precision) {
    boolean alone = scanned.size() == 1;
    Component first = scanned.get(0).component;
    int across =
        alone
            ? divideUp(frame.width() * first.across(), 8 * frame.unitWidth())
            : frame.unitsAcross();
    int down =
        alone ? divideUp(frame.height() * first.down(), 8 * frame.unitHeight()) : frame.unitsDown();
    for (int unit = 0; unit < across * down; unit++) {
      if (restartInterval > 0 && unit > 0 && unit % restartInterval == 0) {
        bits.restart();
        scanned.forEach(plane -> plane.last = 0);
      }
      for (Plane plane : scanned) {
        int wide = alone ? 1 : plane.component.across();
        int high = alone ? 1 : plane.component.down();
        int corner = unit / across * high * plane.stride + unit % across * wide;
        for (int y = 0; y < high; y++) {
          for (int x = 0; x < wide; x++) {
            mean(plane, corner + y * plane.stride + x, bits, precision);
            if (!frame.progressive()) {
              bits.skipDetail(tables[16 + (plane.tables & 15)]);
            }
          }
        }
      }
    }
  }

  /** A progressive file may send the high bits first, and one more in each later scan. */
  private void mean(Plane plane, int block, JpegBits bits, int precision) {
    int shift = precision & 15;
    if (precision >> 4 == 0) {
      plane.last += bits.difference(tables[plane.tables >> 4]);
      plane.means[block] = (short) (plane.last << shift);
    } else {
      plane.means[block] = (short) (plane.means[block] | bits.take(1) << shift);
    }
  }

  private BufferedImage paint(JpegFrame frame) {
    int width = divideUp(frame.width(), Pictures.THUMBNAIL_STEP);
    int height = divideUp(frame.height(), Pictures.THUMBNAIL_STEP);
    var picture = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    byte[] out = ((DataBufferByte) picture.getRaster().getDataBuffer()).getData();
    int unitWidth = frame.unitWidth();
    int unitHeight = frame.unitHeight();
    boolean rgb = planes.get(0).component.id() == 'R';
    float[] level = new float[3];
    for (int y = 0, at = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        for (int i = 0; i < planes.size(); i++) {
          Plane plane = planes.get(i);
          Component it = plane.component;
          int block = y * it.down() / unitHeight * plane.stride + x * it.across() / unitWidth;
          level[i] = plane.means[block] * quantizers[it.quantizer()] / 8f;
        }
        out[at++] = sample(rgb ? level[2] : level[0] + 1.772f * level[1]);
        out[at++] = sample(rgb ? level[1] : level[0] - 0.344f * level[1] - 0.714f * level[2]);
        out[at++] = sample(rgb ? level[0] : level[0] + 1.402f * level[2]);
      }
    }
    return picture;
  }

  private static byte sample(float centred) {
    return (byte) Math.max(0, Math.min(255, (int) (centred + 128.5f)));
  }
}
