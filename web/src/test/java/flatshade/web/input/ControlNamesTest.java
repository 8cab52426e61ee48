package flatshade.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.messages.Messages;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControlNamesTest {
  private final Map<String, String> told = new HashMap<>();
  private final ControlNames names =
      new ControlNames(Messages.ENGLISH, code -> told.getOrDefault(code, ""));

  @ParameterizedTest
  @CsvSource({
    "KeyE, E",
    "Digit4, 4",
    "Numpad4, Num 4",
    "NumpadAdd, Num +",
    "NumpadEnter, Num Enter",
    "PageUp, Page Up",
    "Slash, /",
    "F2, F2",
    "Pad7, RT",
    "Pad20, Button 20",
    "Axis3-, R ↑",
    "Axis5+, Axis 5+"
  })
  void aControlHasAShortName(String control, String name) {
    assertThat(names.of(control)).isEqualTo(name);
  }

  @ParameterizedTest
  @CsvSource({
    "KeyW, z, ZQSD",
    "KeyA, q, ZQSD",
    "Semicolon, m, ZQSD",
    "KeyY, z, WASD",
    "KeyW, ц, WASD",
    "KeyW, Dead, WASD",
    "KeyS, r, WARD"
  })
  void oneTypedLetterTellsOfTheLayout(String code, String typed, String running) {
    assertThat(wasd()).isEqualTo("WASD");
    names.learn(code, typed);
    assertThat(wasd()).isEqualTo(running);
  }

  @Test
  void aLayoutThatTheBrowserTellsLateIsTakenUp() {
    assertThat(wasd()).isEqualTo("WASD");
    told.putAll(Map.of("KeyW", "Z", "KeyA", "Q"));
    assertThat(names.catchUp()).isTrue();
    assertThat(wasd()).isEqualTo("ZQSD");
  }

  private String wasd() {
    return names.ofFour("KeyW", "KeyA", "KeyS", "KeyD");
  }
}
