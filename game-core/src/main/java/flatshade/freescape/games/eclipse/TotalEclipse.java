package flatshade.freescape.games.eclipse;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Row;
import flatshade.engine.world.Sky;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Finale;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.WorldSettings;
import flatshade.freescape.core.panel.Gauge;
import flatshade.freescape.core.panel.Notice;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finish before the eclipse. Energy is water, and the shield is the heart: it beats once in that
 * many ticks, so harm is a faster pulse. The use key rests.
 */
final class TotalEclipse extends Rules {
  private static final Notice NO_REST = new Notice("freescape.eclipse.no-rest");
  private static final Notice RESTING = new Notice("freescape.eclipse.resting");
  private static final Ending HEART = new Ending("heart", "freescape.eclipse.heart-failed");
  static final List<Notice> NOTICES = List.of(NO_REST, RESTING);
  static final List<Ending> ENDINGS = List.of(HEART);

  /** The message that counts the sphinx's parts, and what the count stands in for. */
  static final int PARTS_MESSAGE = 16;

  static final String PARTS_MARK = "XX";

  private static final int SECOND = Simulation.TICKS_PER_SECOND;
  private static final int WON_BIT = 16;
  private static final int PARTS = 1;
  private static final int ANKHS = 32;
  private static final int ANKHS_SHOWN = 5;
  private static final int CALM_HEART = 50;
  private static final int FALL_DAMAGE = 15;

  /** With a heart of this or less, a fall is fatal. */
  private static final int RACING_HEART = 26;

  private static final int LOW_WATER = 3;
  private static final int BODY_TICKS = 30 * SECOND;
  private static final int TIMER_TICKS = 5 * SECOND;
  private static final int REST_TICKS = 5 * SECOND;
  private static final int TICKS_BETWEEN_HELD_RESTS = 12;

  /** In the last scene the clock races on in so many jumps, each this long. */
  private static final int JUMPS = 20;

  private static final int JUMP_TICKS = 10;
  private static final int FINALE_TICKS = JUMPS * JUMP_TICKS + 75;
  private static final int SECONDS_AFTER_A_WIN = 3600;

  /** As SPFX arguments, for the ZX Spectrum's pens. */
  private static final int PAPER_AS_INK = 0x23;

  private static final int INK_AS_PAPER = 0x32;
  private static final int OWN_COLOURS = 0x80;

  private final int mostWater;
  private final boolean sphinx;
  private final Finale finale;
  @Cache private final EclipseSky eclipse;
  @Cache private boolean resting;
  private int restHeld;
  private int jumps;

  TotalEclipse(Simulation simulation) {
    super(simulation);
    mostWater = WorldSettings.read(state.world(), "water", 1, 1, Player.FULL, 27);
    sphinx = Row.first(state.world().rows(), "sphinx") != null;
    finale = Finale.of(state.world(), FINALE_TICKS);
    eclipse = new EclipseSky(state.world());
    setGauges(WorldSettings.read(state.world(), "water", 0, 0, mostWater, 16), CALM_HEART);
    if (sphinx) {
      askForPass(Trigger.TOUCH);
    }
  }

  @Override
  public List<Gauge> gauges() {
    int limit = Math.max(1, simulation.settings().timeLimit());
    int gone = simulation.settings().timeLimit() == 0 ? 0 : limit - simulation.secondsLeft();
    int ankhs = state.variable(ANKHS);
    int water = Math.min(player.energy(), mostWater);
    int heart = Math.min(player.shield(), CALM_HEART);
    return List.of(
        Gauge.of("water", Message.of("freescape.eclipse.water"), water, mostWater)
            .alarming(water <= LOW_WATER),
        Gauge.of("heart", Message.of("freescape.eclipse.heart"), heart, CALM_HEART)
            .reading(Message.of("freescape.eclipse.pulse", pulse()))
            .alarming(nearlyFinished()),
        Gauge.of(
                "ankhs",
                Message.of("freescape.eclipse.ankhs"),
                Math.min(ankhs, ANKHS_SHOWN),
                ANKHS_SHOWN)
            .reading(Message.verbatim(Integer.toString(ankhs))),
        Gauge.of("eclipse", Message.of("freescape.eclipse.eclipse"), 100 * gone / limit, 100)
            .reading(Message.of("freescape.eclipse.percent", 100 * gone / limit))
            .alarming(isDusk()));
  }

  /** Beats a minute. */
  private int pulse() {
    return player.shield() == 0 ? 0 : 60 * SECOND / player.shield();
  }

  private boolean isDusk() {
    return simulation.settings().timeLimit() > 0
        && simulation.secondsLeft() <= EclipseSky.DUSK_SECONDS;
  }

  @Override
  public Map<String, Integer> figures() {
    Map<String, Integer> figures = super.figures();
    figures.put("pulse", pulse());
    figures.put("ankhs", state.variable(ANKHS));
    return figures;
  }

  @Override
  public Message warning() {
    if (nearlyFinished()) {
      return Message.of("freescape.eclipse.racing");
    } else if (isDusk()) {
      return Message.of("freescape.eclipse.near", simulation.minutesLeft());
    }
    return player.energy() == 0 ? Message.of("freescape.eclipse.dry") : Message.NONE;
  }

  @Override
  public boolean nearlyFinished() {
    return player.shield() <= RACING_HEART;
  }

  @Override
  public Message goal() {
    return sphinx ? Message.of("freescape.eclipse.parts", progress()) : Message.NONE;
  }

  @Override
  public int progress() {
    return sphinx ? state.variable(PARTS) : 0;
  }

  @Override
  public Message stance() {
    return Message.of(
        player.level() > 1 ? "freescape.eclipse.standing" : "freescape.eclipse.crouching");
  }

  @Override
  public List<Message> openingCard() {
    return List.of(
        Message.of(sphinx ? "freescape.eclipse.card.sphinx" : "freescape.eclipse.card.shrine"),
        Message.of("freescape.eclipse.card.heart"),
        Message.of("freescape.eclipse.card.water"));
  }

  @Override
  public List<Message> closingCard() {
    boolean won = simulation.ending() == Ending.WON;
    return List.of(Message.of(won ? "freescape.eclipse.card.won" : "freescape.eclipse.card.lost"));
  }

  @Override
  public @Nullable Sky sky() {
    int limit = simulation.settings().timeLimit();
    int left = simulation.secondsLeft();
    int last = simulation.ending() == Ending.WON ? -SECONDS_AFTER_A_WIN : 0;
    return limit == 0
        ? null
        : eclipse.in(state.area(), left + (last - left) * jumps / JUMPS, limit);
  }

  @Override
  public int lastLookTicks() {
    return finale.lastLookTicks();
  }

  @Override
  public void playOut(int tick) {
    finale.enterIfDue(simulation, tick);
    jumps = Math.min(JUMPS, finale.played(tick) / JUMP_TICKS);
  }

  @Override
  protected void entered(boolean firstVisit) {
    furnish();
  }

  @Override
  protected void tick(int clock) {
    if (clock % BODY_TICKS == 0) {
      addEnergy(resting ? 0 : -1);
      addShield(1);
    }
    if (clock % TIMER_TICKS == 0) {
      askForPass(Trigger.TIMER);
    }
    if (clock % SECOND == 0 && isMarked("flicker")) {
      boolean swapped = clock / SECOND % 2 == 1;
      changeColours(swapped ? PAPER_AS_INK : OWN_COLOURS);
      changeColours(swapped ? INK_AS_PAPER : OWN_COLOURS);
    }
  }

  private boolean isMarked(String keyword) {
    return Row.first(state.area().rows(), keyword) != null;
  }

  @Override
  protected boolean use(@Nullable LiveItem item) {
    rest();
    return false;
  }

  @Override
  public void hold(int buttons) {
    restHeld = (buttons & PlayerAction.USE.bit()) == 0 ? 0 : restHeld + 1;
    if (restHeld > TICKS_BETWEEN_HELD_RESTS) {
      restHeld = 1;
      rest();
    }
  }

  private void rest() {
    boolean refused = isMarked("outdoors");
    simulation.panel().say(refused ? NO_REST : RESTING);
    resting = true;
    skipTime(refused ? 0 : REST_TICKS);
    resting = false;
  }

  @Override
  protected void print(int number) {
    List<String> messages = state.world().messages();
    String text =
        number == PARTS_MESSAGE && number <= messages.size() ? messages.get(number - 1) : "";
    int mark = sphinx ? text.indexOf(PARTS_MARK) : -1;
    if (mark < 0) {
      super.print(number);
    } else {
      String rest = text.substring(mark + PARTS_MARK.length());
      simulation.panel().say(Message.verbatim(text.substring(0, mark) + progress() + rest));
    }
  }

  @Override
  protected void beforeInstruction(Instruction instruction) {
    crushIfEnclosed(instruction);
  }

  @Override
  protected void afterScripts() {
    if (state.bit(WON_BIT)) {
      end(Ending.WON);
    }
  }

  @Override
  protected void fellTooFar() {
    if (nearlyFinished()) {
      end(Ending.FALL);
    }
    addShield(-FALL_DAMAGE, Message.of("freescape.eclipse.fell"));
  }

  @Override
  protected void addEnergy(int change) {
    setGauges(Numbers.clamp(player.energy() + change, 0, mostWater), player.shield());
  }

  @Override
  protected void addShield(int change, Message cause) {
    setGauges(player.energy(), Numbers.clamp(player.shield() + change, 0, CALM_HEART));
    if (change < 0) {
      simulation.panel().noteHarm(cause);
    }
    if (player.shield() == 0) {
      end(HEART);
    }
  }

  @Override
  protected void syncOwn(Ledger ledger) {
    restHeld = ledger.entry("rest-held", restHeld, 0, TICKS_BETWEEN_HELD_RESTS);
    jumps = ledger.entry("finale-jumps", jumps, 0, JUMPS);
  }
}
