import type { Tank } from "./tank";

export interface Pump {
  run(from: number, to: number, litres: number): Promise<void>;
}

export function pumpOver(pump: Pump, source: Tank, target: Tank, litres: number) {
  if (source === target) {
    throw new Error("choose two tanks");
  }
  return source.mutex.runExclusive(() => // want lock-order-deadlock
    target.mutex.runExclusive(async () => {
      if (source.litres < litres) throw new Error("not enough in the tank");
      await pump.run(source.id, target.id, litres);
      source.litres -= litres;
      target.litres += litres;
    }),
  );
}
