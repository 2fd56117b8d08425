package nekohato.vision.board.lesson;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import nekohato.game.UnreadableException;
import nekohato.text.Language;
import nekohato.vision.board.grid.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonJsonTest {
  private static final String LESSON =
      """
      {"rows": 2, "columns": 3, "note": "ignored",
       "photos": [{"file": "a.jpg", "corners": [[0, 0], [90, 0], [90, 60.5], [0, 60]],
                   "cells": {"2-3": "cat みけ"}}]}
      """;

  @Test
  void readsWhatItWritesAndWhatEditorsSave() {
    Lesson lesson = LessonJson.read(LESSON.getBytes(UTF_8));

    assertThat(lesson.photos().get(0).cells()).isEqualTo(Map.of(new Cell(2, 3), "cat みけ"));
    assertThat(LessonJson.read(LessonJson.write(lesson).getBytes(UTF_8))).isEqualTo(lesson);
    assertThat(LessonJson.read(("\uFEFF" + LESSON.replace("\n", "\r\n")).getBytes(UTF_8)))
        .isEqualTo(lesson);
    assertThat(LessonJson.read(LESSON.getBytes(UTF_16))).isEqualTo(lesson);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "rows": 2       | "rows": 2.5          | a whole number from 1 to 20
          "rows": 2       | "rows": 21           | a whole number from 1 to 20
          "note"          | "rows"               | at line 1
          }}]}            | }}]                  | not a JSON object
          "photos"        | "pictures"           | a list of 1 to 100
          "file"          | "name"               | Photo 1
          , [0, 60]]      | ]                    | four "corners"
          [90, 0]         | ["90", 0]            | four "corners"
          [90, 0]         | [-90, 0]             | clockwise
          [90, 0]         | [1e999, 0]           | clockwise
          "columns": 3    | "columns": 2         | from 1-1 to 2-2
          "2-3"           | "B3"                 | the cell "B3"
          "cat みけ"       | 7                    | Cell 2-3 of a.jpg has no name
          {"2-3": "cat みけ"} | []               | as an object
          """)
  void saysWhatToMend(String good, String bad, String advice) {
    assertThatThrownBy(() -> LessonJson.read(LESSON.replace(good, bad).getBytes(UTF_8)))
        .isInstanceOfSatisfying(
            UnreadableException.class,
            e -> assertThat(Language.ENGLISH.say(e.problem())).contains(advice));
  }

  @Test
  void onlyARoadChangesItsNameAsItTurns() {
    assertThat(PieceNames.turned("road NW", 1)).isEqualTo("road NE");
    assertThat(PieceNames.turned("road SE", 0)).isEqualTo("road ES");
    assertThat(PieceNames.turned("road works", 1)).isEqualTo("road works");
    assertThat(PieceNames.turned("N", 1)).isEqualTo("N");
  }
}
