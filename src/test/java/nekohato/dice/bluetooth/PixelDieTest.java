package nekohato.dice.bluetooth;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.List;
import nekohato.dice.Device.State;
import nekohato.dice.RecordingListener;
import nekohato.game.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PixelDieTest {
  private final RecordingListener heard = new RecordingListener();
  private final PixelDie die = new PixelDie("AA:00:00:00:00:01", "Red", heard);

  @ParameterizedTest
  @CsvSource({
    "rolled,                        030302 030104,               5",
    "rolled twice alike,            030302 030104 030300 030104, 5;5",
    "reported twice,                030302 030104 030104,        5",
    "with the battery in between,   030302 225700 030100,        1",
    "set down,                      030200 030500,               ''",
    "set down with older firmware,  030200 030100,               ''",
    "shaken and then set down,      030300 030200 030100,        ''",
    "tipped without a roll,         030300 030503,               ''",
    "crooked,                       030302 030402,               unsure",
    "crooked and then nudged flat,  030302 030402 030102,        unsure",
    "leant against something,       030200 030402,               ''",
    "a face that no d6 has,         030302 030106,               ''",
    "cut short,                     030302 0301,                 ''",
  })
  void onlyATrueRollCounts(String story, String messages, String events) {
    hear(FakeBluez.D6 + " " + messages);

    assertThat(String.join(";", heard.events())).as(story).isEqualTo(events);
  }

  @Test
  void firmwareOf2023NumbersItsFacesDifferentlyUnlessPipped() {
    for (String identity : List.of(FakeBluez.OLD_D6, "02150108" + FakeBluez.OLD_D6.substring(8))) {
      hear(identity);
      for (int index = 0; index < 6; index++) {
        hear("030300 03010" + index);
      }
    }

    assertThat(String.join("", heard.events())).isEqualTo("154326" + "123456");
  }

  @ParameterizedTest
  @CsvSource({"00,?", "01,d4", "03,d8", "04,d10", "05,d00", "06,d12", "07,d20", "09,Fudge", "f0,?"})
  void anyOtherDieIsRefusedByName(String code, String type) {
    hear(FakeBluez.D6.replace("dd0102", "dd01" + code) + " 030302 030104");

    assertThat(die.device().state()).isEqualTo(State.UNAVAILABLE);
    assertThat(die.device().detail()).isEqualTo(Message.of("bluetooth.not-d6", "Red", type));
    assertThat(heard.events()).isEmpty();
  }

  @Test
  void nothingCountsBeforeTheDieHasSaidWhatItIs() {
    hear("030302 030104");

    assertThat(heard.events()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "06,00,READY",
    "06,07,READY",
    "15,00,READY",
    "14,00,UNAVAILABLE",
    "14,02,UNAVAILABLE"
  })
  void beforeSeptember2023TheLedsTellTheType(String leds, String padding, State state) {
    String june2023 = "00009064";
    hear("02" + leds + "01" + padding + "00".repeat(10) + june2023 + "01005700");

    assertThat(die.device().state()).isEqualTo(state);
  }

  @Test
  void warnsOfALowBattery() {
    hear(FakeBluez.D6 + " 220801");

    assertThat(die.device().battery()).isEqualTo(8);
    assertThat(die.device().detail()).isEqualTo(Message.of("bluetooth.low"));
  }

  private void hear(String messages) {
    List.of(messages.split(" ")).forEach(hex -> die.hear(HexFormat.of().parseHex(hex)));
  }
}
