package nekohato.web.camera;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import nekohato.dice.camera.Sighting;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.vision.dice.DiceReader;
import nekohato.vision.picture.Pictures;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;

/** Reads a photo of the dice, and keeps nothing. The roll is the player's own move. */
public final class PhotoRoutes implements Routes {
  private static final int MOST_AT_ONCE = 12;
  private static final int PATIENCE_SECONDS = 20;

  /** The largest upload, with room for shrunken ones to pass it while it trickles in. */
  private static final int HELD_BYTES = Pictures.MAX_BYTES + (2 << 20);

  /** The most that a picture takes while it is decoded and read. */
  private static final int DECODING_BYTES = 32 << 20;

  /** For everything else that goes on meanwhile, and because large arrays pack badly. */
  private static final int ELBOW_ROOM_BYTES = 12 << 20;

  private final Api api;
  private final Semaphore places = new Semaphore(MOST_AT_ONCE);
  private final Semaphore bytes = new Semaphore(HELD_BYTES);

  public PhotoRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/tables/{id}/photo", this::answer);
  }

  private void answer(Context context) throws InterruptedException {
    api.role(context, api.table(context));
    long declared = context.req().getContentLengthLong();
    if (declared > Pictures.MAX_BYTES) {
      throw tooLarge(tooManyBytes());
    }
    int room = declared < 0 ? Pictures.MAX_BYTES : (int) declared;
    if (!places.tryAcquire()) {
      throw busy();
    }
    try {
      context.json(readWithin(room, context));
    } catch (UnreadableException e) {
      throw e.problem().key().equals("picture.too-many-pixels") ? tooLarge(e.problem()) : e;
    } finally {
      places.release();
    }
  }

  private Sighting readWithin(int room, Context context) throws InterruptedException {
    if (!bytes.tryAcquire(room, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
      throw busy();
    }
    try {
      return read(upload(context, room));
    } finally {
      bytes.release(room);
    }
  }

  /** One at a time, since the heap has room for the pixels of one. */
  private synchronized Sighting read(byte[] file) {
    requireHeap(DECODING_BYTES);
    BufferedImage picture = Pictures.decode(file);
    return Sighting.of(picture, new DiceReader().read(picture));
  }

  /** Under the same lock as decoding, so that the two never count on the same free memory. */
  private synchronized byte[] resize(byte[] file, int length) {
    requireHeap(length);
    return Arrays.copyOf(file, length);
  }

  /** A hall full of games may leave too little, and running out would end the service. */
  private static void requireHeap(long needed) {
    if (freeHeap() < needed) {
      System.gc();
      if (freeHeap() < needed) {
        throw busy();
      }
    }
  }

  private static long freeHeap() {
    Runtime runtime = Runtime.getRuntime();
    long free = runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    return free - ELBOW_ROOM_BYTES;
  }

  /** Straight into one array: collecting the pieces first would take twice the memory. */
  private byte[] upload(Context context, int room) {
    try {
      InputStream in = context.req().getInputStream();
      byte[] file = resize(new byte[0], room);
      int length = in.readNBytes(file, 0, room);
      if (in.read() >= 0) {
        throw tooLarge(tooManyBytes());
      }
      return length == room ? file : resize(file, length);
    } catch (IOException cutShort) {
      throw new UnreadableException(Message.of("picture.damaged"));
    }
  }

  private static Message tooManyBytes() {
    return Message.of("picture.too-many-bytes", Pictures.MAX_BYTES >> 20);
  }

  private static ApiException tooLarge(Message problem) {
    return new ApiException(413, "too-large", problem);
  }

  private static ApiException busy() {
    return new ApiException(429, "too-many-requests", Message.of("camera.busy"));
  }
}
