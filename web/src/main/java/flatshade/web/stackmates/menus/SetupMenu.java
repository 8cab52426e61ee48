package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Packs;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.rules.Mode;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.controls.Party;
import flatshade.web.stackmates.hud.Icon;
import flatshade.web.storage.Option;
import java.util.ArrayList;
import java.util.List;

/** The choices for a match, for whoever is in the party. */
final class SetupMenu {
  static final List<Option> TIERS =
      Option.list("stackmates.settings.tier.", "easy", "normal", "hard");
  private static final List<Option> OTHER_TIERS =
      Option.list("stackmates.settings.tier.", "same", "easy", "normal", "hard");

  /** For each alliance on offer, the setup's value with three teams and with four. */
  private static final List<String> ALLIES =
      List.of("", "", "1+2", "1+2,3+4", "1+3", "1+3,2+4", "2+3", "2+3+4");

  private final Host host;
  private final Party party;
  private final List<Library.Entry> arenas = new ArrayList<>();
  private final Choice mode;
  private final Choice arena;

  /** Who plays each team that has no people. */
  private final List<Choice> bots = new ArrayList<>();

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
    List<Option> arenaOptions = new ArrayList<>();
    boolean oneTeam = true;
    for (Party.Member member : party.members()) {
      oneTeam &= member.team == 0;
    }
    for (Library.Entry entry : OwnArenas.withBundled(host)) {
      if (OwnArenas.isMission(entry) ? oneTeam : entry.teams() >= leastTeams) {
        arenas.add(entry);
        arenaOptions.add(new Option(entry.id(), Message.verbatim(entry.title())));
      }
    }
    List<Option> modeOptions = new ArrayList<>();
    for (Mode each : Modes.all()) {
      modeOptions.add(new Option(each.id(), each.title()));
    }
    List<Option> sets = Option.list("stackmates.settings.weapons.", "arena");
    Packs.sets().forEach((id, title) -> sets.add(new Option(id, title)));
    List<Option> counts = new ArrayList<>();
    for (int count = leastTeams; count <= TeamColour.ALL.size(); count++) {
      counts.add(new Option(Integer.toString(count), Message.verbatim(Integer.toString(count))));
    }
    mode = new Choice(host, "mode", Message.of("stackmates.settings.mode"), modeOptions);
    arena = new Choice(host, "arena", Message.of("stackmates.settings.arena"), arenaOptions);
    for (TeamColour team : TeamColour.ALL) {
      bots.add(rivalChoice(team));
    }
    weapons = new Choice(host, "weapons", Message.of("stackmates.settings.weapons"), sets);
    teams = new Choice(host, "teams", Message.of("stackmates.settings.teams"), counts);
    allies =
        new Choice(
            host,
            "allies",
            Message.of("stackmates.settings.allies"),
            Option.list(
                "stackmates.settings.allies.",
                "none",
                "with-second",
                "with-third",
                "against-first"));
  }

  private Choice rivalChoice(TeamColour team) {
    List<Rival> rivals = Content.BUNDLED.rivals;
    List<Option> options = new ArrayList<>();
    for (Rival rival : rivals) {
      Message label = Message.of("stackmates.menus.mission", options.size() + 1, rival.title());
      options.add(new Option(rival.id(), label));
    }
    return new Choice(
        host,
        "rival-" + Ids.of(team),
        Message.of("stackmates.settings.team-bot", team.title()),
        options,
        rivals.indexOf(Content.BUNDLED.bot(releasedTier(team))));
  }

  /** The first release stored one tier for all bots, and one each for the last two teams. */
  private String releasedTier(TeamColour team) {
    Choice own = new Choice(host, "bots-" + Ids.of(team), Message.NONE, OTHER_TIERS);
    return own.index() > 0 ? own.id() : new Choice(host, "bots", Message.NONE, TIERS).id();
  }

  void open(Launcher launcher) {
    host.load(
        () -> {
          // Asked for first, so that a page which must fetch them has opened nothing yet.
          Library.about("");
          if (weapons.index() > 0) {
            Packs.openFor(weapons.id());
          }
          show(launcher);
        });
  }

  private void show(Launcher launcher) {
    Screen screen = host.screens().open(host.words().text("stackmates.menus.set-up"), "roomy");
    El rack = screen.body().div("postcards wide");
    Runnable reopen =
        () -> {
          screen.close();
          open(launcher);
        };
    Postcards modes =
        new Postcards(host, mode, id -> Message.of("stackmates.modes." + id + ".goal"));
    Postcards places = new Postcards(host, arena, SetupMenu::about);
    El modeCard = modes.addTo(rack, reopen);
    El arenaCard = places.addTo(rack, reopen);
    El summary = screen.body().div("line-up wide");
    List<Choice> choices =
        List.of(
            mode,
            arena,
            bots.get(0),
            bots.get(1),
            weapons,
            teams,
            allies,
            bots.get(2),
            bots.get(3));
    List<El> rows = new ArrayList<>();
    Runnable refresh =
        () -> {
          modes.showChosen(modeCard.show(applies(mode)));
          places.showChosen(arenaCard);
          summarise(summary.clear());
          for (int i = 0; i < rows.size(); i++) {
            rows.get(i).show(applies(choices.get(i)));
          }
        };
    for (Choice choice : choices) {
      rows.add(choice.addTo(screen, refresh));
    }
    screen.primary(host.words().text(launcher.playLabel()), () -> launcher.play(setup()));
    OwnArenas.addEditButton(host, screen, arena::id);
    screen.button(host.words().text("stackmates.menus.back"), screen::close);
    refresh.run();
  }

  private static Message about(String arena) {
    String line = Library.about(arena);
    return line.isEmpty() ? Message.NONE : Message.verbatim(line);
  }

  private boolean applies(Choice choice) {
    if (OwnArenas.isMission(arenas.get(arena.index()))) {
      return choice.equals(arena);
    }
    for (int team = 0; team < bots.size(); team++) {
      if (choice.equals(bots.get(team))) {
        return team < teamCount() && party.people(team).isEmpty();
      }
    }
    return choice.equals(teams)
        ? arenas.get(arena.index()).teams() > leastTeams
        : !choice.equals(allies) || teamCount() > 2;
  }

  /** Who plays each team, with allies in one box, and with what if that has been chosen. */
  private void summarise(El lineUp) {
    for (int leader = 0; leader < teamCount(); leader++) {
      if (leaderOf(leader) == leader) {
        El side = lineUp.div("side line");
        for (int team = leader; team < teamCount(); team++) {
          if (leaderOf(team) == leader) {
            addTeam(side, team, team > leader);
          }
        }
      }
    }
    if (applies(weapons) && weapons.index() > 0) {
      El line = lineUp.add("p", "");
      String set = weapons.id();
      host.load(() -> line.text(host.words().text(gunsOf(set))));
    }
  }

  private static Message gunsOf(String set) {
    Packs.openFor(set);
    List<Object> guns = new ArrayList<>();
    for (Weapon weapon : Ids.named("set", set, Content.of(List.of()).sets).weapons()) {
      guns.add(weapon.title());
    }
    return new Message("stackmates.menus.guns", guns);
  }

  private void addTeam(El side, int team, boolean joinsAllies) {
    if (joinsAllies) {
      String label = host.words().text("stackmates.menus.allied");
      new Icon(side.div("").attr("role", "img").attr("aria-label", label), "link").draw("link");
    }
    TeamColour colour = TeamColour.ALL.get(team);
    int people = party.members().isEmpty() && team == 0 ? 1 : 0;
    for (Party.Member member : party.members()) {
      people += member.team == team ? 1 : 0;
    }
    Rival rival = Content.BUNDLED.rivals.get(bots.get(team).index());
    Message player =
        people == 0
            ? Message.of("stackmates.menus.rival", rival.title(), rival.label().role())
            : Message.of(people == 1 ? "stackmates.menus.you" : "stackmates.menus.people", people);
    El line = side.div("line").attr("data-tint", Ids.of(colour));
    new Icon(line, "symbol").draw(colour.symbol());
    line.div("").text(host.words().text("stackmates.menus.played-by", colour.title(), player));
  }

  /** The first team of the alliance that a team is in, or else the team itself. */
  private int leaderOf(int team) {
    String groups = alliances();
    int at = groups.indexOf('1' + team);
    return at < 0 ? team : groups.charAt(groups.lastIndexOf(',', at) + 1) - '1';
  }

  private String alliances() {
    return teamCount() > 2 ? ALLIES.get(allies.index() * 2 + teamCount() - 3) : "";
  }

  Setup setup() {
    if (OwnArenas.isMission(arenas.get(arena.index()))) {
      return Setup.EMPTY.with("arena", arena.id()).with("teams", party.people(0));
    }
    List<String> players = new ArrayList<>();
    for (int team = 0; team < teamCount(); team++) {
      players.add(party.people(team).isEmpty() ? bots.get(team).id() : party.people(team));
    }
    return Setup.EMPTY
        .with("mode", mode.id())
        .with("arena", arena.id())
        .with("teams", String.join(",", players))
        .with("allies", alliances())
        .with("weapons", weapons.index() > 0 ? weapons.id() : "");
  }

  private int teamCount() {
    return Math.min(leastTeams + teams.index(), arenas.get(arena.index()).teams());
  }
}
