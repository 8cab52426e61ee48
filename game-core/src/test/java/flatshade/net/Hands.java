package flatshade.net;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.stackmates.match.Controls;
import java.util.List;
import java.util.function.IntFunction;

/** A player with a mouse: the aim changes on every tick, and the keys a few times a second. */
public final class Hands implements IntFunction<Command> {
  private static final List<Integer> BUTTONS =
      List.of(0, 0, Controls.FIRE, Controls.FIRE, Controls.ACT, Controls.KICK, Controls.JUMP);

  private final Rng rng;
  private Command keys = Command.IDLE;
  private int aimX = 200;
  private int aimY = -300;

  public Hands(int seed) {
    rng = new Rng(seed);
  }

  @Override
  public Command apply(int seat) {
    if (rng.chance(0.08)) {
      keys =
          Command.move(Command.FULL * (rng.below(3) - 1), Command.FULL * (rng.below(3) - 1))
              .pressing(rng.pick(BUTTONS));
    }
    aimX = Numbers.clamp(aimX + rng.below(81) - 40, -900, 900);
    aimY = Numbers.clamp(aimY + rng.below(81) - 40, -900, 900);
    return keys.aiming(aimX, aimY);
  }
}
