package flatshade.stackmates.present.hud;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.present.hud.Lesson.Step;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Unit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void doingAsItSaysGivesAWeaponIn20SecondsAndATeamMateIn60(int seed) {
    Pupil pupil = new Pupil(seed);

    assertThat(pupil.obeyUntil(() -> pupil.unit().armed())).isLessThan(20);
    assertThat(pupil.obeyUntil(() -> pupil.unit().team.size() == 2)).isLessThan(60);
    pupil.obeyUntil(pupil.lesson::finished);
    assertThat(pupil.steps)
        .containsSubsequence(
            Step.LIFT,
            Step.STACK,
            Step.OPEN,
            Step.FIRE,
            Step.STACK_ON_TOP,
            Step.OPEN,
            Step.ORDER,
            Step.SWITCH);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void aPupilWhoLiftsATowerAtEveryChanceStillFinishesWithinAMinute(int height) {
    Pupil pupil = new Pupil(1);
    while (!pupil.lesson.finished()) {
      pupil.obeyUntil(() -> pupil.lesson.finished() || pupil.lesson.step() == Step.CARRY);
      Unit unit = pupil.unit();
      while (!pupil.lesson.finished() && unit.cratesCarried() < height) {
        pupil.match.referee().addCrate(new Place(unit.x, unit.y, unit.z, 0, 0).ahead(1), false);
        pupil.send(Command.IDLE);
        pupil.send(Command.press(Controls.ACT));
      }
      pupil.obeyUntil(() -> pupil.lesson.step() != Step.CARRY);
    }

    assertThat(pupil.match.ticks).isLessThan(60 * Match.TICKS_PER_SECOND);
  }

  @Test
  void aPupilWhoThrowsTheCrateAwayIsSentForAnother() {
    Pupil pupil = new Pupil(1);
    pupil.obeyUntil(() -> pupil.unit().carried != null);

    pupil.send(Command.press(Controls.FIRE).aiming(0, Controls.aimUnits(5)));

    assertThat(pupil.lesson.step()).isIn(Step.FETCH, Step.LIFT);
    pupil.obeyUntil(pupil.lesson::finished);
  }

  @Test
  void aPupilWhoStacksSideBySideStillEndsWithATeamMate() {
    Pupil pupil = new Pupil(1);
    pupil.obeyUntil(() -> pupil.lesson.step() == Step.STACK_ON_TOP);

    pupil.send(Command.press(Controls.PICK));
    assertThat(pupil.lesson.step()).isEqualTo(Step.AIM_FOR_TOP);
    pupil.send(Command.press(Controls.ACT));
    assertThat(Integer.bitCount(pupil.unit().team.pad.slots() & 0b1111)).isEqualTo(2);

    pupil.obeyUntil(pupil.lesson::finished);
    assertThat(pupil.unit().team.built(Recipe.TEAMMATE)).isEqualTo(1);
  }
}
