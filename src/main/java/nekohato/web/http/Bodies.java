package nekohato.web.http;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntConsumer;
import nekohato.game.Message;

/** Reads a request's body into memory, up to a limit. */
final class Bodies {
  private static final int PIECE_BYTES = 16 << 10;

  private Bodies() {}

  /** {@code arrived} hears the length of each piece but the last, which is all of a short body. */
  static byte[] read(Context context, int limit, IntConsumer arrived) {
    if (context.req().getContentLengthLong() > limit) {
      throw ApiException.of(413, "too-large", limit);
    }
    try {
      InputStream in = context.req().getInputStream();
      var body = new ByteArrayOutputStream();
      while (true) {
        byte[] piece = in.readNBytes(Math.min(PIECE_BYTES, limit + 1 - body.size()));
        body.write(piece);
        if (body.size() > limit) {
          throw ApiException.of(413, "too-large", limit);
        }
        if (piece.length < PIECE_BYTES) {
          return body.toByteArray();
        }
        arrived.accept(piece.length);
      }
    } catch (IOException cutShort) {
      throw new ApiException(400, "unreadable", Message.of("web.bad-request"));
    }
  }
}
