# Laid over odd, key by key, so each check here states all that differs from odd's.
extends: odd
id: talysman
name: Situation Rolls
credit: 'After "Clone Project: Underworld Exploration" by Talysman, The Nine and Thirty Kingdoms.'

situations: {avoidDanger: 2, avoidAccident: 3, changeSituation: 5}
situationRoll: {passes: atLeast, target: avoidDanger}

light: {creaturesSeeInDark: false}

doors:
  force: {passes: atLeast, target: changeSituation, difficulty: {small: 0}}
  crowdCannotReact: false
  slip: {passes: atLeast, target: avoidAccident, avoids: true}
  shutSpikesSlip: true
  listen:
    passes: atLeast
    target: changeSituation
    difficulty: {human: 1, elf: 0, dwarf: 0, halfling: 0}

traps:
  check: {passes: atLeast, target: avoidAccident, avoids: true}
  find:
    check: {passes: atLeast, target: changeSituation, difficulty: {dwarf: 0}, rollUnder: false}
  disarm:
    check: {passes: atLeast, target: changeSituation, rollUnder: false}

wandering:
  check: {passes: atLeast, target: avoidDanger, avoids: true}
  everyTurns: 6

surprise:
  party: {passes: atLeast, target: avoidAccident, avoids: true}
  creatures: {passes: atLeast, target: avoidAccident, avoids: true}
  doorShieldsParty: false
  warningShieldsParty: true
  creatureLightShows: true
  drop: {dice: 1d6, passes: atLeast, target: avoidAccident, avoids: true}
  creaturesDrop: true

distance: {surprisedDice: null, surprisedDivisor: 3, lightRadii: 2, fitsArea: true}

reaction:
  onMeeting: false
  roll:
    bands:
      - {upTo: 2, gives: attacks}
      - {upTo: 5, gives: hostile}
      - {upTo: 8, gives: neutral}
      - {upTo: 11, gives: friendly}
      - {upTo: 12, gives: enthusiastic}

pursuit:
  follow: {passes: atLeast, target: avoidAccident}
  food:
    full: {dice: 1d6, passes: atLeast, target: changeSituation, difficulty: {always: 1}}
    semi: {dice: 1d6, passes: atLeast, target: avoidAccident, difficulty: {always: -1}}
    none: {dice: 1d6, passes: atLeast, target: avoidDanger}
  treasure:
    full: {dice: 1d6, passes: atLeast, target: avoidDanger}
    semi: {dice: 1d6, passes: atLeast, target: avoidAccident, difficulty: {always: -1}}
    none: {dice: 1d6, passes: atLeast, target: changeSituation, difficulty: {always: 1}}
