package flatshade.web.stackmates.menus;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.match.Mode;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.tables.Ids;
import flatshade.stackmates.tables.TeamColour;
import flatshade.stackmates.tables.Weapon;
import flatshade.stackmates.tables.WeaponSet;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.controls.Party;
import java.util.ArrayList;
import java.util.List;

/** The choices for a match, for whoever is in the party. */
final class SetupMenu {
  static final List<String> TIERS = List.of("Easy", "Normal", "Hard");
  private static final List<String> OTHER_TIERS = List.of("The same", "Easy", "Normal", "Hard");

  /** For each alliance on offer, the setup's value with three teams and with four. */
  private static final List<String> ALLIES =
      List.of("", "", "1+2", "1+2,3+4", "1+3", "1+3,2+4", "2+3", "2+3+4");

  private final Host host;
  private final Party party;
  private final List<Library.Entry> arenas = new ArrayList<>();
  private final List<Mode> modes = Modes.all();
  private final Choice mode;
  private final Choice arena;
  private final Choice bots;

  /** For the third and fourth teams, a level of their own. */
  private final List<Choice> otherBots = new ArrayList<>();

  private final Choice teams;
  private final Choice allies;
  private final Choice weapons;
  private int leastTeams = 2;

  SetupMenu(Host host, Party party) {
    this.host = host;
    this.party = party;
    for (Party.Member member : party.members()) {
      leastTeams = Math.max(leastTeams, member.team + 1);
    }
    List<String> arenaTitles = new ArrayList<>();
    for (Library.Entry entry : Library.arenas()) {
      if (entry.teams() >= leastTeams) {
        arenas.add(entry);
        arenaTitles.add(entry.title());
      }
    }
    List<String> modeTitles = new ArrayList<>();
    for (Mode each : modes) {
      modeTitles.add(each.title());
    }
    List<String> sets = new ArrayList<>(List.of("The arena’s"));
    for (WeaponSet set : WeaponSet.ALL) {
      sets.add(set.title());
    }
    List<String> counts = new ArrayList<>();
    for (int count = leastTeams; count <= TeamColour.ALL.size(); count++) {
      counts.add(Integer.toString(count));
    }
    mode = new Choice(host.store(), "mode", "Mode", modeTitles);
    arena = new Choice(host.store(), "arena", "Arena", arenaTitles);
    bots = new Choice(host.store(), "bots", "Bots", TIERS);
    for (TeamColour team : List.of(TeamColour.VOLT, TeamColour.TAFFY)) {
      otherBots.add(
          new Choice(host.store(), "bots-" + Ids.of(team), team.title() + " bot", OTHER_TIERS));
    }
    weapons = new Choice(host.store(), "weapons", "Weapons", sets);
    teams = new Choice(host.store(), "teams", "Teams", counts);
    allies =
        new Choice(
            host.store(),
            "allies",
            "Allies",
            List.of("None", "Tide + Flare", "Tide + Volt", "All v Tide"));
  }

  void open(Launcher launcher) {
    Screen screen = host.screens().open("Set up a match", "roomy");
    El summary = screen.text("");
    List<El> crowdRows = new ArrayList<>();
    Runnable refresh =
        () -> {
          summary.text(summary());
          crowdRows.get(0).show(arenas.get(arena.index()).teams() > leastTeams);
          crowdRows.get(1).show(teamCount() > 2);
          for (int team = 2; team < crowdRows.size(); team++) {
            crowdRows.get(team).show(team < teamCount() && party.people(team).isEmpty());
          }
        };
    for (Choice choice : List.of(mode, arena, bots, weapons)) {
      choice.addTo(screen, refresh);
    }
    for (Choice choice : List.of(teams, allies, otherBots.get(0), otherBots.get(1))) {
      crowdRows.add(choice.addTo(screen, refresh));
    }
    screen.primary("Start", () -> launcher.play(setup())).flag("wide", true);
    screen.button("Back", screen::close).flag("wide", true);
    refresh.run();
  }

  /** Who plays each team, and with what if that has been chosen. */
  private String summary() {
    List<String> line = new ArrayList<>();
    for (int team = 0; team < teamCount(); team++) {
      String people = party.people(team).replace("+", " + ");
      line.add(
          TeamColour.ALL.get(team).title()
              + ": "
              + (people.isEmpty() ? tier(team) + " bot" : people));
    }
    List<String> guns = new ArrayList<>();
    if (weapons.index() > 0) {
      for (Weapon weapon : WeaponSet.ALL.get(weapons.index() - 1).weapons()) {
        guns.add(weapon.title());
      }
    }
    return String.join(" · ", line) + "\n" + String.join(", ", guns);
  }

  Setup setup() {
    List<String> players = new ArrayList<>();
    for (int team = 0; team < teamCount(); team++) {
      players.add(party.people(team).isEmpty() ? tier(team) : party.people(team));
    }
    return Setup.EMPTY
        .with("mode", modes.get(mode.index()).id())
        .with("arena", arenas.get(arena.index()).id())
        .with("teams", String.join(",", players))
        .with("allies", teamCount() > 2 ? ALLIES.get(allies.index() * 2 + teamCount() - 3) : "")
        .with("weapons", weapons.index() > 0 ? Ids.of(WeaponSet.ALL.get(weapons.index() - 1)) : "");
  }

  private String tier(int team) {
    int own = team < 2 ? 0 : otherBots.get(team - 2).index();
    return Ids.of(TIERS.get(own == 0 ? bots.index() : own - 1));
  }

  private int teamCount() {
    return Math.min(leastTeams + teams.index(), arenas.get(arena.index()).teams());
  }
}
