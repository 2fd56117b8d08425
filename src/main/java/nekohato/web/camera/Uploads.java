package nekohato.web.camera;

import io.javalin.http.Context;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Function;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.vision.picture.Pictures;
import nekohato.web.http.ApiException;
import nekohato.work.Lane;
import nekohato.work.Reservation;
import nekohato.work.WorkQueue;

/** Receives a large body within the memory for transfers, and works on it in the picture lane. */
public final class Uploads {
  /** The first room for a body that does not say how long it is. */
  private static final int FIRST_BYTES = 1 << 18;

  private final WorkQueue work;

  public Uploads(WorkQueue work) {
    this.work = work;
  }

  public <T> T photo(Context context, Function<BufferedImage, T> job) {
    return file(context, Pictures.MAX_BYTES, file -> job.apply(Pictures.decode(file)));
  }

  public <T> T file(Context context, int mostBytes, Function<byte[], T> job) {
    long declared = context.req().getContentLengthLong();
    if (declared > mostBytes) {
      throw tooManyBytes(mostBytes);
    }
    int room = declared < 0 ? FIRST_BYTES : (int) declared;
    try (Reservation held = work.reserve(room)) {
      byte[] file = receive(context.req().getInputStream(), room, mostBytes, held);
      return work.run(Lane.PICTURE, Pictures.WORKING_BYTES, deadline -> job.apply(file));
    } catch (IOException cutShort) {
      throw new UnreadableException(Message.of("picture.damaged"));
    } catch (UnreadableException e) {
      throw e.problem().key().equals("picture.too-many-pixels") ? tooLarge(e.problem()) : e;
    }
  }

  /** Straight into one array where the length is known, as pieces would take twice the memory. */
  private static byte[] receive(InputStream in, int room, int mostBytes, Reservation held)
      throws IOException {
    byte[] file = new byte[room];
    int length = in.readNBytes(file, 0, room);
    for (int next = in.read(); next >= 0; next = in.read()) {
      if (length >= mostBytes) {
        throw tooManyBytes(mostBytes);
      }
      int more = Math.min(Math.max(FIRST_BYTES, length), mostBytes - length);
      held.add(more);
      file = Arrays.copyOf(file, length + more);
      file[length++] = (byte) next;
      length += in.readNBytes(file, length, file.length - length);
    }
    return length == file.length ? file : Arrays.copyOf(file, length);
  }

  private static ApiException tooManyBytes(int mostBytes) {
    return tooLarge(Message.of("picture.too-many-bytes", mostBytes >> 20));
  }

  private static ApiException tooLarge(Message problem) {
    return new ApiException(413, "too-large", problem);
  }
}
