package flatshade.engine.world.edit;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Operand;
import flatshade.engine.world.Item;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What an object's script acts on, for a line to be drawn to it.
 *
 * @param from among the plot's items
 * @param to likewise; -1 if the target is in another area
 * @param area the id of the area that the target is in
 */
public record Wire(int from, int to, int area) {
  public static List<Wire> in(Plot plot) {
    List<Item> items = plot.items();
    Map<Integer, Integer> byId = new LinkedHashMap<>();
    for (int i = 0; i < items.size(); i++) {
      byId.put(items.get(i).id(), i);
    }
    int here = plot.area().id();
    Set<Wire> wires = new LinkedHashSet<>();
    for (int from = 0; from < items.size(); from++) {
      for (Instruction step : items.get(from).script().instructions()) {
        List<Operand> operands = step.opcode().operands();
        Operand kind = operands.contains(Operand.OBJECT) ? Operand.OBJECT : Operand.ENTRANCE;
        if (operands.contains(kind) && !step.opcode().isTest() && step.opcode() != Opcode.EXECUTE) {
          int area = operands.contains(Operand.AREA) ? step.operand(Operand.AREA) : here;
          int to = area == here ? byId.getOrDefault(step.operand(kind), from) : -1;
          if (to != from) {
            wires.add(new Wire(from, to, area));
          }
        }
      }
    }
    return new ArrayList<>(wires);
  }
}
