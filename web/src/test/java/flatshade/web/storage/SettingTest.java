package flatshade.web.storage;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.messages.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingTest {
  private final Store store = new Store(new MemoryShelf(), message -> {});

  @Test
  void anOptionIsStoredByItsIdWhateverItIsCalled() {
    setting("stipples", "Stipples").choose(1);

    assertThat(store.read("choice")).isEqualTo("2,stipples");
    assertThat(setting("stipples", "Pointillés").id()).isEqualTo("stipples");
  }

  @ParameterizedTest
  @CsvSource({
    "0%,0",
    "70%,70",
    "300%,300",
    "On,on",
    "Off,off",
    "3,3",
    "Flat tones,flat-tones",
    "Stipples,stipples",
    "WASD,wasd",
    "Original,original",
    "Auto,auto",
    "Lowest,lowest",
    "Hard,hard",
    "The same,same",
    "Harbour,harbour",
    "The Locks,locks",
    "Dry Gulch,gulch",
    "Ziggurat,ziggurat",
    "Thin Ice,floes",
    "Snow Fort,fort",
    "Crater,crater",
    "Relay,relay",
    "Last team standing,last-team",
    "Hold the posts,posts",
    "Roundup,roundup",
    "Bomb ball,bomb-ball",
    "The arena’s,arena",
    "Dock,dock",
    "Orbit,orbit",
    "None,none",
    "Tide + Flare,with-second",
    "Tide + Volt,with-third",
    "All v Tide,against-first"
  })
  void aLabelThatVersionOneStoredChoosesTheSameOption(String label, String id) {
    store.write("choice", label);

    assertThat(setting(id, "Renamed").id()).isEqualTo(id);
  }

  private Setting setting(String id, String label) {
    List<Option> options =
        List.of(new Option("fallback", Message.NONE), new Option(id, Message.verbatim(label)));
    return new Setting(store, "choice", Message.NONE, options, 0);
  }
}
