# Laid over odd, key by key.
extends: odd
id: bx
name: B/X-compatible
credit: Compatible with the 1981 basic and expert rules.

movement:
  feetPerTurn: 10
  loads:
    - {upTo: 400, gives: 12}
    - {upTo: 600, gives: 9}
    - {upTo: 800, gives: 6}
    - {upTo: 1600, gives: 3}
    - {upTo: 1601, gives: 0}

rest: {penalty: -1}

doors:
  force:
    difficulty: {small: 0}
    ability: str
    usualScore: 10
    abilityDifficulty:
      - {upTo: 8, gives: 1}
      - {upTo: 12, gives: 0}
      - {upTo: 15, gives: -1}
      - {upTo: 17, gives: -2}
      - {upTo: 18, gives: -3}
  listen: {skill: hearNoise, rollUnder: true, percentAbove: 6}
  pick: {dice: 1d100, target: 5, skill: openLocks, rollUnder: true}

locks:
  picking:
    needsSkill: openLocks
    tools: [thieves' tools, thief's tools, thief tools, lockpicks, tools]
    turns: 1
    retry: whenBetter

search:
  check: {target: 1, difficulty: {elf: -1}}
  oneTry: true
  notice: null
  noticers: []

traps:
  find: {check: {skill: null, rollUnder: false, percentAbove: null}, retry: never}
  findOnTreasure: &thief
    check: {dice: 1d100, target: 5, skill: findTraps, rollUnder: true}
    needsSkill: findTraps
    turns: 1
    retry: never
  disarm: {check: {skill: null, rollUnder: false, percentAbove: null}, retry: never}
  disarmOnTreasure: *thief

wandering:
  check: {passes: atMost, target: 1}
  everyTurns: 2

surprise: {drop: null}

distance: {dice: 2d6*10, surprisedDice: null}

reaction:
  roll:
    bands:
      - {upTo: 2, gives: attacks}
      - {upTo: 5, gives: hostile}
      - {upTo: 8, gives: uncertain}
      - {upTo: 11, gives: indifferent}
      - {upTo: 12, gives: friendly}

fights:
  morale: {neverFights: 2, neverTests: 12, passes: 2}

pursuit:
  food:
    full: {dice: 1d6, target: 3}
    semi: {dice: 1d6, target: 3}
    none: {dice: 1d6, target: 3}
  treasure:
    full: {dice: 1d6, target: 3}
    semi: {dice: 1d6, target: 3}
    none: {dice: 1d6, target: 3}
