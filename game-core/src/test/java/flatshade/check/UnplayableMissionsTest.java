package flatshade.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case makes one change to a sound mission. */
class UnplayableMissionsTest {
  private static final String MISSION =
      """
      flatshade 1
      rules stackmates
      seconds 100; rival base off // rows
      goal survive 60 "Wait"
      goal destroy mast "Knock it down"
      building mast at hill // arrivals
      area yard {
        box at -20 -1 -6 size 40 1 12
        marker base 1 at -17 0 0 facing east
        marker pad 1 at -12 0 -3
        marker drop 1 at -10 0 3
        marker spot hill at 17 0 0; marker spot gate at -6 0 0
        // yard
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "// rows | | |",
        "survive 60 | survive 900 | 4 | the time limit is 100",
        "destroy mast | hold gate 60 | 5 | takes until 120 seconds",
        "// arrivals | after 200 | 5 | takes until 201 seconds",
        "// arrivals | ; wave 1 rivet at hill goal 1 after 70 | 6 | goal 1 lasts only 60",
        "// arrivals | goal 3; goal survive 1 \"More\" | 5 | only during a later goal",
        "// arrivals | team 1 | 5 | player's own side",
        "// arrivals | ; goal protect mast \"Keep it\" | 5 | and this one destroys it",
        "destroy mast | destroy home | 5 | player's own base",
        "goal survive 60 | player crates 1; goal build heavy 2 | 4 | has only 1",
        "// rows | ; medal seconds under 30 \"Be quick\" | 3 | cannot be earned",
        "// rows | ; briefing The Postman is locked up | 3 | put the text in quotes",
        "// rows | ; seconds 200 | 3 | only the first 'seconds'",
        "// rows | units 2 | 3 | no base to start from",
        "// rows | ; sky blue | 3 | from its theme",
        "-12 0 -3 | -17 0 1 | 10 | pad 1 is inside base 1",
        "-10 0 3 | -17 0 1 | 11 | drop 1 is inside base 1",
        "-12 0 -3 | -12 0 -5.75 | 10 | partly over the water",
        "facing east | facing west; box at -20 0 -1 size 1 3 2 | 9 | has its doorstep inside",
        "hill at 17 0 0 | hill at -12 0 -3 | 6 | stands on the player's base or pad",
        "// yard | box at 0 0 -6 size 1 4 12 | 5 | cannot get near 'mast'",
        "// yard | box wall at 0 0 -6 size 1 4 12 { on shot: hide wall } | |",
        "// yard | rectangle at -13 0 -4 size 2 0 2 { on touch: shield -9 } | 10 | hurts or moves",
        "// yard | goal press top \"Up\"; box at 0 0 0 size 4 2 4; marker spot top 1 at 2 2 2 | |",
        "// yard | goal press top \"Up\"; box at 0 0 0 size 4 5 4; marker spot top 1 at 2 5 2 | 13 | nobody can get to",
        "// yard | marker fixture barrel at -12 0 -3 | 13 | is on pad 1",
        "// yard | marker post 1 at 0 0 0 | 13 | belongs to no team",
        "// yard | box at 0 0 0 size 1 1 1 { on use: print \"Hi\" } | 13 | never runs under the stackmates rules",
        "// yard | box at 0 0 0 size 1 1 1 { on touch: win } | 13 | 'win' does nothing",
        "// yard | box at 0 0 0 size 1 1 1 { on touch: goto yard } | 13 | names no entrance",
        "// yard | box at 0 -0.75 0 size 1 0.5 1 { on touch: print \"Hi\" } | 13 | is inside",
        "// yard | on timer: shield -1 | 13 | here nobody has",
        "// yard | entrance at 0 0 9 | 13 | has no ground",
        "// yard | sensor at 0 1 0 | 13 | only in Freescape"
      })
  void findsWhatOneChangeBreaks(String old, String changed, Integer line, String words) {
    assertThat(MISSION).contains(old);
    Found.assertWarns(MISSION.replace(old, changed == null ? "" : changed), line, words);
  }

  @Test
  void aPrizeMustFitThroughTheWayHome() {
    String theft =
        MISSION
            .replace("destroy mast", "steal prize gate")
            .replace("building mast", "vehicle tug named prize");
    Found.assertWarns(theft, null, "");
    Found.assertWarns(
        theft.replace("// yard", "repeat 2 by 0 0 6.6: box at 0 0 -6 size 1 4 5.4"),
        5,
        "wide and level enough");
  }

  @Test
  void aDropZoneMustHaveAWayBack() {
    Found.assertWarns(
        MISSION.replace("// yard", "box at 0 -4 6 size 8 1 8; marker drop at 4 -3 10"),
        13,
        "but not back to base 1");
  }

  @Test
  void aMissionThatIsWonAtOnceSaysSo() {
    Found.assertWarns(
        "flatshade 1; rules stackmates; arena harbour; goal wipe-out \"Go\"",
        1,
        "ends as soon as it begins");
  }

  @Test
  void aMissionOnABundledArenaNeedsNoAreaButCanAddNoScript() {
    String mission = "flatshade 1; rules stackmates; arena harbour; goal survive 30 \"Wait\"";
    Found.assertWarns(mission, null, "");
    Found.assertWarns(mission + "; on timer: print \"Tick\"", 1, "scripts cannot be added");
  }

  @Test
  void anArenaSaysWhichRowsOnlyAMissionReads() {
    Found.assertWarns(
        "flatshade 1; rules stackmates; arena harbour; briefing \"Hello\"",
        1,
        "only a mission does");
  }

  @Test
  void allThatIsMissingIsReportedAtOnceAndNothingTwice() {
    String broken =
        MISSION
            .replace("rival base off", "rival")
            .replace("marker pad 1", "//")
            .replace("at hill //", "at hil\nwave 1 rivt at gate //")
            .replace("// yard", "prop dragon at 0 0 0");
    assertThat(Found.in(broken))
        .zipSatisfy(
            List.of(
                "10: team 1 has no pad",
                "8: team 2 has no base",
                "8: team 2 has no pad",
                "8: team 2 has no drop",
                "6: building:",
                "7: wave:",
                "14: dragon:"),
            (found, start) -> assertThat(found).startsWith("error " + start));
  }
}
