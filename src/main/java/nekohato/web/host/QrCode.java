package nekohato.web.host;

import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nekohato.web.http.ApiException;

/** A QR code as rows of 0 and 1, for the page to draw. It has no quiet zone. */
public final class QrCode {
  private QrCode() {}

  public static List<String> rows(String text) {
    Map<EncodeHintType, String> hints =
        text.chars().allMatch(c -> c < 128)
            ? Map.of()
            : Map.of(EncodeHintType.CHARACTER_SET, "UTF-8");
    try {
      var rows = new ArrayList<String>();
      for (byte[] modules :
          Encoder.encode(text, ErrorCorrectionLevel.M, hints).getMatrix().getArray()) {
        var row = new StringBuilder();
        for (byte module : modules) {
          row.append(module);
        }
        rows.add(row.toString());
      }
      return rows;
    } catch (WriterException tooLong) {
      throw ApiException.badField("text");
    }
  }
}
