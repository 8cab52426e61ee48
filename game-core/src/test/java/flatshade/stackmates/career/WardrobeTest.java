package flatshade.stackmates.career;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Outfit;
import flatshade.stackmates.present.MatchView;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WardrobeTest {
  private final Wardrobe wardrobe = new Wardrobe();

  @Test
  void everyMatchBringsSomethingNearerEvenOnceAllIsEarned() {
    String all =
        wardrobe.items.stream()
            .map(item -> item.tally() + "=" + item.needs())
            .collect(Collectors.joining(",", "1,", ""));

    for (String stored : new String[] {"", "1,matches=9", all}) {
      Tallies before = new Tallies(stored);
      Tallies after = new Tallies(stored);
      after.add(Tallies.MATCHES, 1);
      Wardrobe.Item next = wardrobe.next(before, after);

      assertThat(Wardrobe.share(next, after))
          .isGreaterThan(Wardrobe.share(next, before))
          .isLessThan(1);
    }
  }

  @Test
  void everyItemCanBeWornAndSaysWhatEarnsIt() {
    MatchView view = new MatchView(Stackmates.start(Setup.EMPTY).match(), 1);

    assertThat(wardrobe.items)
        .hasSizeGreaterThan(10)
        .allSatisfy(
            item -> {
              assertThat(Tallies.title(item.tally()).toString()).isNotBlank();
              assertThat(wardrobe.worn(wardrobe.toggle("cone,", item), item.isHat()))
                  .isEqualTo(item.id().equals("cone") ? null : item);
              view.dress(0, wardrobe.outfit(item.id()));
            });
  }

  @Test
  void aStrangersLookDrawsOnlyWhatIsKnown() {
    assertThat(wardrobe.outfit("../gear,FF0000,mint")).isEqualTo(new Outfit("none", "5fe3b0"));
  }

  @Test
  void talliesOfVersionOneKeepNamesThatAreUnknown() {
    Tallies tallies = new Tallies("1,matches=4,later=7,broken,wins=x");
    tallies.add(Tallies.MATCHES, 1);

    assertThat(tallies.write()).isEqualTo("1,matches=5,later=7");
  }
}
