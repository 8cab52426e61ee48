package flatshade.stackmates.rules.building;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Label;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/** What a build would give, or why it cannot be opened. It is overwritten by the next query. */
public final class Offer {
  public @Nullable Weapon weapon;
  public @Nullable UnitClass unitClass;
  public @Nullable VehicleType vehicle;

  /** On a full team, the trooper who would become the specialist. */
  public @Nullable Unit upgrades;

  public boolean isSuper;

  /** The ingredients in it. */
  public Mix mix = Mix.PLAIN;

  /** Whether {@link Controls#PICK} changes it. */
  public boolean pickable;

  /** The name and words of the weapon, class or vehicle. */
  public Label result = new Label("", Message.NONE, Message.NONE, Message.NONE, Message.NONE);

  /** Why a kick would not open it; nothing if one would. */
  public Message refusal = Message.NONE;

  Offer() {}

  public boolean usable() {
    return refusal.id().isEmpty();
  }
}
