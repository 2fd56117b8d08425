package nekohato.web.http;

import java.util.regex.Pattern;

/** Users' text in a file for a spreadsheet. */
public final class Csv {
  /** Where a spreadsheet would see a formula begin, even one that splits cells at ; or a tab. */
  private static final Pattern FORMULA =
      Pattern.compile("(?<![^;\\t\\r\\n])(?=[\\h\\v\\p{C}\"]*+[-=+@－＝＋＠])");

  private Csv() {}

  /** One quoted cell, with an apostrophe before whatever would be taken for a formula. */
  public static String text(String text) {
    return '"' + FORMULA.matcher(text).replaceAll("'").replace("\"", "\"\"") + '"';
  }
}
