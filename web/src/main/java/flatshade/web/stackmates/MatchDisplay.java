package flatshade.web.stackmates;

import flatshade.engine.Names;
import flatshade.engine.play.Command;
import flatshade.engine.scene.Camera;
import flatshade.stackmates.present.MatchView;
import flatshade.stackmates.present.hud.Lesson;
import flatshade.stackmates.present.hud.Marks;
import flatshade.stackmates.present.hud.Pane;
import flatshade.stackmates.present.sound.Cue;
import flatshade.stackmates.present.sound.Soundtrack;
import flatshade.stackmates.present.speech.Chatter;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.El;
import flatshade.web.input.Device;
import flatshade.web.lit.LitRenderer;
import flatshade.web.shell.Host;
import flatshade.web.stackmates.controls.Party;
import flatshade.web.stackmates.controls.PlayerActions;
import flatshade.web.stackmates.controls.Steering;
import flatshade.web.stackmates.hud.PaneHud;
import flatshade.web.stackmates.hud.Scoreboard;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One match on screen: its panes, and each player's controls, HUD and sound. */
public final class MatchDisplay {
  public final Match match;
  public final MatchView view;
  private final Host host;

  private final El root;
  private final Scoreboard scoreboard;
  private final Soundtrack soundtrack;
  private final Chatter chatter;
  public final List<Steering> players = new ArrayList<>();
  public final List<PaneHud> huds = new ArrayList<>();
  private final List<Pane> widePanes = new ArrayList<>();
  private final List<Pane> tallPanes = new ArrayList<>();
  private final List<Command> commands = new ArrayList<>();
  private boolean begun;
  private boolean hushed;

  /** Shows a match in place of any other, with a device for each seat that is played here. */
  MatchDisplay(
      Host host,
      PlayerActions actions,
      Match match,
      List<Seat> seats,
      List<Device> devices,
      Marks found,
      Marks tipsRead) {
    this.host = host;
    this.match = match;
    int count = Pane.countFor(seats.size());
    // First, since a theme that is refused must leave the last match on screen.
    view = new MatchView(match, count);
    root =
        host.hud()
            .clear()
            .div("match")
            .flag("split", count > 1)
            .flag("solo", seats.size() == 1)
            .flag("watched", seats.isEmpty());
    List<Camera> cameras = new ArrayList<>();
    chatter = new Chatter(match, host.speaker(), cameras);
    for (int i = 0; i < count; i++) {
      view.viewpoint(i).surveys = Names.same(host.setup().text("camera", ""), "arena");
      Camera camera = view.viewpoint(i).camera();
      Steering steering = null;
      if (i < seats.size()) {
        steering =
            new Steering(actions, devices.get(i), host.controls().pointer(), seats.get(i), camera);
        players.add(steering);
        commands.add(Command.IDLE);
      }
      cameras.add(camera);
      huds.add(
          new PaneHud(root, host.words(), match, view, chatter, camera, steering, found, tipsRead));
      int place = Party.paneOf(i, devices);
      widePanes.add(Pane.of(place, count, true));
      tallPanes.add(Pane.of(place, count, false));
    }
    scoreboard = new Scoreboard(count > 1 ? root : huds.get(0).edges(), host.words(), match);
    soundtrack = new Soundtrack(match, seats, host.speaker(), cameras);
    aimCameras();
  }

  void teach(Lesson lesson, Runnable skip) {
    root.flag("taught", true);
    hushed = true;
    huds.get(0).teach(lesson, skip);
  }

  /** Marks the place that the lesson is about, if there is one. */
  void point(Lesson lesson) {
    if (lesson.pointing()) {
      view.viewpoint(0).showBeacon(lesson.x(), lesson.y(), lesson.z());
    } else {
      view.viewpoint(0).hideBeacon();
    }
  }

  /** Leaves only the music, for a match that is the backdrop to a menu. */
  void mute() {
    soundtrack.muteEffects();
    hushed = true;
  }

  /** Large words across the middle. */
  public void announce(String words) {
    root.div("banner").text(words);
  }

  public List<Command> commands() {
    for (int i = 0; i < players.size(); i++) {
      commands.set(i, players.get(i).command(panes().get(i)));
    }
    return commands;
  }

  public void ticked() {
    if (!begun) {
      begun = true;
      fetchSounds();
    }
    aimCameras();
    view.tick();
    soundtrack.tick();
    chatter.tick();
    Cue cue = null;
    for (int i = 0; i < huds.size(); i++) {
      Cue wanted = huds.get(i).tick();
      cue = cue == null ? wanted : cue;
    }
    if (cue != null) {
      host.speaker().play(cue.sound);
    }
  }

  /** The match waits for neither, and goes on without them if they do not come. */
  private void fetchSounds() {
    host.loadMeanwhile(soundtrack.tuneFile(), soundtrack::learnTune);
    if (!hushed) {
      host.loadMeanwhile(
          Chatter.FILE, () -> chatter.learnLines((int) (Math.random() * Integer.MAX_VALUE)));
    }
  }

  private void aimCameras() {
    for (int i = 0; i < huds.size(); i++) {
      Seat seat = i < players.size() ? players.get(i).seat : null;
      Viewpoint eye = view.viewpoint(i);
      eye.follow(seat == null ? null : followed(seat), seat == null ? null : seat.team);
      boolean aiming = seat != null && players.get(i).aiming();
      eye.showAim(aiming, aiming);
    }
  }

  /** While a bot stands in for an absent player, their pane stays with the team. */
  private static @Nullable Unit followed(Seat seat) {
    List<Unit> units = seat.team.units;
    return seat.present || units.isEmpty() ? seat.unit : units.get(0);
  }

  void draw(LitRenderer renderer, double seconds, double blend) {
    view.calm(host.settings().reducedMotion.on(), host.settings().noFlashing.on());
    root.flag("steady", host.settings().noFlashing.on());
    view.advance(seconds, blend);
    List<Pane> panes = panes();
    renderer.draw(view, panes, seconds);
    for (int i = 0; i < huds.size(); i++) {
      huds.get(i).update(panes.get(i), host.graphics().cssWidth(), host.graphics().cssHeight());
    }
    scoreboard.update();
  }

  private List<Pane> panes() {
    return host.graphics().cssWidth() >= host.graphics().cssHeight() ? widePanes : tallPanes;
  }
}
