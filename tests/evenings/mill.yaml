#            office ~~ vault          ~~ is a secret door, and ++ a stuck one
#              |
#           granary
#              ++
#   yard -- cellar -- wheelpit -- sluice
#
# Each way is 45 feet: five minutes at the dwarf's pace.
name: The Drowned Mill
start: yard
tableId: vermin
levels:
  # A player's command cannot carry dice, so checks fall due only where the referee spends the time.
  - {level: 1, wandering: {enabled: false}}
areas:
  - {id: yard, name: Mill yard, lit: true}
  - {id: cellar, name: Cellar}
  - id: granary
    name: Granary
    creatures: [{name: bandits, count: 5, morale: 7}]
    treasure: [{id: sacks, name: Sacks, supplies: {rations: 4}}]
  - id: office
    name: Miller's office
    treasure:
      - id: strongbox
        name: Strongbox
        closed: true
        locked: true
        trap: {id: needle, name: Needle, poison: true}
        coins: 500
        items: [{id: salver, name: Silver salver, value: 300, weight: 450}]
  - id: vault
    name: Vault
    wandering: {enabled: true, everyTurns: 1}
  - id: wheelpit
    name: Wheel pit
    traps: [{id: boards, name: Rotten boards, damage: 1d6}]
    creatures: [{name: giant crab, morale: 9}]
  - id: sluice
    name: Sluice
    treasure: [{id: tolls, name: Toll box, coins: 200}]
exits:
  - {id: steps, between: [yard, cellar], direction: east, feet: 45}
  - id: hatch
    between: [cellar, granary]
    direction: north
    feet: 45
    door: {stuck: true}
    traps: [{id: wire, name: Tripwire, damage: 1d4}]
  - {id: ladder, between: [granary, office], direction: north, feet: 45}
  - {id: panel, between: [office, vault], direction: east, feet: 45, door: {secret: true, stuck: false}}
  - {id: race, between: [cellar, wheelpit], direction: east, feet: 45}
  - {id: culvert, between: [wheelpit, sluice], direction: east, feet: 45}
tables:
  - id: vermin
    dice: 1d6
    rows:
      - {range: [1, 4], text: 2d4 rats}
      - {range: [5, 6], text: 1 ghoul}
