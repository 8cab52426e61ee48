package flatshade.web.stackmates.hud;

import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import flatshade.engine.scene.Camera;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.present.MatchView;
import flatshade.stackmates.present.hud.Alerts;
import flatshade.stackmates.present.hud.Bulletin;
import flatshade.stackmates.present.hud.Ladder;
import flatshade.stackmates.present.hud.Lesson;
import flatshade.stackmates.present.hud.Line;
import flatshade.stackmates.present.hud.Marks;
import flatshade.stackmates.present.hud.News;
import flatshade.stackmates.present.hud.Pane;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.present.sound.Cue;
import flatshade.stackmates.present.speech.Chatter;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.web.dom.El;
import flatshade.web.stackmates.controls.Steering;
import org.jspecify.annotations.Nullable;

/** The whole HUD of one pane: a player's, or with no steering a spectator's. */
public final class PaneHud {
  private static final int HURT_TICKS = 40;

  /** What the first crate in hand adds to a unit's height, in cells. */
  private static final double CARRIED_HEIGHT = 0.8;

  private static final Line UNPLUGGED = Line.news(Message.of("stackmates.display.unplugged"));

  private final Match match;
  private final Messages words;
  private final El root;
  private final El edges;
  public final Lens lens;

  /** The layer of what follows places in the arena. */
  public final El pins;

  /** For a spectator. */
  private final News news;

  private final HealthBars healthBars;
  private final Bubbles bubbles;
  private final Chatter chatter;
  private final SpeechBubble speech;
  private final Signposts signs;
  public final Radar radar;
  private final Pin you;
  private final El hurt;
  private final NewsPlate newsPlate;
  private final @Nullable Own own;
  private @Nullable LessonCard lesson;
  private @Nullable Pane placed;
  private @Nullable Line voiced;

  /** What only a player's pane has. */
  private record Own(
      Steering steering,
      Alerts alerts,
      Bulletin bulletin,
      Prompts prompts,
      Dock dock,
      GoalCard goal,
      AllyBadges allies) {}

  public PaneHud(
      El parent,
      Messages words,
      Match match,
      MatchView view,
      Chatter chatter,
      Camera camera,
      @Nullable Steering steering,
      Marks found,
      Marks tipsRead) {
    this.match = match;
    this.words = words;
    Team team = steering == null ? null : steering.seat.team;
    root = parent.div("view");
    lens = new Lens(view, camera);
    news = new News(match, null);
    hurt = root.div("hurt");
    pins = root.div("pins").attr("aria-hidden", "true");
    this.chatter = chatter;
    speech = new SpeechBubble(pins, words, lens, chatter);
    healthBars = new HealthBars(pins, match, lens, team);
    you = new Pin(pins.div("pin you"));
    new Icon(you.element, "").draw("down");
    bubbles = new Bubbles(pins, words, match, lens, steering);
    signs = new Signposts(pins, lens);
    edges = root.div("edges");
    radar = new Radar(edges, match, camera, team);
    newsPlate = new NewsPlate(edges, words, steering);
    if (steering == null) {
      own = null;
    } else {
      Team mine = steering.seat.team;
      own =
          new Own(
              steering,
              new Alerts(match, mine),
              new Bulletin(match, steering.seat, found, tipsRead),
              new Prompts(pins, words, match, lens, steering),
              new Dock(edges, words, steering),
              new GoalCard(edges, words, match, mine),
              new AllyBadges(pins, match, lens, mine));
      Icon.tint(root, mine);
    }
  }

  /** The grid that keeps the parts round the pane's edge from covering each other. */
  public El edges() {
    return edges;
  }

  public void teach(Lesson newLesson, Runnable skip) {
    if (own != null) {
      lesson = new LessonCard(edges, words, newLesson, own.steering(), skip);
      own.bulletin().hush();
    }
  }

  /** Takes in the latest tick, and gives the sound that it calls for, if any. */
  public @Nullable Cue tick() {
    if (own == null) {
      news.tick();
      return null;
    }
    boolean discovered = own.bulletin().tick();
    voice(own.bulletin().line());
    return own.alerts().tick() ? Cue.ALARM : discovered ? Cue.GOOD_NEWS : null;
  }

  /** A rival is heard as their line comes up. */
  @SuppressWarnings("ReferenceEquality") // A line stays one object while it is shown.
  private void voice(Line line) {
    Team team = line == voiced ? null : line.speaker();
    Rival rival = team == null ? null : Ladder.rivalOf(match, team);
    if (rival != null) {
      chatter.voice(rival, words.text(line.text()));
      voiced = line;
    }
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
    Unit unit = own == null ? null : own.steering().seat.unit;
    speech.update();
    healthBars.update();
    bubbles.update(unit);
    radar.update(unit);
    boolean fighting = unit != null && Readings.inCombat(match, unit.body());
    you.element.show(unit != null).flag("raised", fighting);
    hurt.flag("on", unit != null && match.ticks - unit.body().hurtTick < HURT_TICKS);
    if (unit != null) {
      double load = unit.carried == null ? 0 : CARRIED_HEIGHT + unit.tower.size();
      lens.find(unit.body(), Readings.height(unit.body()) + HealthBars.HEADROOM + load);
      lens.pin(you);
    }
    double area = width * pane.width() * height * pane.height();
    double now = match.ticks / (double) Match.TICKS_PER_SECOND;
    newsPlate.show(own == null ? Line.news(news.text()) : update(own, area), now, area);
    signs.finish();
  }

  /** Returns the line of news. */
  private Line update(Own player, double area) {
    Seat seat = player.steering().seat;
    Unit unit = seat.unit;
    player.prompts().update(unit);
    player.dock().update();
    player.goal().update(lesson == null, area);
    player.allies().update();
    if (lesson != null) {
      lesson.update(player.prompts().runKeys(), signs);
    } else if (unit != null && !match.ended) {
      Bearings.point(match, unit, signs);
    }
    for (int i = 0; i < Alerts.Kind.ALL.size(); i++) {
      Alerts.Kind kind = Alerts.Kind.ALL.get(i);
      Alerts alerts = player.alerts();
      if (alerts.shows(kind)) {
        signs.beyond(
            alerts.x(kind),
            alerts.y(kind),
            alerts.z(kind),
            kind.icon,
            words.text(kind.text()),
            kind.urgent);
      }
    }
    return player.steering().device.connected() ? player.bulletin().line() : UNPLUGGED;
  }
}
