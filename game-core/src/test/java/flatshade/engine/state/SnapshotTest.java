package flatshade.engine.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotTest {
  private static final int IDENTITY = 7;

  private static final class Purse implements Stateful {
    final List<Double> coins = new ArrayList<>();
    int debt;
    int pockets;

    Purse(int coins, double each, int debt, int pockets) {
      this.coins.addAll(Collections.nCopies(coins, each));
      this.debt = debt;
      this.pockets = pockets;
    }

    @Override
    public void sync(Ledger ledger) {
      ledger.list("coins", coins, 0.0, coin -> ledger.exact("coin", coin));
      debt = ledger.number("debt", debt);
      pockets = ledger.entry("pockets", pockets, 0, 4);
    }
  }

  @Test
  void aStateOfAnySizeComesBackExactly() {
    Purse large = new Purse(20_000, 0.1, Integer.MIN_VALUE, 4);
    Purse other = new Purse(1, 5, 0, 0);
    Snapshot.restore(other, IDENTITY, Snapshot.of(large, IDENTITY));
    assertThat(other.coins).isEqualTo(large.coins);
    assertThat(other.debt).isEqualTo(Integer.MIN_VALUE);
  }

  @Test
  void oneThatIsRefusedHalfWayLeavesTheStateAsItWas() {
    byte[] impossible = Snapshot.of(new Purse(2, 9, 1, 5), IDENTITY);
    Purse purse = new Purse(20_000, 0.1, Integer.MAX_VALUE, 3);
    assertThatThrownBy(() -> Snapshot.restore(purse, IDENTITY, impossible))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("pockets");
    assertThat(purse.coins).isEqualTo(Collections.nCopies(20_000, 0.1));
    assertThat(purse.debt).isEqualTo(Integer.MAX_VALUE);
  }
}
