package flatshade.engine.world.text;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.world.Area;
import flatshade.engine.world.World;
import java.nio.charset.StandardCharsets;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WriterTest {
  @Property(tries = 400, seed = "1")
  void anyWorldIsWrittenAsTextThatLoadsEqual(@ForAll int seed) {
    World world = RandomWorlds.world(seed);
    String text = WorldText.write(world);
    assertThat(WorldText.parse("w", text.getBytes(StandardCharsets.UTF_8)))
        .as(text)
        .isEqualTo(world);
  }

  @Test
  void scriptsAreWrittenWithTheirNamesAndBranches() {
    String script =
        """
        on shot {
          if door is shown and hits > 2 {
            hide door
            print "Open"
          } else {
            increase hits
          }
        }
        on touch: require bit 32 is set; goto cellar at stairs""";
    World world =
        Texts.world(
            """
            variable hits
            area yard "The Yard" { box door at 0 0 0 size 1 1 1 { %s } }
            area cellar "Below" { entrance stairs at 1 1 1 }
            """
                .formatted(script));
    Area yard = world.areas().get(0);
    assertThat(WorldText.script(world, yard, yard.items().get(0).script())).isEqualTo(script);
    assertThat(WorldText.parse("w", WorldText.write(world))).isEqualTo(world);
  }
}
