package flatshade.net.wire;

import flatshade.engine.play.Command;
import flatshade.net.Buttons;
import flatshade.net.Limits;
import java.util.Arrays;
import java.util.List;

/**
 * One tick's commands, a seat each. On the wire it is its length, and then for each seat that
 * differs from the row before a byte of seat and changed fields, and those fields.
 */
public final class Row {
  public static final Row IDLE = idle();

  private static final int SEAT_SHIFT = 6;
  private static final int MOVE_X = 1;
  private static final int MOVE_Z = 1 << 1;
  private static final int AIM_X = 1 << 2;
  private static final int AIM_Y = 1 << 3;
  private static final int BUTTONS = 1 << 4;
  private static final int ARGUMENT = 1 << 5;

  /** A stick that moves no further than this in a tick is being eased round, and not flicked. */
  private static final int GENTLE_MOVE = Command.FULL / 8;

  private final Command[] commands;

  private Row(Command[] commands) {
    this.commands = commands;
  }

  private static Row idle() {
    Command[] commands = new Command[Limits.SEATS];
    Arrays.fill(commands, Command.IDLE);
    return new Row(commands);
  }

  public Command get(int seat) {
    return commands[seat];
  }

  public Row with(int seat, Command command) {
    if (command.equals(commands[seat])) {
      return this;
    }
    Command[] changed = commands.clone();
    changed[seat] = command;
    return new Row(changed);
  }

  public List<Command> commands() {
    return List.of(commands);
  }

  /**
   * A bit for each seat whose command takes a turn that others would see, if they guessed that it
   * stayed as before: a button, or a new direction. Aim alone is none.
   */
  public int surprisesAfter(Row before) {
    int seats = 0;
    for (int seat = 0; seat < commands.length; seat++) {
      Command was = before.commands[seat];
      Command now = commands[seat];
      boolean surprises =
          now.buttons() != was.buttons()
              || now.argument() != was.argument()
              || Math.abs(now.moveX() - was.moveX()) > GENTLE_MOVE
              || Math.abs(now.moveZ() - was.moveZ()) > GENTLE_MOVE;
      seats |= surprises ? 1 << seat : 0;
    }
    return seats;
  }

  void write(Writer out, Row before) {
    int start = out.octet(0).length;
    for (int seat = 0; seat < commands.length; seat++) {
      write(out, seat, before.commands[seat], commands[seat]);
    }
    out.bytes[start - 1] = (byte) (out.length - start);
  }

  private static void write(Writer out, int seat, Command was, Command now) {
    int changed =
        (now.moveX() == was.moveX() ? 0 : MOVE_X)
            | (now.moveZ() == was.moveZ() ? 0 : MOVE_Z)
            | (now.aimX() == was.aimX() ? 0 : AIM_X)
            | (now.aimY() == was.aimY() ? 0 : AIM_Y)
            | (now.buttons() == was.buttons() ? 0 : BUTTONS)
            | (now.argument() == was.argument() ? 0 : ARGUMENT);
    if (changed != 0) {
      out.octet(seat << SEAT_SHIFT | changed);
    }
    if ((changed & MOVE_X) != 0) {
      out.octet(now.moveX());
    }
    if ((changed & MOVE_Z) != 0) {
      out.octet(now.moveZ());
    }
    if ((changed & AIM_X) != 0) {
      out.signed(now.aimX() - was.aimX());
    }
    if ((changed & AIM_Y) != 0) {
      out.signed(now.aimY() - was.aimY());
    }
    if ((changed & BUTTONS) != 0) {
      out.count(now.buttons());
    }
    if ((changed & ARGUMENT) != 0) {
      out.count(now.argument());
    }
  }

  /** Reads the row that follows this one. Each field is clamped to its range. */
  Row next(Reader from) {
    Reader in = from.part(from.octet());
    Row row = this;
    for (int lowest = 0; in.hasMore(); ) {
      int changed = in.octet();
      int seat = changed >> SEAT_SHIFT;
      if (seat < lowest) {
        throw new Malformed("seats out of order");
      }
      lowest = seat + 1;
      row = row.with(seat, read(in, changed, commands[seat]));
    }
    return row;
  }

  private static Command read(Reader in, int changed, Command was) {
    return Buttons.NONE.clamp(
        new Command(
            (changed & MOVE_X) == 0 ? was.moveX() : (byte) in.octet(),
            (changed & MOVE_Z) == 0 ? was.moveZ() : (byte) in.octet(),
            (changed & AIM_X) == 0 ? was.aimX() : was.aimX() + in.signed(),
            (changed & AIM_Y) == 0 ? was.aimY() : was.aimY() + in.signed(),
            (changed & BUTTONS) == 0 ? was.buttons() : in.count(),
            (changed & ARGUMENT) == 0 ? was.argument() : in.count()));
  }
}
