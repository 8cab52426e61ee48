package flatshade.engine.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SnapshotTest {
  private static class Ship implements Stateful {
    int score;
    double speed;
    int lives = 3;
    final List<Integer> cargo = new ArrayList<>();

    @Override
    public void sync(Ledger ledger) {
      score = ledger.number("score", score);
      speed = ledger.exact("speed", speed);
      lives = ledger.entry("lives", lives, 0, 9);
      ledger.list("cargo", cargo, 0, crate -> ledger.number("crate", crate));
    }
  }

  private static final class ForgetfulShip extends Ship {
    int fuel;
    final int[] guns = new int[2];
    @Cache int fuelPercent;
  }

  @Property(seed = "1", tries = 200)
  void everyValueComesBackExactly(
      @ForAll int score, @ForAll double speed, @ForAll List<Integer> cargo) {
    Ship ship = new Ship();
    ship.score = score;
    ship.speed = speed;
    ship.cargo.addAll(cargo);
    Ship copy = new Ship();
    copy.cargo.add(7);

    Snapshot.restore(copy, 1, Snapshot.of(ship, 1));

    assertThat(copy).usingRecursiveComparison().isEqualTo(ship);
  }

  @Test
  void aSnapshotThatIsCutShortOrOfAnotherGameIsRefused() {
    byte[] snapshot = Snapshot.of(new Ship(), 1);

    for (int length = 0; length < snapshot.length; length++) {
      byte[] cut = Arrays.copyOf(snapshot, length);
      assertThatThrownBy(() -> Snapshot.restore(new Ship(), 1, cut))
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("cut short");
    }
    assertThatThrownBy(() -> Snapshot.restore(new Ship(), 2, snapshot))
        .hasMessageContaining("another setup");
  }

  @Test
  void anImpossibleValueIsNamedAndTheGameStaysAsItWas() {
    Ship cheat = new Ship();
    cheat.score = 500;
    cheat.lives = 99;
    Ship ship = new Ship();

    assertThatThrownBy(() -> Snapshot.restore(ship, 1, Snapshot.of(cheat, 1)))
        .hasMessageContaining("lives");
    assertThat(ship.score).isZero();
  }

  @Test
  void theAuditFindsAFieldThatIsNeitherListedNorACache() {
    ForgetfulShip ship = new ForgetfulShip();
    ship.cargo.add(1);
    StateAudit audit = new StateAudit();

    audit.examine(ship);

    assertThat(audit.unlisted()).containsExactly("ForgetfulShip.fuel", "ForgetfulShip.guns");
    assertThat(ship.fuel + ship.guns[0] + ship.fuelPercent).isZero();
  }
}
