# Laid over bx, key by key. One die stands for the wandering check, the rest count and timed lights.
extends: bx
id: hazard
name: Hazard Die
credit: After the Hazard System by Necropraxis.

rest: {afterTurns: null}

light:
  kinds:
    torch: {seconds: null}
    lantern: {seconds: null}

wandering:
  everyTurns: 1
  hazard:
    dice: 1d6
    bands:
      - {upTo: 1, gives: encounter}
      - {upTo: 2, gives: fatigue}
      - {upTo: 3, gives: expiry}
      - {upTo: 4, gives: change}
      - {upTo: 5, gives: sign, foretells: true}
      - {upTo: 6, gives: nothing}
