import type { Tank } from "./tank";

export interface Pump {
  run(from: number, to: number, litres: number): Promise<void>;
}

export function pumpOver(pump: Pump, source: Tank, target: Tank, litres: number) {
  if (source === target) {
    throw new Error("choose two tanks");
  }
  const [outer, inner] = [source, target].sort((a, b) => a.id - b.id);
  return outer.mutex.runExclusive(() =>
    inner.mutex.runExclusive(async () => {
      if (source.litres < litres) throw new Error("not enough in the tank");
      await pump.run(source.id, target.id, litres);
      source.litres -= litres;
      target.litres += litres;
    }),
  );
}
