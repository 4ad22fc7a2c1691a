# docs/rules/odd.md says which numbers are the author's, the parent game's, inferred or ours.
id: odd
name: Underworld Exploration
credit: After "Underworld Exploration", an OD&D restatement at ememyo.space.

scores: {modifiers: null, standIns: {}}

clock:
  mode: turns
  turnSeconds: 600
  roundSeconds: 10
  startHour: 8
  actionsTakeTime: true
  together: true
  idlePartiesWait: true
  idlePauseSeconds: 7200

movement:
  feetPerTurn: 20
  flightFeetPerTurn: 40
  loads:
    - {upTo: 750, gives: 12}
    - {upTo: 1000, gives: 9}
    - {upTo: 1500, gives: 6}
    - {upTo: 3000, gives: 3}
    - {upTo: 3001, gives: 0}

rest: {afterTurns: 5, turns: 1, afterFlightTurns: 2, penalty: null}

food: {daily: true, automatic: false}

light:
  kinds:
    torch: {seconds: 3600, supplies: [torch], blowsOut: true}
    lantern: {seconds: 14400, supplies: [oil], needs: [lantern], refuel: oil}
    magicSword: {seconds: null}
  shown: exact
  sharing: separate
  dimUnlessHeld: false
  limitsSight: false
  darkvision: false
  mapInDark: true
  creaturesSeeInDark: true
  infravisionFeet: 60
  infravisionSeconds: 86400

doors:
  stuck: true
  shut: true
  force: {target: 2, difficulty: {small: 1}}
  maxForcers: 3
  crowdCannotReact: true
  retrySeconds: 60
  pick: null
  slip: {passes: atLeast, target: 5}
  shutSpikesSlip: false
  listen: {target: 1, difficulty: {elf: -1, dwarf: -1, halfling: -1}}
  listenOnceATurn: true
  thoughtsTurns: 0.25

locks:
  picking: {needsSkill: null, tools: [], turns: 0, retry: always}
  forcing: {needsSkill: null, tools: [], turns: 1, retry: always}

search:
  check: {target: 2, difficulty: {elf: -2}}
  wallFeet: 10
  areaTurns: 1
  containerTurns: 1
  oneTry: false
  notice: {target: 2}
  noticers: [elf]

loading: {coins: 2000, turns: 4}

traps:
  check: {target: 2}
  ability: dex
  springInDark: false
  saveDice: 1d20
  poisonSave: 12
  save: null
  stepRound: walking
  notice: null
  find:
    check: {target: 1, difficulty: {dwarf: -1}, skill: findTraps, rollUnder: true, percentAbove: 6}
    turns: 1
  findOnTreasure: null
  disarm:
    check: {target: 2, skill: findTraps, rollUnder: true, percentAbove: 6}
    turns: 1
  disarmOnTreasure: null

wandering:
  enabled: true
  ask: true
  check: {passes: atLeast, target: 6}
  everyTurns: 1
  checksByDanger: {safe: null, unsafe: 1, risky: 2, deadly: 3}
  everyRounds: null
  danger: unsafe
  onPassTime: false
  hazard: null
  table:
    id: wanderers
    name: Wanderers
    rows:
      - {text: 2d4 cellar rats, creature: {intelligence: semi}}
      - {text: 1d6+1 restless bones, creature: {intelligence: none, undead: true, movement: 6}}
      - {text: 2d4 goblin scavengers, creature: {movement: 9}}
      - {text: 1d4+1 grave robbers, creature: {parleys: true}}
      - {text: 1d3+1 pale centipedes, creature: {intelligence: none, movement: 6}}
      - {text: 1 creeping mould, creature: {intelligence: none, movement: 3, odorous: true}}

surprise:
  party: {target: 2}
  creatures: {target: 2}
  doorShieldsParty: true
  warningShieldsParty: false
  partyLightShows: true
  creatureLightShows: false
  darkSurprises: false
  drop: {dice: 1d100, target: 25}
  creaturesDrop: false

distance:
  dice: 2d4*10
  surprisedDice: 1d3*10
  surprisedDivisor: 1
  bands: null
  lightRadii: null
  lightRadiusFeet: 30
  fitsArea: false

reaction:
  onMeeting: true
  attack: attacks
  roll:
    dice: 2d6
    bands:
      - {upTo: 5, gives: hostile}
      - {upTo: 8, gives: uncertain}
      - {upTo: 12, gives: friendly}

fights:
  surpriseRounds: 1
  morale: {dice: 2d6, usualScore: 7, neverFights: null, neverTests: null, passes: null}
  loyalty:
    dice: 2d6
    usualScore: 7
    byEmployer:
      ability: cha
      bands:
        - {upTo: 3, gives: 4}
        - {upTo: 5, gives: 5}
        - {upTo: 8, gives: 6}
        - {upTo: 12, gives: 7}
        - {upTo: 15, gives: 8}
        - {upTo: 17, gives: 9}
        - {upTo: 18, gives: 10}
  bearerDivisor: 2

pursuit:
  noEvasionFeet: 20
  escapeFeet: 90
  follow: {target: 2, difficulty: {secretDoor: 1}}
  food:
    full: {dice: 1d100, target: 10}
    semi: {dice: 1d100, target: 50}
    none: {dice: 1d100, target: 90}
  treasure:
    full: {dice: 1d100, target: 90}
    semi: {dice: 1d100, target: 50}
    none: {dice: 1d100, target: 10}
  foodSupplies: [food, ration, rations]
  lureCoins: 100
