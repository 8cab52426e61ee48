package flatshade.web.online.menus;

import flatshade.engine.text.Split;
import flatshade.net.Profile;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.menus.Career;
import flatshade.web.storage.Store;
import java.util.List;

/** The name that others see. It is kept between visits, and starts as one picked by chance. */
public final class Nickname {
  private static final String KEY = "stackmates/online/name";
  private static final String VERSION = "1,";

  private final Store store;
  private final Career career;
  private final String given;

  public Nickname(Host host, Career career, int chance) {
    this.career = career;
    store = host.store();
    List<String> names = Split.fields(host.words().text("online.lobby.names"));
    int roll = chance >>> 1;
    given =
        host.words()
            .text(
                "online.lobby.given-name",
                names.get(roll % names.size()),
                10 + roll / names.size() % 90);
  }

  public Profile profile() {
    String stored = store.read(KEY);
    if (stored == null || !stored.startsWith(VERSION)) {
      set(given);
      return new Profile(given, career.look());
    }
    return new Profile(stored.substring(VERSION.length()), career.look());
  }

  /** A blank name gives way to the one picked by chance. */
  void set(String name) {
    store.writeQuietly(KEY, VERSION + (name.isBlank() ? given : name.trim()));
  }
}
