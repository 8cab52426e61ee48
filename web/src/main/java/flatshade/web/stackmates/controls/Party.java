package flatshade.web.stackmates.controls;

import flatshade.stackmates.tables.TeamColour;
import flatshade.web.input.Controls;
import flatshade.web.input.Device;
import flatshade.web.input.Scheme;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The people who have joined to play together. While it is empty, one person has every device. */
public final class Party {
  /** One person: what they hold, and the index of the team that they chose. */
  public static final class Member {
    public final Device device;
    public int team;

    Member(Device device, int team) {
      this.device = device;
      this.team = team;
    }
  }

  private final Controls controls;
  private final List<Member> members = new ArrayList<>();

  public Party(Controls controls) {
    this.controls = controls;
  }

  /** In order of joining. */
  public List<Member> members() {
    return members;
  }

  public void clear() {
    members.clear();
  }

  public void join(Device device, int team) {
    members.add(new Member(device, team));
  }

  public @Nullable Member holding(Device device) {
    for (Member member : members) {
      if (member.device == device) {
        return member;
      }
    }
    return null;
  }

  /** A team's people as a setup names them, such as {@code you+you}; empty if it has none. */
  public String people(int team) {
    String people = members.isEmpty() && team == 0 ? "you" : "";
    for (Member member : members) {
      if (member.team == team) {
        people = people.isEmpty() ? "you" : people + "+you";
      }
    }
    return people;
  }

  /** A device for each seat. Seats run in team order. */
  public List<Device> devices(int seats) {
    List<Device> devices = new ArrayList<>();
    for (int team = 0; team < TeamColour.ALL.size(); team++) {
      for (Member member : members) {
        if (member.team == team) {
          devices.add(member.device);
        }
      }
    }
    if (seats == 1) {
      return List.of(controls.anyone());
    }
    if (devices.size() != seats) {
      devices = unchosen(seats);
    }
    int left = devices.indexOf(controls.keyboard(Scheme.LEFT_KEYS));
    if (left >= 0 && !devices.contains(controls.keyboard(Scheme.RIGHT_KEYS))) {
      devices.set(left, controls.keyboard(Scheme.KEYBOARD));
    }
    return devices;
  }

  /**
   * For seats that a page's parameters made: the keyboard, as far as the gamepads do not stretch.
   */
  private List<Device> unchosen(int seats) {
    List<Device> devices = new ArrayList<>();
    List<Device> unplugged = new ArrayList<>();
    for (Device pad : controls.pads()) {
      (pad.connected() ? devices : unplugged).add(pad);
    }
    if (devices.size() < seats) {
      devices.add(0, controls.keyboard(Scheme.LEFT_KEYS));
    }
    if (devices.size() < seats) {
      devices.add(1, controls.keyboard(Scheme.RIGHT_KEYS));
    }
    devices.addAll(unplugged);
    return devices;
  }
}
