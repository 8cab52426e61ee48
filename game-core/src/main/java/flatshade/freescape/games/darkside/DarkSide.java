package flatshade.freescape.games.darkside;

import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.messages.Message;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Area;
import flatshade.engine.world.LiveItem;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Finale;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.core.panel.Gauge;
import flatshade.freescape.core.panel.Notice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Destroy every tower before the time runs out. The use key works the jet pack. */
final class DarkSide extends Rules {
  private static final Notice GREW_BACK = new Notice("freescape.darkside.tower-grew-back");
  private static final Notice DESTROYED = new Notice("freescape.darkside.tower-destroyed");
  private static final Notice PACK_ON = new Notice("freescape.darkside.pack-on");
  private static final Notice PACK_OFF = new Notice("freescape.darkside.pack-off");
  private static final Notice NO_FUEL = new Notice("freescape.darkside.no-fuel");
  private static final Ending OUT_OF_FUEL = new Ending("fuel", "freescape.darkside.out-of-fuel");
  static final List<Notice> NOTICES = List.of(GREW_BACK, DESTROYED, PACK_ON, PACK_OFF, NO_FUEL);
  static final List<Ending> ENDINGS = List.of(OUT_OF_FUEL);

  private static final int OUTCOME = 28;
  private static final int TOWER_SHOT = 29;
  private static final int TIMERS_IN_ALL = 30;
  private static final int TIMERS_HERE = 31;

  private static final int FIRST_VISIT_SCORE = 17_500;
  private static final int TOWER_SCORE = 52_750;
  private static final int LOW_FUEL = 3;
  private static final int LOW_SHIELD = 5;
  private static final int SECONDS_A_UNIT_OF_FUEL = 6;
  private static final int BURN_TICKS = SECONDS_A_UNIT_OF_FUEL * Simulation.TICKS_PER_SECOND;
  private static final int TIMER_TICKS = 10 * Simulation.TICKS_PER_SECOND;
  private static final int MINUTE = 60 * Simulation.TICKS_PER_SECOND;
  private static final int LAST_MINUTES = 5;

  /** The last scene is held for this long after its scripts. */
  private static final int FINALE_TICKS = 100;

  private final Towers towers;
  private final Finale finale;

  /** Ticks flown on the present unit of fuel, so that short hops are not free. */
  private int burnt;

  DarkSide(Simulation simulation) {
    super(simulation);
    towers = new Towers(state);
    finale = Finale.of(state.world(), FINALE_TICKS);
    setGauges(
        WorldSettings.read(state.world(), "tanks", 0, 0, Player.FULL, 11),
        WorldSettings.read(state.world(), "tanks", 1, 1, Player.FULL, 15));
  }

  @Override
  public List<Gauge> gauges() {
    List<Gauge> gauges = new ArrayList<>();
    gauges.add(
        Gauge.of("fuel", Message.of("freescape.darkside.fuel"), player.energy(), Player.FULL)
            .alarming(player.energy() <= LOW_FUEL));
    gauges.add(
        Gauge.of("shield", Message.of("freescape.panel.shield"), player.shield(), Player.FULL)
            .alarming(nearlyFinished()));
    if (towers.count() > 0) {
      gauges.add(
          Gauge.of(
                  "towers",
                  Message.of("freescape.darkside.network"),
                  towers.standing(),
                  towers.count())
              .reading(Message.of("freescape.darkside.percent", strength())));
    }
    return gauges;
  }

  /** The share of the network that still stands, as a percentage. */
  private int strength() {
    return towers.count() == 0 ? 0 : 100 * towers.standing() / towers.count();
  }

  @Override
  public Map<String, Integer> figures() {
    Map<String, Integer> figures = super.figures();
    figures.put("towers", towers.standing());
    return figures;
  }

  @Override
  public Message warning() {
    int minutes = simulation.minutesLeft();
    if (player.flying() && player.energy() <= LOW_FUEL) {
      int seconds = player.energy() * SECONDS_A_UNIT_OF_FUEL - burnt / Simulation.TICKS_PER_SECOND;
      return Message.of("freescape.darkside.land", Math.max(1, seconds));
    } else if (nearlyFinished()) {
      return Message.of("freescape.panel.low-shield");
    }
    return simulation.settings().timeLimit() > 0 && minutes <= LAST_MINUTES
        ? Message.of("freescape.darkside.last-minutes", minutes)
        : Message.NONE;
  }

  @Override
  public boolean nearlyFinished() {
    return player.shield() <= LOW_SHIELD;
  }

  @Override
  public Message goal() {
    return towers.count() == 0
        ? Message.NONE
        : Message.of("freescape.darkside.goal", progress(), towers.count());
  }

  @Override
  public int progress() {
    return towers.count() - towers.standing();
  }

  @Override
  public Message stance() {
    String afoot =
        player.level() > 1 ? "freescape.darkside.standing" : "freescape.darkside.crouching";
    return Message.of(player.flying() ? "freescape.darkside.flying" : afoot);
  }

  @Override
  public List<Message> openingCard() {
    return List.of(
        Message.of("freescape.darkside.card.goal", towers.count()),
        Message.of("freescape.darkside.card.wiring"),
        Message.of("freescape.darkside.card.jet-pack", SECONDS_A_UNIT_OF_FUEL));
  }

  @Override
  public List<Message> closingCard() {
    return List.of(
        simulation.ending() == Ending.WON
            ? Message.of("freescape.darkside.card.won")
            : Message.of("freescape.darkside.card.lost", towers.standing()));
  }

  @Override
  public int lastLookTicks() {
    return finale.lastLookTicks();
  }

  @Override
  public void playOut(int tick) {
    if (finale.enterIfDue(simulation, tick)) {
      state.setVariable(OUTCOME, simulation.ending() == Ending.WON ? 2 : 1);
      simulation.moved(null, false);
    }
  }

  @Override
  protected void entered(boolean firstVisit) {
    state.setVariable(TIMERS_HERE, 0);
    addScore(firstVisit && simulation.ending() == null ? FIRST_VISIT_SCORE : 0);
    for (LiveItem shared : state.items(Area.SHARED)) {
      shared.restore(shared.item().visible(), false);
    }
  }

  @Override
  protected void crossEdge() {
    Area from = state.world().area(simulation.travel().left());
    if (from == null || !Pole.cross(player, from, state.area())) {
      super.crossEdge();
    }
  }

  @Override
  protected void tick(int clock) {
    if (player.flying() && ++burnt >= BURN_TICKS) {
      burnt = 0;
      setGauges(Math.max(0, player.energy() - 1), player.shield());
    }
    if (player.flying() && player.energy() == 0) {
      land(NO_FUEL);
    }
    if (clock % TIMER_TICKS == 0) {
      increment(TIMERS_IN_ALL);
      increment(TIMERS_HERE);
      askForPass(Trigger.TIMER);
    }
    if (clock % MINUTE == 0) {
      askForPass(Trigger.TOUCH);
    }
  }

  @Override
  protected void beforeInstruction(Instruction instruction) {
    crushIfEnclosed(instruction);
  }

  /** A tower's script may take it apart over several frames, so it is judged at the end. */
  @Override
  protected void afterScripts() {
    if (simulation.busy()) {
      return;
    }
    Towers.Outcome outcome = towers.shot(state.variable(TOWER_SHOT) - 1);
    state.setVariable(TOWER_SHOT, 0);
    if (outcome == Towers.Outcome.GREW_BACK) {
      simulation.panel().say(GREW_BACK);
    } else if (outcome == Towers.Outcome.DESTROYED) {
      addScore(TOWER_SCORE);
      simulation.panel().say(DESTROYED);
    }
    if (towers.count() > 0 && towers.standing() == 0) {
      end(Ending.WON);
    }
  }

  @Override
  protected boolean use(@Nullable LiveItem item) {
    if (player.flying()) {
      land(PACK_OFF);
    } else {
      setFlying(player.energy() > 0);
      simulation.panel().say(player.flying() ? PACK_ON : NO_FUEL);
    }
    return false;
  }

  /** A flier may be lower than a walker's eye would be, and must not land inside the floor. */
  private void land(Notice why) {
    setFlying(false);
    int height = player.bodyHeight();
    Hit hit = new Hit();
    new CollisionSpace(state.present()).ray(player.x(), player.y(), player.z(), 0, -height, 0, hit);
    double floor = Math.max(0, player.y() - height * hit.fraction);
    player.moveTo(player.x(), Math.max(player.y(), floor + height - 0.5), player.z());
    letFall();
    simulation.panel().say(why);
  }

  @Override
  protected void addEnergy(int change) {
    setGauges(changed(player.energy() + change, Player.FULL, OUT_OF_FUEL), player.shield());
  }

  @Override
  protected void addShield(int change, Message cause) {
    super.addShield(change, cause);
    if (player.shield() == 0) {
      end(Ending.SHIELD);
    }
  }

  @Override
  protected void syncOwn(Ledger ledger) {
    burnt = ledger.entry("burnt", burnt, 0, BURN_TICKS);
    towers.sync(ledger);
  }
}
