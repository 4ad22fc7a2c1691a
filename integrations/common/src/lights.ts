import type { LightView } from "@linkboy/sdk";

/** Both distances run from the source. */
export interface Glow {
  brightFeet: number;
  dimFeet: number;
}

/** The light of all these together, or null if none burns. A low one reaches as far, but dimly. */
export function glowOf(lights: LightView[]): Glow | null {
  const burning = lights.filter((light) => light.state === "burning");
  if (!burning.length) return null;
  return {
    brightFeet: Math.max(...burning.map((it) => (it.band === "low" ? 0 : it.radiusFeet / 2))),
    dimFeet: Math.max(...burning.map((it) => it.radiusFeet)),
  };
}

/** A length in a map's own units, which are taken for feet unless they say metres or yards. */
export function inUnits(feet: number, units: string): number {
  if (/^(m|met(er|re)s?)\.?$/i.test(units.trim())) return Math.round(feet * 3) / 10;
  return /^(yds?|yards?)\.?$/i.test(units.trim()) ? feet / 3 : feet;
}

export const FLAME_COLOR = "#ff9b3d";
