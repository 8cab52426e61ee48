package flatshade.stackmates.present.scenery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.BadInput;
import flatshade.engine.play.Setup;
import flatshade.engine.scene.Vec3;
import flatshade.engine.world.Item;
import flatshade.engine.world.Label;
import flatshade.engine.world.Point;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Library;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Theme;
import flatshade.stackmates.present.models.Block;
import flatshade.stackmates.present.models.Models;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DressingTest {
  private static Dressing.Dress laid(String values) {
    World world =
        WorldText.parse(
            "yard.world",
            "flatshade 1\nrules stackmates\narea yard {\nprop " + values + " at 0 0 0\n}");
    Theme theme = Content.BUNDLED.themes.get(0);
    List<Item> items = world.areas().get(0).items();
    return new Dressing(theme, new Models(theme)).prop((Prop) items.get(items.size() - 1));
  }

  @Test
  void aModelWithAWidthAndADepthCoversJustThatArea() {
    Vec3 half = laid("setts 9 0.8 colour #DB9A82").model().mesh().half();

    assertThat(half.x).isCloseTo(4.5f, within(0.02f));
    assertThat(half.z).isCloseTo(0.4f, within(0.02f));
  }

  @Test
  void anAreaThatCannotBeLaidIsRefusedWithItsLine() {
    for (String size : List.of("33 4", "4 0", "-2 4")) {
      assertThatThrownBy(() -> laid("setts " + size))
          .isInstanceOf(BadInput.class)
          .hasMessageContainingAll("yard.world:4", "over 0 and at most 32");
    }
    assertThatThrownBy(() -> laid("setts 4 4 4")).hasMessageContaining("expected colour");
  }

  @Test
  void whatIsLaidKeepsLitterOffItsOwnGroundWhicheverWayItFaces() {
    for (int yaw : new int[] {90, 270, -90}) {
      Block clear =
          Dressing.clearing(
              new Prop(Label.of(0), Row.of("setts", "10", "2"), Point.ZERO, yaw, 1, true));

      assertThat(clear.covers(0, 4.9f, 0)).isTrue();
      assertThat(clear.covers(3, 0, 0)).isFalse();
    }
  }

  /** They lie at one height, so where two overlap they flicker. */
  @Test
  void noBundledArenaOrMissionLaysPavingOverAnythingElseThatIsLaid() {
    List<Setup> setups = new ArrayList<>();
    Library.arenas().forEach(arena -> setups.add(Setup.EMPTY.with("arena", arena.id())));
    Library.missions().forEach(mission -> setups.add(Setup.EMPTY.with("mission", mission.id())));
    List<String> overlaps = new ArrayList<>();
    int areas = 0;
    for (Setup setup : setups) {
      List<Prop> laid = new ArrayList<>();
      for (Item item : Library.worldFor(setup).areas().get(0).items()) {
        if (item instanceof Prop prop && Dressing.clearing(prop) != null) {
          laid.stream()
              .filter(other -> clash(prop, other))
              .forEach(other -> overlaps.add(prop.model() + " on " + other.model()));
          laid.add(prop);
        }
      }
      areas += laid.size();
    }

    assertThat(areas).isGreaterThan(100);
    assertThat(overlaps).isEmpty();
  }

  /** A clearing is a cell wider than what is laid. Two patches are of one colour, and may meet. */
  private static boolean clash(Prop one, Prop other) {
    Block a = Dressing.clearing(one);
    Block b = Dressing.clearing(other);
    return one.position().y() == other.position().y()
        && !(one.model().keyword().equals("patch") && other.model().keyword().equals("patch"))
        && Math.abs(a.x() - b.x()) < (a.width() + b.width()) / 2 - 1.05
        && Math.abs(a.z() - b.z()) < (a.depth() + b.depth()) / 2 - 1.05;
  }
}
