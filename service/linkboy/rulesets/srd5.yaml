# Laid over odd, key by key. docs/rules/srd5.md says which numbers are the document's and which ours.
extends: odd
id: srd5
name: 5E compatible
credit: >-
  This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the
  Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative
  Commons Attribution 4.0 International License, available at
  https://creativecommons.org/licenses/by/4.0/legalcode.

situations: {veryEasy: 5, easy: 10, medium: 15, hard: 20, veryHard: 25, nearlyImpossible: 30}

scores:
  modifiers:
    - {upTo: 1, gives: -5}
    - {upTo: 3, gives: -4}
    - {upTo: 5, gives: -3}
    - {upTo: 7, gives: -2}
    - {upTo: 9, gives: -1}
    - {upTo: 11, gives: 0}
    - {upTo: 13, gives: 1}
    - {upTo: 15, gives: 2}
    - {upTo: 17, gives: 3}
    - {upTo: 19, gives: 4}
    - {upTo: 21, gives: 5}
    - {upTo: 23, gives: 6}
    - {upTo: 25, gives: 7}
    - {upTo: 27, gives: 8}
    - {upTo: 29, gives: 9}
    - {upTo: 30, gives: 10}
  standIns:
    openLocks: thievesTools
    thievesTools: sleightOfHand
    findTraps: perception
    hearNoise: perception
    athletics: str
    acrobatics: dex
    sleightOfHand: dex
    stealth: dex
    arcana: int
    history: int
    investigation: int
    nature: int
    religion: int
    animalHandling: wis
    insight: wis
    medicine: wis
    perception: wis
    survival: wis
    deception: cha
    intimidation: cha
    performance: cha
    persuasion: cha
    strSave: str
    dexSave: dex
    conSave: con
    intSave: int
    wisSave: wis
    chaSave: cha

clock: {roundSeconds: 6}

# Movement 12 stands for a speed of 30 feet.
movement: {feetPerTurn: 250, flightFeetPerTurn: 500, loads: null}

rest: {afterTurns: null, turns: 6, afterFlightTurns: 0}

light:
  kinds:
    torch: {seconds: 3600, radiusFeet: 20, dimFeet: 20}
    candle: {seconds: 3600, radiusFeet: 5, dimFeet: 5, supplies: [candle], blowsOut: true}
    lantern: {seconds: 21600, radiusFeet: 30, dimFeet: 30}
    bullseyeLantern:
      seconds: 21600
      radiusFeet: 60
      dimFeet: 60
      supplies: [oil]
      needs: [bullseye lantern]
      refuel: oil
  limitsSight: true
  darkvision: true
  creaturesSeeInDark: false

danger:
  roll:
    dice: 1d20
    passes: atLeast
    target: medium
    takesDc: true
    disadvantageIn: [dim, infravision, dark]
  stealth: stealth
  prying: athletics
  darkness: null
  conditions: null

doors:
  stuck: false
  shut: false
  force:
    dice: 1d20
    passes: atLeast
    target: medium  # Ours.
    skill: athletics
    takesDc: true
    difficulty: {small: 0}
  crowdCannotReact: false
  pick: {dice: 1d20, passes: atLeast, target: medium, skill: openLocks, takesDc: true}
  slip: null
  listen:
    dice: 1d20
    passes: atLeast
    target: medium  # Ours.
    skill: hearNoise
    takesDc: true
    difficulty: {elf: 0, dwarf: 0, halfling: 0}

# A hundredth of a Turn is one round.
locks:
  picking:
    tools: &tools [thieves' tools, thief's tools, thief tools, lockpicks, tools]
    turns: 0.01
  forcing: {turns: 0.01}

search:
  check:
    dice: 1d20
    passes: atLeast
    target: medium  # Ours.
    skill: perception
    takesDc: true
    disadvantageIn: [dim, infravision, dark]
    difficulty: {elf: 0}
  notice:
    passive: {score: 10, edge: 5}
    passes: atLeast
    target: medium  # Ours.
    skill: perception
    takesDc: true
    disadvantageIn: [dim, infravision, dark]
  noticers: null

traps:
  check: null
  ability: dexSave
  save: {dice: 1d20, passes: atLeast, target: medium, skill: conSave, takesDc: true}
  notice:
    passive: {score: 10, edge: 5}
    passes: atLeast
    target: medium  # Ours.
    skill: perception
    takesDc: true
    disadvantageIn: [dim, infravision]
  find:
    check:
      dice: 1d20
      passes: atLeast
      target: medium  # Ours.
      skill: findTraps
      rollUnder: false
      percentAbove: null
      takesDc: true
      disadvantageIn: [dim, infravision, dark]
      difficulty: {dwarf: 0}
  disarm:
    check:
      dice: 1d20
      passes: atLeast
      target: medium
      skill: openLocks
      rollUnder: false
      percentAbove: null
      takesDc: true
    tools: *tools
    turns: 0.01

wandering:  # Ours.
  check: {passes: atMost, target: 1}
  everyTurns: 3

surprise: {party: null, creatures: null, drop: null}
