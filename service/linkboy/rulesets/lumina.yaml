# Laid over odd, key by key, which supplies what the text leaves out, such as pursuit.
extends: odd
id: lumina
name: Lumina
credit: After the delving rules of Lumina.

clock: {mode: realtime, actionsTakeTime: false}
movement: {loads: null}
rest: {afterTurns: null, afterFlightTurns: 0}
rounds: {actions: 1, steps: 2, skips: 1}

light:
  kinds:
    lantern: {seconds: 3600}
  dimUnlessHeld: true
  mapInDark: false

situations: {danger: 10}

danger:
  roll: {dice: 2d6, passes: atLeast, target: danger, hardDice: 3d6kl2}
  stealth: dex
  prying: str
  darkness: wil
  conditions:  # Ours: the text's own list is missing.
    dice: 1d6
    bands:
      - {upTo: 1, gives: disoriented}
      - {upTo: 2, gives: jumpy}
      - {upTo: 3, gives: bruised}
      - {upTo: 4, gives: chilled}
      - {upTo: 5, gives: hearing whispers}
      - {upTo: 6, gives: despairing}

doors:
  stuck: false
  shut: false
  force: {dice: 2d6, passes: atLeast, target: danger, ability: str, difficulty: {small: 0}}
  crowdCannotReact: false
  pick: {dice: 2d6, passes: atLeast, target: danger, ability: dex, skill: openLocks, hardDice: 3d6kl2}
  slip: null
  listenOnceATurn: false

search:
  check:
    dice: 2d6
    passes: atLeast
    target: danger
    ability: wil
    hardDice: 3d6kl2
    difficulty: {elf: 0}
  notice: null
  noticers: []

traps:
  check: null
  springInDark: true
  find:
    check:
      dice: 2d6
      passes: atLeast
      target: danger
      ability: wil
      hardDice: 3d6kl2
      difficulty: {dwarf: 0}
      rollUnder: false
  disarm:
    check: {dice: 2d6, passes: atLeast, target: danger, ability: dex, hardDice: 3d6kl2, rollUnder: false}

wandering:
  check: {passes: atMost, target: 1}
  everyTurns: null
  everyRounds: {safe: null, unsafe: 3, risky: 2, deadly: 1}

activity:
  dice: 2d6
  bands:
    - {upTo: 4, gives: hunting}
    - {upTo: 6, gives: eating}
    - {upTo: 8, gives: nesting}
    - {upTo: 10, gives: socializing}
    - {upTo: 11, gives: guarding}
    - {upTo: 12, gives: sleeping}

surprise:
  party: null
  creatures:  # They fail to notice the party.
    target: 2
    difficulty: {hunting: 1, guarding: 1, eating: -1, socializing: -1, sleeping: -3}
  doorShieldsParty: false
  partyLightShows: false
  darkSurprises: true
  drop: null

distance:
  dice: 1d6
  surprisedDice: null
  bands:
    - {upTo: 1, gives: {name: close, feet: 5}}
    - {upTo: 4, gives: {name: near, feet: 30}}
    - {upTo: 6, gives: {name: far, feet: 60}}

fights:
  loyalty: {byEmployer: null}  # Lumina has no CHA.

reaction:
  roll:
    bands:
      - {upTo: 6, gives: hostile}
      - {upTo: 8, gives: suspicious}
      - {upTo: 9, gives: neutral}
      - {upTo: 11, gives: curious}
      - {upTo: 12, gives: friendly}
