package nekohato.dice.serial;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line as a row of meanings, one letter a token, so that its grammar can be a regular expression.
 * Words get the letters of {@link DiceWords}. Besides those, {@code n} is a number, {@code :}
 * introduces a value, {@code ,} continues a list, {@code !} ends a sentence, {@code (} opens a
 * remark or points at a value, and {@code #} marks a count.
 */
final class Sentence {
  private static final List<String> NUMBER_WORDS =
      List.of("one", "two", "three", "four", "five", "six");

  private static final List<Rewrite> TIDYING =
      List.of(
          new Rewrite("\\e\\[[\\d;]*[a-z]|\\ufe0f|\\ufeff", ""),
          // Timestamps, as the Arduino monitor, ESP-IDF and sketches write them.
          new Rewrite("^\\s*\\d\\d:\\d\\d:\\d\\d[.\\d]*\\s*(->|[-:>])?", ""),
          new Rewrite("^\\s*\\[\\s*\\d[\\d:.]{2,}\\s*(ms|s)?]", ""),
          new Rewrite("^\\s*[id] \\(\\d+\\) ([\\w-]+):", "[$1]"),
          new Rewrite("^\\s*\\[([\\p{L} _-]+)]", "$1!:"),
          new Rewrite("^(info|debug|log|event)[:!]+|\"(event|type)\":", ""),
          new Rewrite("^\\{\"value\":", "result:"),
          // The range of a die is not two faces.
          new Rewrite("\\(1 ?(-|~|to|\\.\\.) ?6\\)|between 1 and 6|from 1 to 6", " "),
          new Rewrite("\\b1 ?- ?6\\b", "?"),
          new Rewrite("(?<![\\p{L}\\d])(1?d6|1?w6)(?!\\d)", " dice "),
          new Rewrite("^\\W*🎲", "dice:"),
          new Rewrite("🎲", " "),
          new Rewrite("\\b2[dw]6\\b", " dices "),
          // Rules and arrows around the text.
          new Rewrite("^\\s*(?:[-=*>~]{2,}+|[>*])|[-=*<~]{2,}+\\s*$", " "));

  private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

  /** {@code DICE 4} is a message for a program, while {@code Dice 1} may be a heading. */
  private static final Pattern COMMAND = Pattern.compile("^(DICE[ ,]|ROLL,)(?=\\d\\s*$)");

  private static final Pattern SUM = Pattern.compile("\\b(\\d) ?\\+ ?(\\d) ?= ?(\\d\\d?)\\b");
  private static final Pattern TOKEN =
      Pattern.compile("1st|2nd|[-=]+>|-?\\d+(?:\\.\\d+)*+|[\\p{L}\\p{M}]+|\\.+|\\S");

  private final StringBuilder meanings = new StringBuilder();
  private final List<String> tokens = new ArrayList<>();

  Sentence(String line) {
    List<String> found = TOKEN.matcher(tidy(line)).results().map(MatchResult::group).toList();
    int at = 0;
    while (at < found.size()) {
      String token = found.get(at++);
      String phrase = at < found.size() ? DiceWords.phrase(token, found.get(at)) : null;
      if (phrase == null) {
        add(token);
      } else {
        add(phrase, token);
        at++;
      }
    }
  }

  String meanings() {
    return meanings.toString();
  }

  /** The tokens that have one of some meanings, in order. */
  List<String> tokens(String wanted) {
    List<String> found = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      if (wanted.indexOf(meanings.charAt(at)) >= 0) {
        found.add(tokens.get(at));
      }
    }
    return found;
  }

  /** Gives the last token of each match another meaning. */
  void reinterpret(Pattern pattern, char meaning) {
    pattern.matcher(meanings()).results().forEach(it -> meanings.setCharAt(it.end() - 1, meaning));
  }

  /** Removes the first match, and returns its meanings. */
  String remove(Pattern pattern) {
    Matcher match = pattern.matcher(meanings());
    if (!match.find()) {
      return "";
    }
    meanings.delete(match.start(), match.end());
    tokens.subList(match.start(), match.end()).clear();
    return match.group();
  }

  private void add(String token) {
    int first = token.codePointAt(0);
    if (NUMBER_WORDS.contains(token)) {
      add("n", String.valueOf(NUMBER_WORDS.indexOf(token) + 1));
    } else if (first >= '⚀' && first <= '⚅') {
      add("n", String.valueOf(first - '⚀' + 1));
    } else if (Character.isDigit(token.charAt(token.length() - 1))) {
      add("n", token);
    } else if (Character.isLetterOrDigit(first)) {
      add(DiceWords.meaning(token), token);
    } else {
      add(punctuation(token), token);
    }
  }

  private void add(String letters, String token) {
    meanings.append(letters);
    letters.chars().forEach(letter -> tokens.add(token));
  }

  private static String punctuation(String token) {
    return switch (token) {
      case ":", "=" -> ":";
      case ",", ";", "&", "|", "、" -> ",";
      case "!", "。" -> "!";
      case "(", "[", "<", "-", "–", "—", "→" -> "(";
      case "#" -> "#";
      case "?" -> "X";
      case ")", "]", ">", "{", "}", "\"", "'", "_", "¡", "「", "」" -> "";
      default -> {
        boolean picture = Character.getType(token.codePointAt(0)) == Character.OTHER_SYMBOL;
        if (picture && !token.equals("°") && !token.equals("\ufffd")) {
          yield "";
        }
        yield token.startsWith(".") ? "!" : token.endsWith(">") ? "(" : DiceWords.UNKNOWN;
      }
    };
  }

  private static String tidy(String line) {
    String text = Normalizer.normalize(line, Normalizer.Form.NFKC);
    text = COMMAND.matcher(text).replaceFirst("dice:");
    text = CAMEL_HUMP.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT).replace("'ve", "");
    for (Rewrite rewrite : TIDYING) {
      text = rewrite.pattern.matcher(text).replaceAll(rewrite.replacement);
    }
    return SUM.matcher(text).replaceAll(sum -> addsUp(sum) ? "$1,$2" : "?");
  }

  private static boolean addsUp(MatchResult sum) {
    return Integer.parseInt(sum.group(1)) + Integer.parseInt(sum.group(2))
        == Integer.parseInt(sum.group(3));
  }

  private record Rewrite(Pattern pattern, String replacement) {
    Rewrite(String pattern, String replacement) {
      this(Pattern.compile(pattern), replacement);
    }
  }
}
