package flatshade.engine.script;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a world that scripts read and write directly. */
public interface Memory {
  /** An object, as a script sees it. */
  interface Target {
    boolean visible();

    /** Does nothing once the object is destroyed. */
    void setVisible(boolean visible);

    void destroy();

    /** Starts this animation, or those that move this object. */
    default void animate() {}

    Script script();
  }

  /** The first object with this id. Area 0 means the shared objects, then the current area. */
  @Nullable Target find(int area, int id);

  int variable(int number);

  /** Keeps the low byte. */
  void setVariable(int number, int value);

  boolean bit(int number);

  void setBit(int number, boolean value);

  /** The scripts that run in every pass, wherever it happens. */
  List<Script> worldScripts();

  /** The scripts that run in every pass in the current area. */
  List<Script> areaScripts();

  /** Every script there is, {@link Script#NONE} first, so that a snapshot can name one. */
  List<Script> allScripts();
}
