package flatshade.stackmates.content;

import flatshade.engine.messages.Message;
import flatshade.engine.state.Fixed;
import flatshade.stackmates.pad.Slots;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bot. Bots differ in reaction, aim, planning and taste, and never in their units' numbers. */
@Fixed
public final class Rival implements Named {
  /** When a rival of the ladder has something to say. */
  public enum Line {
    HELLO,
    GLOAT,
    PANIC,
    WON,
    LOST
  }

  /** Whether it is on the ladder, and not only there for measuring or as a person's team-mates. */
  public final boolean onLadder;

  /** Another name that it answers to, or its own again. */
  public final String alias;

  /** The picture that stands for it. */
  public final Word face;

  public final Accent accent;

  /** Ticks between a unit's decisions. */
  public final int thinkTicks;

  /** Ticks from noticing an enemy to attacking it. */
  public final int reactionTicks;

  /** Degrees either way. */
  public final int aimError;

  /** How much of a target's movement it allows for, from 0 to 1. */
  public final double lead;

  /** Ticks of standing about after lifting or stacking a crate. */
  public final int dawdleTicks;

  /** Seconds before it will attack a base. */
  public final int calmSeconds;

  /**
   * The share of a base's health that it takes before it goes home to rearm. Each later attack
   * takes that much more.
   */
  public final double firstAttackShare;

  /** How many crates a unit will carry at once. */
  public final int tower;

  /** How many stacks it likes to have in the field. */
  public final int stacks;

  /** Seconds between sending a thief to a rival's pad; 0 for never. */
  public final int thiefSeconds;

  /** What it always picks, if the match offers it; none if it draws among them all. */
  public final @Nullable UnitClass specialist;

  public final @Nullable VehicleType vehicle;

  /** A match draws one of these. */
  public final List<Plan> plans;

  private final Label label;
  private final List<Message> lines = new ArrayList<>();
  private final boolean[] tricks = new boolean[Trick.ALL.size()];

  Rival(Fields fields, Content content) {
    onLadder = fields.kind.equals("rival");
    label = onLadder ? fields.label("title", "role", "about") : fields.label();
    for (Line line : Line.values()) {
      lines.add(fields.words(Ids.of(line), onLadder));
    }
    alias = fields.word("also", fields.id).text();
    face = fields.word("face", "rivet");
    accent = Accent.read(fields);
    thinkTicks = fields.whole("think", 4, 60);
    reactionTicks = fields.whole("reaction", 0, 300);
    aimError = fields.whole("aim", 0, 90);
    lead = fields.number("lead", 0, 1);
    dawdleTicks = fields.whole("dawdle", 0, 600);
    calmSeconds = fields.whole("calm", 0, 3600);
    firstAttackShare = fields.number("bite", 0.05, 1);
    tower = fields.whole("tower", 1, Slots.COUNT, 1);
    stacks = fields.whole("stacks", 0, 12, 0);
    thiefSeconds = fields.whole("thief", 0, 3600, 0);
    specialist = fields.optional("specialist", content.specialists);
    vehicle = fields.optional("vehicle", content.vehicles);
    Word plan = fields.word("plan");
    plans = plan.text().isEmpty() ? List.of() : Plan.read(plan.row());
    for (Trick trick : Trick.ALL) {
      tricks[trick.ordinal()] = fields.flag(Ids.of(trick));
    }
  }

  @Override
  public Label label() {
    return label;
  }

  public Message says(Line line) {
    return lines.get(line.ordinal());
  }

  public boolean knows(Trick trick) {
    return tricks[trick.ordinal()];
  }
}
