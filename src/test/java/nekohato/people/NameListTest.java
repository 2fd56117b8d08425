package nekohato.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import nekohato.game.UnreadableException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NameListTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Aki Sato\nさくら\nJosé",
        "\uFEFF  Aki\u00A0 Sato \r\n\r\nさくら\u200B\r\nJose\u0301\r\n",
        "Aki Sato\rさくら\rJosé\r",
        "Aki Sato, さくら, José",
        "Aki Sato、さくら、José\n",
        "Players:\n1. Aki Sato\n2) さくら\n- José",
        "# Friday\n・Aki Sato\n・さくら\n・José",
        "\"Aki Sato\"\n\"さくら\"\n\"José\"",
        "Aki Sato,\nさくら,\nJosé",
        "1,Aki Sato,paid\n2,さくら,\n3,José,paid",
        "a@example.org\tAki Sato\nb@example.org\tさくら\n\tJosé",
        "sep=;\nClub;Name\nA, B;Aki Sato\nC;さくら\n;José\n;;\n",
        "Café cup,,\nFriday,,\n\nTimestamp,Email,Your name (required)\n1/2,a,Aki Sato\n1/2,b,さくら\n1/3,c,José\nTotal,3,",
        "Nr;Wer\n1;Aki Sato\n2;さくら\n3;José",
        "```\nName\n----\nAki Sato\nさくら\nJosé\n```",
        "First name,Last name\nAki,Sato\nさくら,\n,José",
        "번호,이름\n1,Aki Sato\n2,さくら\n번호,이름\n3,José",
        "Name,Note\nAki Sato,\"two\nlines\"\nさくら\nJosé",
      })
  void findsTheNames(String list) {
    assertThat(NameList.read(list, 0).names()).containsExactly("Aki Sato", "さくら", "José");
  }

  @Test
  void keepsWhatOnlyLooksLikeStructure() {
    assertThat(NameList.read("Ben, Jr.\n\"Ace\" Lee\n50 Cent\n=Mia\n#1 fan\nMia", 0).names())
        .containsExactly("Ben, Jr.", "\"Ace\" Lee", "50 Cent", "=Mia", "#1 fan", "Mia");
  }

  @Test
  void readsAnotherColumnWhenAsked() {
    NameList list = NameList.read("Name,Handle\nAki,ak1\nBen,b3n", 2);
    assertThat(list).isEqualTo(new NameList(List.of("ak1", "b3n"), List.of("Name", "Handle"), 2));
  }

  @Test
  void namesTheLineAndTheCause() {
    assertThatThrownBy(() -> NameList.read("Aki\n\n" + "x".repeat(41), 0))
        .isInstanceOfSatisfying(UnreadableException.class, it -> assertThat(it.line()).isEqualTo(3))
        .hasMessageContaining("too-long");
    assertThatThrownBy(() -> NameList.read("Name\n", 0)).hasMessageContaining("empty-list");
    assertThatThrownBy(() -> NameList.read("", 0)).hasMessageContaining("empty-list");
    assertThatThrownBy(() -> NameList.read("\"Aki\nBen", 0)).hasMessageContaining("open-quote");
    assertThatThrownBy(() -> NameList.read("Aki\n".repeat(1001), 0))
        .hasMessageContaining("long-list");
  }
}
