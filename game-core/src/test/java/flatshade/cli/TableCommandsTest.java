package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableCommandsTest {
  @Test
  void recipesAreListedInTableOrder() {
    assertThat(Jar.run("recipes", "--json").json().getAsJsonArray())
        .extracting(recipe -> recipe.getAsJsonObject().get("pattern").getAsInt())
        .containsExactly(255, 51, 15, 17, 3, 1);
  }

  @Test
  void aPadCanBeWrittenInThreeBases() {
    assertThat(Jar.run("pad", "--json", "0b0000_1100", "0X0C", "012").out().lines())
        .hasSize(3)
        .containsOnly("{\"pad\":12,\"builds\":[{\"recipe\":\"thrown\",\"slots\":12,\"turns\":2}]}");
  }

  @Test
  void aPadIsDrawnFromAbove() {
    assertThat(Jar.run("pad", "0b1000_1111").out().lines())
        .containsSequence("  A A     . .", "  A A     # .", "  A: heavy, turned 0 degrees");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0x21", "256", "0b2", "0x", "crate", "99999999999"})
  void oneBadByteIsNamedAndNothingIsPrinted(String bad) {
    Jar jar = Jar.run("pad", "3", bad);
    assertThat(jar.exit()).isOne();
    assertThat(jar.err()).contains(bad).hasLineCount(1);
    assertThat(jar.out()).isEmpty();
  }

  @Test
  void listNamesEveryTable() {
    var names = Jar.run("list", "--json").json().getAsJsonObject();
    assertThat(names.keySet())
        .containsExactly(
            "arenas",
            "modes",
            "weapons",
            "classes",
            "vehicles",
            "ingredients",
            "stacks",
            "rivals",
            "themes",
            "missions",
            "worlds",
            "languages");
    assertThat(names.get("languages")).hasToString("[\"en\",\"de\",\"es\",\"fr\",\"pt-BR\"]");
    assertThat(names.get("weapons").toString()).contains("\"egg-timer\"");
  }
}
