package flatshade.web.online.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.net.Lobby;
import flatshade.net.Profile;
import flatshade.net.client.Client;
import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.state.Seat;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.stackmates.controls.Party;
import flatshade.web.stackmates.menus.JoinMenu;
import java.util.ArrayList;
import java.util.List;

/** The room before and between matches, and during one as a menu: its link, people and plan. */
final class LobbyScreen {
  private final RoomMenus menus;
  private final Widgets widgets;
  private final Messages words;
  private final Client client;
  private final Screen screen;
  private final ShareBar share;
  private final El aboutLink;
  private final El plan;
  private final TeamTiles teams;
  private final El status;
  private final El go;
  private final El resume;
  private final List<El> forPlanning = new ArrayList<>();
  private final El people;
  private final El stop;
  private final El join;

  LobbyScreen(RoomMenus menus) {
    this.menus = menus;
    widgets = menus.widgets;
    words = widgets.words;
    client = menus.client;
    screen = widgets.open(Message.of("online.lobby.title"), "lobby").onBack(this::back);
    share = new ShareBar(widgets, screen, "online.lobby.link", "online.lobby.copy");
    if (menus.visit.room != null) {
      screen.body().button("button wide", words.text("online.lobby.invite"), menus::invite);
    }
    aboutLink = screen.text("");
    plan = screen.body().div("plan wide");
    status = widgets.status(screen);
    teams = new TeamTiles(screen, words, this::sit);
    addName();
    screen.body().button("button", words.text("online.lobby.together"), this::seatSeveral);

    resume = screen.primary(words.text("online.lobby.resume"), widgets.host.screens()::closeAll);
    go = screen.primary("", menus::go);
    forPlanning.add(widgets.button(screen, "online.lobby.change", menus.planner.menus::setUp));
    forPlanning.add(
        widgets.button(screen, "stackmates.menus.campaign", menus.planner.menus::campaign));
    stop = widgets.button(screen, "online.lobby.stop", client::stop);
    people = widgets.button(screen, "online.lobby.people", () -> new PeopleScreen(widgets, client));
    join = widgets.button(screen, "online.lobby.join", menus.actions::joinAnother);
    widgets.button(screen, "online.lobby.leave", menus::leave);
    screen.startAt(menus.actions.isInMatch() ? resume : go);
    widgets.keepFresh(screen, this::refresh);
  }

  private void addName() {
    El row = screen.body().add("label", "choice naming");
    row.add("span", "").text(words.text("online.lobby.name"));
    El field = widgets.field(row, "online.lobby.name", this::rename, name -> go.focus());
    Widgets.setValue(
        field.attr("maxlength", Integer.toString(Profile.LONGEST_NAME)),
        menus.nickname.profile().name());
  }

  private void rename(String name) {
    menus.nickname.set(name);
    client.introduce(menus.nickname.profile());
  }

  /** Between matches there is nothing beneath it to go back to. */
  private void back() {
    if (menus.actions.isInMatch()) {
      screen.close();
    }
  }

  private void sit(int team) {
    menus.game.party.clear();
    client.sit(team < 0 ? List.of() : List.of(team));
  }

  private void seatSeveral() {
    Party party = menus.game.party;
    new JoinMenu(
        widgets.host,
        menus.game.actions,
        party,
        Seat.MOST,
        client.lobby().plan().teams(),
        () -> {
          // The party deals out its devices in the order of the teams.
          List<Integer> seats = new ArrayList<>();
          for (int team = 0; team < TeamColour.ALL.size(); team++) {
            for (Party.Member member : party.members()) {
              if (member.team == team) {
                seats.add(team);
              }
            }
          }
          client.sit(seats);
        });
  }

  private void refresh() {
    Lobby lobby = client.lobby();
    boolean host = menus.isHost();
    String link = menus.visit.room == null ? menus.visit.link() : "";
    share.show(link);
    Message advice = adviceOn(link, lobby);
    aboutLink.show(!advice.equals(Message.NONE)).text(words.text(advice));
    plan.text(words.text(Proposal.describe(lobby.plan())));
    teams.show(lobby, client.me());
    status.text(words.text(menus.waitingFor("online.lobby.get-ready")));
    resume.show(menus.actions.isInMatch());
    go.show(!menus.actions.isInMatch()).text(menus.goLabel("stackmates.menus.start"));
    for (El button : forPlanning) {
      button.show(host && !lobby.playing());
    }
    stop.show(host && lobby.playing());
    people.show(host && (lobby.people().size() > 1 || lobby.locked()));
    join.show(lobby.people().size() == 1 && !lobby.playing());
  }

  private Message adviceOn(String link, Lobby lobby) {
    if (lobby.locked()) {
      return Message.of("online.lobby.is-locked");
    }
    if (link.isEmpty()) {
      return Message.NONE;
    }
    if (!widgets.network.getAddress().reachesOthers(link)) {
      return Message.of("online.lobby.loopback");
    }
    return lobby.people().size() == 1 ? Message.of("online.lobby.send-link") : Message.NONE;
  }
}
