package flatshade.web.stackmates.controls;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.Order;
import flatshade.stackmates.match.Seat;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.tables.UnitClass;
import java.util.List;
import org.junit.jupiter.api.Test;

class RequestsTest {
  private final Stackmates game =
      Stackmates.start(Setup.EMPTY.with("teams", "you,idle").with("start-size", 3));
  private final Seat seat = game.match().seats().get(0);
  private final Team team = seat.team();
  private final Requests requests = new Requests();

  private void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      game.tick(List.of(requests.next()));
    }
  }

  @Test
  void anOrderAPickAndASwitchMadeTogetherAreAllObeyed() {
    requests.add(Controls.ORDER, Controls.orderBuild(Recipe.HEAVY, true));
    requests.add(Controls.PICK, Controls.pick(UnitClass.KITE));
    requests.add(Controls.SWITCH, 0);

    run(3);

    assertThat(team.plan()).isEqualTo(Recipe.HEAVY);
    assertThat(team.specialist()).isEqualTo(UnitClass.KITE);
    assertThat(seat.unit()).isSameAs(team.units().get(1));
  }

  @Test
  void twoOrdersMadeTogetherAreTwoPresses() {
    requests.add(Controls.ORDER, Controls.order(Order.Kind.FOLLOW, false));
    requests.add(Controls.ORDER, Controls.order(Order.Kind.FOLLOW, false));

    run(3);

    assertThat(team.units().subList(1, 3)).allMatch(mate -> mate.order().target() == seat.unit());
  }
}
