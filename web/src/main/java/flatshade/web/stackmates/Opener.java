package flatshade.web.stackmates;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.engine.world.text.syntax.TextDecoder;
import flatshade.stackmates.Library;
import flatshade.stackmates.modes.Modes;
import flatshade.web.shell.Host;
import flatshade.web.shell.Parameter;
import flatshade.web.storage.OpenedWorlds;
import java.util.ArrayList;
import java.util.List;

/** Finds the arena or mission that the page or a file gives, and a setup that suits it. */
public final class Opener {
  /** What is done with a match that has been found. It changes nothing if it refuses. */
  public interface Begin {
    /** The world's text is empty if it is bundled. */
    void accept(Setup setup, World world, String text);
  }

  /** The parameters that a mission settles for itself. */
  private static final List<String> OF_AN_ARENA =
      List.of("allies", "weapons", "team-size", "start-size");

  private final Host host;
  private final Begin begin;

  public Opener(Host host, Begin begin) {
    this.host = host;
    this.begin = begin;
  }

  /** Those that a match knows, given whether the one that the page began is a mission. */
  public static List<Parameter> parameters(Setup page, boolean mission) {
    boolean daily = page.has("daily");
    boolean match = !page.has("menu") && !daily;
    boolean bundled = match && !page.has("world");
    List<Parameter> all = new ArrayList<>();
    all.add(Parameter.of("menu", true, "main", "play", "settings"));
    all.add(Parameter.of("quality", true));
    all.add(Parameter.of("camera", true, "action", "arena"));
    all.add(Parameter.of("seed", !daily));
    all.add(Parameter.of("daily", true));
    all.add(Parameter.of("beat", daily));
    all.add(Parameter.of("world", match));
    all.add(Parameter.of("mission", bundled));
    all.add(new Parameter("arena", bundled && !mission, Library.ids(Library.arenas())));
    all.add(new Parameter("mode", match && !mission, Modes.ids()));
    all.add(Parameter.of("difficulty", mission));
    for (String name : List.of("teams", "seconds", "at", "perks")) {
      all.add(Parameter.of(name, match));
    }
    for (String name : OF_AN_ARENA) {
      all.add(Parameter.of(name, match && !mission));
    }
    return all;
  }

  /** A {@code world} that cannot be played is told of, and the match is played without it. */
  public void start(Setup setup) {
    String address = setup.text("world", "");
    Setup rest = setup.with("world", "");
    if (address.isEmpty()) {
      beginBundled(setup);
    } else if (isIn(Library.arenas(), address)) {
      beginBundled(rest.with("mission", "").with("arena", address));
    } else if (isIn(Library.missions(), address)) {
      beginBundled(rest.with("mission", address));
    } else {
      host.files()
          .fetch(
              address,
              (name, bytes) -> beginFetched(setup, name, bytes),
              refusal -> {
                beginBundled(rest);
                host.warn(Message.of("stackmates.files.not-played", address, refusal.reason()));
              });
    }
  }

  /**
   * The page's teams and mode may have been meant for another arena, so each gives way if it does
   * not suit a file. Returns why the first did, or nothing.
   */
  List<Message> beginFile(Setup page, String name, byte[] bytes) {
    String text = TextDecoder.decode(name, bytes);
    World world = WorldText.parse(name, text);
    Setup own = page.with("mission", "");
    Setup anyTeams = own.with("teams", "").with("allies", "");
    List<Message> misfits = new ArrayList<>();
    for (Setup setup : List.of(own, anyTeams, own.with("mode", ""))) {
      try {
        begin.accept(setup, world, text);
        return misfits;
      } catch (BadInput misfit) {
        misfits = misfits.isEmpty() ? List.of(misfit.reason()) : misfits;
      }
    }
    begin.accept(Setup.EMPTY.with("seed", page.text("seed", "")), world, text);
    return misfits;
  }

  public void beginFetched(Setup setup, String name, byte[] bytes) {
    for (Message misfit : beginFile(setup, name, bytes)) {
      host.warn(misfit);
    }
  }

  /** A menu's {@code arena} may be one from the list of opened worlds. */
  public void beginChosen(Setup setup) {
    OpenedWorlds.Entry own = host.worlds().find(setup.text("arena", ""));
    if (own == null) {
      beginBundled(setup);
    } else {
      begin.accept(setup, WorldText.parse(own.title(), own.text()), own.text());
    }
  }

  private void beginBundled(Setup setup) {
    begin.accept(setup, Library.worldFor(setup), "");
  }

  private static boolean isIn(List<Library.Entry> entries, String name) {
    return Library.ids(entries).contains(Names.fold(name));
  }
}
