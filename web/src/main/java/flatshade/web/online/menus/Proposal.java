package flatshade.web.online.menus;

import flatshade.engine.Names;
import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.net.Plan;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.online.Plans;
import flatshade.stackmates.rules.Mode;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.Opener;
import java.util.List;
import java.util.function.Consumer;

/**
 * A match for a room to play, which is known to start.
 *
 * @param ownTeams those on which its proposer sits
 * @param atOnce whether it keeps seats for friends, and so need not wait for them
 */
public record Proposal(Plan plan, List<Integer> ownTeams, boolean atOnce) {
  /* In a plan's setup: the title of the host's own world, whether it is a mission, and one with a briefing */
  private static final String TITLE = "title";
  private static final String IS_MISSION = "is-mission";
  private static final String BRIEFED = "briefed";

  private static final int COUNTDOWN_SECONDS = 3;
  private static final int BRIEFING_SECONDS = 10;

  private static final int LONGEST_TITLE = 60;

  /** Finds matches as the game does for a lone player, and proposes them instead of playing. */
  public static Opener opener(Host host, Consumer<Proposal> propose) {
    return new Opener(
        host, (setup, world, text) -> propose.accept(of(setup, world, text, host.words())));
  }

  private static Proposal of(Setup asked, World world, String text, Messages words) {
    Setup setup = Setup.EMPTY;
    for (String name : Stackmates.SETUP_NAMES) {
      setup = setup.with(name, asked.text(name, ""));
    }
    String teams = Names.fold(setup.text("teams", ""));
    Mission mission =
        Stackmates.start(setup.with("teams", teams.replace("friend", "you")), world).mission();
    if (mission != null) {
      setup = setup.with(IS_MISSION, mission.briefing().isEmpty() ? "yes" : BRIEFED);
    }
    if (!text.isEmpty()) {
      String title = world.name().isEmpty() ? words.text("online.lobby.untitled") : world.name();
      setup = setup.with(TITLE, title.substring(0, Math.min(title.length(), LONGEST_TITLE)));
    }
    return new Proposal(Plans.of(setup, text), Plans.ownTeams(setup), teams.contains("friend"));
  }

  /** How long everyone is given before the first tick. */
  public static int countdownSeconds(Plan plan) {
    return plan.setup().text(IS_MISSION, "").equals(BRIEFED) ? BRIEFING_SECONDS : COUNTDOWN_SECONDS;
  }

  /** What a plan's setup comes to, in a line. */
  static Message describe(Plan plan) {
    Setup setup = plan.setup();
    boolean mission = setup.has(IS_MISSION);
    Message title =
        Message.verbatim(
            setup.has(TITLE)
                ? setup.text(TITLE, "")
                : mission
                    ? titleIn(Library.missions(), setup.text("mission", ""))
                    : titleIn(Library.arenas(), setup.text("arena", "")));
    Mode mode =
        Modes.all().get(Math.max(0, Modes.ids().indexOf(Names.fold(setup.text("mode", "")))));
    return mission
        ? Message.of("online.lobby.mission", title)
        : Message.of("online.lobby.match", mode.title(), title);
  }

  private static String titleIn(List<Library.Entry> entries, String id) {
    return entries.get(Math.max(0, Library.ids(entries).indexOf(Names.fold(id)))).title();
  }
}
