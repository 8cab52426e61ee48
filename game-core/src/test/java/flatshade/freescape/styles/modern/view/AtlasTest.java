package flatshade.freescape.styles.modern.view;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.styles.modern.Driver;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class AtlasTest {
  @Test
  void sectorsLieWhereTheirEdgesLeadAndInteriorsBelongToTheirSector() {
    Atlas atlas =
        new Atlas(
            Driver.yard(
                """
                  rectangle at 60 1 60 size 2 4 0 colour red { on touch: goto north }
                  rectangle at 127 0 0 size 0 63 127 colour none { on touch: goto east }
                }
                area east {
                  gas 1 1 1
                  rectangle at 0 0 127 size 127 63 0 colour none { on touch: goto north }
                  rectangle at 60 1 60 size 2 4 0 colour red { on touch: goto hut }
                }
                area north { gas 1 1 1 }
                area hut {
                """));

    assertThat(squares(atlas, 1, 2, 3, 4)).isEqualTo("0,0 1,0 1,-1 1,0");
  }

  @Test
  void drillersRingIsARowWithItsSpursAboveAndBelow() {
    Atlas atlas = new Atlas(Worlds.open(RealFiles.bytes("data/driller.sna"), "driller.sna"));

    assertThat(atlas.places()).hasSize(18);
    assertThat(squares(atlas, 7, 8, 1, 2, 3)).isEqualTo("-2,0 -1,0 0,0 1,0 2,0");
    assertThat(squares(atlas, 18, 14, 9, 17, 12)).isEqualTo("0,-2 0,-1 0,1 2,-1 -2,1");
  }

  private static String squares(Atlas atlas, int... areas) {
    StringBuilder text = new StringBuilder();
    for (int area : areas) {
      Atlas.Place place = Objects.requireNonNull(atlas.placeOf(area));
      text.append(' ').append(place.column()).append(',').append(place.row());
    }
    return text.toString().trim();
  }
}
