package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.stackmates.Library;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.storage.OpenedWorlds;
import flatshade.web.storage.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The arenas and missions that the player has opened, as a menu offers them beside ours. */
public final class OwnArenas {
  private OwnArenas() {}

  /** The bundled arenas, and then the player's own. A title that is repeated gets a number. */
  public static List<Library.Entry> withBundled(Host host) {
    List<Library.Entry> entries = new ArrayList<>(Library.arenas());
    List<String> titles = new ArrayList<>();
    for (Library.Entry bundled : entries) {
      titles.add(bundled.title());
    }
    for (OpenedWorlds.Entry own : host.worlds().all()) {
      String title = own.title();
      for (int copy = 2; titles.contains(title); copy++) {
        title = own.title() + " (" + copy + ")";
      }
      if (own.teams() != OpenedWorlds.FREESCAPE) {
        titles.add(title);
        entries.add(new Library.Entry(own.id(), title, "", own.teams()));
      }
    }
    return entries;
  }

  static boolean isMission(Library.Entry entry) {
    return entry.teams() == OpenedWorlds.MISSION;
  }

  /** Makes one of the list the arena that the next match is set up in. An empty id does nothing. */
  public static void choose(Host host, String id) {
    if (!id.isEmpty()) {
      new Choice(host, "arena", Message.NONE, List.of(new Option(id, Message.NONE))).advance();
    }
  }

  /** Adds a button that opens the editor on whichever arena is then chosen. */
  static void addEditButton(Host host, Screen screen, Supplier<String> chosen) {
    host.sharing().addEditButton(screen, () -> edit(host, chosen.get()));
  }

  private static void edit(Host host, String id) {
    OpenedWorlds.Entry own = host.worlds().find(id);
    if (own == null) {
      host.sharing().editBundled("stackmates/arenas/" + id + ".world");
    } else {
      host.sharing().editText(own.text());
    }
  }
}
