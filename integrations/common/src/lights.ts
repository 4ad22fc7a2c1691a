import type { LightView } from "@linkboy/sdk";

/** Both distances run from the source. */
export interface Glow {
  brightFeet: number;
  dimFeet: number;
}

/** Where the rules give a light no dim reach, the outer half of its radius is drawn dim. */
function reach({ radiusFeet, dimFeet, band }: LightView): Glow {
  const brightFeet = dimFeet ? radiusFeet : radiusFeet / 2;
  return { brightFeet: band === "low" ? 0 : brightFeet, dimFeet: radiusFeet + dimFeet };
}

/** The light of all these together, or null if none burns. A low one reaches as far, but dimly. */
export function glowOf(lights: LightView[]): Glow | null {
  const burning = lights.filter((light) => light.state === "burning").map(reach);
  if (!burning.length) return null;
  return {
    brightFeet: Math.max(...burning.map((it) => it.brightFeet)),
    dimFeet: Math.max(...burning.map((it) => it.dimFeet)),
  };
}

/** A length in a map's own units, which are taken for feet unless they say metres or yards. */
export function inUnits(feet: number, units: string): number {
  if (/^(m|met(er|re)s?)\.?$/i.test(units.trim())) return Math.round(feet * 3) / 10;
  return /^(yds?|yards?)\.?$/i.test(units.trim()) ? feet / 3 : feet;
}

export const FLAME_COLOR = "#ff9b3d";
