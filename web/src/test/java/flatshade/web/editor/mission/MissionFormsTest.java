package flatshade.web.editor.mission;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Edit;
import flatshade.engine.world.edit.Manuscript;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.missions.Blank;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MissionFormsTest {
  private static final String BARE = "flatshade 1\nrules stackmates\narena harbour\n";
  private static final String STAGED =
      """
      flatshade 1
      goal survive 5 "One" // first
      goal protect home "Always"
      goal hold top 5 "Two"
      wave 2 rivet at top goal 2 after $late
      say "Go" goal 1
      """;

  private static String add(String text, Function<Choices, NewRow> make) {
    NewRow row = make.apply(new Choices(WorldText.parse("m", text)));
    for (int east = 8; !row.prompt().isEmpty(); east += 3) {
      row.answer(Point.cells(east, 0, 8));
    }
    Edit edit = new Edit(new Manuscript(text));
    row.write(edit);
    return edit.result();
  }

  private static String edited(BiConsumer<Edit, MissionText> step) {
    Edit edit = new Edit(new Manuscript(STAGED));
    step.accept(edit, new MissionText(edit.manuscript()));
    return edit.result();
  }

  private static void assertStarts(String text) {
    assertThat(Stackmates.start(Setup.EMPTY, WorldText.parse("m", text)).mission())
        .as(text)
        .isNotNull();
  }

  @Test
  void everyKindOfRowIsPlayableAsItIsAdded() {
    String mission = add(BARE, choices -> NewRow.goal("survive", choices));
    for (String kind : Blank.goalKinds()) {
      assertStarts(add(mission, choices -> NewRow.goal(kind, choices)));
    }
    for (String kind :
        Stream.concat(
                Blank.arrivalKinds().stream(),
                Stream.of(
                    "player",
                    "rival",
                    "ally",
                    "medal",
                    "strike",
                    "weakness",
                    "solution",
                    Blank.SOLUTION_STACK))
            .toList()) {
      assertStarts(add(mission, choices -> NewRow.of(kind, choices)));
    }
  }

  @Test
  void aRescueBringsItsCaptiveAndAClickOnASpotMeansThatSpot() {
    String text =
        add(
            add(BARE, choices -> NewRow.goal("rescue", choices)),
            choices -> NewRow.of("guard", choices));
    assertThat(text)
        .isEqualTo(
            BARE
                + """

        goal rescue prisoner goal-spot "Free the prisoner"

        captive rivet at prisoner-spot named prisoner
        guard 2 rivet at prisoner-spot

        area spots {
          marker spot prisoner-spot at 8 0 8
          marker spot goal-spot at 11 0 8
        }
        """);
  }

  @Test
  void aFieldChangesItsOwnWordAndLeavesSumsAndComments() {
    assertThat(
            edited(
                (edit, text) -> {
                  MissionRow wave = text.rows().get(3);
                  wave.set(edit, wave.blankOf("goal"), "");
                  wave.set(edit, wave.blankOf("named"), "the mob");
                  text.rows().get(0).set(edit, 1, "Say \"when\"");
                }))
        .isEqualTo(
            STAGED
                .replace("goal 2 after $late", "after $late named \"the mob\"")
                .replace("\"One\"", "\"Say \\\"when\\\"\""));
  }

  @Test
  void arrivalsStayWithTheirGoalAsGoalsAreMovedAndRemoved() {
    String once = edited((edit, text) -> text.moveGoal(edit, text.rows().get(2), -1));
    assertThat(once).contains("top goal 2", "\"Go\" goal 1");
    Edit twice = new Edit(new Manuscript(once));
    MissionText moved = new MissionText(twice.manuscript());
    moved.moveGoal(twice, moved.rows().get(1), -1);
    assertThat(twice.result()).contains("flatshade 1\ngoal hold", "top goal 1", "\"Go\" goal 2");
    assertThat(edited((edit, text) -> text.remove(edit, text.rows().get(0))))
        .contains("top goal 1", "\"Go\" goal 1");
  }

  @Test
  void strikesAndWeaknessesStayWithTheirGoalToo() {
    Edit edit =
        new Edit(new Manuscript(STAGED + "strike ring by hen goal 2\nweakness hen stack goal 2\n"));
    MissionText text = new MissionText(edit.manuscript());
    text.remove(edit, text.rows().get(0));
    assertThat(edit.result()).contains("by hen goal 1", "hen stack goal 1");
  }

  @Test
  void theTimelineShowsEachRepeat() {
    MissionRow wave =
        MissionRow.of(new Manuscript("wave 1 zip after 10 every 20 times 3").statements().get(0));
    assertThat(Track.times(wave, 180)).containsExactly(10, 30, 50);
  }
}
