package flatshade.web.stackmates.controls;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Team;
import java.util.List;
import org.junit.jupiter.api.Test;

class RequestsTest {
  private final Stackmates game =
      Stackmates.start(Setup.EMPTY.with("teams", "you,idle").with("start-size", 3));
  private final Seat seat = game.match().seats.get(0);
  private final Team team = seat.team;
  private final Requests requests = new Requests();

  private void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      game.tick(List.of(requests.next()));
    }
  }

  @Test
  void anOrderAPickAndASwitchMadeTogetherAreAllObeyed() {
    requests.add(Controls.ORDER, Controls.orderBuild(Recipe.HEAVY, true));
    requests.add(Controls.PICK, Controls.pickSpecialist(5));
    requests.add(Controls.SWITCH, 0);

    run(3);

    assertThat(team.plan).isEqualTo(Recipe.HEAVY);
    assertThat(team.specialist).isEqualTo(Content.BUNDLED.specialists.get(5));
    assertThat(seat.unit).isSameAs(team.units.get(1));
  }

  @Test
  void twoOrdersMadeTogetherAreTwoPresses() {
    requests.add(Controls.ORDER, Controls.order(Order.Kind.FOLLOW, false));
    requests.add(Controls.ORDER, Controls.order(Order.Kind.FOLLOW, false));

    run(3);

    assertThat(team.units.subList(1, 3)).allMatch(mate -> mate.order.target() == seat.unit);
  }
}
