package flatshade.freescape.core;

import flatshade.engine.messages.Message;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import java.util.ArrayList;
import java.util.List;

/** The paragraphs that a game opens and closes with: a world's own, or ours for a game file. */
public final class Story {
  private Story() {}

  public static List<Message> opening(Simulation simulation) {
    List<Message> own = paragraphs(simulation.world(), "opening");
    if (!own.isEmpty() || !isOriginal(simulation.world())) {
      return own;
    }
    List<Message> card = new ArrayList<>(simulation.rules().openingCard());
    if (simulation.title().experimental()) {
      card.add(Message.of("freescape.menu.experimental"));
    }
    return card;
  }

  /** A world's own ending is for a game that was won. */
  public static List<Message> ending(Simulation simulation) {
    List<Message> own = paragraphs(simulation.world(), "ending");
    if (simulation.ending() == Ending.LOST) {
      List<Message> cause = simulation.causeOfLoss();
      return cause.isEmpty() ? simulation.rules().causeOfLoss() : cause;
    }
    if (own.isEmpty() && isOriginal(simulation.world())) {
      return simulation.rules().closingCard();
    }
    return simulation.ending() == Ending.WON ? own : List.of();
  }

  /** Whether a world came from a game file, and so tells no story of its own. */
  public static boolean isOriginal(World world) {
    return Row.first(world.rows(), "platform") != null;
  }

  private static List<Message> paragraphs(World world, String keyword) {
    List<Message> paragraphs = new ArrayList<>();
    for (Row row : Row.all(world.rows(), keyword)) {
      for (String text : row.values()) {
        paragraphs.add(Message.verbatim(text));
      }
    }
    return paragraphs;
  }
}
