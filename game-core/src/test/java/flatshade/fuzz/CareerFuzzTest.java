package flatshade.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.BadInput;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Campaign;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.career.Daily;
import flatshade.stackmates.career.Run;
import flatshade.stackmates.career.Tallies;
import flatshade.stackmates.career.Wardrobe;
import flatshade.stackmates.missions.MissionRecord;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

/**
 * What Stackmates keeps between matches. An export file can be edited, so any of it can be
 * anything.
 */
class CareerFuzzTest {
  private static final String LETTERS = ",,,=0129-.+ aé\n";

  @Test
  void aRunThatIsReadCanBePlayedOn() {
    Fuzz.run(
        "runs",
        0.3,
        new LetterDamage("1,20261230,2,upsell,twins", LETTERS)::next,
        (stored, rng) -> {
          Run run = Run.read(stored);
          if (run == null) {
            throw new BadInput("It counts as no run at all.");
          }
          assertThat(Run.read(run.write())).isNotNull().extracting(Run::wins).isEqualTo(run.wins());
          assertThat(run.offered()).hasSizeLessThan(4);
          Setup next = run.matches().get(run.wins());
          if (rng.chance(0.1)) {
            RandomPlay.of(Stackmates.start(next), rng);
          }
        });
  }

  @Test
  void talliesAndLooksAlwaysGiveAWardrobe() {
    Wardrobe wardrobe = new Wardrobe();
    LetterDamage looks = new LetterDamage("cone,mint", LETTERS);
    Fuzz.run(
        "tallies and looks",
        1,
        new LetterDamage("1,matches=12,wins=7,crates-stacked=999999990,later=3", LETTERS)::next,
        (stored, rng) -> {
          Tallies after = new Tallies(stored);
          after.add(Tallies.MATCHES, 1);
          assertThat(new Tallies(after.write()).of(Tallies.MATCHES)).isPositive();
          assertThat(Wardrobe.share(wardrobe.next(new Tallies(stored), after), after))
              .isBetween(0.0, 1.0);
          assertThat(wardrobe.outfit(looks.next(rng)).hat()).isIn("cone", "none");
        });
  }

  @Test
  void theCampaignAlwaysHasAMissionToPlayNext() {
    LetterDamage records = new LetterDamage("2,hard,medal,95,carried", LETTERS);
    MissionRecord win = new MissionRecord(1, false, 80, false);
    Fuzz.run(
        "mission records",
        0.3,
        records::next,
        (stored, rng) -> {
          Campaign campaign = new Campaign(mission -> rng.chance(0.7) ? stored : records.next(rng));
          assertThat(campaign.isOpen(campaign.next())).isTrue();
          String added = win.addTo(stored);
          assertThat(added.equals(stored) || MissionRecord.read(added).won()).isTrue();
        });
  }

  @Test
  void aDateIsRefusedOrGivesAMatch() {
    LetterDamage damage = new LetterDamage("2026-12-30", "0123456789-");
    Fuzz.run(
        "dates",
        0.3,
        rng ->
            rng.chance(0.5)
                ? damage.next(rng)
                : "%04d-%02d-%02d".formatted(rng.below(3000), rng.below(14), 27 + rng.below(6)),
        (date, rng) ->
            assertThat(Daily.of(date).text("daily", ""))
                .isEqualTo(LocalDate.parse(date).toString()));
  }
}
