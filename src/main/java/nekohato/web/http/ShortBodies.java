package nekohato.web.http;

import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Has Jetty collect a short body before a thread is given to its request, so that phones that lose
 * the Wi-Fi in mid-move hold none. A longer body goes to its route at once, which may refuse it.
 */
public final class ShortBodies extends EagerContentHandler.RetainedContentLoaderFactory {
  private static final int MAX_BYTES = 4096;

  @Override
  public EagerContentHandler.@Nullable ContentLoader newContentLoader(
      String type,
      String mimeType,
      Handler next,
      Request request,
      Response response,
      Callback done) {
    return request.getLength() > MAX_BYTES
        ? null
        : super.newContentLoader(type, mimeType, next, request, response, done);
  }
}
