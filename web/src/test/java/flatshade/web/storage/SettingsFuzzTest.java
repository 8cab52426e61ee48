package flatshade.web.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SettingsFuzzTest {
  @Test
  void whateverIsStoredASettingIsOneOfItsOptions() {
    Random random = new Random(Mutations.SEED);
    Store store = new Store(new MemoryShelf(), message -> {});
    Settings settings = new Settings(store, false);
    for (int i = 0; i < Mutations.COUNT; i++) {
      String stored = Mutations.of(random.nextBoolean() ? "2,110" : "110%", random);
      store.write("settings/speed", stored);
      settings.reload();
      assertThat(settings.gameSpeed.share()).as(stored).isBetween(0.5, 1.5);
    }
  }
}
