package flatshade.web.stackmates.hud;

import flatshade.engine.scene.Camera;
import flatshade.stackmates.hud.Alerts;
import flatshade.stackmates.hud.Lesson;
import flatshade.stackmates.hud.News;
import flatshade.stackmates.hud.Pane;
import flatshade.stackmates.hud.Readings;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Seat;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.view.MatchView;
import flatshade.web.dom.El;
import flatshade.web.stackmates.controls.Steering;
import org.jspecify.annotations.Nullable;

/** The whole HUD of one pane: a player's, or with no steering a spectator's. */
public final class PaneHud {
  private static final int HURT_TICKS = 40;

  /** A mode's goal never changes, so it makes way after this long. A mission's stays. */
  private static final int GOAL_TICKS = 30 * Match.TICKS_PER_SECOND;

  private final Match match;
  private final El root;
  private final Lens lens;
  private final News news;
  private final HealthBars healthBars;
  private final Bubbles bubbles;
  private final Signposts signs;
  private final Radar radar;
  private final Pin you;
  private final El hurt;
  private final El goal;
  private final El goalText;
  private final El medal;
  private final El newsLine;
  private final @Nullable Own own;
  private @Nullable LessonCard lesson;
  private @Nullable Pane placed;

  /** What only a player's pane has. */
  private record Own(Steering steering, Alerts alerts, Prompts prompts, Dock dock) {}

  public PaneHud(
      El parent, Match match, MatchView view, Camera camera, @Nullable Steering steering) {
    this.match = match;
    Team team = steering == null ? null : steering.seat.team();
    root = parent.div("view");
    lens = new Lens(view, camera);
    news = new News(match, steering == null ? null : steering.seat);
    hurt = root.div("hurt");
    El pins = root.div("pins").attr("aria-hidden", "true");
    healthBars = new HealthBars(pins, match, lens, team);
    you = new Pin(pins.div("pin you"));
    new Icon(you.element, "").draw("down");
    bubbles = new Bubbles(pins, match, lens, steering);
    signs = new Signposts(pins, lens);
    radar = new Radar(root, match, camera, team);
    goal = root.div("goal plate sentence");
    goalText = goal.div("");
    medal =
        goal.div("bonus").text(match.mode() instanceof Mission mission ? mission.medalText() : "");
    newsLine = root.div("news plate sentence").attr("role", "status");
    if (steering == null) {
      own = null;
    } else {
      Alerts alerts = new Alerts(match, steering.seat.team());
      own =
          new Own(
              steering, alerts, new Prompts(pins, match, lens, steering), new Dock(root, steering));
      Icon.tint(root, steering.seat.team());
    }
  }

  public void teach(Lesson newLesson, Runnable skip) {
    if (own != null) {
      lesson = new LessonCard(root, newLesson, own.steering(), skip);
    }
  }

  /** Takes in the latest tick, and says whether it calls for an alarm. */
  public boolean tick() {
    news.tick();
    return own != null && own.alerts().tick();
  }

  /** Shows the match as it is, in a pane of a screen that is so many CSS pixels across and down. */
  public void update(Pane pane, double width, double height) {
    if (!pane.equals(placed)) {
      placed = pane;
      root.variable("--left", pane.left()).variable("--top", pane.top());
      root.variable("--width", pane.width()).variable("--height", pane.height());
      root.flag("lower", pane.top() > 0).flag("right", pane.left() > 0);
    }
    lens.resize(width * pane.width(), height * pane.height());
    Unit unit = own == null ? null : own.steering().seat.unit();
    healthBars.update();
    bubbles.update(unit);
    radar.update(unit);
    boolean fighting = unit != null && Readings.inCombat(match, unit.body());
    you.element.show(unit != null).flag("raised", fighting);
    hurt.flag("on", unit != null && match.ticks() - unit.body().hurtTick() < HURT_TICKS);
    if (unit != null) {
      lens.find(
          unit.body(),
          unit.body().height() + HealthBars.HEADROOM + (unit.carried() == null ? 0 : 0.8));
      lens.pin(you);
    }
    boolean worthSaying = match.mode() instanceof Mission || match.ticks() < GOAL_TICKS;
    goal.show(own != null && lesson == null && !match.ended() && worthSaying);
    newsLine.text(own == null ? news.text() : update(own));
    signs.finish();
  }

  /** Returns the line of news. */
  private String update(Own player) {
    Seat seat = player.steering().seat;
    Unit unit = seat.unit();
    player.prompts().update(unit);
    player.dock().update();
    goalText.text(match.mode().goalText(seat.team()));
    medal.flag("met", match.mode() instanceof Mission mission && mission.medalMet(match));
    if (lesson != null) {
      lesson.update(player.prompts().runKeys(), signs);
    } else if (unit != null && !match.ended()) {
      Bearings.point(match, unit, signs);
    }
    for (int i = 0; i < Alerts.Kind.ALL.size(); i++) {
      Alerts.Kind kind = Alerts.Kind.ALL.get(i);
      Alerts alerts = player.alerts();
      if (alerts.shows(kind)) {
        signs.beyond(
            alerts.x(kind), alerts.y(kind), alerts.z(kind), kind.icon, kind.text, kind.urgent);
      }
    }
    if (!seat.present()) {
      return "Gamepad unplugged. A bot plays until it is back.";
    }
    return unit == null && !match.ended() ? Readings.absence(seat.team()) : news.text();
  }
}
